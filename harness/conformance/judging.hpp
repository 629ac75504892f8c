// From a case to a request, and from what the engine did to a verdict. Nothing here runs anything.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/engine.hpp"
#include "results/results.hpp"
#include "suite/suite.hpp"

namespace pyassay::conformance {

struct Verdict {
  results::Status status = results::Status::Pass;
  // What went wrong, or why the case is skipped.
  std::string message{};
  std::string expected{};
  std::string actual{};
  results::Cause cause = results::Cause::WrongAnswer;
};

inline Verdict failure_by(results::Cause cause, std::string message) {
  return {.status = results::Status::Fail, .message = std::move(message), .cause = cause};
}

// Asks for as much as `answer` needs, or for all that an oracle can tell if it is empty.
api::RunRequest request_for(const suite::Case& test, const suite::Answer& answer,
                            double timeout_seconds);

Verdict judge(const suite::Case& test, const suite::Answer& answer, const api::RunRequest& request,
              const api::RunResult& result);

// The verdict on a run that did not finish; absent if it did.
std::optional<Verdict> judge_ending(const api::RunRequest& request, const api::RunResult& result);

// A pass if an oracle's run can serve as the answer.
Verdict judge_oracle(const suite::Case& test, const api::RunRequest& request,
                     const api::RunResult& result);

// Whether only an oracle can say what the case should do, or can say it better than an exit status.
bool lacks_answer(const suite::Case& test);

// What a finished run did, as an answer that any correct engine should match.
suite::Answer answer_from(const suite::Case& test, const api::RunResult& result);

// The parts that an answer has, under their keys in a suite, such as "stdout" and "raises".
std::vector<results::NamedText> parts_of(const suite::Answer& answer);

// A script that prints only SKIP, and exits with 0, does not apply to the engine.
bool asks_to_skip(const suite::Case& test, const api::RunResult& result);

// The end of a stream under a heading, to follow a message; nothing if the stream is blank.
std::string tail_of(std::string_view text, std::string_view heading);

// "Type" or "Type: message".
std::string summary_of(const api::Exception& exception);

// "<object at 0x7f3a>" becomes "<object at 0x...>".
std::string without_addresses(std::string text);

}  // namespace pyassay::conformance
