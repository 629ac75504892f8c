// Finds where a string ends, and splits an f-string into text and fields (PEP 701).
#include <array>
#include <cstring>

#include "syntax/lexer/tokenizer.hpp"

namespace pyassay::syntax {
namespace {

constexpr size_t max_fstrings = 149;
constexpr int max_fields = 3;

}  // namespace

Tokenizer::Quotes Tokenizer::scan_opening_quotes() {
  Quotes quotes{*cursor_, 3};
  if (!at_quotes(quotes)) quotes.count = 1;
  cursor_ += quotes.count;
  return quotes;
}

bool Tokenizer::at_quotes(Quotes quotes) const {
  return cursor_[0] == quotes.quote &&
         (quotes.count == 1 || (cursor_[1] == quotes.quote && cursor_[2] == quotes.quote));
}

TokenKind Tokenizer::scan_string() {
  const Quotes quotes = scan_opening_quotes();
  const std::array<char, 4> special{quotes.quote, '\\', '\n', '\0'};
  while (true) {
    cursor_ += std::strcspn(cursor_, special.data());
    if (at_quotes(quotes)) {
      cursor_ += quotes.count;
      return TokenKind::String;
    }
    if (at_end() || (*cursor_ == '\n' && quotes.count == 1)) break;
    if (*cursor_ == '\\') {
      if (*++cursor_ == '\r') ++cursor_;
      if (at_end()) break;
    }
    if (*cursor_++ == '\n') begin_line();
  }
  // The quote was more likely meant to close the f-string around it.
  const bool closes_fstring = !fstrings_.empty() && fstrings_.back().quotes.quote == quotes.quote &&
                              fstrings_.back().quotes.count == quotes.count;
  fail_unterminated(token_start_, quotes, closes_fstring ? "" : "string");
}

// An empty `kind` blames the enclosing f-string's field instead.
void Tokenizer::fail_unterminated(Place start, Quotes quotes, std::string_view kind) {
  const int last_line = line_;
  met_end_ = at_end() && !kind.empty() && (kind == "string" || quotes.count == 3);
  line_ = start.line;
  line_start_ = text_.data() + start.line_offset;
  cursor_ = line_start_ + start.column + 1;
  if (kind.empty()) fail("f-string: expecting '}'");
  fail(std::string(quotes.count == 3 ? "unterminated triple-quoted " : "unterminated ") +
       std::string(kind) + " literal (detected at line " + std::to_string(last_line) + ")");
}

TokenKind Tokenizer::scan_fstring_start(bool is_raw) {
  const Quotes quotes = scan_opening_quotes();
  if (fstrings_.size() == max_fstrings) fail("too many nested f-strings");
  fstrings_.push_back({quotes, token_start_, is_raw});
  return TokenKind::FstringStart;
}

TokenKind Tokenizer::scan_fstring_text() {
  Fstring& fstring = fstrings_.back();
  begin_token();
  if (cursor_[0] == '{' && cursor_[1] != '{') {
    open_field(fstring);
    return scan();
  }
  if (at_quotes(fstring.quotes)) {
    cursor_ += fstring.quotes.count;
    fstrings_.pop_back();
    return TokenKind::FstringEnd;
  }
  bool in_named_escape = false;
  while (!at_quotes(fstring.quotes)) {
    const char c = *cursor_;
    if (c == '{' || c == '}') return scan_fstring_brace(fstring, in_named_escape);
    if (at_end() || (c == '\n' && fstring.quotes.count == 1)) {
      if (at_end() || !fstring.in_format_spec) {
        fail_unterminated(fstring.start, fstring.quotes, "f-string");
      }
      fstring.in_text = false;
      fstring.in_format_spec = false;
      break;
    }
    ++cursor_;
    if (c == '\n') begin_line();
    if (c == '\\') in_named_escape = scan_fstring_escape(fstring) || in_named_escape;
  }
  return TokenKind::FstringMiddle;
}

// Every brace ends a run of text; a doubled one leaves one of the two in it.
TokenKind Tokenizer::scan_fstring_brace(Fstring& fstring, bool in_named_escape) {
  const char brace = *cursor_;
  const bool may_be_doubled = brace == '{' ? !fstring.in_format_spec : fstring.open_fields == 0;
  if (brace == '}' && in_named_escape) {
    ++cursor_;
  } else if (cursor_[1] == brace && may_be_doubled) {
    cursor_ += 2;
    token_trim_ = 1;
  } else if (brace == '{') {
    open_field(fstring);
  } else {
    fstring.in_text = false;
    fstring.in_format_spec = false;
  }
  return TokenKind::FstringMiddle;
}

// Reads what follows a backslash. Returns true if it opens `\N{`.
bool Tokenizer::scan_fstring_escape(const Fstring& fstring) {
  if (*cursor_ == '\r') ++cursor_;
  if (at_end()) return false;
  const char c = *cursor_++;
  if (c == '{' || c == '}') {
    if (!fstring.is_raw) {
      warnings_.push_back(describe(DiagnosticKind::SyntaxWarning,
                                   std::string("invalid escape sequence '\\") + c + "'"));
    }
    --cursor_;
  } else if (c == '\n') {
    begin_line();
  } else if (c == 'N' && *cursor_ == '{' && !fstring.is_raw) {
    ++cursor_;
    return true;
  }
  return false;
}

void Tokenizer::open_field(Fstring& fstring) {
  if (++fstring.open_fields > max_fields) fail("f-string: expressions nested too deeply");
  fstring.in_text = false;
  fstring.in_format_spec = false;
}

}  // namespace pyassay::syntax
