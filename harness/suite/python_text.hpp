// Just enough knowledge of Python's lexical rules to cut source text, whatever its version.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

// The source with the insides of strings and brackets as '_', and comments and line continuations
// as spaces. Offsets are unchanged, and each newline that is left ends a logical line.
struct Outline {
  explicit Outline(std::string_view source);

  std::string text;
  // The source ends inside a string or a bracket.
  bool unfinished = false;
};

// Offsets into the source. `end` is past the newline.
struct LogicalLine {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t indent = 0;
};

// Leaves out blank lines and comments.
std::vector<LogicalLine> logical_lines(const Outline& outline);

struct FinalExpression {
  std::string preamble;
  // Padded with newlines, so that it keeps its line numbers.
  std::string expression;
};

// Absent unless the last statement is at the top level and has the form of an expression.
std::optional<FinalExpression> split_final_expression(std::string_view source);

// The offset past the string whose quote is at `start`, or npos if it never ends. `nesting` counts
// the f-strings around it.
std::size_t end_of_string(std::string_view source, std::size_t start, int nesting = 0);

bool is_identifier_character(char letter);
// The identifier or number that the text starts with; empty if there is none.
std::string_view leading_word(std::string_view text);

}  // namespace pyassay::suite
