// Both run under pyassay-keeper, so that neither outlives a pyassay that is killed.
#include "revisions/git.hpp"

#include <fmt/format.h>

#include "external/engines.hpp"
#include "external/measured_run.hpp"
#include "strings/strings.hpp"
#include "suite/input_error.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"

namespace pyassay::revisions {

ToolRun run_tool(const std::vector<std::string>& command, const std::string& folder,
                 const std::vector<std::string>& environment, std::string_view input) {
  constexpr double day_seconds = 86400;
  external::Launch launch;
  launch.command = command;
  launch.environment = environment;
  launch.keeper = workers::sibling_program("pyassay-keeper");
  launch.folder = folder;
  launch.reply_timeout_seconds = day_seconds;
  launch.interruption_descriptor = workers::interruption_descriptor();
  ToolRun run;
  external::MeasuredRun done = external::run_measured(
      std::move(launch), {}, input, [&](std::string_view bytes) { run.output += bytes; });
  run.succeeded = done.exit && !done.exit->signalled && done.exit->number == 0;
  run.ending = done.exit ? external::describe_exit(done.exit->signalled, done.exit->number)
                         : "was stopped after a day";
  run.errors = std::move(done.error_output);
  return run;
}

const std::vector<std::string>& repository_variables() {
  static const std::vector<std::string> names{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE",
                                              "GIT_COMMON_DIR", "GIT_PREFIX"};
  return names;
}

Git Git::with(std::string variable) const {
  Git changed = *this;
  changed.variables_.push_back(std::move(variable));
  return changed;
}

ToolRun Git::attempt(const std::vector<std::string>& arguments, std::string_view input) const {
  std::vector<std::string> command{workers::find_on_path("git"), "--no-optional-locks"};
  if (command.front().empty()) throw suite::InputError("revisions need git, which is not on PATH");
  for (const char* setting :
       {"core.hooksPath=/dev/null", "core.fsmonitor=false", "core.splitIndex=false",
        "core.sparseCheckout=false", "core.safecrlf=false", "submodule.recurse=false",
        "log.showSignature=false", "gc.auto=0"}) {
    command.insert(command.end(), {"-c", setting});
  }
  command.insert(command.end(), arguments.begin(), arguments.end());
  std::vector<std::string> environment = repository_variables();
  environment.insert(environment.end(), variables_.begin(), variables_.end());
  return run_tool(command, folder_, environment, input);
}

void Git::run(const std::vector<std::string>& arguments) const {
  static_cast<void>(text(arguments));
}

std::string Git::text(const std::vector<std::string>& arguments, std::string_view input) const {
  ToolRun run = attempt(arguments, input);
  if (!run.succeeded) {
    throw suite::InputError(fmt::format("git {} {} in {}: {}", arguments.front(), run.ending,
                                        folder_, strings::trim(run.errors)));
  }
  if (run.output.ends_with('\n')) run.output.pop_back();
  return std::move(run.output);
}

std::vector<std::string> Git::entries(const std::vector<std::string>& arguments) const {
  const std::string output = text(arguments);
  std::vector<std::string> found;
  for (const std::string_view entry : strings::split(output, '\0')) {
    if (!entry.empty()) found.emplace_back(entry);
  }
  return found;
}

}  // namespace pyassay::revisions
