// The kinds of failure that an expectation tells apart.
#include "conformance/failures.hpp"

#include <algorithm>

#include "conformance/session.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::conformance {
namespace {

using results::Status;

// The end of the last traceback in a message, "Type" or "Type: message"; empty if it has none.
std::string_view raised_in(std::string_view message) {
  std::string_view raised;
  std::string_view previous;
  bool in_traceback = false;
  for (const std::string_view line : strings::split_lines(message)) {
    if (line == "stdout:" || line == "stderr:") break;
    // pytest marks the exception's lines instead.
    if (line.starts_with("E ") && !previous.starts_with('E'))
      raised = strings::trim(line.substr(1));
    previous = line;
    // A syntax error's traceback has no heading.
    if (line == "Traceback (most recent call last):" || line.starts_with("  File \"")) {
      in_traceback = true;
    } else if (in_traceback && !line.empty() && !line.starts_with(' ')) {
      raised = line;
      in_traceback = false;
    }
  }
  return raised;
}

Failure kind_of_fail(const results::Case& result) {
  const std::string_view summary =
      std::string_view(result.message).substr(0, result.message.find('\n'));
  if (summary.starts_with("the oracle ")) return Failure::NoAnswer;
  if (summary.starts_with("stopped after more than")) return Failure::Flood;
  if (summary.starts_with("stopped for using more than")) return Failure::Memory;
  const std::string_view raised = raised_in(result.message);
  // An assertion is how a test written in Python says that an answer is wrong.
  if (result.line == 0 && (raised.starts_with("AssertionError") || raised.starts_with("assert ") ||
                           raised.starts_with("Failed")))
    return Failure::WrongAnswer;
  return !raised.empty() || summary.starts_with("unexpected ") ? Failure::Exception
                                                               : Failure::WrongAnswer;
}

}  // namespace

const std::vector<std::string_view> failure_names{
    "none", "wrong-answer", "exception", "crash", "timeout", "flood", "memory", "no-answer"};

std::string_view name_of(Failure failure) {
  return failure_names[static_cast<std::size_t>(failure)];
}

std::optional<Failure> failure_named(std::string_view name) {
  const auto found = std::find(failure_names.begin(), failure_names.end(), name);
  if (found == failure_names.end()) return std::nullopt;
  return static_cast<Failure>(found - failure_names.begin());
}

std::optional<Failure> failure_of(const results::Case& result) {
  if (is_engine_failure(result)) return std::nullopt;
  switch (result.status) {
    case Status::Pass:
    case Status::UnexpectedPass: return Failure::None;
    case Status::Fail: return kind_of_fail(result);
    case Status::Timeout: return Failure::Timeout;
    case Status::Crash: return Failure::Crash;
    case Status::Skip:
    case Status::ExpectedFailure: break;
  }
  return std::nullopt;
}

std::string reason_for(const results::Case& failure) {
  constexpr std::size_t longest = 160;
  std::string reason(failure.message.substr(0, failure.message.find('\n')));
  const std::string_view raised = raised_in(failure.message);
  const std::string both = failure.expected + failure.actual;
  if (failure.status == Status::Fail && !raised.empty() &&
      kind_of_fail(failure) != Failure::NoAnswer) {
    reason = "raises " + std::string(raised);
  } else if (!failure.expected.empty() && both.find('\n') == std::string::npos) {
    reason = "gives " + (failure.actual.empty() ? "nothing" : failure.actual) + " instead of " +
             failure.expected;
  }
  const std::string_view kept = strings::trim(reason).substr(0, longest);
  return kept.empty() ? "fails" : strings::printable(kept);
}

}  // namespace pyassay::conformance
