// Runs the user's git, and the commands that build a revision.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::revisions {

struct ToolRun {
  bool succeeded = false;
  // Such as "exited with status 2".
  std::string ending;
  std::string output;
  // The end of the error stream.
  std::string errors;
};

// The command ends, with all its children, when pyassay does. `environment` holds changes, as in
// external::Launch. Throws api::EngineError when interrupted.
ToolRun run_tool(const std::vector<std::string>& command, const std::string& folder,
                 const std::vector<std::string>& environment, std::string_view input = {});

// The variables by which a hook or a script would point git at another repository or index.
const std::vector<std::string>& repository_variables();

// git in one folder, set up so that it runs no hooks and writes only where it is told to.
class Git {
 public:
  explicit Git(std::string folder) : folder_(std::move(folder)) {}

  // The same with one more "NAME=value".
  [[nodiscard]] Git with(std::string variable) const;

  // Throws suite::InputError if git is not installed.
  [[nodiscard]] ToolRun attempt(const std::vector<std::string>& arguments,
                                std::string_view input = {}) const;
  // These also throw it, with git's own message, if git fails.
  void run(const std::vector<std::string>& arguments) const;
  // Its output without the last newline.
  [[nodiscard]] std::string text(const std::vector<std::string>& arguments,
                                 std::string_view input = {}) const;
  // The entries of an output in which each ends with a zero byte.
  [[nodiscard]] std::vector<std::string> entries(const std::vector<std::string>& arguments) const;

 private:
  std::string folder_;
  std::vector<std::string> variables_;
};

}  // namespace pyassay::revisions
