// What stands in brackets: tuples, lists, sets, dictionaries and comprehensions.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

ExprNode* Parser::parenthesized() {
  const Mark start = position_++;
  if (accept(TokenKind::RightParenthesis)) return make<Tuple>(start);
  const bool is_yield = at(TokenKind::Yield);
  if (ExprNode* first = is_yield ? yield_expression() : star_named_expression()) {
    if (!is_yield && at(TokenKind::Comma)) {
      const Expressions items = rest_of_items(first, &Parser::star_named_expression);
      if (accept(TokenKind::RightParenthesis)) return make<Tuple>(start, items);
    } else if (!first->is<Starred>()) {
      if (accept(TokenKind::RightParenthesis)) return first;
      const auto clauses = is_yield ? Sequence<Comprehension*>{} : comprehension_clauses();
      if (!clauses.empty() && accept(TokenKind::RightParenthesis)) {
        return make<GeneratorExp>(start, first, clauses);
      }
    }
  }
  if (diagnosing_) {
    check_group(start);
    check_comprehension(start);
  }
  return rewind(start);
}

ExprNode* Parser::bracketed() {
  const Mark start = position_++;
  if (accept(TokenKind::RightBracket)) return make<List>(start);
  if (ExprNode* first = star_named_expression()) {
    if (at_comprehension() && !first->is<Starred>()) {
      const auto clauses = comprehension_clauses();
      if (accept(TokenKind::RightBracket)) return make<ListComp>(start, first, clauses);
    } else {
      const Expressions items = rest_of_items(first, &Parser::star_named_expression);
      if (accept(TokenKind::RightBracket)) return make<List>(start, items);
    }
  }
  if (diagnosing_) check_comprehension(start);
  return rewind(start);
}

ExprNode* Parser::braced() {
  const Mark start = position_++;
  if (accept(TokenKind::RightBrace)) return make<Dict>(start);
  if (at(TokenKind::DoubleStar)) return dictionary(start, nullptr);
  const bool may_be_key = !at(TokenKind::Star) && !at_name_before(TokenKind::ColonEqual);
  if (ExprNode* first = star_named_expression()) {
    if (may_be_key && at(TokenKind::Colon)) return dictionary(start, first);
    if (at_comprehension() && !first->is<Starred>()) {
      const auto clauses = comprehension_clauses();
      if (accept(TokenKind::RightBrace)) return make<SetComp>(start, first, clauses);
    } else {
      const Expressions items = rest_of_items(first, &Parser::star_named_expression);
      if (accept(TokenKind::RightBrace)) return make<Set>(start, items);
    }
  }
  if (diagnosing_) check_comprehension(start);
  return rewind(start);
}

// Continues at the colon after `first_key`, or at `**` if that is null.
ExprNode* Parser::dictionary(Mark start, ExprNode* first_key) {
  Collector<ExprNode*> keys(arena());
  Collector<ExprNode*> values(arena());
  for (ExprNode* key = first_key;;) {
    ExprNode* value = key != nullptr ? dictionary_value()
                                     : after(TokenKind::DoubleStar, [&] { return bitwise_or(); });
    if (value == nullptr) return rewind(start);
    if (keys.empty() && at_comprehension() && (key != nullptr || diagnosing_)) {
      const auto clauses = comprehension_clauses();
      if (!accept(TokenKind::RightBrace)) return rewind(start);
      if (key == nullptr) {
        fail_at(span_of(start + 1), "dict unpacking cannot be used in dict comprehension");
      }
      return make<DictComp>(start, key, value, clauses);
    }
    keys.add(key);
    values.add(value);
    if (!accept(TokenKind::Comma) || at(TokenKind::RightBrace)) break;
    key = expression();
    if (key != nullptr && !at(TokenKind::Colon)) {
      fail_at({key->span.line, key->span.end_column - 1, key->span.end_line, -1},
              "':' expected after dictionary key");
    }
  }
  if (!accept(TokenKind::RightBrace)) return rewind(start);
  return make<Dict>(start, keys.finish(), values.finish());
}

// The colon and what follows it.
ExprNode* Parser::dictionary_value() {
  const Mark colon = position_++;
  if (at_any(TokenKind::RightBrace, TokenKind::Comma)) {
    fail_at(span_of(colon), "expression expected after dictionary key and ':'");
  }
  if (starred_operand() != nullptr) {
    fail_from(span_of(colon + 1), "cannot use a starred expression in a dictionary value");
  }
  return expression();
}

Sequence<Comprehension*> Parser::comprehension_clauses() {
  Collector<Comprehension*> clauses(arena());
  while (Comprehension* clause = comprehension_clause()) clauses.add(clause);
  return clauses.finish();
}

Comprehension* Parser::comprehension_clause() {
  const Mark start = position_;
  const bool is_async = accept(TokenKind::Async);
  if (!accept(TokenKind::For)) return rewind(start);
  const Nesting nesting(*this);
  const Mark target_start = position_;
  ExprNode* target = star_targets();
  if (target == nullptr || !accept(TokenKind::In)) {
    if (diagnosing_) check_loop_target(target_start);
    return rewind(start);
  }
  ExprNode* iterable = disjunction();
  if (iterable == nullptr) return rewind(start);
  Collector<ExprNode*> conditions(arena());
  while (ExprNode* condition = after(TokenKind::If, [&] { return disjunction(); })) {
    conditions.add(condition);
  }
  if (is_async) require_version(6, "Async comprehensions are");
  return tree_.make<Comprehension>({}, target, iterable, conditions.finish(), is_async ? 1 : 0);
}

}  // namespace pyassay::syntax::parser
