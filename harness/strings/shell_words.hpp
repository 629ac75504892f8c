// Reading a command as a shell would split it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::strings {

// Splits at blanks, and honours '...', "..." and backslashes as a POSIX shell does. Nothing is
// expanded. Absent if a quotation is not closed or the text ends in a backslash.
std::optional<std::vector<std::string>> shell_words(std::string_view command);

}  // namespace pyassay::strings
