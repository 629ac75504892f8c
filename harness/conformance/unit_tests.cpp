// A unittest module, with a result for each test.
#include "conformance/unit_tests.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "external/engines.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::conformance {

extern const std::string_view unit_test_runner_source;

namespace {

using results::Status;
using Record = std::vector<std::string>;

std::string from_hexadecimal(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    unsigned char byte = 0;
    std::from_chars(digits.data(), digits.data() + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::vector<Record> records_in(std::string_view output) {
  constexpr std::string_view mark = "--pyassay-test-- ";
  constexpr std::size_t longest_record = 4;
  std::vector<Record> records;
  for (const std::string_view line : strings::split_lines(output)) {
    if (!line.starts_with(mark)) continue;
    Record& record = records.emplace_back();
    for (const std::string_view word : strings::split(line.substr(mark.size()), ' '))
      record.push_back(from_hexadecimal(word));
    record.resize(longest_record);
  }
  return records;
}

Verdict verdict_in(const Record& record) {
  constexpr std::size_t most_kept = 8000;
  return {results::status_named(record[1]).value_or(Status::Fail),
          std::string(strings::trim_end(record[2]).substr(0, most_kept))};
}

class ModuleRun {
 public:
  ModuleRun(api::Engine& engine, const suite::Suite& suite, const suite::Case& module,
            double timeout_seconds)
      : engine_(engine), module_(module) {
    request_.filename = "<unittest>";
    request_.files = module.files;
    request_.files.push_back({module.name, module.code});
    request_.timeout_seconds = timeout_seconds;
    call_ = "\nmain(" + external::python_string(module.name.substr(0, module.name.rfind('.'))) +
            ", " + external::python_string(suite::real_path(suite.file)) + ", " +
            external::python_string(suite::real_path(".")) + ", ";
  }

  // Returns a verdict on the whole module if it cannot be listed.
  std::optional<Verdict> list() {
    const api::RunResult result = call("None");
    if (std::optional<Verdict> failure = failure_of(result)) return failure;
    std::map<std::string, int> uses;
    for (const Record& record : records_in(result.output)) {
      if (record[0] == "skipped") return Verdict{Status::Skip, record[1]};
      const int use = ++uses[record[1]];
      names_.push_back(module_.name + "::" + record[1] +
                       (use > 1 ? " #" + std::to_string(use) : ""));
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_tests() const { return !names_.empty(); }

  std::vector<NamedVerdict> run(const std::function<bool(const std::string&)>& is_wanted) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (is_wanted(names_[i])) waiting_.push_back(i);
    }
    std::reverse(waiting_.begin(), waiting_.end());
    while (!waiting_.empty()) run_waiting();
    return std::move(verdicts_);
  }

 private:
  api::RunResult call(const std::string& wanted) {
    request_.source = std::string(unit_test_runner_source) + call_ + wanted + ")\n";
    return engine_.run(request_);
  }

  [[nodiscard]] std::optional<Verdict> failure_of(const api::RunResult& result) const {
    if (std::optional<Verdict> unfinished = judge_ending(request_, result)) return unfinished;
    if (!result.exception) return std::nullopt;
    return Verdict{Status::Fail,
                   "unexpected " + result.exception->type + "\n" + result.exception->traceback};
  }

  void settle_next(Verdict verdict) {
    verdicts_.push_back({names_[waiting_.back()], std::move(verdict)});
    waiting_.pop_back();
  }

  // unittest passes over the tests whose class or module could not be set up.
  void settle_passed_over(std::size_t until) {
    while (!waiting_.empty() && waiting_.back() < until) {
      const std::string& name = names_[waiting_.back()];
      const std::size_t start = module_.name.size() + 2;
      const std::string owner = name.substr(start, name.rfind('.') - start) + ")";
      const auto found = std::find_if(set_ups_.begin(), set_ups_.end(), [&](const Record& record) {
        return record[3].ends_with("." + owner) || record[3].ends_with("(" + owner) ||
               record[3].starts_with("setUpModule");
      });
      settle_next(found != set_ups_.end() ? verdict_in(*found)
                                          : Verdict{Status::Fail, "unittest did not run it"});
    }
  }

  void note_fixture(const Record& record) {
    if (record[3].starts_with("setUp")) {
      set_ups_.push_back(record);
    } else {
      verdicts_.push_back({module_.name + "::" + record[3], verdict_in(record)});
    }
  }

  void run_waiting() {
    std::string numbers;
    for (auto each = waiting_.rbegin(); each != waiting_.rend(); ++each)
      numbers += std::to_string(*each) + ",";
    const api::RunResult result = call("[" + numbers + "]");
    const std::size_t waited = waiting_.size();
    bool in_test = false;
    for (const Record& record : records_in(result.output)) {
      if (record[0] == "fixture") note_fixture(record);
      if (record[0] == "end" && std::exchange(in_test, false)) settle_next(verdict_in(record));
      const double number = strings::parse_number(record[1]).value_or(-1);
      if (record[0] == "start" && number >= 0) {
        settle_passed_over(static_cast<std::size_t>(number));
        in_test = !waiting_.empty();
      }
    }

    const std::optional<Verdict> failure = failure_of(result);
    const bool progressed = waiting_.size() < waited;
    if (!failure) {
      settle_passed_over(names_.size());
    } else if (waiting_.empty()) {
      verdicts_.push_back({module_.name + "::tearDownModule", *failure});
    } else if (!progressed || (in_test && failure->status != Status::Timeout)) {
      // Otherwise earlier tests may have used up the time, and this one gets a fresh start.
      settle_next(*failure);
    }
  }

  api::Engine& engine_;
  const suite::Case& module_;
  api::RunRequest request_;
  std::string call_;
  std::vector<std::string> names_;
  // Indexes into `names_`, the next one last.
  std::vector<std::size_t> waiting_;
  std::vector<Record> set_ups_;
  std::vector<NamedVerdict> verdicts_;
};

}  // namespace

std::optional<std::vector<NamedVerdict>> run_unit_tests(
    api::Engine& engine, const suite::Suite& suite, const suite::Case& module,
    double timeout_seconds, const std::function<bool(const std::string&)>& is_wanted) {
  ModuleRun run(engine, suite, module, timeout_seconds);
  if (std::optional<Verdict> whole = run.list()) return {{{module.name, std::move(*whole)}}};
  if (!run.has_tests()) return std::nullopt;
  return run.run(is_wanted);
}

}  // namespace pyassay::conformance
