// select() and poll(): waiting for descriptors to be ready.
#include "modules/select/select.hpp"

#include <poll.h>

#include <algorithm>
#include <climits>

#include "modules/constants.hpp"
#include "modules/time/duration.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

// Takes a copy, since signal handlers run meanwhile.
Result<std::vector<pollfd>> wait_for(Thread& thread, std::vector<pollfd> watched,
                                     int64_t nanoseconds) {
  Deadline deadline(nanoseconds);
  TRY(blocking(thread, [&] {
    return ppoll(watched.data(), watched.size(), deadline.remaining(), nullptr);
  }));
  return watched;
}

Result<Ref<Tuple>> select_ready(Thread& thread, View readers, View writers, View exceptional,
                                View timeout) {
  const int64_t nanoseconds =
      timeout.is_none() ? -1 : TRY(to_timeout(thread, timeout, "timeout must be a float or None"));
  if (!timeout.is_none() && nanoseconds < 0)
    return thread.raise(ValueError, "timeout must be non-negative");
  struct Group {
    View given;
    short wanted;
    int counts_as_ready;
    Ref<Tuple> files = {};
    Ref<List> ready = make_list();
  } groups[] = {{readers, POLLIN, POLLIN | POLLHUP | POLLERR},
                {writers, POLLOUT, POLLOUT | POLLERR},
                {exceptional, POLLPRI, POLLPRI}};
  std::vector<pollfd> watched;
  for (Group& group : groups) {
    if (!is_iterable(group.given))
      return thread.raise(TypeError, "arguments 1-3 must be sequences");
    group.files = TRY(to_tuple(thread, group.given));
    for (const View file : *group.files)
      watched.push_back({TRY(to_descriptor(thread, file)), group.wanted, 0});
  }
  watched = TRY(wait_for(thread, std::move(watched), nanoseconds));
  const pollfd* entry = watched.data();
  for (const Group& group : groups) {
    for (const View file : *group.files) {
      const short events = (entry++)->revents;
      if ((events & POLLNVAL) != 0) return raise_os_error(thread, EBADF);
      if ((events & group.counts_as_ready) != 0) TRY(group.ready->append(thread, file));
    }
  }
  return make_tuple({groups[0].ready, groups[1].ready, groups[2].ready});
}

struct Poller : Object {
  static Type type;
  std::vector<pollfd> watched = {};

  auto find(int descriptor) {
    return std::find_if(watched.begin(), watched.end(),
                        [=](const pollfd& entry) { return entry.fd == descriptor; });
  }
};

Status watch(Thread& thread, Poller& self, Descriptor descriptor, int64_t events) {
  if (events < 0) return thread.raise(ValueError, "value must be positive");
  if (events > USHRT_MAX)
    return thread.raise(OverflowError, "Python int too large for C unsigned short");
  if (self.find(descriptor) == self.watched.end()) self.watched.push_back({descriptor, 0, 0});
  self.find(descriptor)->events = static_cast<short>(events);
  return {};
}

Status modify(Thread& thread, Poller& self, Descriptor descriptor, int64_t events) {
  if (self.find(descriptor) == self.watched.end()) return raise_os_error(thread, ENOENT);
  return watch(thread, self, descriptor, events);
}

Status forget(Thread& thread, Poller& self, Descriptor descriptor) {
  if (self.find(descriptor) == self.watched.end())
    return raise_key_error(thread, make_int(descriptor));
  self.watched.erase(self.find(descriptor));
  return {};
}

Result<Ref<List>> poll_ready(Thread& thread, Poller& self, View milliseconds) {
  const int64_t nanoseconds =
      milliseconds.is_none()
          ? -1
          : TRY(to_timeout(thread, milliseconds, "timeout must be an integer or None")) / 1000;
  if (nanoseconds / 1'000'000 > INT_MAX) return thread.raise(OverflowError, "timeout is too large");
  Ref<List> ready = make_list();
  for (const pollfd& entry : TRY(wait_for(thread, self.watched, nanoseconds))) {
    if (entry.revents != 0)
      TRY(ready->append(thread, make_tuple({make_int(entry.fd), make_int(entry.revents)})));
  }
  return ready;
}

const Member poller_members[] = {
    method<&watch>("register(fd, eventmask=7, /)", "Watch a descriptor for the events."),
    method<&modify>("modify(fd, eventmask, /)", "Watch it for other events."),
    method<&forget>("unregister(fd, /)", "Stop watching it."),
    method<&poll_ready>("poll(timeout=None, /)",
                        "Wait some milliseconds; list descriptors and their events."),
};

Type Poller::type{
    layout_of<Poller>, "select.poll", poller_members, {.doc = "A set of descriptors to wait for."}};

Ref<Poller> make_poller(Thread&) { return make<Poller>(); }

const Member functions[] = {
    function<&select_ready>("select(rlist, wlist, xlist, timeout=None, /)",
                            "Wait until some of the files are ready."),
    function<&make_poller>("poll()", "A new set of descriptors to wait for."),
};

constexpr NamedConstant constants[] = {
    C_CONSTANT(PIPE_BUF),   C_CONSTANT(POLLIN),     C_CONSTANT(POLLPRI),    C_CONSTANT(POLLOUT),
    C_CONSTANT(POLLERR),    C_CONSTANT(POLLHUP),    C_CONSTANT(POLLNVAL),   C_CONSTANT(POLLRDHUP),
    C_CONSTANT(POLLRDNORM), C_CONSTANT(POLLRDBAND), C_CONSTANT(POLLWRNORM), C_CONSTANT(POLLWRBAND),
    C_CONSTANT(POLLMSG)};

Status populate(Thread&, Module& module) {
  add_constants(module, constants);
  add_epoll(module);
  module.add("error", OSError);
  return {};
}

}  // namespace

Result<int64_t> to_timeout(Thread& thread, View timeout, const char* problem) {
  if (!is_float(timeout) && !has_index(timeout)) return thread.raise(TypeError, "{}", problem);
  return to_nanoseconds(thread, timeout);
}

extern const NativeModule select_module{"select", "Waiting for files to be ready.", functions,
                                        &populate};

}  // namespace pyassay::modules
