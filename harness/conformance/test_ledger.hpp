// The verdicts on one file's tests, kept from the runner's records across its interpreters.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "conformance/judging.hpp"
#include "conformance/test_records.hpp"

namespace pyassay::conformance {

struct TestVerdict {
  // Within its file, such as "Class.method".
  std::string name;
  Verdict verdict;
  double seconds = 0;
  // It is about a fixture or the interpreter, and cannot be run by its name.
  bool is_test = true;
};

// A test passes only on a record that says so. Whatever else befalls an interpreter is charged to
// the test or fixture that was running, or else has a verdict of its own.
class TestLedger {
 public:
  // Tests that are not to be run, or not again.
  [[nodiscard]] const std::set<std::string>& excluded() const { return excluded_; }
  void exclude(const std::string& name) { excluded_.insert(name); }
  // In the latest interpreter's order.
  [[nodiscard]] const std::vector<std::string>& listed() const { return listed_; }
  [[nodiscard]] bool has_waiting() const;

  void begin_interpreter();
  void take_in(const Record& record);
  // `trouble` is absent if the interpreter ended cleanly. Unless it settled some test, those that
  // are still waiting fail, since another would get no further.
  void end_interpreter(const std::optional<Verdict>& trouble);
  void settle_waiting(const Verdict& verdict);

  std::vector<TestVerdict> take_verdicts() { return std::move(verdicts_); }

 private:
  // What the interpreter is busy with, and the tests that stand or fall by it.
  struct Activity {
    std::string label;
    std::vector<std::string> tests;
    bool is_fixture = false;
    std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
  };

  void settle(const std::string& name, Verdict verdict, double seconds, bool is_test);
  void charge(const Verdict& trouble);

  std::set<std::string> excluded_;
  std::vector<std::string> listed_;
  std::vector<std::string> listing_;
  std::set<std::string> tests_;
  Activity activity_;
  std::size_t excluded_before_ = 0;
  std::vector<TestVerdict> verdicts_;
  std::map<std::string, std::size_t> places_;
};

}  // namespace pyassay::conformance
