// From a case to a request, and from what the engine did to a verdict.
#include "conformance/judging.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>

#include "external/engines.hpp"
#include "external/memory_cap.hpp"
#include "strings/strings.hpp"
#include "suite/python_text.hpp"
#include "suite/transcript.hpp"

namespace pyassay::conformance {
namespace {

using api::Ending;
using results::Cause;
using results::Status;
using suite::CaseKind;

constexpr std::string_view step_separator = "\x02--pyassay: end of step--\x03";
constexpr std::size_t most_kept = 16384;

std::string_view without_final_newline(std::string_view text) {
  return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
}

std::string excerpt(std::string_view text, std::size_t from) {
  return (from > 0 ? "[...]\n" : "") + std::string(text.substr(from, most_kept)) +
         (text.size() - from > most_kept ? "\n[...]" : "");
}

// Long texts are kept from a little before their first difference.
Verdict difference(std::string message, std::string_view expected, std::string_view actual) {
  const auto same = static_cast<std::size_t>(
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first -
      expected.begin());
  constexpr std::size_t context = 400;
  const std::size_t from = same < most_kept / 2 ? 0 : same - context;
  return {Status::Fail, std::move(message), excerpt(expected, from), excerpt(actual, from)};
}

std::string with_traceback(const std::string& message, const api::Exception& exception) {
  return message + "\n" + excerpt(strings::trim_end(exception.traceback), 0);
}

bool matches(std::string_view expected, const api::Exception& exception) {
  const std::size_t colon = expected.find(':');
  const std::string_view type = strings::trim(expected.substr(0, colon));
  const std::string_view package =
      std::string_view(exception.module).substr(0, exception.module.find('.'));
  if (type != exception.type &&
      !(type.ends_with("." + exception.type) && type.starts_with(package))) {
    return false;
  }
  if (colon == std::string_view::npos) return true;
  const std::string_view wanted = strings::trim(expected.substr(colon + 1));
  const std::string message(strings::trim(exception.message));
  // str() of a SyntaxError adds its place to the message.
  return wanted == message ||
         (wanted.starts_with(message + " (") && wanted.find(", line ") != std::string_view::npos);
}

// One space between words, no blank lines, and no addresses.
std::string normalized_listing(std::string_view listing) {
  std::string normal;
  for (const std::string_view line : strings::split_lines(listing)) {
    std::vector<std::string> words;
    for (const std::string_view word : strings::split(strings::trim(line), ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
    if (!words.empty()) normal += strings::join(words, " ") + "\n";
  }
  return without_addresses(std::move(normal));
}

std::optional<Verdict> judge_exception(const suite::Answer& answer, const api::RunResult& result) {
  if (!result.exception) {
    if (!answer.raises) return std::nullopt;
    return difference("nothing was raised", strings::trim(*answer.raises), "");
  }
  if (!answer.raises) {
    return failure_by(Cause::Exception,
                      with_traceback("unexpected " + result.exception->type, *result.exception));
  }
  if (matches(*answer.raises, *result.exception)) return std::nullopt;
  Verdict verdict = difference(with_traceback("the exception differs", *result.exception),
                               strings::trim(*answer.raises), summary_of(*result.exception));
  verdict.cause = Cause::Exception;
  return verdict;
}

std::optional<Verdict> judge_output(const suite::Answer& answer, const api::RunResult& result) {
  if (!answer.output) return std::nullopt;
  const std::string_view expected = without_final_newline(*answer.output);
  const std::string_view actual = without_final_newline(result.output);
  if (expected == actual || answer.saved_output == result.output) return std::nullopt;
  return difference("stdout differs", expected, actual);
}

Verdict judge_code(const suite::Answer& answer, const api::RunResult& result) {
  if (std::optional<Verdict> failure = judge_exception(answer, result)) return *failure;
  if (std::optional<Verdict> failure = judge_output(answer, result)) return *failure;
  if ((answer.value && !result.value) || (answer.folded && !result.folded)) {
    return {Status::Fail, "the code does not end with an expression"};
  }
  if (answer.value &&
      without_final_newline(*answer.value) != without_final_newline(*result.value)) {
    return difference("the value differs", without_final_newline(*answer.value), *result.value);
  }
  if (answer.folded && answer.folded != result.folded) {
    const auto word = [](bool folded) { return folded ? "folded" : "not folded"; };
    return difference(std::string("the expression was ") + word(*result.folded),
                      word(*answer.folded), word(*result.folded));
  }
  if (answer.listing) {
    const std::string expected = normalized_listing(*answer.listing);
    const std::string actual = normalized_listing(result.listing.value_or(""));
    if (expected != actual) return difference("the bytecode differs", expected, actual);
  }
  return {};
}

suite::Exit exit_of(const api::RunResult& result) {
  return {result.ending == Ending::Crashed, result.status};
}

std::string described(suite::Exit exit) {
  return external::describe_exit(exit.signalled, exit.number);
}

// A script may send itself a signal on purpose. These others mean that the interpreter broke down.
bool ends_by_plain_signal(const suite::Case& test, const api::RunResult& result) {
  constexpr std::array faults{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGKILL};
  return test.kind == CaseKind::Script && result.ending == Ending::Crashed &&
         std::count(faults.begin(), faults.end(), result.status) == 0;
}

// Whether a script ended with a traceback, and not by sys.exit() or its like.
bool has_raised(const api::RunResult& result) {
  return result.status != 0 && result.exception && result.exception->type != "SystemExit" &&
         result.exception->traceback.find("File \"") != std::string::npos;
}

// A script that lacks a module or its data, or does not compile, never got to what it tests.
bool failed_to_start(const api::RunResult& result) {
  if (result.status == 0 || !result.exception) return false;
  constexpr std::array<std::string_view, 5> types{"ImportError", "ModuleNotFoundError",
                                                  "SyntaxError", "IndentationError", "TabError"};
  const std::string& type = result.exception->type;
  return std::count(types.begin(), types.end(), type) > 0 ||
         (type == "FileNotFoundError" && result.output.empty());
}

// An assertion is how a script says that an answer is wrong.
Cause cause_in_script(const api::RunResult& result) {
  const bool has_erred = result.status != 0 && result.exception &&
                         result.exception->type != "SystemExit" &&
                         result.exception->type != "AssertionError";
  return has_erred ? Cause::Exception : Cause::WrongAnswer;
}

Verdict judge_like_oracle(const suite::Answer& answer, const api::RunResult& result) {
  if (answer.exit != exit_of(result)) {
    const std::string message = "the script " + described(exit_of(result)) +
                                ", but the oracle's run " + described(answer.exit);
    return failure_by(cause_in_script(result),
                      has_raised(result) ? with_traceback(message, *result.exception) : message);
  }
  if (answer.raises || has_raised(result)) {
    if (std::optional<Verdict> failure = judge_exception(answer, result)) {
      failure->cause = cause_in_script(result);
      return *failure;
    }
  }
  return judge_output(answer, result).value_or(Verdict());
}

// An exception in a thread leaves the exit status alone, and shows only on the error stream.
std::optional<Verdict> judge_threads(const api::RunResult& result) {
  for (const std::string_view heading : {"Exception in thread ", "exception in thread started by",
                                         "Exception ignored in thread started by"}) {
    const std::size_t start = result.error_output.find(heading);
    if (start == std::string::npos ||
        result.error_output.find("Traceback (most", start) == std::string::npos)
      continue;
    constexpr std::size_t most_shown = 2000;
    const bool has_asserted =
        result.error_output.find("\nAssertionError", start) != std::string::npos;
    return failure_by(has_asserted ? Cause::WrongAnswer : Cause::Exception,
                      "a thread of the script raised" +
                          tail_of(result.error_output.substr(start, most_shown), "stderr:"));
  }
  return std::nullopt;
}

// A script fails by its exit status, unless the oracle's run ended the same way.
Verdict judge_script(const suite::Answer& answer, const api::RunResult& result) {
  if (answer.exit != suite::Exit()) return judge_like_oracle(answer, result);
  if (result.status != 0) {
    const std::string message = "the script " + external::describe_exit(false, result.status);
    Verdict verdict = judge_output(answer, result).value_or(Verdict{Status::Fail});
    verdict.message = result.exception ? with_traceback(message, *result.exception) : message;
    verdict.cause = cause_in_script(result);
    if (!answer.output) verdict.message += tail_of(result.output, "stdout:");
    if (result.error_output != (result.exception ? result.exception->traceback : "")) {
      verdict.message += tail_of(result.error_output, "stderr:");
    }
    return verdict;
  }
  return (answer.output ? judge_output(answer, result) : judge_threads(result)).value_or(Verdict());
}

std::string shown(const suite::Step& step) {
  return step.typed + step.output + (step.output.empty() ? "" : "\n") +
         (step.raises.empty() ? "" : "Traceback (most recent call last):\n" + step.raises + "\n");
}

Verdict judge_transcript(const suite::Case& test, const api::RunResult& result) {
  std::string expected;
  std::string actual;
  std::string_view output = result.output;
  std::size_t index = 0;
  for (const suite::Step& step : suite::parse_transcript(test.code)) {
    const std::size_t end = output.find(step_separator);
    if (end == std::string_view::npos || index == result.step_exceptions.size()) {
      return {Status::Fail,
              "the session ended at " + step.typed + tail_of(result.error_output, "stderr:")};
    }
    suite::Step seen{step.typed, {}, {}, {}};
    suite::read_response(output.substr(0, end), seen);
    output.remove_prefix(end + step_separator.size());
    if (const std::optional<api::Exception>& exception = result.step_exceptions[index++]) {
      seen.raises = matches(step.raises, *exception) ? step.raises : summary_of(*exception);
    } else if (!step.raises.empty() && seen.raises.starts_with(step.raises + ":")) {
      seen.raises = step.raises;
    }
    expected += shown(step);
    actual += shown(seen);
  }
  return expected == actual ? Verdict() : difference("the transcript differs", expected, actual);
}

std::string seconds_text(double seconds) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), seconds).ptr};
}

Verdict judge_run(const suite::Case& test, const suite::Answer& answer,
                  const api::RunRequest& request, const api::RunResult& result) {
  if (ends_by_plain_signal(test, result) && answer.exit == exit_of(result))
    return judge_like_oracle(answer, result);
  if (std::optional<Verdict> unfinished = judge_ending(request, result)) return *unfinished;
  if (asks_to_skip(test, result)) return {Status::Skip, "the script printed SKIP"};
  if (test.kind == CaseKind::Transcript) return judge_transcript(test, result);
  return test.kind == CaseKind::Code ? judge_code(answer, result) : judge_script(answer, result);
}

// A case that raised or never ended has no one part that differs, so its whole answer is set
// against what it did do.
Verdict with_both_sides(Verdict verdict, const suite::Answer& answer,
                        const api::RunResult& result) {
  if (!results::is_unexpected(verdict.status) || verdict.expected != verdict.actual ||
      answer.empty())
    return verdict;
  const auto add = [](std::string& side, std::string_view text) {
    text = without_final_newline(text);
    side.append(side.empty() || text.empty() ? "" : "\n").append(text);
  };
  std::string expected;
  for (const results::NamedText& part : parts_of(answer)) add(expected, part.text);
  std::string actual;
  if (answer.output) add(actual, result.output);
  if (result.exception) add(actual, summary_of(*result.exception));
  Verdict whole = difference(std::move(verdict.message), expected, actual);
  whole.status = verdict.status;
  whole.cause = verdict.cause;
  return whole;
}

}  // namespace

std::vector<results::NamedText> parts_of(const suite::Answer& answer) {
  std::vector<results::NamedText> parts;
  if (answer.output) parts.push_back({"stdout", *answer.output});
  if (answer.value) parts.push_back({"value", *answer.value});
  if (answer.raises) parts.push_back({"raises", *answer.raises});
  if (answer.folded) parts.push_back({"folded", *answer.folded ? "folded" : "not folded"});
  if (answer.listing) parts.push_back({"dis", *answer.listing});
  return parts;
}

std::string tail_of(std::string_view text, std::string_view heading) {
  constexpr std::size_t most_shown = 2000;
  text = strings::trim_end(text);
  if (text.empty()) return {};
  return "\n" + std::string(heading) + "\n" +
         std::string(text.substr(text.size() - std::min(text.size(), most_shown)));
}

std::string summary_of(const api::Exception& exception) {
  return exception.type + (exception.message.empty() ? "" : ": " + exception.message);
}

std::string without_addresses(std::string text) {
  constexpr std::string_view opening = " at 0x";
  for (std::size_t start = 0; (start = text.find(opening, start)) != std::string::npos;) {
    start += opening.size();
    const std::size_t end =
        std::min(text.find_first_not_of("0123456789abcdef", start), text.size());
    if (end > start) text.replace(start, end - start, "...");
  }
  return text;
}

api::RunRequest request_for(const suite::Case& test, const suite::Answer& answer,
                            double timeout_seconds) {
  api::RunRequest request;
  request.folder = test.folder;
  if (test.folder.empty()) request.files = test.files;
  request.input = test.input;
  request.timeout_seconds = test.timeout_seconds.value_or(timeout_seconds);
  if (test.kind == CaseKind::Transcript) {
    request.mode = api::RunMode::Prompt;
    request.step_separator = step_separator;
    for (suite::Step& step : suite::parse_transcript(test.code))
      request.steps.push_back(std::move(step.source));
    return request;
  }
  request.source = test.code;
  if (test.kind != CaseKind::Code) {
    request.mode = api::RunMode::Script;
    request.filename = test.name;
    return request;
  }
  if (answer.value || answer.folded || answer.empty()) {
    if (std::optional<suite::FinalExpression> cut = suite::split_final_expression(test.code)) {
      request.preamble = std::move(cut->preamble);
      request.expression = std::move(cut->expression);
    }
  }
  request.want_listing = answer.listing.has_value();
  request.want_folded = answer.folded.has_value();
  if (!answer.empty() && !answer.output && !answer.value && !answer.raises)
    request.mode = api::RunMode::Compile;
  return request;
}

std::optional<Verdict> judge_ending(const api::RunRequest& request, const api::RunResult& result) {
  Verdict verdict{Status::Crash};
  switch (result.ending) {
    case Ending::Finished: return std::nullopt;
    case Ending::Exited:
      if (request.mode == api::RunMode::Script) return std::nullopt;
      verdict.message = "the interpreter " + external::describe_exit(false, result.status) +
                        " before the case ended";
      break;
    case Ending::Crashed:
      if (const auto notice = external::memory_cap_notice(result.error_output); !notice.empty())
        return failure_by(Cause::Memory, std::string(notice));
      verdict.message = "the interpreter " + external::describe_exit(true, result.status);
      break;
    case Ending::TimedOut:
      verdict = {Status::Timeout,
                 "still running after " + seconds_text(request.timeout_seconds) + " s"};
      break;
    case Ending::Flooded:
      return failure_by(Cause::Flood, "stopped after more than 16 MB of output");
  }
  verdict.message += tail_of(result.error_output, "stderr:");
  return verdict;
}

Verdict judge(const suite::Case& test, const suite::Answer& answer, const api::RunRequest& request,
              const api::RunResult& result) {
  return with_both_sides(judge_run(test, answer, request, result), answer, result);
}

Verdict judge_oracle(const suite::Case& test, const api::RunRequest& request,
                     const api::RunResult& result) {
  if (ends_by_plain_signal(test, result)) return {};
  if (std::optional<Verdict> unfinished = judge_ending(request, result)) return *unfinished;
  if (test.kind != CaseKind::Script || !failed_to_start(result)) return {};
  return {Status::Fail, with_traceback("the script could not start", *result.exception)};
}

bool lacks_answer(const suite::Case& test) {
  return (test.kind == CaseKind::Code || test.kind == CaseKind::Script) && test.expected.empty();
}

bool asks_to_skip(const suite::Case& test, const api::RunResult& result) {
  return test.kind == CaseKind::Script && result.ending != Ending::TimedOut && result.status == 0 &&
         strings::trim(result.output) == "SKIP";
}

suite::Answer answer_from(const suite::Case& test, const api::RunResult& result) {
  suite::Answer answer;
  answer.output = result.output;
  if (test.kind == CaseKind::Script) {
    answer.exit = exit_of(result);
    if (has_raised(result)) answer.raises = result.exception->type;
    return answer;
  }
  // The language leaves the wording of messages open, and addresses differ from run to run.
  if (result.exception) {
    const bool worded = test.scope->level == suite::Level::CPython;
    answer.raises = worded ? summary_of(*result.exception) : result.exception->type;
  } else if (result.value && result.value->find(" at 0x") != std::string::npos) {
    answer.omits_value = true;
  } else if (result.value != "None" || result.output.empty()) {
    answer.value = result.value;
  }
  return answer;
}

}  // namespace pyassay::conformance
