// A unittest module, with a result for each test.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "conformance/judging.hpp"

namespace pyassay::conformance {

struct NamedVerdict {
  // "FILE::Class.method", or the file's name when the module as a whole is judged.
  std::string name;
  Verdict verdict;
};

// Runs the tests that `is_wanted` accepts by name. They share an interpreter, as class and module
// fixtures require; after a test that crashes or hangs, the rest go on in a new one. Absent when
// the module holds no tests.
std::optional<std::vector<NamedVerdict>> run_unit_tests(
    api::Engine& engine, const suite::Suite& suite, const suite::Case& module,
    double timeout_seconds, const std::function<bool(const std::string&)>& is_wanted);

}  // namespace pyassay::conformance
