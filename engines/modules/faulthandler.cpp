// faulthandler: shows the Python stack on request, at a signal, after a time, or on a crash.
// https://docs.python.org/3.12/library/faulthandler.html
#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <ctime>

#include "modules/module.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules {
namespace {

using SignalAction = struct sigaction;

constexpr int fatal_signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGBUS, SIGILL};
constexpr int most_frames = 100;

struct Destination {
  // -1 while it is not in force.
  int descriptor = -1;
  bool shows_all_threads = false;
  // Keeps the descriptor open.
  Value file;
};

struct Registration {
  Destination destination;
  bool chains = false;
  SignalAction previous{};
};

struct Watchdog {
  Destination destination;
  std::string heading;
  bool exits = false;
  timer_t timer{};
  // The child of a fork has no timer.
  pid_t owner = 0;
};

// Signal handlers read this. It is made before any is installed.
struct State {
  Destination on_crash;
  SignalAction before_crash[std::size(fatal_signals)]{};
  // For reporting that the ordinary stack is used up.
  std::vector<char> spare_stack;
  Registration on_signal[NSIG];
  Watchdog watchdog;
};
State& state() { return interpreter.state.of<State>(); }

std::string shortened(const Str& name) {
  constexpr int64_t longest = 500;
  StrBuilder text;
  for (int64_t i = 0; i < std::min(name.size(), longest); ++i) {
    if (name[i] >= ' ' && name[i] <= '~') {
      text.append(name[i]);
    } else {
      text.append_escape(name[i]);
    }
  }
  return std::string(text.text().data, text.size()) + (name.size() > longest ? "..." : "");
}

void write_frames(int descriptor, const std::string& title, const Frame* frame) {
  write_descriptor(descriptor, title + " (most recent call first):\n");
  std::array<CodePlace, most_frames + 1> places;
  size_t count = 0;
  for (; frame != nullptr && count < places.size(); frame = frame->previous) {
    if (frame->is_hidden()) {
      count += frame->code->body->locate_hidden(*frame, nullptr, std::span(places).subspan(count));
    } else {
      places[count++] = {frame->code, frame->offset()};
    }
  }
  for (const auto [code, offset] : std::span(places).first(std::min<size_t>(count, most_frames))) {
    const int line = offset < 0 ? code->first_line : code->location_at(offset).line;
    write_descriptor(descriptor,
                     fmt::format("  File \"{}\", line {} in {}\n", shortened(*code->filename), line,
                                 shortened(*code->name)));
  }
  if (count > most_frames) write_descriptor(descriptor, "  ...\n");
}

// `own_title` is for the thread that writes. The newest thread comes first.
void write_stack(const Destination& destination, const char* own_title = "Current thread") {
  const int descriptor = destination.descriptor;
  if (!destination.shows_all_threads) return write_frames(descriptor, "Stack", interrupted_frame());
  const std::vector<ThreadState*> threads = all_threads();
  for (size_t left = threads.size(); left > 0; --left) {
    const ThreadState& each = *threads[left - 1];
    const char* const title = each.identity == pthread_self() ? own_title : "Thread";
    write_frames(descriptor, fmt::format("{} {:#018x}", title, each.identity), each.frame);
    if (left > 1) write_descriptor(descriptor, "\n");
  }
}

// A signal may arrive while a frame is half built or the allocator is busy. So the stack is written
// by a copy of the process, whose end sends no signal and whose failure harms nothing.
void write_stack_from_handler(const Destination& destination, const char* thread_title) {
  constexpr unsigned most_seconds = 5;
  const int saved_error = errno;
  const auto child = static_cast<pid_t>(syscall(SYS_clone, 0, 0, 0, 0, 0));
  if (child == 0) {
    for (const int number : fatal_signals) signal(number, SIG_DFL);
    signal(SIGALRM, SIG_DFL);
    alarm(most_seconds);
    write_stack(destination, thread_title);
    syscall(SYS_exit_group, 0);
  }
  while (child > 0 && waitpid(child, nullptr, __WCLONE) < 0 && errno == EINTR) continue;
  errno = saved_error;
}

Result<Destination> destination_for(Thread& thread, View given, bool all_threads) {
  Value file = given.is_none() ? TRY(standard_stream(thread, "stderr"_name)) : Value(given);
  if (file.is_none()) return thread.raise(RuntimeError, "sys.stderr is None");
  if (is_int(file) && sign_of_int(file) < 0)
    return thread.raise(ValueError, "file is not a valid file descriptor");
  const int descriptor = TRY(to_descriptor(thread, file));
  if (!is_int(file)) TRY(call_method(thread, file, "flush"_name));
  return Destination{descriptor, all_threads, std::move(file)};
}

Status install(Thread& thread, int number, void (*handler)(int), SignalAction* previous) {
  SignalAction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  if (sigaction(number, &action, previous) != 0) return raise_os_error(thread, errno);
  return {};
}

Status dump(Thread& thread, View file, bool all_threads) {
  write_stack(TRY(destination_for(thread, file, all_threads)));
  return {};
}

void restore_crash_handlers() {
  for (size_t i = 0; i < std::size(fatal_signals); ++i)
    sigaction(fatal_signals[i], &state().before_crash[i], nullptr);
}

// The signal is delivered again when this returns, to the earlier handler.
void report_crash(int number) {
  restore_crash_handlers();
  for (const char* part : {"Fatal Python error: ", sigdescr_np(number), "\n\n"})
    write_descriptor(state().on_crash.descriptor, part);
  write_stack_from_handler(state().on_crash, "Current thread");
  ::raise(number);
}

bool is_enabled(Thread&) { return state().on_crash.descriptor >= 0; }

Status enable(Thread& thread, View file, bool all_threads) {
  constexpr size_t spare_size = 1 << 17;
  Destination destination = TRY(destination_for(thread, file, all_threads));
  if (std::exchange(state().on_crash, std::move(destination)).descriptor >= 0) return {};
  state().spare_stack.resize(spare_size);
  const stack_t spare{state().spare_stack.data(), 0, spare_size};
  sigaltstack(&spare, nullptr);
  for (size_t i = 0; i < std::size(fatal_signals); ++i)
    TRY(install(thread, fatal_signals[i], &report_crash, &state().before_crash[i]));
  return {};
}

bool disable(Thread& thread) {
  if (is_enabled(thread)) restore_crash_handlers();
  return std::exchange(state().on_crash, {}).descriptor >= 0;
}

// Test runners use these to see how they cope with a crash.
template <int number>
void crash(Thread&, Views) {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  ::raise(number);
}

void report_signal(int number) {
  const Registration& registration = state().on_signal[number];
  write_stack_from_handler(registration.destination, "Current thread");
  if (!registration.chains) return;
  SignalAction ours{};
  sigaction(number, &registration.previous, &ours);
  sigset_t just_this;
  sigemptyset(&just_this);
  sigaddset(&just_this, number);
  pthread_sigmask(SIG_UNBLOCK, &just_this, nullptr);
  ::raise(number);
  sigaction(number, &ours, nullptr);
}

Result<Registration*> registration_of(Thread& thread, int number) {
  if (std::ranges::count(fatal_signals, number) != 0) {
    return thread.raise(RuntimeError, "signal {} cannot be registered, use enable() instead",
                        number);
  }
  if (number < 1 || number >= NSIG) return thread.raise(ValueError, "signal number out of range");
  return &state().on_signal[number];
}

Status register_signal(Thread& thread, int number, View file, bool all_threads, bool chains) {
  Registration& registration = *TRY(registration_of(thread, number));
  Destination destination = TRY(destination_for(thread, file, all_threads));
  if (registration.destination.descriptor < 0)
    TRY(install(thread, number, &report_signal, &registration.previous));
  registration.destination = std::move(destination);
  registration.chains = chains;
  return {};
}

Result<bool> unregister_signal(Thread& thread, int number) {
  Registration& registration = *TRY(registration_of(thread, number));
  if (registration.destination.descriptor < 0) return false;
  sigaction(number, &registration.previous, nullptr);
  registration.destination = {};
  return true;
}

void report_timeout(int) {
  const Watchdog& watchdog = state().watchdog;
  if (watchdog.destination.descriptor < 0) return;
  write_descriptor(watchdog.destination.descriptor, watchdog.heading);
  write_stack_from_handler(watchdog.destination, "Thread");
  if (watchdog.exits) syscall(SYS_exit_group, 1);
}

void cancel_later(Thread&) {
  Watchdog& watchdog = state().watchdog;
  if (std::exchange(watchdog.owner, 0) == getpid()) timer_delete(watchdog.timer);
  watchdog.destination = {};
}

// A timer of its own, with the last real-time signal, leaves alarm() and setitimer() to the
// program.
Status dump_later(Thread& thread, double seconds, bool repeats, View file, bool exits) {
  constexpr int64_t million = 1'000'000;
  if (!(seconds > 0)) return thread.raise(ValueError, "timeout must be greater than 0");
  if (seconds > 9e9) return thread.raise(OverflowError, "timeout value is too large");
  const auto microseconds = static_cast<int64_t>(std::ceil(seconds * million));
  const int64_t whole = microseconds / million;
  const int64_t fraction = microseconds % million;
  Destination destination = TRY(destination_for(thread, file, true));
  cancel_later(thread);
  Watchdog& watchdog = state().watchdog;
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGRTMAX;
  TRY(install(thread, SIGRTMAX, &report_timeout, nullptr));
  if (timer_create(CLOCK_MONOTONIC, &event, &watchdog.timer) != 0)
    return raise_os_error(thread, errno);
  watchdog.owner = getpid();
  watchdog.destination = std::move(destination);
  watchdog.exits = exits;
  watchdog.heading = fmt::format("Timeout ({}:{:02}:{:02}{})!\n", whole / 3600, whole / 60 % 60,
                                 whole % 60, fraction != 0 ? fmt::format(".{:06}", fraction) : "");
  const timespec delay{whole, fraction * 1000};
  const itimerspec schedule{repeats ? delay : timespec{}, delay};
  timer_settime(watchdog.timer, 0, &schedule, nullptr);
  return {};
}

const Member functions[] = {
    function<&dump>("dump_traceback(file=None, all_threads=True)", "Write the stack to a file."),
    function<&enable>("enable(file=None, all_threads=True)",
                      "Write the stack to a file on a crash."),
    function<&disable>("disable()", "Undo enable(), and say whether it was in force."),
    function<&is_enabled>("is_enabled()", "Whether a crash would be reported."),
    function<&register_signal>("register(signum, file=None, all_threads=True, chain=False)",
                               "Write the stack to a file whenever the signal arrives."),
    function<&unregister_signal>("unregister(signum, /)",
                                 "Undo register(), and say whether it was in force."),
    function<&dump_later>("dump_traceback_later(timeout, repeat=False, file=None, exit=False)",
                          "Write the stack to a file after so many seconds."),
    function<&cancel_later>("cancel_dump_traceback_later()", "Undo dump_traceback_later()."),
    function<&crash<SIGSEGV>>("_sigsegv(*ignored)", "Crash with SIGSEGV."),
    function<&crash<SIGSEGV>>("_read_null(*ignored)", "Crash as reading address 0 does."),
    function<&crash<SIGABRT>>("_sigabrt(*ignored)", "Crash with SIGABRT."),
    function<&crash<SIGFPE>>("_sigfpe(*ignored)", "Crash with SIGFPE."),
};

}  // namespace

extern const NativeModule faulthandler_module{"faulthandler", "Shows the stack after a crash.",
                                              functions};

}  // namespace pyassay::modules
