// Common mistakes in expressions. Each check throws if it finds one, and else consumes nothing.
#include <algorithm>

#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {
namespace {

constexpr const char* meant_comparison =
    "invalid syntax. Maybe you meant '==' or ':=' instead of '='?";
constexpr const char* bare_generator = "Generator expression must be parenthesized";

bool is_python2_statement(std::string_view word) { return word == "print" || word == "exec"; }

bool is_soft_keyword(std::string_view word) {
  return word == "_" || word == "case" || word == "match" || word == "type";
}

Span through_clauses(const ExprNode& element, Sequence<Comprehension*> clauses) {
  const Comprehension& last = *clauses.back();
  return join(element.span, (last.ifs.empty() ? last.iter : last.ifs.back())->span);
}

bool has_double_star(Sequence<Keyword*> keywords) {
  return std::any_of(keywords.begin(), keywords.end(),
                     [](const Keyword* keyword) { return keyword->arg == nullptr; });
}

}  // namespace

ExprNode* Parser::diagnosed_expression() {
  if (diagnosing_) {
    const Nesting nesting(*this);
    check_missing_comma();
    check_conditional();
    check_print_statement();
  }
  return plain_expression();
}

void Parser::check_missing_comma() {
  const Mark start = position_;
  if (at(TokenKind::Name) && (next_is(TokenKind::String) || is_soft_keyword(text(start)))) return;
  if (const ExprNode* first = disjunction()) {
    diagnosing_ = false;
    const ExprNode* second = plain_expression();
    diagnosing_ = true;
    const bool is_statement = first->is<Name>() && is_python2_statement(first->as<Name>().id->text);
    if (second != nullptr && !is_statement && tokens_[position_ - 1].bracket_depth > 0) {
      fail_at(join(first->span, second->span), "invalid syntax. Perhaps you forgot a comma?");
    }
  }
  position_ = start;
}

void Parser::check_conditional() {
  const Mark start = position_;
  if (const ExprNode* body = disjunction()) {
    const ExprNode* test = after(TokenKind::If, [&] { return disjunction(); });
    if (test != nullptr && !at_any(TokenKind::Else, TokenKind::Colon)) {
      fail_at(join(body->span, test->span), "expected 'else' after 'if' expression");
    }
  }
  position_ = start;
}

void Parser::check_print_statement() {
  const Mark start = position_;
  if (!at(TokenKind::Name) || next_is(TokenKind::LeftParenthesis)) return;
  ++position_;
  const ExprNode* operands = star_expressions();
  if (operands != nullptr && is_python2_statement(text(start))) {
    const std::string word(text(start));
    fail_at(join(span_of(start), operands->span),
            "Missing parentheses in call to '" + word + "'. Did you mean " + word + "(...)?");
  }
  position_ = start;
}

ExprNode* Parser::diagnosed_named_expression() {
  const Mark start = position_;
  if (at_name_before(TokenKind::ColonEqual)) return plain_named_expression();
  if (const ExprNode* target = expression();
      target != nullptr && after(TokenKind::ColonEqual, [&] { return expression(); }) != nullptr) {
    fail_at(target->span, "cannot use assignment expressions with " + describe(*target));
  }
  position_ = start;
  const bool is_name = at_name_before(TokenKind::Equal);
  const ExprNode* left = at_display() ? nullptr : bitwise_or();
  const ExprNode* right =
      left != nullptr ? after(TokenKind::Equal, [&] { return bitwise_or(); }) : nullptr;
  if (right != nullptr && !at_any(TokenKind::Equal, TokenKind::ColonEqual)) {
    if (is_name) fail_at(join(left->span, right->span), meant_comparison);
    fail_at(left->span,
            "cannot assign to " + describe(*left) + " here. Maybe you meant '==' instead of '='?");
  }
  position_ = start;
  return plain_named_expression();
}

// Whether a list, tuple, generator expression, True, False or None starts here.
bool Parser::at_display() {
  if (at_any(TokenKind::True, TokenKind::False, TokenKind::None)) return true;
  if (!at_any(TokenKind::LeftParenthesis, TokenKind::LeftBracket)) return false;
  const Mark start = position_;
  const ExprNode* found = atom();
  const bool is_display =
      found != nullptr && found->span == span_from(start) && !found->is<ListComp>();
  position_ = start;
  return is_display;
}

void Parser::check_group(Mark start) {
  position_ = start + 1;
  if (const ExprNode* starred = starred_expression()) {
    if (at(TokenKind::RightParenthesis))
      fail_at(starred->span, "cannot use starred expression here");
  } else if (after(TokenKind::DoubleStar, [&] { return expression(); }) != nullptr &&
             at(TokenKind::RightParenthesis)) {
    fail_at(span_of(start + 1), "cannot use double starred expression here");
  }
  position_ = start;
}

// `start` is an opening bracket.
void Parser::check_comprehension(Mark start) {
  position_ = start + 1;
  if (const ExprNode* starred = starred_expression();
      starred != nullptr && !comprehension_clauses().empty()) {
    fail_at(starred->span, "iterable unpacking cannot be used in comprehension");
  }
  position_ = start + 1;
  const bool in_parentheses = tokens_[start].kind == TokenKind::LeftParenthesis;
  if (ExprNode* first = in_parentheses ? nullptr : star_named_expression();
      first != nullptr && at(TokenKind::Comma)) {
    const Span comma = span_of(position_);
    const Expressions items = rest_of_items(first, &Parser::star_named_expression);
    if (!comprehension_clauses().empty()) {
      fail_at(join(first->span, items.size() > 1 ? items.back()->span : comma),
              "did you forget parentheses around the comprehension target?");
    }
  }
  position_ = start;
}

void Parser::check_keyword_argument() {
  const Mark start = position_;
  if (at_any(TokenKind::True, TokenKind::False, TokenKind::None) && next_is(TokenKind::Equal)) {
    fail_at(join(span_of(start), span_of(start + 1)),
            "cannot assign to " + std::string(text(start)));
  }
  if (at_name_before(TokenKind::Equal)) {
    position_ += 2;
    const Span assignment = span_from(start);
    if (at_any(TokenKind::Comma, TokenKind::RightParenthesis)) {
      fail_at(assignment, "expected argument value expression");
    }
    if (expression() != nullptr && !comprehension_clauses().empty()) {
      fail_at(assignment, meant_comparison);
    }
  } else if (const ExprNode* target = expression()) {
    if (at(TokenKind::Equal)) {
      fail_at(join(target->span, span_of(position_)),
              "expression cannot contain assignment, perhaps you meant \"==\"?");
    }
  } else if (after(TokenKind::DoubleStar, [&] { return expression(); }) != nullptr) {
    if (const ExprNode* value = after(TokenKind::Equal, [&] { return expression(); })) {
      fail_at(join(span_of(start), value->span), "cannot assign to keyword argument unpacking");
    }
  }
  position_ = start;
}

void Parser::check_arguments() {
  const Mark start = position_;
  CallArguments found;
  if (!argument_list(found)) return;
  const Mark end = position_;
  if (!found.keywords.empty() && accept(TokenKind::Comma) && at(TokenKind::Star)) {
    comma_separated([&] { return starred_expression(); });
    fail_from(span_of(end), "iterable argument unpacking follows keyword argument unpacking");
  }

  position_ = start;
  CallArguments following;
  if (const ExprNode* element = expression()) {
    if (const auto clauses = comprehension_clauses();
        !clauses.empty() && accept(TokenKind::Comma)) {
      argument_list(following);
      fail_at(through_clauses(*element, clauses), bare_generator);
    }
  }
  position_ = end;
  if (const auto clauses = comprehension_clauses();
      !clauses.empty() && found.positional.size() > 1) {
    fail_at(through_clauses(*found.positional.back(), clauses), bare_generator);
  }
  position_ = end;
  if (accept(TokenKind::Comma)) {
    if (const ExprNode* element = expression()) {
      const auto clauses = comprehension_clauses();
      if (!clauses.empty()) fail_at(through_clauses(*element, clauses), bare_generator);
    }
    position_ = end + 1;
    if (argument_list(following)) {
      fail_at_furthest(has_double_star(found.keywords)
                           ? "positional argument follows keyword argument unpacking"
                           : "positional argument follows keyword argument");
    }
  }
  position_ = start;
}

}  // namespace pyassay::syntax::parser
