// The table of signal handlers.
#include "runtime/system/signals.hpp"

#include <unistd.h>

#include <atomic>

#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::runtime {
namespace {

struct Signals {
  SharedFlag noted[NSIG];
  SharedFlag any_noted;
  std::atomic<int> wakeup_descriptor = -1;
  // Empty until Python sets one.
  Value handlers[NSIG];
};
// initialize_signals() is the first to ask, so a signal's handler never allocates.
Signals& signals() { return interpreter.state.of<Signals>(); }

Status run_handlers(Thread& thread) {
  if (signals().any_noted == 0 || !is_main_thread()) return {};
  signals().any_noted = 0;
  for (int number = 1; number < NSIG; ++number) {
    if (signals().noted[number] == 0) continue;
    signals().noted[number] = 0;
    const Value handler = signals().handlers[number];
    if (!handler || !is_callable(handler)) continue;
    const Value frame =
        thread.frame != nullptr ? Value(frame_object_of(*innermost_frame(thread))) : Value(None);
    Result<Value> outcome = call(thread, handler, View::small(number), frame);
    if (outcome.failed()) {
      // Later signals wait for the next safe point.
      signals().any_noted = 1;
      thread.attention = 1;
      return Failure{};
    }
    outcome.take();
  }
  return {};
}

// The system may choose any thread for this.
void receive_signal(int number) {
  const int error = errno;
  note_signal(number);
  wake_main_thread();
  errno = error;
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
  if (signals().handlers[number]) return signals().handlers[number];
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
                                                 : &receive_signal;
  action.sa_flags = SA_ONSTACK;
  TRY(check(thread, sigaction(number, &action, nullptr)));
  signals().handlers[number] = handler;
  return {};
}

View default_interrupt_handler() {
  return interpreter.state.once(
      [] { return make<NativeFunction>(&interrupt_member.native, None, "_signal"_name); });
}

void note_signal(int number) {
  signals().noted[number] = 1;
  signals().any_noted = 1;
  current_thread().attention = 1;
  if (signals().wakeup_descriptor < 0) return;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const ssize_t written = write(signals().wakeup_descriptor, &byte, 1);
}

int set_wakeup_descriptor(int descriptor) {
  return signals().wakeup_descriptor.exchange(descriptor);
}

void forget_noted_signals() {
  for (SharedFlag& flag : signals().noted) flag = 0;
}

}  // namespace pyassay::runtime
