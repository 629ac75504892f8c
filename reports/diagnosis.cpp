// Why a case failed.
#include "reports/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>

#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Case;
using results::Status;

struct Raised {
  std::string_view type;
  std::string_view message;
  // The last place in the traceback, as in `"<case>", line 3`.
  std::string_view place{};
};

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_in_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// From "Type: message" or "Type". A suggestion after the message is about this case alone.
Raised raised_by(std::string_view line) {
  const std::size_t colon = std::min(line.find(':'), line.size());
  const std::string_view message = strings::trim(line.substr(std::min(colon + 1, line.size())));
  return {strings::trim(line.substr(0, colon)), message.substr(0, message.find(". Did you "))};
}

// The exception that ends the last traceback, before any of the program's own output.
std::optional<Raised> last_in_traceback(std::string_view text) {
  constexpr std::string_view frame = "  File ";
  std::optional<Raised> raised;
  std::string_view place;
  for (const std::string_view line : strings::split_lines(text)) {
    if (raised && (line == "stdout:" || line == "stderr:")) break;
    if (line.starts_with(frame)) place = line.substr(frame.size());
    if (place.empty() || line.empty() || line.starts_with(' ')) continue;
    raised = raised_by(line);
    raised->place = place;
    place = {};
  }
  return raised;
}

// The exception at the first step that differs, if that step raised.
std::optional<Raised> first_in_transcript(const Case& failure) {
  const auto expected = strings::split_lines(failure.expected);
  const auto actual = strings::split_lines(failure.actual);
  auto line = std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end()).first;
  if (line != actual.end() && line->starts_with("Traceback (")) ++line;
  if (line == actual.end() || line == actual.begin() || !line[-1].starts_with("Traceback ("))
    return std::nullopt;
  return raised_by(*line);
}

std::optional<Raised> exception_of(const Case& failure) {
  constexpr std::string_view unexpected = "unexpected ";
  const std::string_view heading = first_line(failure.message);
  if (heading == "the transcript differs") return first_in_transcript(failure);
  if (const std::optional<Raised> raised = last_in_traceback(failure.message)) return raised;
  if (heading == "the exception differs") return raised_by(first_line(failure.actual));
  if (!heading.starts_with(unexpected)) return std::nullopt;
  const std::string_view last = strings::split_lines(failure.message).back();
  const std::string_view type = heading.substr(unexpected.size());
  return last.starts_with(type) ? raised_by(last) : Raised{type, ""};
}

// What stands between pairs of apostrophes. One inside a word, as in "isn't", opens nothing.
std::vector<std::string_view> quotations_in(std::string_view text) {
  std::vector<std::string_view> quotations;
  for (std::size_t start = 0; (start = text.find('\'', start)) != std::string_view::npos; ++start) {
    const std::size_t end = text.find('\'', start + 1);
    if (end == std::string_view::npos || (start > 0 && is_in_name(text[start - 1]))) continue;
    quotations.push_back(text.substr(start + 1, end - start - 1));
    start = end;
  }
  return quotations;
}

bool defines(std::string_view code, std::string_view name) {
  const std::array<std::string, 4> openings{
      "class " + std::string(name) + ":", "class " + std::string(name) + "(",
      "class " + std::string(name) + "[", "def " + std::string(name) + "("};
  return std::any_of(openings.begin(), openings.end(),
                     [&](const std::string& opening) { return has(code, opening); });
}

// Whether the name is one of the case's own, and so nothing that an engine should provide.
bool binds(std::string_view code, const std::string& name) {
  if (name.starts_with("__")) return false;
  const bool is_mangled = name.starts_with('_') && has(name, "__");
  if (name.size() == 1 || is_mangled || defines(code, name)) return true;
  for (std::size_t at = 0; (at = code.find(name, at)) != std::string_view::npos; ++at) {
    const std::string_view before = code.substr(0, at);
    const std::string_view after = code.substr(at + name.size());
    if ((at > 0 && is_in_name(before.back())) || (!after.empty() && is_in_name(after.front())))
      continue;
    if (after.starts_with(" = ") || after.starts_with(" := ") || before.ends_with(" as ") ||
        before.ends_with("for "))
      return true;
  }
  return false;
}

// Without the numbers, and the names that the case made up.
std::string generalized(std::string_view message, std::string_view code) {
  constexpr std::size_t longest = 120;
  std::string general;
  for (std::size_t start = 0; start < message.size();) {
    if (general.size() >= longest && message[start] == ' ') return general + " …";
    std::size_t end = start;
    while (end < message.size() && is_in_name(message[end])) ++end;
    const std::string_view word = message.substr(start, std::max<std::size_t>(end - start, 1));
    const bool is_set_off = end < message.size() && has("'(.", message.substr(end, 1));
    const bool varies = std::isdigit(static_cast<unsigned char>(word[0])) != 0 ||
                        (is_set_off && !word.starts_with("__") && defines(code, word));
    general += varies ? "…" : word;
    start += word.size();
  }
  return general;
}

// Empty if the exception is not about something that is missing.
std::string missing_thing(const Raised& raised, const Case& failure) {
  const std::string& code = failure.code;
  const auto [type, message, place] = raised;
  const std::vector<std::string_view> quoted = quotations_in(message);
  if (quoted.empty()) return {};
  const std::string first(quoted.front());
  const std::string last(quoted.back());
  if ((type == "NameError" || type == "AttributeError") && binds(code, last))
    return std::string(type) + " for the case's own name in " + failure.suite;
  if (type == "NameError" && message.starts_with("name ")) return "missing name " + first;
  if (type == "ImportError" || type == "ModuleNotFoundError") {
    if (has(message, "module named")) return "missing module " + first;
    if (has(message, "import name") && first != last) return "missing name " + last + "." + first;
  }
  if (type != "AttributeError" || !has(message, "has no attribute")) return {};
  if (quoted.size() == 1 || defines(code, first)) return "missing attribute " + last;
  return "missing attribute " + first + "." + last;
}

std::string_view line_at_place(std::string_view code, std::string_view place) {
  constexpr std::string_view before = "\", line ";
  const std::size_t start = place.rfind(before);
  if (start == std::string_view::npos) return {};
  std::size_t number = 0;
  std::from_chars(place.data() + start + before.size(), place.data() + place.size(), number);
  const auto lines = strings::split_lines(code);
  return number >= 1 && number <= lines.size() ? strings::trim(lines[number - 1]) : "";
}

// Parsers often say no more than "invalid syntax", so the line is searched for what they are most
// likely to lack: the newest syntax first.
std::string_view syntax_on(std::string_view line) {
  const auto opens = [&](std::string_view words) { return line.starts_with(words); };
  const auto has_prefix = [&](std::string_view prefix) {
    for (std::size_t at = 0; (at = line.find(prefix, at)) != std::string_view::npos; ++at) {
      if ((at == 0 || has(" ([{=,", line.substr(at - 1, 1))) &&
          line.find_first_of("\"'", at) == at + prefix.size())
        return true;
    }
    return false;
  };
  const bool is_definition = opens("def ") || opens("async def ") || opens("class ");
  const std::array<std::pair<bool, std::string_view>, 14> kinds{{
      {opens("lazy "), "a lazy import"},
      {has_prefix("t"), "a template string"},
      {opens("type ") && has(line, "="), "a type statement"},
      {is_definition && line.find('[') < line.find_first_of("(:"), "type parameters"},
      {opens("except*") || opens("except *"), "except*"},
      {(opens("match ") || opens("case ")) && has(line, ":"), "a match statement"},
      {opens("with (") || opens("async with ("), "parenthesized with items"},
      {has(line, ":="), "an assignment expression"},
      {has(line, ", /") && (is_definition || has(line, "lambda")), "positional-only parameters"},
      {has_prefix("f"), "an f-string"},
      {has(line, " async for ") && !opens("async for "), "an asynchronous comprehension"},
      {has(line, "async ") || has(line, "await "), "async or await"},
      {has(line, "[*") || has(line, "{*") || (!is_definition && has(line, ", *")), "unpacking"},
      {opens("@"), "a decorator"},
  }};
  for (const auto& [applies, kind] : kinds) {
    if (applies) return kind;
  }
  return {};
}

std::string cause_of_exception(const Raised& raised, const Case& failure) {
  const std::string type(raised.type);
  if (type == "AssertionError") return "failed assertions in " + failure.suite;
  if (first_line(failure.message) == "the exception differs" &&
      raised_by(first_line(failure.expected)).type == type)
    return type + " with other wording";
  if (std::string missing = missing_thing(raised, failure); !missing.empty()) return missing;
  const bool is_in_own_code = has(raised.place, "<case>") || has(raised.place, failure.name);
  if (type == "SyntaxError" && is_in_own_code) {
    const std::string_view kind = syntax_on(line_at_place(failure.code, raised.place));
    if (!kind.empty()) return "SyntaxError on a line with " + std::string(kind);
  }
  if (raised.message.empty()) return type + " in " + failure.suite;
  return type + ": " + generalized(raised.message, failure.code);
}

}  // namespace

std::string diagnose(const Case& failure) {
  const std::string heading(first_line(failure.message));
  if (failure.status == Status::UnexpectedPass) return "passes that the expectations call failures";
  if (failure.status == Status::Timeout) return "time-outs in " + failure.suite;
  if (failure.status == Status::Crash || has(heading, " gave no answer")) return heading;
  if (const std::optional<Raised> raised = exception_of(failure))
    return cause_of_exception(*raised, failure);
  if (heading == "nothing was raised") {
    return "no " + std::string(raised_by(first_line(failure.expected)).type) + " where " +
           failure.suite + " expects one";
  }
  const bool has_answered =
      heading.empty() || heading.ends_with(" differs") || heading.starts_with("the expression was");
  return (has_answered ? "wrong answers" : heading) + " in " + failure.suite;
}

}  // namespace pyassay::reports
