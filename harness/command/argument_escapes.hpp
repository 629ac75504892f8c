// Keeps the parser library from reading anything into the text of an argument.
//
// CLI11's releases differ in what they make of brackets, braces, quotes, dots, "%%" and empty
// values, and an argument is often Python code. So the parser is given each argument with all such
// characters as %XX, and whatever comes back from it is unescaped.
#pragma once

#include <string>
#include <string_view>

namespace pyassay::command {

// The names of options and subcommands stay as they are.
std::string escape_argument(std::string_view argument);

// The same, but '-m package' and the like cannot be taken for options.
std::string escape_python_argument(std::string_view argument);

// Also for a message that quotes escaped arguments.
std::string unescape_argument(std::string_view text);

}  // namespace pyassay::command
