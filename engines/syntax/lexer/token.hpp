// One token, and the tables of keywords and operators.
#pragma once

#include <cstdint>
#include <string_view>

#include "syntax/ast.hpp"

namespace pyassay::syntax {

enum class TokenKind : uint8_t {
#define TOKEN(Kind, python_name, spelling) Kind,
#define KEYWORD(Kind, spelling) Kind,
#include "syntax/lexer/token.inc"
};

struct Token {
  TokenKind kind = TokenKind::Error;
  uint8_t bracket_depth = 0;  // After this token.
  bool is_ascii = true;       // Kept for names only.
  uint32_t offset = 0;
  uint32_t length = 0;
  // Tokens with no text of their own (indents, dedents, the end) have -1 as columns.
  Span span;
};

std::string_view python_name(TokenKind kind);

// TokenKind::Name if `word` is not a keyword.
TokenKind keyword_kind(std::string_view word);

struct OperatorMatch {
  TokenKind kind;
  uint8_t length;
};

// The longest operator at the start of NUL-terminated `text`; any other character is an Operator.
OperatorMatch match_operator(const char* text);

}  // namespace pyassay::syntax
