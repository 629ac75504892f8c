// _posixsubprocess: the fork and exec behind subprocess.Popen.
#include <grp.h>

#include <algorithm>
#include <climits>

#include "modules/posix/posix.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::modules::posix {
namespace {

// The positions of fork_exec()'s arguments.
enum Position : uint8_t {
  Argv,
  Executables,
  ClosesOthers,
  Kept,
  WorkingFolder,
  Environment,
  InputRead,
  InputWrite,
  OutputRead,
  OutputWrite,
  ErrorRead,
  ErrorWrite,
  ReportRead,
  ReportWrite,
  RestoresSignals,
  StartsSession,
  ProcessGroup,
  Group,
  ExtraGroups,
  User,
  Mask,
  Preparation,
  AllowsVfork,
  PositionCount,
};

// All that the child needs, converted while errors can still be raised.
struct Plan {
  Words arguments, executables, environment;
  bool has_environment = false;
  std::optional<std::string> folder;
  std::vector<int> kept;
  std::optional<std::vector<gid_t>> extra_groups;
  std::optional<uint32_t> user, group;
  // For the arguments that are flags, descriptors or other numbers.
  int numbers[PositionCount] = {};
};

Result<Plan> make_plan(Thread& thread, Views given) {
  Plan plan;
  for (const Position flag : {ClosesOthers, RestoresSignals, StartsSession}) {
    plan.numbers[flag] = TRY(is_true(thread, given[flag])) ? 1 : 0;
  }
  for (const Position number : {InputRead, InputWrite, OutputRead, OutputWrite, ErrorRead,
                                ErrorWrite, ReportRead, ReportWrite, ProcessGroup, Mask}) {
    plan.numbers[number] = TRY(to_int32(thread, given[number]));
  }
  TRY(for_each(thread, given[Kept], [&](View item) -> Status {
    if (!item.is_small_int() || item.small_int() <= (plan.kept.empty() ? -1 : plan.kept.back()) ||
        item.small_int() > INT_MAX) {
      return thread.raise(ValueError, "bad value(s) in fds_to_keep");
    }
    plan.kept.push_back(static_cast<int>(item.small_int()));
    return {};
  }));
  if (!given[Argv].is_none()) TRY(plan.arguments.add_all(thread, given[Argv]));
  TRY(plan.executables.add_all(thread, given[Executables]));
  plan.has_environment = !given[Environment].is_none();
  if (plan.has_environment) TRY(plan.environment.add_all(thread, given[Environment]));
  if (!given[WorkingFolder].is_none())
    plan.folder = TRY(to_system_text(thread, given[WorkingFolder]));
  if (!given[User].is_none()) plan.user = TRY(to_account_number(thread, given[User]));
  if (!given[Group].is_none()) plan.group = TRY(to_account_number(thread, given[Group]));
  if (given[ExtraGroups].is_none()) return plan;
  std::vector<gid_t>& groups = plan.extra_groups.emplace();
  TRY(for_each(thread, given[ExtraGroups], [&](View item) -> Status {
    groups.push_back(TRY(to_account_number(thread, item)));
    return {};
  }));
  return plan;
}

bool redirect_streams(const Plan& plan) {
  for (const int descriptor : plan.kept) {
    if (descriptor != plan.numbers[ReportWrite] && fcntl(descriptor, F_SETFD, 0) != 0) return false;
  }
  for (const Position parents : {InputWrite, OutputRead, ErrorRead, ReportRead}) {
    if (plan.numbers[parents] != -1) close(plan.numbers[parents]);
  }
  int sources[] = {plan.numbers[InputRead], plan.numbers[OutputWrite], plan.numbers[ErrorWrite]};
  // A source that is itself a standard descriptor could be overwritten before its turn.
  for (int& source : sources) {
    if (source >= 0 && source <= STDERR_FILENO)
      source = fcntl(source, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  }
  for (int target = 0; target <= STDERR_FILENO; ++target) {
    if (sources[target] != -1 && dup2(sources[target], target) < 0) return false;
  }
  return true;
}

bool change_identity(const Plan& plan) {
  if (plan.numbers[Mask] >= 0) umask(plan.numbers[Mask]);
  if (plan.numbers[RestoresSignals] != 0) {
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
  }
  return (plan.numbers[StartsSession] == 0 || setsid() >= 0) &&
         (plan.numbers[ProcessGroup] < 0 || setpgid(0, plan.numbers[ProcessGroup]) == 0) &&
         (!plan.extra_groups ||
          setgroups(plan.extra_groups->size(), plan.extra_groups->data()) == 0) &&
         (!plan.group || setregid(*plan.group, *plan.group) == 0) &&
         (!plan.user || setreuid(*plan.user, *plan.user) == 0);
}

void close_all_but(const std::vector<int>& kept) {
  int first = STDERR_FILENO + 1;
  for (const int descriptor : kept) {
    close_between(first, descriptor);
    first = std::max(first, descriptor + 1);
  }
  close_between(first, INT_MAX);
}

// Later releases of the library tell a failure to change folder from the others by this word.
const char* folder_stage() {
  const bool knows_word =
      read_file(library_folder() + "/subprocess.py").value_or("").find("noexec:chdir") !=
      std::string::npos;
  return knows_word ? "noexec:chdir" : "noexec";
}

// Returns only on failure, with the report that subprocess.py reads from the pipe.
std::string become_program(Thread& thread, Plan& plan, View preparation) {
  const auto os_error = [](int number, const char* stage) {
    return fmt::format("OSError:{:x}:{}", number, stage);
  };
  if (!redirect_streams(plan)) return os_error(errno, "noexec");
  if (plan.folder && chdir(plan.folder->c_str()) != 0) {
    const int error = errno;
    return os_error(error, folder_stage());
  }
  if (!change_identity(plan)) return os_error(errno, "noexec");
  if (!preparation.is_none() && call(thread, preparation).failed()) {
    return "SubprocessError:0:Exception occurred in preexec_fn.";
  }
  if (plan.numbers[ClosesOthers] != 0) close_all_but(plan.kept);
  // A program that exists and cannot run says more than those that do not exist.
  int telling_error = 0;
  for (const std::string& path : plan.executables.words()) {
    execve(path.c_str(), plan.arguments.array(),
           plan.has_environment ? plan.environment.array() : environ);
    if (telling_error == 0 && errno != ENOENT && errno != ENOTDIR) telling_error = errno;
  }
  return os_error(telling_error != 0 ? telling_error : errno, "");
}

Result<int64_t> fork_and_execute(Thread& thread, Views given) {
  if (given.size() != PositionCount) {
    return thread.raise(TypeError, "fork_exec expected {} arguments, got {}", int{PositionCount},
                        given.size());
  }
  Plan plan = TRY(make_plan(thread, given));
  const int64_t child =
      TRY(given[Preparation].is_none() ? checked(thread, fork()) : fork_process(thread));
  if (child != 0) return child;
  write_descriptor(plan.numbers[ReportWrite], become_program(thread, plan, given[Preparation]));
  _exit(255);
}

const Member functions[] = {
    function<&fork_and_execute>(
        "fork_exec(*args) as (args, executable_list, close_fds, pass_fds, cwd, env, p2cread, "
        "p2cwrite, c2pread, c2pwrite, errread, errwrite, errpipe_read, errpipe_write, "
        "restore_signals, call_setsid, pgid_to_set, gid, extra_groups, uid, child_umask, "
        "preexec_fn, allow_vfork, /)",
        "Start a program in a child, and return the child's number."),
};

}  // namespace
}  // namespace pyassay::modules::posix

namespace pyassay::modules {
extern const NativeModule subprocess_module{
    "_posixsubprocess", "The fork and exec behind subprocess.Popen.", posix::functions};
}
