// The verdicts on one file's tests.
#include "conformance/test_ledger.hpp"

#include <algorithm>
#include <utility>

#include "strings/strings.hpp"

namespace pyassay::conformance {

using results::Status;

bool TestLedger::has_waiting() const {
  return std::any_of(listed_.begin(), listed_.end(),
                     [&](const std::string& name) { return !excluded_.contains(name); });
}

void TestLedger::begin_interpreter() {
  listing_.clear();
  activity_ = {"import", {}};
  excluded_before_ = excluded_.size();
}

void TestLedger::take_in(const Record& record) {
  const std::string kind = record.word(0);
  const std::string name = record.word(1);
  if (kind == "test") {
    listing_.push_back(name);
  } else if (kind == "listed") {
    listed_ = std::move(listing_);
    tests_.insert(listed_.begin(), listed_.end());
    activity_ = {"between tests", {}};
  } else if (kind == "fixture" && record.words.size() >= 2) {
    activity_ = {name, {record.words.begin() + 2, record.words.end()}, true};
  } else if (kind == "start") {
    tests_.insert(name);
    activity_ = {name, {name}};
  } else if (kind == "replaced") {
    exclude(name);
  } else if (kind == "result") {
    Verdict verdict{results::status_named(record.word(2)).value_or(Status::Fail),
                    std::string(strings::trim_end(record.word(3)))};
    if (record.word(2) == "error") verdict.cause = results::Cause::Exception;
    settle(name, std::move(verdict), strings::parse_number(record.word(4)).value_or(0),
           tests_.contains(name));
    activity_ = {"between tests", {}};
  } else if (kind == "done") {
    activity_ = {"shutdown", {}};
  }
}

void TestLedger::settle(const std::string& name, Verdict verdict, double seconds, bool is_test) {
  if (is_test) exclude(name);
  const auto [place, is_new] = places_.emplace(name, verdicts_.size());
  if (is_new) {
    verdicts_.push_back({name, std::move(verdict), seconds, is_test});
    return;
  }
  // A fixture can fail more than once. The worst stands, and a crash is worse than an exception.
  Verdict& earlier = verdicts_[place->second].verdict;
  if (!results::is_unexpected(verdict.status)) return;
  if (results::is_unexpected(earlier.status)) {
    if (verdict.status == Status::Fail) verdict.status = earlier.status;
    if (verdict.cause == results::Cause::WrongAnswer) verdict.cause = earlier.cause;
    if (verdict.message != earlier.message)
      verdict.message = earlier.message + "\n" + verdict.message;
  }
  earlier = std::move(verdict);
}

void TestLedger::charge(const Verdict& trouble) {
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - activity_.begun;
  if (activity_.tests.empty()) settle(activity_.label, trouble, taken.count(), false);
  Verdict shared = trouble;
  if (activity_.is_fixture) shared.message = "in " + activity_.label + ", " + trouble.message;
  double seconds = taken.count();
  for (const std::string& name : activity_.tests)
    settle(name, shared, std::exchange(seconds, 0), true);
}

void TestLedger::end_interpreter(const std::optional<Verdict>& trouble) {
  if (trouble) charge(*trouble);
  if (excluded_.size() > excluded_before_) return;
  settle_waiting(trouble.value_or(Verdict{Status::Fail, "its runner did not run it"}));
}

void TestLedger::settle_waiting(const Verdict& verdict) {
  for (const std::string& name : listed_) {
    if (!excluded_.contains(name)) settle(name, verdict, 0, true);
  }
}

}  // namespace pyassay::conformance
