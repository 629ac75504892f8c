// Whole programs as benchmarks: the checks that suites and the command line share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suite/suite.hpp"

namespace pyassay::suite {

// What follows `python` on a command line.
struct PythonCommand {
  std::vector<std::string> options;
  // "-c", "-m" or empty; then the code, the module or the path; then the program's arguments.
  std::vector<std::string> program;
};

PythonCommand split_python_command(const std::vector<std::string>& words);

// Which of those words is the file or folder that runs; none with -c or -m.
std::optional<std::size_t> place_of_script(const std::vector<std::string>& words);

// Why the text cannot follow `python` on a command line; empty if it can.
std::string fault_in_program(std::string_view program);

// Why the parameter would change nothing; empty if a program or `prepare` has its ${name}.
std::string fault_in_program_parameter(const Benchmark& benchmark, const Parameter& parameter);

// Absent unless the text is a whole number from 0 to 255.
std::optional<int> exit_status_in(std::string_view text);

}  // namespace pyassay::suite
