// _signal: handlers, masks and timers. https://docs.python.org/3.12/library/signal.html
#include "modules/signal.hpp"

#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include "modules/constants.hpp"
#include "modules/time/duration.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/system/signals.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

Status check_number(Thread& thread, int number) {
  return number >= 1 && number < NSIG ? Status{}
                                      : thread.raise(ValueError, "signal number out of range");
}

Result<Value> get_handler(Thread& thread, int number) {
  TRY(check_number(thread, number));
  return signal_handler(number);
}

Result<Value> set_handler(Thread& thread, int number, View handler) {
  Value previous = TRY(get_handler(thread, number));
  if (handler != default_action && handler != ignore_action && !is_callable(handler)) {
    return thread.raise(
        TypeError, "signal handler must be signal.SIG_IGN, signal.SIG_DFL, or a callable object");
  }
  TRY(thread.poll());
  TRY(set_signal_handler(thread, number, handler));
  return previous;
}

Status raise_signal(Thread& thread, int number) {
  TRY(check(thread, ::raise(number) == 0 ? 0 : -1));
  return thread.poll();
}

Status signal_thread(Thread& thread, int64_t identity, int number) {
  errno = pthread_kill(static_cast<pthread_t>(identity), number);
  TRY(check(thread, errno == 0 ? 0 : -1));
  return thread.poll();
}

Result<Value> describe_signal(Thread& thread, int number) {
  TRY(check_number(thread, number));
  const std::string_view text = strsignal(number);
  return text.starts_with("Unknown signal") ? Value(None) : Value(make_str(text));
}

Status set_interruption(Thread& thread, int number, bool interrupts) {
  TRY(check_number(thread, number));
  struct sigaction action{};
  sigaction(number, nullptr, &action);
  action.sa_flags = interrupts ? action.sa_flags & ~SA_RESTART : action.sa_flags | SA_RESTART;
  return check(thread, sigaction(number, &action, nullptr));
}

Result<int> set_wakeup(Thread& thread, int descriptor, bool) {
  if (descriptor != -1 && (TRY(checked(thread, fcntl(descriptor, F_GETFL))) & O_NONBLOCK) == 0) {
    return thread.raise(ValueError, "the fd {} must be in non-blocking mode", descriptor);
  }
  return set_wakeup_descriptor(descriptor);
}

Result<Value> numbers_in(Thread& thread, const sigset_t& mask) {
  Value numbers = TRY(make_set(thread));
  for (int number = 1; number < NSIG; ++number) {
    if (sigismember(&mask, number) == 1) TRY(set_add(thread, numbers, View::small(number)));
  }
  return numbers;
}

template <int (*fill)(sigset_t*)>
Result<Value> list_signals(Thread& thread) {
  sigset_t mask;
  fill(&mask);
  return numbers_in(thread, mask);
}

Result<Value> change_mask(Thread& thread, int how, View numbers) {
  const sigset_t mask = TRY(to_signal_mask(thread, numbers));
  sigset_t previous;
  TRY(check(thread, sigprocmask(how, &mask, &previous)));
  TRY(thread.poll());
  return numbers_in(thread, previous);
}

Result<int64_t> wait_for_signal(Thread& thread, View numbers) {
  const sigset_t mask = TRY(to_signal_mask(thread, numbers));
  return blocking(thread, [&] { return sigwaitinfo(&mask, nullptr); });
}

Status pause_until_signal(Thread& thread) { return Deadline(-1).sleep(thread); }
int64_t set_alarm(Thread&, int seconds) { return alarm(seconds); }

constexpr ExceptionClass<"signal.ItimerError"> timer_error;

Result<Ref<Tuple>> describe_timer(Thread& thread, int outcome, const itimerval& timer) {
  if (outcome != 0) return thread.raise(*timer_error, "[Errno {}] {}", errno, std::strerror(errno));
  const auto seconds = [](const timeval& time) {
    return make_float(seconds_of({time.tv_sec, time.tv_usec * 1000}));
  };
  return make_tuple({seconds(timer.it_value), seconds(timer.it_interval)});
}

Result<timeval> to_timer_value(Thread& thread, View seconds) {
  const int64_t nanoseconds = TRY(to_nanoseconds(thread, seconds));
  const int64_t microseconds = nanoseconds / 1000 + (nanoseconds % 1000 > 0 ? 1 : 0);
  return timeval{microseconds / 1'000'000, microseconds % 1'000'000};
}

Result<Ref<Tuple>> set_timer(Thread& thread, int which, View seconds, View interval) {
  const itimerval timer{TRY(to_timer_value(thread, interval)),
                        TRY(to_timer_value(thread, seconds))};
  itimerval previous{};
  return describe_timer(thread, setitimer(which, &timer, &previous), previous);
}

Result<Ref<Tuple>> get_timer(Thread& thread, int which) {
  itimerval timer{};
  return describe_timer(thread, getitimer(which, &timer), timer);
}

const Member functions[] = {
    function<&set_handler>("signal(signalnum, handler, /)",
                           "Set a signal's handler, and return the old one."),
    function<&get_handler>("getsignal(signalnum, /)", "A signal's handler."),
    function<&raise_signal>("raise_signal(signalnum, /)", "Send a signal to this process."),
    function<&describe_signal>("strsignal(signalnum, /)", "The system's description of a signal."),
    function<&set_interruption>("siginterrupt(signalnum, flag, /)",
                                "Say whether a signal interrupts system calls."),
    function<&set_wakeup>("set_wakeup_fd(fd, /, *, warn_on_full_buffer=True)",
                          "Write each signal's number to a descriptor."),
    function<&list_signals<&sigfillset>>("valid_signals()", "All the signal numbers."),
    function<&list_signals<&sigpending>>("sigpending()", "The blocked signals that have arrived."),
    function<&signal_thread>("pthread_kill(thread_id, signalnum, /)", "Send a signal to a thread."),
    function<&change_mask>("pthread_sigmask(how, mask, /)",
                           "Change which signals are blocked; return the old set."),
    function<&wait_for_signal>("sigwait(sigset, /)", "Wait for one of the signals, and return it."),
    function<&pause_until_signal>("pause()", "Wait for any signal."),
    function<&set_alarm>("alarm(seconds, /)", "Ask for SIGALRM after that long."),
    function<&set_timer>("setitimer(which, seconds, interval=0.0, /)",
                         "Set a timer, and return its old setting."),
    function<&get_timer>("getitimer(which, /)", "A timer's delay and interval."),
};

Status populate(Thread& thread, Module& module) {
  for (int number = 1; number < NSIG; ++number) {
    if (const char* name = sigabbrev_np(number))
      module.add(fmt::format("SIG{}", name), make_int(number));
  }
  const NamedConstant constants[] = {
      C_CONSTANT(NSIG),        C_CONSTANT(SIGIO),          C_CONSTANT(SIGIOT),
      C_CONSTANT(SIGCLD),      C_CONSTANT(SIGRTMIN),       C_CONSTANT(SIGRTMAX),
      C_CONSTANT(SIG_BLOCK),   C_CONSTANT(SIG_UNBLOCK),    C_CONSTANT(SIG_SETMASK),
      C_CONSTANT(ITIMER_REAL), C_CONSTANT(ITIMER_VIRTUAL), C_CONSTANT(ITIMER_PROF)};
  add_constants(module, constants);
  module.add("SIG_DFL", default_action);
  module.add("SIG_IGN", ignore_action);
  module.add("default_int_handler", default_interrupt_handler());
  TRY(timer_error.add_to(thread, module, OSError));
  return {};
}

}  // namespace

Result<sigset_t> to_signal_mask(Thread& thread, View numbers) {
  sigset_t mask;
  sigemptyset(&mask);
  TRY(for_each(thread, numbers, [&](View item) -> Status {
    const int64_t number = TRY(to_size(thread, item, nullptr));
    if (number < 1 || number >= NSIG) {
      return thread.raise(ValueError, "signal number {} out of range [1; {}]", number, NSIG - 1);
    }
    sigaddset(&mask, static_cast<int>(number));
    return {};
  }));
  return mask;
}

extern const NativeModule signal_module{"_signal", "Signal handlers, masks and timers.", functions,
                                        &populate};

}  // namespace pyassay::modules
