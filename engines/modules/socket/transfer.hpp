// The socket object, and making a call on it within its timeout.
#pragma once

#include <poll.h>

#include "modules/socket/socket.hpp"
#include "modules/time/duration.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules::sockets {

inline constexpr int64_t no_timeout = -1;

struct Socket : Object {
  static Type type;
  int descriptor = -1;
  int family = 0;
  int kind = 0;
  int protocol = 0;
  // In nanoseconds. With any timeout the descriptor itself never blocks.
  int64_t timeout = no_timeout;
  // It owns no object, but the end of a program looks for finalizers among the tracked ones.
  void trace(Tracer&) {}
};

inline Status wait_until_ready(Thread& thread, Socket& self, short event, Deadline& deadline) {
  pollfd watched{self.descriptor, event, 0};
  if (TRY(blocking(thread, [&] { return ppoll(&watched, 1, deadline.remaining(), nullptr); })) > 0)
    return {};
  return thread.raise(TimeoutError, "timed out");
}

// Makes a call that may have to wait for `event`, within the socket's timeout.
template <class Call>
Result<int64_t> transfer(Thread& thread, Socket& self, short event, Call call) {
  for (Deadline deadline(self.timeout);;) {
    const Result<int64_t> outcome = blocking(thread, call);
    if (!outcome.failed() || self.timeout <= 0 || !thread.catch_exception(BlockingIOError))
      return outcome;
    TRY(wait_until_ready(thread, self, event, deadline));
  }
}

// sendmsg(), recvmsg() and the sizes of their ancillary data.
extern const Members message_members, message_functions;

}  // namespace pyassay::modules::sockets
