// posix_spawn(), and the ways to wait for a child that tell more than waitpid().
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "modules/posix/posix.hpp"
#include "modules/resource.hpp"
#include "modules/signal.hpp"

namespace pyassay::modules::posix {
namespace {

constexpr int open_action = 0, close_action = 1, duplicate_action = 2;

struct SpawnPlan {
  posix_spawn_file_actions_t actions{};
  posix_spawnattr_t attributes{};

  SpawnPlan() {
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
  }
  SpawnPlan(const SpawnPlan&) = delete;
  SpawnPlan& operator=(const SpawnPlan&) = delete;
  ~SpawnPlan() {
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
  }
};

Status check_number(Thread& thread, int error, View filename = {}) {
  return error == 0 ? Status{} : raise_os_error(thread, error, filename);
}

Status add_action(Thread& thread, posix_spawn_file_actions_t* actions, View given) {
  const Tuple* const action = try_as<Tuple>(given);
  if (action == nullptr || action->size() == 0)
    return thread.raise(TypeError, "Each file_actions element must be a non-empty tuple");
  const auto number = [&](int index) { return to_int32(thread, (*action)[index]); };
  const int kind = TRY(number(0));
  if (kind < open_action || kind > duplicate_action)
    return thread.raise(TypeError, "Unknown file_actions identifier");
  constexpr int sizes[] = {5, 2, 3};
  if (action->size() != sizes[kind])
    return thread.raise(TypeError, "This file_action tuple must have {} elements", sizes[kind]);
  const int descriptor = TRY(number(1));
  if (kind == close_action)
    return check_number(thread, posix_spawn_file_actions_addclose(actions, descriptor));
  if (kind == duplicate_action)
    return check_number(thread,
                        posix_spawn_file_actions_adddup2(actions, descriptor, TRY(number(2))));
  const std::string path = TRY(to_system_text(thread, (*action)[2]));
  const int flags = TRY(number(3));
  return check_number(thread, posix_spawn_file_actions_addopen(actions, descriptor, path.c_str(),
                                                               flags, TRY(number(4))));
}

// Gives the flag that puts it in force.
Result<int> set_scheduler(Thread& thread, posix_spawnattr_t* attributes, View given) {
  const Tuple* const pair = try_as<Tuple>(given);
  if (pair == nullptr || pair->size() != 2)
    return thread.raise(TypeError, "scheduler must be a tuple of two elements");
  const sched_param parameters = TRY(to_scheduling(thread, (*pair)[1]));
  posix_spawnattr_setschedparam(attributes, &parameters);
  if ((*pair)[0].is_none()) return POSIX_SPAWN_SETSCHEDPARAM;
  TRY(check_number(thread,
                   posix_spawnattr_setschedpolicy(attributes, TRY(to_int32(thread, (*pair)[0])))));
  return POSIX_SPAWN_SETSCHEDPARAM | POSIX_SPAWN_SETSCHEDULER;
}

template <auto start>
Result<int> spawn(Thread& thread, const Path& path, View given, View environment, View actions,
                  View group, bool resets_ids, bool starts_session, View blocked, View defaulted,
                  View scheduler) {
  Words arguments = TRY(program_arguments(thread, given, "posix_spawn: argv"));
  if (type_of(environment).slot<Slot::GetItem>() == nullptr)
    return thread.raise(TypeError, "posix_spawn: environment must be a mapping object");
  Words variables;
  TRY(variables.add_variables(thread, environment));
  SpawnPlan plan;
  if (!actions.is_none())
    TRY(for_each(thread, actions,
                 [&](View each) { return add_action(thread, &plan.actions, each); }));
  int flags = (resets_ids ? POSIX_SPAWN_RESETIDS : 0) | (starts_session ? POSIX_SPAWN_SETSID : 0);
  if (group) {
    posix_spawnattr_setpgroup(&plan.attributes, TRY(to_int32(thread, group)));
    flags |= POSIX_SPAWN_SETPGROUP;
  }
  if (blocked) {
    const sigset_t mask = TRY(to_signal_mask(thread, blocked));
    posix_spawnattr_setsigmask(&plan.attributes, &mask);
    flags |= POSIX_SPAWN_SETSIGMASK;
  }
  if (defaulted) {
    const sigset_t mask = TRY(to_signal_mask(thread, defaulted));
    posix_spawnattr_setsigdefault(&plan.attributes, &mask);
    flags |= POSIX_SPAWN_SETSIGDEF;
  }
  if (scheduler) flags |= TRY(set_scheduler(thread, &plan.attributes, scheduler));
  posix_spawnattr_setflags(&plan.attributes, static_cast<short>(flags));
  pid_t child = 0;
  TRY(check_number(thread,
                   start(&child, path.c_str(), &plan.actions, &plan.attributes, arguments.array(),
                         variables.array()),
                   path.object));
  return child;
}

Result<Ref<Tuple>> fork_with_terminal(Thread& thread) {
  const Ref<Tuple> ends = TRY(open_terminal_pair(thread));
  const auto controller = static_cast<int>((*ends)[0].small_int());
  const auto terminal = static_cast<int>((*ends)[1].small_int());
  Result<int64_t> forked = fork_process(thread);
  const int64_t child = forked.failed() ? -1 : forked.take();
  if (child <= 0) close(controller);
  if (child != 0) close(terminal);
  if (child < 0) return Failure{};
  if (child == 0) TRY(log_in(thread, {terminal}));
  return make_tuple({make_int(child), make_int(child == 0 ? -1 : controller)});
}

Result<Ref<Tuple>> wait_with_usage(Thread& thread, int process, int options) {
  int status = 0;
  rusage usage{};
  const int64_t ended =
      TRY(blocking(thread, [&] { return wait4(process, &status, options, &usage); }));
  return make_tuple({make_int(ended), make_int(status), describe_usage(usage)});
}
Result<Ref<Tuple>> wait_for_any_with_usage(Thread& thread, int options) {
  return wait_with_usage(thread, -1, options);
}

StructSequenceType change_type{"posix.waitid_result",
                               "What waitid() says of a child.",
                               {"si_pid", "si_uid", "si_signo", "si_status", "si_code"}};

Result<Value> wait_for_change(Thread& thread, int kind, int number, int options) {
  siginfo_t change{};
  TRY(blocking(thread,
               [&] { return syscall(SYS_waitid, kind, number, &change, options, nullptr); }));
  if (change.si_pid == 0) return None;
  return change_type.make({make_int(change.si_pid), make_int(change.si_uid),
                           make_int(change.si_signo), make_int(change.si_status),
                           make_int(change.si_code)});
}

Result<int64_t> open_process(Thread& thread, int process, int flags) {
  return checked(thread, syscall(SYS_pidfd_open, process, flags));
}

#define SPAWN_PARAMETERS                                                                 \
  "(path, argv, env, /, *, file_actions=(), setpgroup=?, resetids=False, setsid=False, " \
  "setsigmask=?, "                                                                       \
  "setsigdef=?, scheduler=?)"

const Member functions[] = {
    function<&spawn<&posix_spawn>>("posix_spawn" SPAWN_PARAMETERS,
                                   "Start a program, and return its process's number."),
    function<&spawn<&posix_spawnp>>("posix_spawnp" SPAWN_PARAMETERS,
                                    "Like posix_spawn(), but search PATH."),
    function<&fork_with_terminal>("forkpty()", "Fork, giving the child a new pseudo-terminal."),
    function<&wait_with_usage>("wait4(pid, options)", "Like waitpid(), with the resources used."),
    function<&wait_for_any_with_usage>("wait3(options)", "Like wait4(), for any child."),
    function<&wait_for_change>("waitid(idtype, id, options, /)", "Wait for a child to change."),
    function<&open_process>("pidfd_open(pid, flags=0)", "A descriptor that stands for a process."),
};

constexpr NamedConstant constants[] = {{"POSIX_SPAWN_OPEN", open_action},
                                       {"POSIX_SPAWN_CLOSE", close_action},
                                       {"POSIX_SPAWN_DUP2", duplicate_action},
                                       {"P_PIDFD", 3},
                                       {"PIDFD_NONBLOCK", O_NONBLOCK},
                                       C_CONSTANT(P_ALL),
                                       C_CONSTANT(P_PID),
                                       C_CONSTANT(P_PGID),
                                       C_CONSTANT(WEXITED),
                                       C_CONSTANT(WSTOPPED),
                                       C_CONSTANT(WNOWAIT),
                                       C_CONSTANT(CLD_EXITED),
                                       C_CONSTANT(CLD_KILLED),
                                       C_CONSTANT(CLD_DUMPED),
                                       C_CONSTANT(CLD_TRAPPED),
                                       C_CONSTANT(CLD_STOPPED),
                                       C_CONSTANT(CLD_CONTINUED)};

}  // namespace

void add_child_functions(Module& module) {
  module.add(functions);
  module.add(change_type);
  add_constants(module, constants);
}

}  // namespace pyassay::modules::posix
