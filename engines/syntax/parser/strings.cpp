// String literals, their concatenation, and f-strings.
#include <algorithm>

#include "syntax/lexer/characters.hpp"
#include "syntax/lexer/literals.hpp"
#include "syntax/parser/parser.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax::parser {
namespace {

constexpr int no_conversion = -1;

bool has_prefix(std::string_view token, char letter) {
  for (const char c : token) {
    if (c == '"' || c == '\'') break;
    if (to_lower(c) == letter) return true;
  }
  return false;
}

bool is_bytes(const ExprNode* part) {
  return part->is<Constant>() && part->as<Constant>().value.kind == LiteralKind::Bytes;
}

// The text of a `{expression=}` field is shown without its comments.
std::string without_comments(std::string_view text) {
  std::string result;
  char open_quote = '\0';
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '#' && open_quote == '\0') {
      i = text.find('\n', i);
      if (i == std::string_view::npos) break;
    } else if (text[i] == '\\' && i + 1 < text.size()) {
      result += text[i++];
    } else if (text[i] == '"' || text[i] == '\'') {
      open_quote = open_quote == '\0' ? text[i] : open_quote == text[i] ? '\0' : open_quote;
    }
    result += text[i];
  }
  return result;
}

}  // namespace

ExprNode* Parser::strings() {
  const Mark start = position_;
  Collector<ExprNode*> parts(arena());
  bool is_formatted = false;
  size_t bytes_count = 0;
  size_t count = 0;
  for (; at_any(TokenKind::String, TokenKind::FstringStart); ++count) {
    ExprNode* part = at(TokenKind::String) ? string() : fstring();
    if (part == nullptr) break;
    if (const auto* joined = part->try_as<JoinedStr>()) {
      is_formatted = true;
      for (ExprNode* value : joined->values) parts.add(value);
    } else {
      bytes_count += is_bytes(part) ? 1 : 0;
      parts.add(part);
    }
  }
  if (count == 0) return nullptr;
  if (count == 1 && !is_formatted) return parts.back();
  if (bytes_count != 0 && bytes_count != count) {
    fail_at_furthest("cannot mix bytes and nonbytes literals");
  }
  return concatenate(parts.finish(), span_from(start), is_formatted);
}

ExprNode* Parser::string() {
  const Mark start = position_++;
  const std::string_view token = text(start);
  std::string_view body = token.substr(token.find(token.back()));
  const size_t quotes = body.size() >= 6 && body[1] == body[0] && body[2] == body[0] ? 3 : 1;
  body = body.substr(quotes, body.size() - 2 * quotes);
  const bool bytes = has_prefix(token, 'b');
  if (bytes && !is_ascii(body)) {
    fail_at(span_of(start), "bytes can only contain ASCII literal characters");
  }
  Constant* constant =
      text_constant(span_of(start), string_value(body, start, has_prefix(token, 'r'), bytes));
  if (bytes) constant->value.kind = LiteralKind::Bytes;
  if (token[0] == 'u') constant->kind = arena().make<Text>("u");
  return constant;
}

// `body` is part of the text of `token`. The result lives as long as the tree.
std::string_view Parser::string_value(std::string_view body, Mark token, bool is_raw,
                                      bool is_bytes) {
  if (const auto problem = find_invalid_utf8(body)) {
    fail_at_furthest("(unicode error) " + problem->message);
  }
  const auto offset = static_cast<size_t>(body.data() - tokenizer_.text().data());
  if (is_raw || body.find('\\') == std::string_view::npos) {
    return tree_.source.substr(offset, body.size());
  }
  const Unescaped unescaped = unescape(body, is_bytes);
  if (!unescaped.error.empty()) fail_at_furthest(unescaped.error);
  if (unescaped.warning && !memoizing_ && !warned_tokens_.contains(token)) {
    warned_tokens_.insert(token);
    const size_t backslash = offset + unescaped.warning->position;
    const char escaped = tree_.source[backslash + 1];
    // The tokenizer has warned of these already.
    if (tokens_[token].kind == TokenKind::String || (escaped != '{' && escaped != '}')) {
      const std::string_view before = text(token).substr(0, backslash - tokens_[token].offset);
      const int line =
          span_of(token).line + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
      const auto column = static_cast<int>(backslash - (tree_.source.rfind('\n', backslash) + 1));
      diagnostics_.warnings.push_back(locate(DiagnosticKind::SyntaxWarning,
                                             {line, column, line, column + 2},
                                             unescaped.warning->message));
    }
  }
  return arena().copy(unescaped.text);
}

ExprNode* Parser::fstring() {
  const Mark start = position_++;
  const Expressions parts = fstring_parts();
  if (!accept(TokenKind::FstringEnd)) return rewind(start);
  return make<JoinedStr>(start, decode_fstring_text(parts, has_prefix(text(start), 'r')));
}

// Until it is decoded, a run of text is a Constant whose `integer` is the mark of its token.
Expressions Parser::fstring_parts() {
  Collector<ExprNode*> parts(arena());
  while (true) {
    if (at(TokenKind::FstringMiddle)) {
      Literal undecoded;
      undecoded.integer = position_;
      parts.add(make<Constant>(position_++, undecoded));
    } else if (!at(TokenKind::LeftBrace) || !replacement_field(parts)) {
      return parts.finish();
    }
  }
}

// Drops the text that turns out to be empty.
Expressions Parser::decode_fstring_text(Expressions parts, bool is_raw) {
  size_t kept = 0;
  for (ExprNode* part : parts) {
    if (auto* constant = part->try_as<Constant>();
        constant != nullptr && constant->value.kind == LiteralKind::None) {
      const auto token = static_cast<Mark>(constant->value.integer);
      part = text_constant(part->span, string_value(text(token), token, is_raw, false));
      if (part->as<Constant>().value.text.empty()) continue;
    }
    parts[kept++] = part;
  }
  return parts.first(kept);
}

bool Parser::replacement_field(Collector<ExprNode*>& parts) {
  const Mark start = position_++;
  const auto fail = [&](const std::string& message) {
    if (diagnosing_) fail_at_next("f-string: " + message);
    position_ = start;
    return false;
  };
  const auto at_suffix = [&] {
    return at_any(TokenKind::Exclamation, TokenKind::Colon, TokenKind::RightBrace);
  };
  if (at(TokenKind::Equal) || at_suffix()) {
    return fail("valid expression required before '" + std::string(text(position_)) + "'");
  }
  ExprNode* value = yield_or_star_expressions();
  if (value == nullptr) return fail("expecting a valid expression after '{'");
  const bool shows_source = accept(TokenKind::Equal);
  if (!at_suffix()) {
    return fail(shows_source ? "expecting '!', or ':', or '}'"
                             : "expecting '=', or '!', or ':', or '}'");
  }
  const Mark suffix = position_;
  if (accept(TokenKind::Exclamation)) {
    if (at_any(TokenKind::Colon, TokenKind::RightBrace))
      return fail("missing conversion character");
    if (!accept(TokenKind::Name)) return fail("invalid conversion character");
    if (tokens_[suffix + 1].offset != tokens_[suffix].offset + 1) {
      // The misspelling is CPython's.
      fail_at(span_from(suffix),
              "f-string: conversion type must come right after the exclamanation mark");
    }
    if (!at_any(TokenKind::Colon, TokenKind::RightBrace)) return fail("expecting ':' or '}'");
  }
  ExprNode* spec = at(TokenKind::Colon) ? format_spec() : nullptr;
  if (!accept(TokenKind::RightBrace)) return fail("expecting '}', or format specs");

  int converted = conversion(suffix);
  if (shows_source) {
    if (converted == no_conversion && spec == nullptr) converted = 'r';
    const uint32_t first = tokens_[start].offset + 1;
    const std::string_view source = tree_.source.substr(first, tokens_[suffix].offset - first);
    const Span span{span_of(start).line, span_of(start).end_column, span_of(suffix).line,
                    span_of(suffix).column};
    parts.add(text_constant(span, arena().copy(without_comments(source))));
  }
  parts.add(make<FormattedValue>(start, value, converted, spec));
  return true;
}

// `suffix` is the token after a field's expression and any `=`.
int Parser::conversion(Mark suffix) {
  if (tokens_[suffix].kind != TokenKind::Exclamation) return no_conversion;
  const std::string_view letter = text(suffix + 1);
  if (letter != "s" && letter != "r" && letter != "a") {
    fail_at(span_of(suffix + 1), "f-string: invalid conversion character '" + std::string(letter) +
                                     "': expected 's', 'r', or 'a'");
  }
  return letter[0];
}

ExprNode* Parser::format_spec() {
  const Mark start = position_++;
  const Expressions parts = decode_fstring_text(fstring_parts(), false);
  return concatenate(parts, span_from(start), true);
}

// Merges neighbouring constants.
ExprNode* Parser::concatenate(Expressions parts, Span span, bool is_formatted) {
  size_t kept = 0;
  for (size_t i = 0; i < parts.size();) {
    ExprNode* part = parts[i++];
    if (auto* constant = part->try_as<Constant>()) {
      if (i < parts.size() && parts[i]->is<Constant>()) {
        std::string merged(constant->value.text);
        for (; i < parts.size() && parts[i]->is<Constant>(); ++i) {
          merged += parts[i]->as<Constant>().value.text;
        }
        constant->value.text = arena().copy(merged);
        constant->span = join(constant->span, parts[i - 1]->span);
      }
      if (!is_formatted) return constant;
      if (constant->value.text.empty()) continue;
    }
    parts[kept++] = part;
  }
  return tree_.make<JoinedStr>(span, parts.first(kept));
}

Constant* Parser::text_constant(Span span, std::string_view text) {
  Literal value;
  value.kind = LiteralKind::Str;
  value.text = text;
  return tree_.make<Constant>(span, value);
}

}  // namespace pyassay::syntax::parser
