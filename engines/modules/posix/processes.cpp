// Starting, signalling and waiting for processes.
#include <sys/resource.h>
#include <sys/wait.h>
#include <sysexits.h>

#include <cstdlib>

#include "modules/posix/posix.hpp"
#include "runtime/system/import/locks.hpp"
#include "runtime/system/signals.hpp"

namespace pyassay::modules::posix {
namespace {

struct ForkHooks {
  std::vector<Value> before, in_child, in_parent;
};

ForkHooks& fork_hooks() { return interpreter.state.of<ForkHooks>(); }

// Takes a copy, since a hook may register another.
void run_hooks(Thread& thread, const std::vector<Value>& registered) {
  for (const Value& hook : std::vector(registered)) {
    Result<Value> outcome = call(thread, hook);
    if (outcome.failed()) {
      report_unraisable(thread, hook);
    } else {
      outcome.take();
    }
  }
}

Status register_at_fork(Thread& thread, View before, View in_child, View in_parent) {
  if (!before && !in_child && !in_parent)
    return thread.raise(TypeError, "At least one argument is required.");
  for (const auto& [name, hook] :
       {std::pair("before", before), std::pair("after_in_child", in_child),
        std::pair("after_in_parent", in_parent)}) {
    if (hook && !is_callable(hook))
      return thread.raise(TypeError, "'{}' must be callable, not {}", name, type_name(hook));
  }
  ForkHooks& hooks = fork_hooks();
  if (before) hooks.before.emplace(hooks.before.begin(), before);
  if (in_child) hooks.in_child.emplace_back(in_child);
  if (in_parent) hooks.in_parent.emplace_back(in_parent);
  return {};
}

Status replace_process(Thread& thread, const Path& path, View given) {
  Words arguments = TRY(program_arguments(thread, given, "execv() arg 2"));
  return check(thread, execv(path.c_str(), arguments.array()));
}

Status replace_process_with(Thread& thread, const PathOrDescriptor& path, View given,
                            View environment) {
  Words arguments = TRY(program_arguments(thread, given, "execve: argv"));
  if (type_of(environment).slot<Slot::GetItem>() == nullptr) {
    return thread.raise(TypeError, "execve: environment must be a mapping object");
  }
  Words variables;
  TRY(variables.add_variables(thread, environment));
  return check(thread,
               path.descriptor ? fexecve(*path.descriptor, arguments.array(), variables.array())
                               : execve(path.c_str(), arguments.array(), variables.array()),
               path.object);
}

Result<int> run_in_shell(Thread& thread, View command) {
  const std::string text = TRY(to_system_text(thread, command));
  return unlocked([&] { return std::system(text.c_str()); });
}

Result<int64_t> fork_with_warning(Thread& thread) {
  const int64_t child = TRY(fork_process(thread));
  if (child != 0) warn_of_fork_with_threads(thread, "fork");
  return child;
}

void exit_at_once(Thread&, int status) { _exit(status); }
void abort_process(Thread&) { std::abort(); }

template <auto send>
Status send_signal(Thread& thread, int target, int number) {
  TRY(check(thread, send(target, number)));
  return thread.poll();
}

Result<Ref<Tuple>> wait_for(Thread& thread, int process, int options) {
  int status = 0;
  const int64_t ended = TRY(blocking(thread, [&] { return waitpid(process, &status, options); }));
  return make_tuple({View::small(ended), View::small(status)});
}
Result<Ref<Tuple>> wait_for_any(Thread& thread) { return wait_for(thread, -1, 0); }

Result<int> to_exit_code(Thread& thread, int status) {
  if (WIFEXITED(status)) return WEXITSTATUS(status);
  if (WIFSIGNALED(status)) return -WTERMSIG(status);
  if (WIFSTOPPED(status))
    return thread.raise(ValueError, "process stopped by delivery of signal {}", WSTOPSIG(status));
  return thread.raise(ValueError, "unknown wait status: {}", status);
}

bool has_exited(Thread&, int status) { return WIFEXITED(status); }
bool was_signalled(Thread&, int status) { return WIFSIGNALED(status); }
bool is_stopped(Thread&, int status) { return WIFSTOPPED(status); }
bool has_continued(Thread&, int status) { return WIFCONTINUED(status); }
bool dumped_core(Thread&, int status) { return WCOREDUMP(status) != 0; }
int exit_status(Thread&, int status) { return WEXITSTATUS(status); }
int ending_signal(Thread&, int status) { return WTERMSIG(status); }
int stopping_signal(Thread&, int status) { return WSTOPSIG(status); }

// For calls whose result may really be -1.
template <auto call, class... Parameters>
Result<int> returning_any(Thread& thread, Parameters... values) {
  errno = 0;
  const int outcome = call(values...);
  if (errno != 0) return raise_os_error(thread, errno);
  return outcome;
}

const Member functions[] = {
    function<&fork_with_warning>("fork()",
                                 "Copy the process; return 0 in the copy, and its number here."),
    function<&register_at_fork>(
        "register_at_fork(*, before=?, after_in_child=?, after_in_parent=?)",
        "Add functions to call around fork()."),
    function<&replace_process>("execv(path, argv, /)", "Replace this program by another."),
    function<&replace_process_with>("execve(path, argv, env)",
                                    "Like execv(), with an environment."),
    function<&run_in_shell>("system(command)", "Run a shell command, and return its wait status."),
    function<&exit_at_once>("_exit(status)", "End the process without cleaning up."),
    function<&abort_process>("abort()", "End the process with SIGABRT."),
    function<&send_signal<&kill>>("kill(pid, signal, /)", "Send a signal to a process."),
    function<&send_signal<&killpg>>("killpg(pgid, signal, /)", "Send a signal to a process group."),
    function<&wait_for>("waitpid(pid, options, /)",
                        "Wait for a child; return its number and wait status."),
    function<&wait_for_any>("wait()", "Wait for any child."),
    function<&to_exit_code>("waitstatus_to_exitcode(status)",
                            "The exit code, or minus the signal."),
    function<&has_exited>("WIFEXITED(status)", "Whether the process exited."),
    function<&was_signalled>("WIFSIGNALED(status)", "Whether a signal ended it."),
    function<&is_stopped>("WIFSTOPPED(status)", "Whether it was stopped."),
    function<&has_continued>("WIFCONTINUED(status)", "Whether it was continued."),
    function<&dumped_core>("WCOREDUMP(status, /)", "Whether it dumped core."),
    function<&exit_status>("WEXITSTATUS(status)", "Its exit code."),
    function<&ending_signal>("WTERMSIG(status)", "The signal that ended it."),
    function<&stopping_signal>("WSTOPSIG(status)", "The signal that stopped it."),
    function<&returning<&getpid>>("getpid()", "This process's number."),
    function<&returning<&getppid>>("getppid()", "The parent's number."),
    function<&returning<&getpgrp>>("getpgrp()", "This process's group."),
    function<&returning<&getpgid, int>>("getpgid(pid)", "A process's group."),
    function<&returning<&getsid, int>>("getsid(pid, /)", "A process's session."),
    function<&performing<&setpgid, int, int>>("setpgid(pid, pgrp, /)",
                                              "Move a process to a group."),
    function<&performing<&setpgrp>>("setpgrp()", "Start a process group."),
    function<&performing<&setsid>>("setsid()", "Start a session."),
    function<&returning_any<&nice, int>>("nice(increment, /)",
                                         "Add to the niceness, and return it."),
    function<&returning_any<&getpriority, int, int>>("getpriority(which, who)",
                                                     "The niceness of a process, group or user."),
    function<&performing<&setpriority, int, int, int>>("setpriority(which, who, priority)",
                                                       "Set that niceness."),
};

constexpr NamedConstant constants[] = {
    C_CONSTANT(WNOHANG),        C_CONSTANT(WUNTRACED),    C_CONSTANT(WCONTINUED),
    C_CONSTANT(PRIO_PROCESS),   C_CONSTANT(PRIO_PGRP),    C_CONSTANT(PRIO_USER),
    C_CONSTANT(EX_OK),          C_CONSTANT(EX_USAGE),     C_CONSTANT(EX_DATAERR),
    C_CONSTANT(EX_NOINPUT),     C_CONSTANT(EX_NOUSER),    C_CONSTANT(EX_NOHOST),
    C_CONSTANT(EX_UNAVAILABLE), C_CONSTANT(EX_SOFTWARE),  C_CONSTANT(EX_OSERR),
    C_CONSTANT(EX_OSFILE),      C_CONSTANT(EX_CANTCREAT), C_CONSTANT(EX_IOERR),
    C_CONSTANT(EX_TEMPFAIL),    C_CONSTANT(EX_PROTOCOL),  C_CONSTANT(EX_NOPERM),
    C_CONSTANT(EX_CONFIG)};

}  // namespace

void add_process_functions(Module& module) {
  module.add(functions);
  add_constants(module, constants);
}

void warn_of_fork_with_threads(Thread& thread, std::string_view function) {
  if (thread_count() == 1) return;
  const std::string message = fmt::format(
      "This process (pid={}) is multi-threaded, use of {}() may lead to deadlocks in the child.",
      getpid(), function);
  // There is a child by now, so this must not fail.
  if (warn(thread, DeprecationWarning, message).failed()) thread.take_exception();
}

Result<int64_t> fork_process(Thread& thread) {
  if (interpreter.is_finalizing)
    return thread.raise(RuntimeError, "can't fork at interpreter shutdown");
  run_hooks(thread, fork_hooks().before);
  // The child must not get importlib's tables in the middle of a change.
  importing::import_lock().acquire_whatever_happens(thread);
  const pid_t child = fork();
  const int error = errno;
  if (child == 0) {
    forget_noted_signals();
    forget_lock_waiters();
  }
  importing::import_lock().release();
  if (child == 0) forget_other_threads();
  run_hooks(thread, child == 0 ? fork_hooks().in_child : fork_hooks().in_parent);
  if (child < 0) return raise_os_error(thread, error);
  return child;
}

Result<Words> program_arguments(Thread& thread, View given, const char* described) {
  if (!is<List>(given) && !is<Tuple>(given))
    return thread.raise(TypeError, "{} must be a tuple or list", described);
  Words arguments;
  TRY(arguments.add_all(thread, given));
  if (arguments.words().empty()) return thread.raise(ValueError, "{} must not be empty", described);
  if (arguments.words()[0].empty())
    return thread.raise(ValueError, "{} first element cannot be empty", described);
  return arguments;
}

Status Words::add_all(Thread& thread, View paths) {
  return for_each(thread, paths, [&](View path) -> Status {
    add(TRY(to_system_text(thread, path)));
    return {};
  });
}

Status Words::add_variables(Thread& thread, View mapping) {
  const Ref<List> names = TRY(to_list(thread, TRY(call_method(thread, mapping, "keys"_name))));
  return for_each(thread, names, [&](View key) -> Status {
    const std::string name = TRY(to_system_text(thread, key));
    if (name.empty() || name.find('=', 1) != std::string::npos) {
      return thread.raise(ValueError, "illegal environment variable name");
    }
    add(name + "=" + TRY(to_system_text(thread, TRY(get_item(thread, mapping, key)))));
    return {};
  });
}

char* const* Words::array() {
  pointers_.clear();
  for (std::string& word : words_) pointers_.push_back(word.data());
  pointers_.push_back(nullptr);
  return pointers_.data();
}

}  // namespace pyassay::modules::posix
