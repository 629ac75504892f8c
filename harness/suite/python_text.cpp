// Cutting Python source into logical lines and statements.
#include "suite/python_text.hpp"

#include <algorithm>
#include <array>

#include "strings/strings.hpp"

namespace pyassay::suite {
namespace {

constexpr auto nowhere = std::string_view::npos;

// The offset past the replacement field that starts at `start`, or nowhere if it never ends.
std::size_t end_of_field(std::string_view source, std::size_t start, int nesting) {
  int depth = 0;
  bool in_specification = false;
  for (std::size_t i = start; i < source.size();) {
    const char letter = source[i];
    const bool is_code = !in_specification || depth > 1;
    if (is_code && (letter == '"' || letter == '\'')) {
      i = end_of_string(source, i, nesting + 1);
    } else if (is_code && letter == '#') {
      i = source.find('\n', i);
    } else {
      ++i;
    }
    if (letter == ':' && depth == 1) in_specification = true;
    if (letter == '{' || (is_code && (letter == '(' || letter == '['))) ++depth;
    if ((letter == '}' || (is_code && (letter == ')' || letter == ']'))) && --depth == 0) return i;
  }
  return nowhere;
}

bool has_fields(std::string_view source, std::size_t quote) {
  std::size_t start = quote;
  while (start > 0 && is_identifier_character(source[start - 1])) --start;
  const std::string_view prefix = source.substr(start, quote - start);
  return prefix.find_first_of("fFtT") != nowhere && prefix.find_first_not_of("fFtTrR") == nowhere;
}

bool is_compound(std::string_view line) {
  constexpr std::array<std::string_view, 12> keywords{"if",    "elif", "else",   "for",
                                                      "while", "try",  "except", "finally",
                                                      "with",  "def",  "class",  "async"};
  return std::count(keywords.begin(), keywords.end(), leading_word(line)) > 0;
}

bool is_expression(std::string_view statement) {
  constexpr std::array<std::string_view, 12> keywords{"import",   "from",   "pass",     "del",
                                                      "raise",    "assert", "return",   "global",
                                                      "nonlocal", "break",  "continue", "yield"};
  if (std::count(keywords.begin(), keywords.end(), leading_word(statement)) > 0) return false;
  if (statement.find(" for ") != nowhere) return false;
  // A lambda's own colon and defaults are no assignment.
  const std::string_view head = statement.substr(0, statement.find("lambda"));
  for (std::size_t i = 0; i < head.size(); ++i) {
    const std::string_view rest = head.substr(i);
    if (rest.starts_with("<<=") || rest.starts_with(">>=")) return false;
    if (rest.size() > 1 && rest[1] == '=' && std::string_view("=!<>").find(rest[0]) != nowhere) {
      ++i;
    } else if (rest[0] == '=' || rest[0] == ':') {
      return false;
    }
  }
  return true;
}

}  // namespace

std::size_t end_of_string(std::string_view source, std::size_t start, int nesting) {
  constexpr int deepest = 200;
  const std::string triple(3, source[start]);
  const std::string_view quote = source.substr(start, source.substr(start, 3) == triple ? 3 : 1);
  const bool formatted = nesting < deepest && has_fields(source, start);
  for (std::size_t i = start + quote.size(); i < source.size();) {
    const std::string_view rest = source.substr(i);
    if (rest.starts_with(quote)) return i + quote.size();
    if (rest[0] == '\n' && quote.size() == 1) return i;
    if (formatted && rest.starts_with("\\N{")) {
      i += 3;
    } else if (formatted && rest[0] == '{') {
      i = rest.starts_with("{{") ? i + 2 : end_of_field(source, i, nesting);
    } else {
      i += rest[0] == '\\' && !rest.starts_with("\\{") ? 2 : 1;
    }
  }
  return nowhere;
}

bool is_identifier_character(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte == '_' || byte >= 0x80 || (byte >= '0' && byte <= '9') ||
         ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

std::string_view leading_word(std::string_view text) {
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_identifier_character)};
}

Outline::Outline(std::string_view source) {
  text.reserve(source.size());
  std::size_t depth = 0;
  while (text.size() < source.size()) {
    const std::size_t here = text.size();
    const char letter = source[here];
    if (letter == '"' || letter == '\'') {
      const std::size_t end = end_of_string(source, here, 0);
      unfinished = end == nowhere;
      text.resize(std::min(end, source.size()), '_');
    } else if (letter == '#') {
      text.resize(std::min(source.find('\n', here), source.size()), depth > 0 ? '_' : ' ');
    } else if (source.substr(here, 2) == "\\\n") {
      text.append(2, depth > 0 ? '_' : ' ');
    } else {
      if (depth > 0 && (letter == ')' || letter == ']' || letter == '}')) --depth;
      text += depth > 0 ? '_' : letter;
      if (letter == '(' || letter == '[' || letter == '{') ++depth;
    }
  }
  unfinished = unfinished || depth > 0;
}

std::vector<LogicalLine> logical_lines(const Outline& outline) {
  std::vector<LogicalLine> lines;
  for (const std::string_view line : strings::split_lines(outline.text)) {
    if (strings::trim(line).empty()) continue;
    const auto begin = static_cast<std::size_t>(line.data() - outline.text.data());
    lines.push_back({begin, std::min(begin + line.size() + 1, outline.text.size()),
                     line.find_first_not_of(" \t")});
  }
  return lines;
}

std::optional<FinalExpression> split_final_expression(std::string_view source) {
  const Outline outline(source);
  const std::vector<LogicalLine> lines = logical_lines(outline);
  if (outline.unfinished || lines.empty() || lines.back().indent > 0) return std::nullopt;
  std::string_view line =
      strings::trim_end(std::string_view(outline.text).substr(lines.back().begin));
  if (is_compound(line)) return std::nullopt;
  if (line.ends_with(';')) line.remove_suffix(1);
  const std::string_view statement = strings::trim(line.substr(line.rfind(';') + 1));
  if (statement.empty() || !is_expression(statement)) return std::nullopt;

  const auto begin = static_cast<std::size_t>(statement.data() - outline.text.data());
  FinalExpression cut{std::string(source.substr(0, begin)),
                      std::string(source.substr(begin, statement.size()))};
  // eval() takes a tuple with starred items, and on MicroPython leading newlines, only in
  // parentheses.
  const std::string newlines(std::count(cut.preamble.begin(), cut.preamble.end(), '\n'), '\n');
  if (!newlines.empty() || (statement.find(',') != nowhere && statement.find('*') != nowhere)) {
    cut.expression = "(" + newlines + cut.expression + ")";
  }
  return cut;
}

}  // namespace pyassay::suite
