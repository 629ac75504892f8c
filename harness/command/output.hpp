// The standard streams and the -o files of the subcommands.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"

namespace pyassay::command {

// Writes to the standard output at once. A failure is kept for check_printed().
void print(std::string_view text);
// Throws results::FileError if some of the standard output was lost, unless its reader just left.
void check_printed();

// Writes "pyassay: MESSAGE" to the standard error.
void complain(std::string_view message);

// Call before a long run. Throws results::FileError for a file that names no format, could not be
// written, or is one of the inputs: those given, and every file that a suite was loaded from.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);
// Writes all that it can, then throws results::FileError for the rest.
void write_outputs(const std::vector<std::string>& outputs, const results::Results& results);

}  // namespace pyassay::command
