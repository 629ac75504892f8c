// A .py file that may hold tests for unittest or pytest, with a result for each.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "conformance/test_ledger.hpp"

namespace pyassay::conformance {

struct TestFile {
  const suite::Suite& suite;
  // It has clues.
  const suite::Case& file;
  // For each test, each fixture, the import and the shutdown.
  double timeout_seconds = 0;
  // What it prints can be judged, so it is better run as a script if it calls its own tests.
  bool has_oracle = false;
};

struct TestFileOutcome {
  // It holds no tests, and has yet to be run as a program.
  bool is_script = false;
  // Named "FILE::Class.method", or "FILE" when the file as a whole is judged. A helper has none.
  std::vector<TestVerdict> verdicts{};
  // It also calls its tests itself when it is run, and may check more than they do.
  bool has_own_main = false;
  // Importing the script killed the interpreter, which a better second run does not undo.
  std::optional<Verdict> crash{};
};

// Asks the engine what the file holds, and runs the tests that `is_wanted` accepts by name; without
// that function, all. They share an interpreter, as their fixtures require. After one that crashes
// or hangs the rest go on in a new interpreter, and no test is ever started twice.
TestFileOutcome run_unit_tests(api::Engine& engine, const TestFile& file,
                               const std::function<bool(const std::string&)>& is_wanted);

// Whether the engine finds tests in the file, or a reason not to take it for a script.
bool holds_tests(api::Engine& engine, const TestFile& file);

}  // namespace pyassay::conformance
