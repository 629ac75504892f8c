// Tokens as Python's `tokenize` module reports them, read a line at a time.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/lexer/tokenizer.hpp"

namespace pyassay::syntax {

// The views last until the next token is read.
struct StreamToken {
  TokenKind kind;  // Its value is the number in Python's `token` module.
  std::string_view text;
  Span span;  // Columns count characters.
  std::string_view lines;
};

class TokenStream {
 public:
  // Gives the next line as UTF-8; an empty line ends the input.
  using ReadLine = std::function<std::string()>;

  // With `extra_tokens`, comments and line breaks are included and every operator is an Operator.
  TokenStream(ReadLine read_line, bool extra_tokens);

  // Nothing after the end marker, or once `diagnostics.error` is set.
  std::optional<StreamToken> next();

  Diagnostics diagnostics;

 private:
  bool append_line(std::string& text);
  StreamToken present(const Token& token);
  Diagnostic locate(const TokenizerFailure& failure) const;

  ReadLine read_line_;
  bool extra_tokens_;
  bool added_line_end_ = false;
  bool finished_ = false;
  Tokenizer tokenizer_;
};

}  // namespace pyassay::syntax
