// Adapts the tokenizer's output to the conventions of the `tokenize` module.
#include "syntax/token_stream.hpp"

#include "syntax/unicode.hpp"

namespace pyassay::syntax {

TokenStream::TokenStream(ReadLine read_line, bool extra_tokens)
    : read_line_(std::move(read_line)),
      extra_tokens_(extra_tokens),
      tokenizer_({}, {extra_tokens, false, [this](std::string& text) { return append_line(text); }},
                 diagnostics.warnings) {}

bool TokenStream::append_line(std::string& text) {
  const std::string line = read_line_();
  if (line.empty()) return false;
  added_line_end_ = line.back() != '\n';
  text += line;
  if (added_line_end_) text += '\n';
  return true;
}

std::optional<StreamToken> TokenStream::next() {
  if (finished_) return std::nullopt;
  Token token;
  try {
    tokenizer_.next(token);
  } catch (const TokenizerFailure& failure) {
    diagnostics.error = locate(failure);
    finished_ = true;
    return std::nullopt;
  }
  finished_ = token.kind == TokenKind::EndMarker;
  return present(token);
}

StreamToken TokenStream::present(const Token& token) {
  const std::string_view source = tokenizer_.text();
  StreamToken result{token.kind, tokenizer_.text(token), token.span, {}};
  if (extra_tokens_ && (token.kind == TokenKind::EndMarker ||
                        (token.kind == TokenKind::Dedent && tokenizer_.unread_text().empty()))) {
    result.span = {token.span.line + 1, 0, token.span.line + 1, 0};
    return result;
  }
  const std::string_view last_line = tokenizer_.current_line();
  const auto last_line_offset = static_cast<size_t>(last_line.data() - source.data());
  const size_t first_line_offset = token.span.column < 0
                                       ? last_line_offset
                                       : token.offset - static_cast<size_t>(token.span.column);
  result.lines =
      source.substr(first_line_offset, last_line_offset + last_line.size() - first_line_offset);
  if (added_line_end_ && result.lines.ends_with('\n')) result.lines.remove_suffix(1);
  if (token.kind == TokenKind::EndMarker) {
    const size_t first = result.lines.find_first_not_of(" \t\f");
    if (first == std::string_view::npos || result.lines[first] == '#') result.lines = {};
  }
  if (token.span.column < 0) return result;

  const auto column_of = [&](size_t line_offset, size_t offset) {
    return count_characters(source.substr(line_offset, offset - line_offset));
  };
  result.span.column = column_of(first_line_offset, token.offset);
  result.span.end_column = column_of(last_line_offset, token.offset + token.length);
  if (token.kind == TokenKind::Newline && !extra_tokens_) {
    result.text.remove_suffix(1);
    --result.span.end_column;
  } else if ((token.kind == TokenKind::Newline || token.kind == TokenKind::LineBreak) &&
             added_line_end_) {
    result.text = {};
  } else if (extra_tokens_ && token.kind > TokenKind::Dedent && token.kind < TokenKind::Operator) {
    result.kind = TokenKind::Operator;
  } else if (!extra_tokens_ && token.kind == TokenKind::Name) {
    const TokenKind keyword = keyword_kind(result.text);
    if (keyword == TokenKind::Async || keyword == TokenKind::Await) result.kind = keyword;
  }
  return result;
}

Diagnostic TokenStream::locate(const TokenizerFailure& failure) const {
  Diagnostic diagnostic = failure.diagnostic;
  if (failure.cause == TokenizerFailure::Cause::Described) return diagnostic;
  diagnostic.end_line = -1;  // The exception has no end.
  if (failure.cause == TokenizerFailure::Cause::EndOfInput) {
    diagnostic.message = "unexpected EOF in multi-line statement";
    const bool is_continued = tokenizer_.text().ends_with("\\\n");
    diagnostic.offset = is_continued ? count_characters(tokenizer_.current_line()) : 0;
    diagnostic.text.reset();
  } else {
    diagnostic.offset = count_characters(*diagnostic.text) + 1;
  }
  return diagnostic;
}

}  // namespace pyassay::syntax
