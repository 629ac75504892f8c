// Finds out what a terminal can show.
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "reports/reports.hpp"

namespace pyassay::reports {
namespace {

constexpr int narrowest = 40;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

TerminalStyle terminal_style(int descriptor) {
  TerminalStyle style;
  const bool forced = !variable("FORCE_COLOR").empty();
  const bool capable = isatty(descriptor) != 0 && variable("TERM") != "dumb";
  style.color = variable("NO_COLOR").empty() && (forced || capable);
  if (const int columns = std::atoi(std::string(variable("COLUMNS")).c_str()); columns > 0) {
    style.width = columns;
  } else if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    style.width = size.ws_col;
  }
  style.width = std::max(style.width, narrowest);
  return style;
}

}  // namespace pyassay::reports
