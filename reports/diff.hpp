// The lines in which two texts differ.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::reports {

// Printable lines that start with "-" (only expected), "+" (only actual), " " (both) or "@" (says
// what is left out). Spaces that end a changed line are made visible.
std::vector<std::string> diff_lines(std::string_view expected, std::string_view actual);

}  // namespace pyassay::reports
