// Shows how far a check has come.
#include "command/check_progress.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <string>

#include "strings/printable.hpp"

namespace pyassay::command {

CheckProgress::CheckProgress(std::size_t total, bool verbose) : total_(total), verbose_(verbose) {}

void CheckProgress::advance(const std::vector<results::Case>& results) {
  ++done_;
  for (const results::Case& result : results) {
    if (results::is_unexpected(result.status)) ++failed_;
    if (!verbose_) continue;
    status_.erase();
    const std::string label = result.engine + "  " + result.suite + " / " + result.name;
    std::fprintf(stderr, "%-8s%s\n", std::string(results::name_of(result.status)).c_str(),
                 strings::printable_line(label).c_str());
  }

  if (!status_.is_due()) return;
  if (!status_.is_on_terminal()) {
    return status_.show(fmt::format("{} of {} checked, {} failed", done_, total_, failed_));
  }
  constexpr std::size_t width = 24;
  std::string bar(width * done_ / total_, '#');
  bar.resize(width, '.');
  status_.show(fmt::format("[{}] {}/{}, {} failed", bar, done_, total_, failed_));
}

}  // namespace pyassay::command
