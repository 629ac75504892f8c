// Look-up tables derived from token.inc.
#include "syntax/lexer/token.hpp"

#include <array>

namespace pyassay::syntax {
namespace {

struct TokenInfo {
  std::string_view python_name;
  std::string_view spelling;

  constexpr bool is_keyword() const { return spelling.size() > 1 && is_letter(spelling[1]); }
  static constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
};

constexpr std::array tokens{
#define TOKEN(Kind, python_name, spelling) TokenInfo{#python_name, spelling},
#define KEYWORD(Kind, spelling) TokenInfo{"NAME", spelling},
#include "syntax/lexer/token.inc"
};

constexpr size_t keyword_slot(std::string_view word) {
  const auto byte = [&](size_t index) { return size_t{static_cast<uint8_t>(word[index])}; };
  return (byte(0) * 31 + byte(1) * 7 + byte(word.size() - 1) * 3 + word.size() * 61) % 512;
}

// Open-addressed; 0 marks a free slot.
constexpr auto keywords = [] {
  std::array<uint8_t, 513> table{};
  for (size_t kind = 0; kind < tokens.size(); ++kind) {
    if (!tokens[kind].is_keyword()) continue;
    size_t slot = keyword_slot(tokens[kind].spelling);
    while (table[slot] != 0) ++slot;
    table[slot] = static_cast<uint8_t>(kind);
  }
  return table;
}();

// For each first character, the operators that start with it: longest first, then 0.
constexpr auto operators = [] {
  std::array<std::array<uint8_t, 5>, 128> table{};
  for (size_t length = 3; length > 0; --length) {
    for (size_t kind = 0; kind < tokens.size(); ++kind) {
      if (tokens[kind].spelling.size() != length || tokens[kind].is_keyword()) continue;
      auto& candidates = table[static_cast<size_t>(tokens[kind].spelling[0])];
      size_t count = 0;
      while (candidates[count] != 0) ++count;
      candidates[count] = static_cast<uint8_t>(kind);
    }
  }
  return table;
}();

}  // namespace

std::string_view python_name(TokenKind kind) {
  return tokens[static_cast<size_t>(kind)].python_name;
}

TokenKind keyword_kind(std::string_view word) {
  if (word.size() < 2) return TokenKind::Name;
  for (size_t slot = keyword_slot(word); keywords[slot] != 0; ++slot) {
    if (tokens[keywords[slot]].spelling == word) return static_cast<TokenKind>(keywords[slot]);
  }
  return TokenKind::Name;
}

OperatorMatch match_operator(const char* text) {
  if (text[0] == '<' && text[1] == '>') return {TokenKind::NotEqual, 2};
  for (const uint8_t kind : operators[static_cast<size_t>(text[0]) % operators.size()]) {
    if (kind == 0) break;
    const std::string_view spelling = tokens[kind].spelling;
    const size_t length = spelling.size();
    if (length == 1 || (text[1] == spelling[1] && (length == 2 || text[2] == spelling[2]))) {
      return {static_cast<TokenKind>(kind), static_cast<uint8_t>(length)};
    }
  }
  return {TokenKind::Operator, 1};
}

}  // namespace pyassay::syntax
