// Splits source text into tokens, one at a time.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/diagnostic.hpp"
#include "syntax/lexer/token.hpp"

namespace pyassay::syntax {

// What Tokenizer::next throws. Only `Described` has a diagnostic with a position; the parser and
// the `tokenize` module place the other causes differently.
struct TokenizerFailure {
  enum class Cause : uint8_t { Described, EndOfInput, Dedent, Indentation, Continuation };

  Cause cause;
  Diagnostic diagnostic;
};

struct TokenizerOptions {
  // Also yield comments and line breaks, and let pass what only the parser would mind.
  bool extra_tokens = false;
  bool type_comments = false;
  // Called when the text runs out: appends one more line, ending in "\n", or returns false.
  std::function<bool(std::string& text)> read_line;
};

class Tokenizer {
 public:
  struct Bracket {
    char opening;
    int line;
    int column;
  };

  // `text` is UTF-8 with no NUL in it.
  Tokenizer(std::string text, TokenizerOptions options, std::vector<Diagnostic>& warnings);
  Tokenizer(const Tokenizer&) = delete;
  Tokenizer& operator=(const Tokenizer&) = delete;

  // Keywords come as names.
  void next(Token& token);

  std::string_view text() const { return text_; }
  std::string_view text(const Token& token) const {
    return {text_.data() + token.offset, token.length};
  }
  std::string_view unread_text() const { return {cursor_, end_}; }
  std::string_view current_line() const;  // With its "\n".
  int line() const { return line_; }
  int column() const { return static_cast<int>(cursor_ - line_start_); }

  const Bracket* innermost_bracket() const {
    return brackets_.empty() ? nullptr : &brackets_.back();
  }
  bool is_in_fstring() const { return !fstrings_.empty(); }
  // Whether more text could have changed the last token or failure.
  bool has_met_end() const;
  // Makes the next tokens the dedents of all open blocks.
  void close_blocks();

 private:
  // Columns with tabs as 8 and as 1: indentation must mean the same in both.
  struct Indentation {
    int wide = 0;
    int narrow = 0;
  };

  struct Quotes {
    char quote;
    int count;
  };

  struct Place {
    int line;
    uint32_t line_offset;
    int column;
  };

  struct Fstring {
    Quotes quotes;
    Place start;
    bool is_raw;
    bool in_text = true;  // Rather than in an expression.
    bool in_format_spec = false;
    int open_brackets = 0;
    int open_fields = 0;
  };

  // Layout, names and operators.
  TokenKind scan();
  bool at_end() const { return cursor_ == end_; }
  bool begin_line();
  void begin_token();
  bool read_indentation();
  void change_indentation(Indentation indentation);
  void join_lines();
  TokenKind pending_indentation_token();
  bool scan_type_comment();
  TokenKind scan_name();
  void check_name();
  TokenKind scan_operator();
  void open_bracket(char opening);
  void close_bracket(char closing);

  // Numbers.
  TokenKind scan_number();
  void scan_prefixed_integer(int base, std::string_view kind);
  void scan_digits();
  void check_number_end(std::string_view kind);

  // Strings.
  Quotes scan_opening_quotes();
  bool at_quotes(Quotes quotes) const;
  TokenKind scan_string();
  TokenKind scan_fstring_start(bool is_raw);
  TokenKind scan_fstring_text();
  TokenKind scan_fstring_brace(Fstring& fstring, bool in_named_escape);
  bool scan_fstring_escape(const Fstring& fstring);
  void open_field(Fstring& fstring);
  [[noreturn]] void fail_unterminated(Place start, Quotes quotes, std::string_view kind);

  Diagnostic describe(DiagnosticKind kind, std::string message) const;
  [[noreturn]] void fail(std::string message);
  [[noreturn]] void fail_after(const char* position, std::string message);
  [[noreturn]] void stop(TokenizerFailure::Cause cause, DiagnosticKind kind, std::string message);

  std::string text_;
  TokenizerOptions options_;
  std::vector<Diagnostic>& warnings_;
  const char* cursor_;
  const char* end_;
  const char* line_start_;
  int line_ = 0;

  // The token being scanned.
  uint32_t token_offset_ = 0;
  Place token_start_{};
  int token_trim_ = 0;  // Bytes that it consumes but leaves out of its text.
  bool token_has_columns_ = true;
  bool token_is_ascii_ = true;
  TokenKind last_kind_ = TokenKind::Newline;

  bool at_line_start_ = true;
  bool line_is_blank_ = false;
  bool met_end_ = false;
  bool failed_ = false;
  int pending_indents_ = 0;  // Negative for dedents.
  std::vector<Indentation> indents_;
  std::vector<Bracket> brackets_;
  std::vector<Fstring> fstrings_;
};

}  // namespace pyassay::syntax
