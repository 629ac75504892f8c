// Shows how far a check has come.
#include "command/check_progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>

#include "strings/printable.hpp"
#include "workers/installation.hpp"

namespace pyassay::command {

using std::chrono::steady_clock;

CheckProgress::CheckProgress(std::size_t total, bool verbose)
    : total_(total),
      verbose_(verbose),
      on_terminal_(isatty(STDERR_FILENO) != 0 && workers::environment_value("TERM") != "dumb"),
      last_shown_(on_terminal_ ? steady_clock::time_point() : steady_clock::now()) {}

void CheckProgress::erase_bar() {
  if (bar_shown_) std::fputs("\r\x1b[K", stderr);
  bar_shown_ = false;
}

void CheckProgress::advance(const std::vector<results::Case>& results) {
  ++done_;
  for (const results::Case& result : results) {
    if (results::is_unexpected(result.status)) ++failed_;
    if (!verbose_) continue;
    erase_bar();
    const std::string label = result.engine + "  " + result.suite + " / " + result.name;
    std::fprintf(stderr, "%-8s%s\n", std::string(results::name_of(result.status)).c_str(),
                 strings::printable_line(label).c_str());
  }

  using namespace std::chrono_literals;
  const steady_clock::time_point now = steady_clock::now();
  if (now - last_shown_ < (on_terminal_ ? 80ms : 5000ms)) return;
  last_shown_ = now;
  if (!on_terminal_) {
    std::fprintf(stderr, "%zu of %zu checked, %zu failed\n", done_, total_, failed_);
    return;
  }
  constexpr std::size_t width = 24;
  std::string bar(width * done_ / total_, '#');
  bar.resize(width, '.');
  std::fprintf(stderr, "\r[%s] %zu/%zu, %zu failed\x1b[K", bar.c_str(), done_, total_, failed_);
  bar_shown_ = true;
}

}  // namespace pyassay::command
