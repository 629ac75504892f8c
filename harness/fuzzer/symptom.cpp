// Comparing two runs, and two disagreements.
#include "fuzzer/symptom.hpp"

#include <algorithm>

#include "conformance/judging.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::fuzzer {
namespace {

using Line = std::optional<std::string>;

// Programs print the class of an exception that they catch on a line of its own.
bool is_exception(const Line& line) {
  return line && suite::leading_word(*line) == *line &&
         (line->ends_with("Error") || line->ends_with("Iteration") || line->ends_with("Group"));
}

bool is_exhaustion(const Line& line) { return line == "RecursionError" || line == "MemoryError"; }

bool is_line_number(const Line& line) { return line && line->starts_with("line "); }

std::string shown(const Line& line) {
  constexpr std::size_t longest = 60;
  if (!line) return "nothing";
  if (line->empty()) return "an empty line";
  return strings::printable_line(line->size() > longest ? line->substr(0, longest) + "..." : *line);
}

}  // namespace

bool Symptom::resembles(const Symptom& other) const {
  const auto alike = [](const Line& one, const Line& another) {
    return one == another || (!is_exception(one) && !is_exception(another));
  };
  return kind == other.kind && alike(expected, other.expected) && alike(actual, other.actual);
}

bool Symptom::matches(const Symptom& other) const {
  const auto same = [](const Line& one, const Line& another) {
    return one == another || (is_line_number(one) && is_line_number(another));
  };
  return kind == other.kind && same(expected, other.expected) && same(actual, other.actual);
}

bool Symptom::is_telling() const {
  constexpr std::size_t longest_common = std::string_view("AttributeError").size();
  return kind == Kind::Answer && expected && actual &&
         is_exception(expected) == is_exception(actual) &&
         std::max(expected->size(), actual->size()) > longest_common;
}

std::string Symptom::summary() const {
  if (kind == Kind::Hang) return "does not end";
  if (kind == Kind::Crash) return "crashes (" + actual.value_or("") + ")";
  return (is_exception(actual) ? "raises " : "gives ") + shown(actual) + " instead of " +
         shown(expected);
}

std::vector<std::string> lines_of(const api::RunResult& result) {
  const std::string output = conformance::without_addresses(result.output);
  const std::vector<std::string_view> printed = strings::split_lines(output);
  std::vector<std::string> lines(printed.begin(), printed.end());
  if (result.exception) lines.push_back(result.exception->type);
  return lines;
}

std::optional<Symptom> symptom_of(const api::RunRequest& request, const api::RunResult& right,
                                  const api::RunResult& result, bool is_strict) {
  if (result.ending == api::Ending::TimedOut) return Symptom{Symptom::Kind::Hang};
  if (result.ending == api::Ending::Crashed || result.ending == api::Ending::Exited) {
    const std::string message = conformance::judge_ending(request, result)->message;
    return Symptom{Symptom::Kind::Crash, {}, message.substr(0, message.find('\n'))};
  }
  const std::vector<std::string> expected = lines_of(right);
  const std::vector<std::string> actual = lines_of(result);
  const auto [wanted, given] =
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
  if (wanted == expected.end() && given == actual.end()) return std::nullopt;
  Symptom symptom;
  if (wanted != expected.end()) symptom.expected = *wanted;
  if (given != actual.end()) symptom.actual = *given;
  if (is_exhaustion(symptom.expected) || (is_exhaustion(symptom.actual) && !is_strict)) {
    symptom.kind = Symptom::Kind::Exhausted;
  } else if (symptom.actual == "NotImplementedError" && !is_strict) {
    symptom.kind = Symptom::Kind::Unsupported;
  }
  return symptom;
}

std::string skeleton_of(std::string_view source) {
  std::string skeleton;
  for (std::size_t place = 0; place < source.size();) {
    const char letter = source[place];
    const std::string_view word = suite::leading_word(source.substr(place));
    if (letter == '\'' || letter == '"') {
      skeleton += '"';
      place = suite::end_of_string(source, place);
    } else if (letter >= '0' && letter <= '9') {
      skeleton += '0';
      place = source.find_first_not_of("0123456789._e", place);
    } else if (!word.empty()) {
      skeleton += word.size() == 1 ? "v" : word;
      place += word.size();
    } else {
      if (std::string_view(" ()").find(letter) == std::string_view::npos) skeleton += letter;
      ++place;
    }
  }
  return skeleton;
}

}  // namespace pyassay::fuzzer
