// The lines in which two texts differ.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::reports {

// Printable lines that start with "-" (only expected), "+" (only actual), " " (both) or "@" (says
// what is left out). Spaces that end a changed line are made visible.
std::vector<std::string> diff_lines(std::string_view expected, std::string_view actual);

// Both texts in full, in two columns under their titles. Between the columns stands "|" where a
// line differs, and "<" or ">" where only one side has it.
std::string side_by_side(const std::string& left_title, std::string_view left,
                         const std::string& right_title, std::string_view right);

}  // namespace pyassay::reports
