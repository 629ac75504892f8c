// Whole programs as benchmarks: the checks that suites and the command line share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "suite/suite.hpp"

namespace pyassay::suite {

// Why the text cannot follow `python` on a command line; empty if it can.
std::string fault_in_program(std::string_view program);

// Why the parameter would change nothing; empty if a program or `prepare` has its ${name}.
std::string fault_in_program_parameter(const Benchmark& benchmark, const Parameter& parameter);

// Absent unless the text is a whole number from 0 to 255.
std::optional<int> exit_status_in(std::string_view text);

}  // namespace pyassay::suite
