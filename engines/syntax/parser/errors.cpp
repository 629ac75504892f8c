// Chooses and places the error of a failed parse.
#include <algorithm>

#include "syntax/lexer/source.hpp"
#include "syntax/parser/parser.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax::parser {
namespace {

// From a count of bytes to a count of characters; it may reach one past the end of the line.
int character_offset(std::string_view line, int byte_offset) {
  if (byte_offset <= 0) return byte_offset;
  const auto bytes = static_cast<size_t>(byte_offset);
  return count_characters(replace_invalid_utf8(line.substr(0, bytes))) +
         (bytes > line.size() ? 1 : 0);
}

}  // namespace

// Parses again, looking for a mistake with a name.
Diagnostic Parser::diagnose() {
  const Mark furthest = token_count_ - 1;
  position_ = 0;
  memoizing_ = true;
  diagnosing_ = true;
  try {
    root();
  } catch (const TokenizerFailure& failure) {
    return locate_failure(failure);
  } catch (const Failure& failure) {
    return prefer_tokenizer_error(failure.diagnostic);
  }
  const TokenKind found = tokens_[furthest].kind;
  if (found == TokenKind::Indent || found == TokenKind::Dedent) {
    return locate_token(DiagnosticKind::IndentationError, token_count_ - 1,
                        found == TokenKind::Indent ? "unexpected indent" : "unexpected unindent");
  }
  return prefer_tokenizer_error(
      locate(DiagnosticKind::SyntaxError, span_of(furthest), "invalid syntax"));
}

// A broken token further on, or a bracket left open, is the likelier cause of a parser's error.
Diagnostic Parser::prefer_tokenizer_error(Diagnostic error) {
  if (error.kind == DiagnosticKind::MemoryError) return error;
  try {
    for (Token token; token.kind != TokenKind::EndMarker;) tokenizer_.next(token);
  } catch (const TokenizerFailure& failure) {
    if (tokenizer_.is_in_fstring()) return error;
    if (failure.cause == TokenizerFailure::Cause::Described) return failure.diagnostic;
    const auto* bracket = tokenizer_.innermost_bracket();
    if (bracket != nullptr && bracket->line < tokens_.back().span.line) return unclosed_bracket();
  }
  return error;
}

Diagnostic Parser::locate(DiagnosticKind kind, Span span, std::string message) const {
  std::string_view line = line_of(tokenizer_.text(), span.line);
  // CPython keeps the line end only while its tokenizer is still on that line.
  if (span.line < tokenizer_.line() && line.ends_with('\n')) line.remove_suffix(1);
  return {kind,
          std::move(message),
          span.line,
          character_offset(line, span.column + 1),
          span.end_line,
          character_offset(line, span.end_column + 1),
          replace_invalid_utf8(line)};
}

Diagnostic Parser::locate_token(DiagnosticKind kind, Mark mark, std::string message) const {
  Span span = span_of(mark);
  if (span.line < 0) span.line = span.end_line = tokenizer_.line();
  if (span.column < 0) span = {span.line, tokenizer_.column() - 1, span.end_line, -2};
  return locate(kind, span, std::move(message));
}

Diagnostic Parser::locate_failure(const TokenizerFailure& failure) const {
  const Diagnostic& found = failure.diagnostic;
  const int line = tokenizer_.line();
  switch (failure.cause) {
    case TokenizerFailure::Cause::Described: break;
    case TokenizerFailure::Cause::EndOfInput:
      if (tokenizer_.innermost_bracket() != nullptr) return unclosed_bracket();
      return locate_token(found.kind, token_count_ - 1, "unexpected EOF while parsing");
    case TokenizerFailure::Cause::Dedent:
      return locate_token(found.kind, token_count_ - 1, found.message);
    case TokenizerFailure::Cause::Indentation:
      return locate(found.kind, {line, 0, line, -1}, found.message);
    case TokenizerFailure::Cause::Continuation:
      return locate(found.kind, {line, tokenizer_.column() - 1, line, -1}, found.message);
  }
  return found;
}

Diagnostic Parser::unclosed_bracket() const {
  const auto [opening, line, column] = *tokenizer_.innermost_bracket();
  return locate(DiagnosticKind::SyntaxError, {line, column, line, -1},
                std::string("'").append(1, opening).append("' was never closed"));
}

void Parser::fail_at(Span span, std::string message) const {
  throw Failure{locate(DiagnosticKind::SyntaxError, span, std::move(message))};
}

// From `start` to as far as the tokenizer has read.
void Parser::fail_from(Span start, std::string message) const {
  fail_at({start.line, start.column, tokenizer_.line(), tokenizer_.column() - 1},
          std::move(message));
}

void Parser::fail_at_furthest(std::string message, DiagnosticKind kind) const {
  throw Failure{locate_token(kind, token_count_ - 1, std::move(message))};
}

void Parser::fail_at_next(std::string message) {
  peek();
  throw Failure{locate_token(DiagnosticKind::SyntaxError, position_, std::move(message))};
}

void Parser::require(TokenKind wanted, std::string_view spelling) {
  if (!accept(wanted)) fail_at(span_of(position_), "expected '" + std::string(spelling) + "'");
}

void Parser::fail_version(int minor, std::string_view subject) const {
  fail_at_furthest(std::string(subject) + " only supported in Python 3." + std::to_string(minor) +
                   " and greater");
}

std::string describe(const ExprNode& expression) {
  switch (expression.node_kind) {
    case Kind::Attribute: return "attribute";
    case Kind::Subscript: return "subscript";
    case Kind::Starred: return "starred";
    case Kind::Name: return "name";
    case Kind::List: return "list";
    case Kind::Tuple: return "tuple";
    case Kind::Lambda: return "lambda";
    case Kind::Call: return "function call";
    case Kind::GeneratorExp: return "generator expression";
    case Kind::Yield:
    case Kind::YieldFrom: return "yield expression";
    case Kind::Await: return "await expression";
    case Kind::ListComp: return "list comprehension";
    case Kind::SetComp: return "set comprehension";
    case Kind::DictComp: return "dict comprehension";
    case Kind::Dict: return "dict literal";
    case Kind::Set: return "set display";
    case Kind::JoinedStr:
    case Kind::FormattedValue: return "f-string expression";
    case Kind::Compare: return "comparison";
    case Kind::IfExp: return "conditional expression";
    case Kind::NamedExpr: return "named expression";
    case Kind::Constant:
      switch (expression.as<Constant>().value.kind) {
        case LiteralKind::None: return "None";
        case LiteralKind::False: return "False";
        case LiteralKind::True: return "True";
        case LiteralKind::Ellipsis: return "ellipsis";
        default: return "literal";
      }
    default: return "expression";
  }
}

}  // namespace pyassay::syntax::parser
