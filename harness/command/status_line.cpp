// How often the status is shown, and how it is taken back.
#include "command/status_line.hpp"

#include <unistd.h>

#include <cstdio>

#include "strings/printable.hpp"
#include "workers/installation.hpp"

namespace pyassay::command {

using std::chrono::steady_clock;

StatusLine::StatusLine()
    : on_terminal_(isatty(STDERR_FILENO) != 0 && workers::environment_value("TERM") != "dumb"),
      last_shown_(on_terminal_ ? steady_clock::time_point() : steady_clock::now()) {}

bool StatusLine::is_due() const {
  using namespace std::chrono_literals;
  return steady_clock::now() - last_shown_ >= (on_terminal_ ? 80ms : 5000ms);
}

void StatusLine::show(std::string_view text) {
  if (is_due()) announce(text);
}

void StatusLine::announce(std::string_view text) {
  last_shown_ = steady_clock::now();
  // Wrapping is off meanwhile, since a line that wraps cannot be rewritten.
  std::fprintf(stderr, on_terminal_ ? "\r\x1b[?7l%s\x1b[K\x1b[?7h" : "%s\n",
               strings::printable_line(text).c_str());
  is_shown_ = on_terminal_;
}

void StatusLine::erase() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
  is_shown_ = false;
}

}  // namespace pyassay::command
