// The table of signal handlers.
#include "runtime/system/signals.hpp"

#include <unistd.h>

#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::runtime {
namespace {

volatile std::sig_atomic_t noted[NSIG];
volatile std::sig_atomic_t any_noted = 0;
volatile std::sig_atomic_t wakeup_descriptor = -1;
// Owned, and empty until Python sets one.
View handlers[NSIG];

Status run_handlers(Thread& thread) {
  if (any_noted == 0) return {};
  any_noted = 0;
  for (int number = 1; number < NSIG; ++number) {
    if (noted[number] == 0) continue;
    noted[number] = 0;
    const Value handler = handlers[number];
    if (!handler || !is_callable(handler)) continue;
    const Value frame =
        thread.frame != nullptr ? Value(frame_object_of(*thread.frame)) : Value(None);
    Result<Value> outcome = call(thread, handler, View::small(number), frame);
    if (outcome.failed()) {
      // Later signals wait for the next safe point.
      any_noted = 1;
      thread.attention = 1;
      return Failure{};
    }
    outcome.take();
  }
  return {};
}

Status interrupt(Thread& thread, View, View) { return thread.raise_with(KeyboardInterrupt); }

const Member interrupt_member =
    function<&interrupt>("default_int_handler(signalnum, frame, /)", "Raise KeyboardInterrupt.");

}  // namespace

void initialize_signals(Thread& thread) {
  thread.handle_signals = &run_handlers;
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  // A parent that ignores the interrupt, such as a shell's background job, means it.
  if (signal_handler(SIGINT) == default_action) {
    static_cast<void>(set_signal_handler(thread, SIGINT, default_interrupt_handler()));
  }
}

Value signal_handler(int number) {
  if (handlers[number]) return handlers[number];
  struct sigaction current{};
  sigaction(number, nullptr, &current);
  return current.sa_handler == SIG_DFL   ? default_action
         : current.sa_handler == SIG_IGN ? ignore_action
                                         : None;
}

Status set_signal_handler(Thread& thread, int number, View handler) {
  struct sigaction action{};
  action.sa_handler = handler == default_action  ? SIG_DFL
                      : handler == ignore_action ? SIG_IGN
                                                 : &note_signal;
  action.sa_flags = SA_ONSTACK;
  TRY(check(thread, sigaction(number, &action, nullptr)));
  retain(handler);
  release(std::exchange(handlers[number], handler));
  return {};
}

View default_interrupt_handler() {
  static const View handler =
      make<NativeFunction>(&interrupt_member.native, None, "_signal"_name).leak();
  return handler;
}

void note_signal(int number) {
  noted[number] = 1;
  any_noted = 1;
  current_thread().attention = 1;
  if (wakeup_descriptor < 0) return;
  const int error = errno;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const ssize_t written = write(wakeup_descriptor, &byte, 1);
  errno = error;
}

int set_wakeup_descriptor(int descriptor) {
  const int previous = wakeup_descriptor;
  wakeup_descriptor = descriptor;
  return previous;
}

void forget_noted_signals() {
  for (volatile std::sig_atomic_t& flag : noted) flag = 0;
}

}  // namespace pyassay::runtime
