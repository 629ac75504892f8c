// A .py file that may hold tests for unittest or pytest, with a result for each.
#include "conformance/unit_tests.hpp"

#include <chrono>
#include <utility>

#include "external/engines.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::conformance {

extern const std::string_view pyassay_importing_source;
extern const std::string_view pyassay_mirror_source;
extern const std::string_view pyassay_plain_source;
extern const std::string_view pyassay_pytest_source;
extern const std::string_view pyassay_records_source;
extern const std::string_view pyassay_runner_source;
extern const std::string_view pyassay_unittest_source;

namespace {

using external::python_string;
using results::Cause;
using results::Status;

std::vector<api::File> runner_files() {
  std::vector<api::File> files;
  for (const auto& [name, source] : {std::pair{"importing", pyassay_importing_source},
                                     {"mirror", pyassay_mirror_source},
                                     {"plain", pyassay_plain_source},
                                     {"pytest", pyassay_pytest_source},
                                     {"records", pyassay_records_source},
                                     {"runner", pyassay_runner_source},
                                     {"unittest", pyassay_unittest_source}}) {
    files.push_back({".pyassay/pyassay_" + std::string(name) + ".py", std::string(source)});
  }
  return files;
}

std::string python_truth(bool value) { return value ? "True" : "False"; }

// What became of one interpreter.
struct Attempt {
  bool greeted = false;
  bool listed = false;
  bool done = false;
  // The record that ended it before any test was listed, if one did.
  Record conclusion;
  std::string printed;
  api::RunResult result;
  // Absent if it ended cleanly.
  std::optional<Verdict> trouble;
};

class FileRun {
 public:
  FileRun(api::Engine& engine, const TestFile& file)
      : engine_(engine), file_(file), clues_(*file.file.clues), name_(file.file.name) {
    const bool is_likely =
        clues_.suggests_tests() || (clues_.is_in_package && clues_.is_named_like_tests);
    approach_ = is_likely ? "home" : "copy";
  }

  TestFileOutcome run(const std::function<bool(const std::string&)>& is_wanted) {
    // The names must be known before any test is chosen.
    const bool lists_first = static_cast<bool>(is_wanted);
    const Attempt first = find_approach(lists_first);
    if (!first.listed) return outcome_without_tests(first);
    if (ledger_.listed().empty()) return outcome_of_no_tests();
    if (lists_first) {
      for (const std::string& name : ledger_.listed()) {
        if (!is_wanted(name_ + "::" + name)) ledger_.exclude(name);
      }
    } else {
      ledger_.end_interpreter(first.trouble);
    }

    // Names may differ from one import to the next, and then there is always a test to start.
    for (std::size_t left = ledger_.listed().size(); left > 0 && ledger_.has_waiting(); --left) {
      const Attempt next = attempt(false);
      if (!next.listed) {
        ledger_.settle_waiting(next.trouble.value_or(
            Verdict{Status::Fail, "the file did not load again: " + next.conclusion.word(1)}));
        break;
      }
      ledger_.end_interpreter(next.trouble);
    }
    ledger_.settle_waiting({Status::Fail, "its name changes from one import to the next"});
    TestFileOutcome outcome{false, ledger_.take_verdicts()};
    for (TestVerdict& each : outcome.verdicts) each.name = name_ + "::" + each.name;
    outcome.has_own_main =
        !clues_.suggests_tests() && !clues_.called.empty() && clues_.mentions_main;
    return outcome;
  }

 private:
  Attempt find_approach(bool only_lists) {
    // Each approach of pyassay_runner.py can ask only for a later one.
    constexpr int approaches = 4;
    for (int i = 1;; ++i) {
      Attempt made = attempt(only_lists);
      if (made.conclusion.word(0) != "again" || i == approaches) return made;
      approach_ = made.conclusion.word(1);
    }
  }

  [[nodiscard]] std::string program(const std::string& mark, bool only_lists) const {
    const std::vector<std::pair<std::string, std::string>> settings{
        {"mark", python_string(mark)},
        {"approach", python_string(approach_)},
        {"file", python_string(name_)},
        {"folder", python_string(suite::real_path(file_.suite.file))},
        {"origin", python_string(suite::real_path("."))},
        {"in_place", python_truth(!file_.file.folder.empty())},
        {"was_found", python_truth(clues_.was_found)},
        {"imports_relatively", python_truth(clues_.imports_relatively())},
        {"suggests_pytest",
         python_truth(clues_.defines_test_functions || clues_.has_renamed_tests ||
                      clues_.imports_module("pytest"))},
        {"prefers_script", python_truth(file_.has_oracle || !clues_.is_named_like_tests)},
        {"called", external::python_list(clues_.called)},
        {"only_lists", python_truth(only_lists)},
        {"excluded", external::python_list(ledger_.excluded())}};
    // The children of multiprocessing import the main program, under another name.
    std::string source =
        "if __name__ == '__main__':\n"
        "    import sys\n"
        "    sys.path.insert(0, __file__.rpartition('/')[0])\n"
        "    if hasattr(sys, 'dont_write_bytecode'): sys.dont_write_bytecode = True\n"
        "    __import__('pyassay_runner').main({\n";
    for (const auto& [key, value] : settings) source += "'" + key + "': " + value + ",\n";
    return source + "})\n";
  }

  Attempt attempt(bool only_lists) {
    Attempt made;
    RecordReader reader;
    api::RunRequest request;
    request.mode = api::RunMode::Script;
    request.filename = ".pyassay/main.py";
    request.source = program(reader.mark(), only_lists);
    request.files = runner_files();
    request.files.insert(request.files.end(), file_.file.files.begin(), file_.file.files.end());
    request.files.push_back({name_, file_.file.code});
    request.timeout_seconds = file_.timeout_seconds;
    request.listener = [&](std::string_view output) {
      const std::vector<Record> records = reader.feed(output);
      for (const Record& record : records) take_in(record, made);
      return !records.empty();
    };
    ledger_.begin_interpreter();
    made.result = engine_.run(request);
    made.printed = reader.printed();
    made.trouble = trouble_in(request, made);
    return made;
  }

  void take_in(const Record& record, Attempt& made) {
    const std::string kind = record.word(0);
    if (!made.listed && kind != "hello" && kind != "test" && kind != "listed")
      made.conclusion = record;
    made.greeted |= kind == "hello";
    made.listed |= kind == "listed";
    made.done |= kind == "done";
    ledger_.take_in(record);
  }

  static std::optional<Verdict> trouble_in(api::RunRequest request, const Attempt& made) {
    // Unlike a script, the runner may not leave without a word.
    request.mode = api::RunMode::Code;
    api::RunResult result = made.result;
    const bool has_spoken = made.done || !made.conclusion.words.empty();
    const bool has_left =
        result.ending == api::Ending::Finished || result.ending == api::Ending::Exited;
    if (has_left && has_spoken && result.status == 0) return std::nullopt;
    if (has_left && result.exception) {
      return failure_by(Cause::Exception, "unexpected " + result.exception->type + "\n" +
                                              result.exception->traceback);
    }
    if (has_left) result.ending = api::Ending::Exited;
    return judge_ending(request, result);
  }

  [[nodiscard]] TestFileOutcome whole(Verdict verdict) const {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun_;
    return {false, {{name_, std::move(verdict), taken.count()}}};
  }

  [[nodiscard]] TestFileOutcome outcome_of_no_tests() const {
    return name_ == "__init__.py" ? TestFileOutcome() : whole({Status::Skip, "it holds no tests"});
  }

  [[nodiscard]] TestFileOutcome outcome_without_tests(const Attempt& made) const {
    const std::string kind = made.conclusion.word(0);
    const std::string message(strings::trim_end(made.conclusion.word(1)));
    if (kind == "skipped") return whole({Status::Skip, message});
    if (kind == "none") {
      // After pytest, the approach would be another.
      if (clues_.has_renamed_tests && approach_ == "home" && clues_.called.empty()) {
        return whole({Status::Fail,
                      "only pytest finds tests by this project's names, and the engine has none"});
      }
      const bool is_for_a_runner =
          clues_.imports_a_runner() || (clues_.is_named_like_tests && !file_.has_oracle);
      const bool lacks_its_tests = is_for_a_runner && clues_.defines_tests && !clues_.mentions_main;
      return clues_.needs_package || lacks_its_tests ? outcome_of_no_tests()
                                                     : TestFileOutcome{true};
    }
    if (made.conclusion.word(2) == "left" && strings::trim(made.printed) == "SKIP")
      return whole({Status::Skip, "it printed SKIP"});

    // Run as a script, a file with tests would pass without their being run.
    const bool may_be_script = !clues_.defines_tests && !clues_.needs_package;
    if (!made.greeted) return outcome_without_runner(made, may_be_script);
    // A script may end in any way, but one that had to be stopped gets no second chance.
    const bool was_stopped =
        made.result.ending == api::Ending::TimedOut || made.result.ending == api::Ending::Flooded;
    if (may_be_script && (kind == "raised" || (kind.empty() && !was_stopped))) {
      const bool has_crashed = made.result.ending == api::Ending::Crashed;
      return {.is_script = true, .crash = has_crashed ? made.trouble : std::nullopt};
    }
    if (kind.empty() && made.trouble) return whole(*made.trouble);
    // pytest explains its own failures there.
    return whole(
        failure_by(made.conclusion.word(2) == "fail" ? Cause::WrongAnswer : Cause::Exception,
                   message + tail_of(made.result.error_output, "stderr:")));
  }

  // A young engine can still run scripts.
  [[nodiscard]] TestFileOutcome outcome_without_runner(const Attempt& made,
                                                       bool may_be_script) const {
    if (may_be_script && !clues_.imports_a_runner()) return {true};
    api::RunRequest request;
    request.source = "import unittest\n";
    request.timeout_seconds = file_.timeout_seconds;
    if (clues_.imports_module("unittest") && engine_.run(request).status != 0)
      return whole({Status::Skip, "needs the module 'unittest'"});
    Verdict verdict = made.trouble.value_or(Verdict{Status::Fail});
    verdict.message = "this engine cannot run pyassay's test runner: " + verdict.message;
    return whole(std::move(verdict));
  }

  api::Engine& engine_;
  const TestFile& file_;
  const suite::TestClues& clues_;
  const std::string& name_;
  std::string approach_;
  TestLedger ledger_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
};

}  // namespace

TestFileOutcome run_unit_tests(api::Engine& engine, const TestFile& file,
                               const std::function<bool(const std::string&)>& is_wanted) {
  return FileRun(engine, file).run(is_wanted);
}

bool holds_tests(api::Engine& engine, const TestFile& file) {
  return !run_unit_tests(engine, file, [](const std::string&) { return false; }).is_script;
}

}  // namespace pyassay::conformance
