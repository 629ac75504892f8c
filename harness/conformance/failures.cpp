// The kinds of failure that an expectation tells apart.
#include "conformance/failures.hpp"

#include <algorithm>

#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::conformance {
namespace {

using results::Cause;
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

Failure kind_of_fail(Cause cause) {
  switch (cause) {
    case Cause::Exception: return Failure::Exception;
    case Cause::Flood: return Failure::Flood;
    case Cause::Memory: return Failure::Memory;
    case Cause::NoAnswer: return Failure::NoAnswer;
    case Cause::WrongAnswer:
    case Cause::Engine: break;
  }
  return Failure::WrongAnswer;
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
  if (result.cause == Cause::Engine) return std::nullopt;
  switch (result.status) {
    case Status::Pass:
    case Status::UnexpectedPass: return Failure::None;
    case Status::Fail: return kind_of_fail(result.cause);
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
  const auto kind = failure_of(failure);
  const bool has_answered = kind == Failure::WrongAnswer || kind == Failure::Exception;
  if (failure.status == Status::Fail && !raised.empty() && failure.cause != Cause::NoAnswer) {
    reason = "raises " + std::string(raised);
  } else if (has_answered && !failure.expected.empty() && failure.expected != failure.actual &&
             both.find('\n') == std::string::npos) {
    reason = "gives " + (failure.actual.empty() ? "nothing" : failure.actual) + " instead of " +
             failure.expected;
  }
  const std::string_view kept = strings::trim(reason).substr(0, longest);
  return kept.empty() ? "fails" : strings::printable(kept);
}

}  // namespace pyassay::conformance
