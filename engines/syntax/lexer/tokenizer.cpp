// The tokenizer's main loop: lines, indentation, comments, names and operators.
#include "syntax/lexer/tokenizer.hpp"

#include <cstring>

#include "syntax/lexer/characters.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace {

using Cause = TokenizerFailure::Cause;

constexpr size_t max_indents = 99;
constexpr size_t max_brackets = 200;
constexpr int tab_width = 8;

std::string quoted(char c) { return {'\'', c, '\''}; }

std::string unprintable_message(char32_t code_point) {
  return "invalid non-printable character U+" + hexadecimal(code_point, 4, true);
}

const char* skip_blanks(const char* position) {
  while (*position == ' ' || *position == '\t') ++position;
  return position;
}

}  // namespace

Tokenizer::Tokenizer(std::string text, TokenizerOptions options, std::vector<Diagnostic>& warnings)
    : text_(std::move(text)),
      options_(std::move(options)),
      warnings_(warnings),
      cursor_(text_.data()),
      end_(cursor_ + text_.size()),
      line_start_(cursor_) {}

void Tokenizer::next(Token& token) {
  token_trim_ = 0;
  token_has_columns_ = true;
  last_kind_ = !fstrings_.empty() && fstrings_.back().in_text ? scan_fstring_text() : scan();
  token.kind = last_kind_;
  token.bracket_depth = static_cast<uint8_t>(brackets_.size());
  token.is_ascii = token_is_ascii_;
  token.offset = token_offset_;
  token.length = static_cast<uint32_t>(cursor_ - token_trim_ - text_.data()) - token_offset_;
  token.span = token_has_columns_ ? Span{token_start_.line, token_start_.column, line_, column()}
                                  : Span{line_, -1, line_, -1};
}

std::string_view Tokenizer::current_line() const {
  const std::string_view rest(line_start_, end_);
  const size_t length = rest.find('\n');
  return length == std::string_view::npos ? rest : rest.substr(0, length + 1);
}

bool Tokenizer::has_met_end() const {
  if (met_end_ || failed_) return met_end_;
  return at_end() && last_kind_ != TokenKind::Newline && last_kind_ != TokenKind::String &&
         last_kind_ != TokenKind::FstringEnd;
}

void Tokenizer::close_blocks() {
  pending_indents_ -= static_cast<int>(indents_.size());
  indents_.clear();
}

// Called just after a "\n". The end of the text does not count as a line.
bool Tokenizer::begin_line() {
  if (at_end()) [[unlikely]] {
    const size_t size = text_.size();
    if (met_end_ || !options_.read_line || !options_.read_line(text_)) {
      met_end_ = true;
      return false;
    }
    cursor_ = text_.data() + size;
    end_ = text_.data() + text_.size();
  }
  ++line_;
  line_start_ = cursor_;
  return true;
}

void Tokenizer::begin_token() {
  token_offset_ = static_cast<uint32_t>(cursor_ - text_.data());
  token_start_ = {line_, static_cast<uint32_t>(line_start_ - text_.data()), column()};
}

TokenKind Tokenizer::scan() {
  while (true) {
    if (at_line_start_) line_is_blank_ = !read_indentation();
    if (pending_indents_ != 0) return pending_indentation_token();
    while (*cursor_ == ' ' || *cursor_ == '\t' || *cursor_ == '\f') ++cursor_;
    begin_token();
    if (*cursor_ == '#') {
      cursor_ += std::strcspn(cursor_, "\r\n");
      if (options_.type_comments && scan_type_comment()) return last_kind_;
      if (options_.extra_tokens) return TokenKind::Comment;
    }
    const char c = *cursor_;
    if (is_digit(c) || (c == '.' && is_digit(cursor_[1]))) return scan_number();
    if (may_be_name_part(c)) return scan_name();
    switch (c) {
      case '\r':
        if (cursor_[1] != '\n') return scan_operator();
        ++cursor_;
        [[fallthrough]];
      case '\n':
        ++cursor_;
        at_line_start_ = true;
        if (!line_is_blank_ && brackets_.empty()) return TokenKind::Newline;
        if (options_.extra_tokens) return TokenKind::LineBreak;
        break;
      case '\\': join_lines(); break;
      case '"':
      case '\'': return scan_string();
      case '\0':
        if (!at_end()) fail("source code cannot contain null bytes");
        met_end_ = true;
        if (!brackets_.empty()) stop(Cause::EndOfInput, DiagnosticKind::SyntaxError, {});
        token_has_columns_ = false;
        return TokenKind::EndMarker;
      default: return scan_operator();
    }
  }
}

// Returns false for a line with no code.
bool Tokenizer::read_indentation() {
  at_line_start_ = false;
  begin_line();
  Indentation indentation;
  int width_before_backslash = 0;
  while (true) {
    const char* first = cursor_;
    const char* position = first;
    while (*position == ' ') ++position;
    cursor_ = position;
    indentation.wide += static_cast<int>(position - first);
    indentation.narrow += static_cast<int>(position - first);
    if (*cursor_ == '\t') {
      indentation = {(indentation.wide / tab_width + 1) * tab_width, indentation.narrow + 1};
      ++cursor_;
    } else if (*cursor_ == '\f') {
      indentation = {};
      ++cursor_;
    } else if (*cursor_ == '\\') {
      if (width_before_backslash == 0) width_before_backslash = indentation.wide;
      join_lines();
    } else {
      break;
    }
  }
  if (*cursor_ == '#' || *cursor_ == '\n' || *cursor_ == '\r') return false;
  if (width_before_backslash != 0) indentation = {width_before_backslash, width_before_backslash};
  if (brackets_.empty()) change_indentation(indentation);
  return true;
}

void Tokenizer::change_indentation(Indentation indentation) {
  const auto current = [&] { return indents_.empty() ? Indentation{} : indents_.back(); };
  bool is_consistent = false;
  if (indentation.wide > current().wide) {
    if (indents_.size() == max_indents) {
      stop(Cause::Indentation, DiagnosticKind::IndentationError, "too many levels of indentation");
    }
    is_consistent = indentation.narrow > current().narrow;
    indents_.push_back(indentation);
    ++pending_indents_;
  } else {
    for (; indentation.wide < current().wide; --pending_indents_) indents_.pop_back();
    if (indentation.wide != current().wide) {
      cursor_ = line_start_ + current_line().size();
      stop(Cause::Dedent, DiagnosticKind::IndentationError,
           "unindent does not match any outer indentation level");
    }
    is_consistent = indentation.narrow == current().narrow;
  }
  if (!is_consistent) {
    stop(Cause::Indentation, DiagnosticKind::TabError,
         "inconsistent use of tabs and spaces in indentation");
  }
}

void Tokenizer::join_lines() {
  ++cursor_;
  if (*cursor_ == '\r') ++cursor_;
  if (*cursor_ != '\n') {
    if (!at_end()) ++cursor_;
    stop(Cause::Continuation, DiagnosticKind::SyntaxError,
         "unexpected character after line continuation character");
  }
  ++cursor_;
  if (!begin_line()) stop(Cause::EndOfInput, DiagnosticKind::SyntaxError, {});
}

TokenKind Tokenizer::pending_indentation_token() {
  const bool is_indent = pending_indents_ > 0;
  pending_indents_ += is_indent ? -1 : 1;
  begin_token();
  token_has_columns_ = options_.extra_tokens;
  if (is_indent && options_.extra_tokens) {
    token_offset_ = token_start_.line_offset;
    token_start_.column = 0;
  }
  return is_indent ? TokenKind::Indent : TokenKind::Dedent;
}

// If the comment just read is a type comment, narrows the token to its text and sets `last_kind_`.
bool Tokenizer::scan_type_comment() {
  constexpr std::string_view marker = "type:";
  constexpr std::string_view ignore = "ignore";
  const char* comment = text_.data() + token_offset_;
  const char* start = skip_blanks(comment + 1);
  if (!std::string_view(start, cursor_).starts_with(marker)) return false;
  start = skip_blanks(start + marker.size());
  last_kind_ = TokenKind::TypeComment;
  if (std::string_view(start, cursor_).starts_with(ignore) &&
      (start[ignore.size()] == '_' || !may_be_name_part(start[ignore.size()]))) {
    last_kind_ = TokenKind::TypeIgnore;
    start += ignore.size();
  } else {
    // The grammar wants a line end after a type comment on a line of its own.
    line_is_blank_ = false;
  }
  token_offset_ += static_cast<uint32_t>(start - comment);
  token_start_.column += static_cast<int>(start - comment);
  return true;
}

TokenKind Tokenizer::scan_name() {
  const char* start = cursor_;
  const char* position = start;
  while (is_ascii_name_part(*position)) ++position;
  token_is_ascii_ = !is_beyond_ascii(*position);
  if (!token_is_ascii_) [[unlikely]] {
    while (may_be_name_part(*position)) ++position;
    cursor_ = position;
    if (!options_.extra_tokens) check_name();
    return TokenKind::Name;
  }
  cursor_ = position;
  if ((*position != '"' && *position != '\'') || position - start > 2) return TokenKind::Name;

  const char first = to_lower(start[0]);
  const char second = to_lower(position[-1]);
  const bool is_raw = first == 'r' || second == 'r';
  const char other = first == 'r' ? second : first;
  const bool is_single = position - start == 1;
  if (!is_single && (!is_raw || first == second)) return TokenKind::Name;
  if (other == 'f') return scan_fstring_start(is_raw);
  if (other == 'b' || (is_single && (is_raw || other == 'u'))) return scan_string();
  return TokenKind::Name;
}

void Tokenizer::check_name() {
  const std::string_view name(text_.data() + token_offset_, cursor_);
  if (const auto problem = find_invalid_utf8(name)) fail("(unicode error) " + problem->message);
  for (size_t position = 0; position < name.size();) {
    const size_t start = position;
    const char32_t code_point = next_code_point(name, position);
    if (start == 0 ? is_identifier_start(code_point) : is_identifier_part(code_point)) continue;
    cursor_ = name.data() + position;
    if (!is_printable(code_point)) fail(unprintable_message(code_point));
    fail("invalid character '" + std::string(name.substr(start, position - start)) + "' (U+" +
         hexadecimal(code_point, 4, true) + ")");
  }
}

TokenKind Tokenizer::scan_operator() {
  const char c = *cursor_;
  if (c == ':' && !fstrings_.empty()) {
    Fstring& fstring = fstrings_.back();
    if (fstring.open_fields > 0 && fstring.open_brackets == fstring.open_fields) {
      fstring.in_text = true;
      fstring.in_format_spec = true;
      ++cursor_;
      return TokenKind::Colon;
    }
  }
  const auto [kind, length] = match_operator(cursor_);
  cursor_ += length;
  switch (kind) {
    case TokenKind::LeftParenthesis:
    case TokenKind::LeftBracket:
    case TokenKind::LeftBrace: open_bracket(c); break;
    case TokenKind::RightParenthesis:
    case TokenKind::RightBracket:
    case TokenKind::RightBrace: close_bracket(c); break;
    case TokenKind::Operator:
      if (!is_printable(static_cast<char32_t>(c))) {
        fail(unprintable_message(static_cast<char32_t>(c)));
      }
      break;
    default: break;
  }
  return kind;
}

void Tokenizer::open_bracket(char opening) {
  if (brackets_.size() == max_brackets) fail("too many nested parentheses");
  brackets_.push_back({opening, line_, token_start_.column});
  if (!fstrings_.empty()) ++fstrings_.back().open_brackets;
}

void Tokenizer::close_bracket(char closing) {
  Fstring* fstring = fstrings_.empty() ? nullptr : &fstrings_.back();
  const bool ends_field = fstring != nullptr && fstring->open_brackets == fstring->open_fields;
  if (fstring != nullptr && fstring->open_brackets == 0 && closing == '}') {
    fail("f-string: single '}' is not allowed");
  }
  if (!brackets_.empty()) {
    const Bracket bracket = brackets_.back();
    brackets_.pop_back();
    const char expected = bracket.opening == '(' ? ')' : bracket.opening == '[' ? ']' : '}';
    if (closing != expected && !options_.extra_tokens) {
      if (ends_field && bracket.opening == '{') fail("f-string: unmatched " + quoted(closing));
      fail("closing parenthesis " + quoted(closing) + " does not match opening parenthesis " +
           quoted(bracket.opening) +
           (bracket.line == line_ ? "" : " on line " + std::to_string(bracket.line)));
    }
  } else if (!options_.extra_tokens) {
    fail("unmatched " + quoted(closing));
  }
  if (fstring == nullptr) return;
  if (--fstring->open_brackets < 0) fail("f-string: unmatched " + quoted(closing));
  if (closing == '}' && ends_field) {
    --fstring->open_fields;
    fstring->in_text = true;
    fstring->in_format_spec = false;
  }
}

// Points at the last character read.
Diagnostic Tokenizer::describe(DiagnosticKind kind, std::string message) const {
  const int offset = count_characters(replace_invalid_utf8({line_start_, cursor_}));
  std::string_view line = current_line();
  if (line.ends_with('\n')) line.remove_suffix(1);
  return {kind, std::move(message), line_, offset, line_, offset, replace_invalid_utf8(line)};
}

void Tokenizer::fail(std::string message) {
  stop(Cause::Described, DiagnosticKind::SyntaxError, std::move(message));
}

void Tokenizer::fail_after(const char* position, std::string message) {
  cursor_ = position;
  fail(std::move(message));
}

void Tokenizer::stop(Cause cause, DiagnosticKind kind, std::string message) {
  failed_ = true;
  throw TokenizerFailure{cause, describe(kind, std::move(message))};
}

}  // namespace pyassay::syntax
