// The arguments of a call or of a class definition.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

ExprNode* Parser::call(Mark start, ExprNode* function) {
  const Mark parenthesis = position_++;
  if (accept(TokenKind::RightParenthesis)) return make<Call>(start, function);

  // The first argument may turn out to be the element of a generator expression.
  ExprNode* first = nullptr;
  if (diagnosing_ ||
      (!at_any(TokenKind::Star, TokenKind::DoubleStar) && !at_name_before(TokenKind::Equal))) {
    first = plain_named_expression();
    if (first == nullptr && !diagnosing_) return rewind(parenthesis);
  }
  if (first != nullptr && at_comprehension()) {
    const auto clauses = comprehension_clauses();
    if (accept(TokenKind::RightParenthesis)) {
      ExprNode* generator = make<GeneratorExp>(parenthesis, first, clauses);
      return make<Call>(start, function, arena().copy(&generator, 1));
    }
    if (!diagnosing_) return rewind(parenthesis);
  }
  if (diagnosing_) {
    check_comprehension(parenthesis);
    position_ = parenthesis + 1;
    first = nullptr;
  }
  CallArguments found;
  if (!arguments(found, first)) return rewind(parenthesis);
  return make<Call>(start, function, found.positional, found.keywords);
}

// Everything up to and including the closing parenthesis. On failure the caller rewinds.
bool Parser::arguments(CallArguments& result, ExprNode* first) {
  const Mark start = position_;
  if (argument_list(result, first)) accept(TokenKind::Comma);
  if (accept(TokenKind::RightParenthesis)) return true;
  if (diagnosing_) {
    position_ = start;
    check_arguments();
  }
  return false;
}

// The longest run of arguments in a valid order; `first` is one that has been parsed already.
bool Parser::argument_list(CallArguments& result, ExprNode* first) {
  Collector<ExprNode*> positional(arena());
  Collector<Keyword*> keywords(arena());
  bool after_double_star = false;
  const auto add_argument = [&] {
    const Mark start = position_;
    ExprNode* value = nullptr;
    if (at(TokenKind::Star)) {
      if (!after_double_star) value = starred_expression();
    } else if (keywords.empty() && !at(TokenKind::DoubleStar) &&
               !at_name_before(TokenKind::Equal)) {
      value = plain_named_expression();
      if (value != nullptr && at(TokenKind::Equal)) value = rewind(start);
    }
    if (value != nullptr) {
      positional.add(value);
      return true;
    }
    Keyword* keyword = keyword_argument();
    if (keyword == nullptr) return false;
    after_double_star = after_double_star || keyword->arg == nullptr;
    keywords.add(keyword);
    return true;
  };
  if (first != nullptr) {
    positional.add(first);
  } else if (!add_argument()) {
    return false;
  }
  while (accept(TokenKind::Comma)) {
    if (add_argument()) continue;
    --position_;
    break;
  }
  result = {positional.finish(), keywords.finish()};
  return true;
}

ExprNode* Parser::starred_expression() {
  const Mark start = position_;
  if (!accept(TokenKind::Star)) return nullptr;
  ExprNode* value = expression();
  if (value == nullptr) fail_at_furthest("Invalid star expression");
  if (diagnosing_) {
    if (const ExprNode* assigned = after(TokenKind::Equal, [&] { return expression(); })) {
      fail_at(join(span_of(start), assigned->span), "cannot assign to iterable argument unpacking");
    }
  }
  return make<Starred>(start, value);
}

// `name=value` or `**value`.
Keyword* Parser::keyword_argument() {
  if (diagnosing_) check_keyword_argument();
  const Mark start = position_;
  const Identifier keyword = name();
  ExprNode* value = after(keyword != nullptr ? TokenKind::Equal : TokenKind::DoubleStar,
                          [&] { return expression(); });
  if (value == nullptr) return rewind(start);
  return make<Keyword>(start, keyword, value);
}

}  // namespace pyassay::syntax::parser
