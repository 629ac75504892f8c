// The standard streams and the -o files of the subcommands.
#include "command/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "api/posix.hpp"
#include "reports/reports.hpp"
#include "results/files.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::command {
namespace {

int printing_error = 0;

void check_not_read(const std::string& output) {
  if (!suite::is_file(output)) return;
  for (const std::string& input : suite::inputs_read()) results::check_distinct(output, input);
}

}  // namespace

void print(std::string_view text) {
  if (!api::write_all(STDOUT_FILENO, text)) printing_error = errno;
}

void check_printed() {
  if (printing_error == 0 || printing_error == EPIPE) return;
  throw results::FileError(std::string("cannot write the standard output: ") +
                           std::strerror(printing_error));
}

void complain(std::string_view message) {
  api::write_all(STDERR_FILENO, "pyassay: " + strings::printable(message) + "\n");
}

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
  for (const std::string& path : outputs) {
    reports::check_output(path);
    for (const std::string& input : inputs) {
      results::check_distinct(path, input);
      // The run may be about to make that input, as with a new file of expectations.
      if (!suite::is_file(path) && suite::real_path(path) == suite::real_path(input))
        throw results::FileError(path + ": it is also an input; give the output another name");
    }
    check_not_read(path);
  }
}

void write_outputs(const std::vector<std::string>& outputs, const results::Results& results) {
  std::vector<std::string> problems;
  for (const std::string& path : outputs) {
    try {
      check_not_read(path);
      reports::write_report(results, path);
    } catch (const results::FileError& error) {
      problems.emplace_back(error.what());
    }
  }
  if (!problems.empty()) throw results::FileError(strings::join(problems, "\n"));
}

}  // namespace pyassay::command
