// Expressions, from tuples down to atoms; operators by precedence climbing.
#include "syntax/lexer/literals.hpp"
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {
namespace {

struct Infix {
  Precedence precedence = Precedence::None;
  Operator op = Operator::Add;
};

constexpr auto infix_table = [] {
  std::array<Infix, 128> table{};
  const auto set = [&](TokenKind kind, Precedence precedence, Operator op = Operator::Add) {
    table[static_cast<size_t>(kind)] = {precedence, op};
  };
  using enum TokenKind;
  set(Or, Precedence::Or);
  set(And, Precedence::And);
  for (const TokenKind kind :
       {EqualEqual, NotEqual, Less, LessEqual, Greater, GreaterEqual, Is, In, Not}) {
    set(kind, Precedence::Compare);
  }
  set(Bar, Precedence::BitOr, ast::Operator::BitOr);
  set(Caret, Precedence::BitXor, ast::Operator::BitXor);
  set(Ampersand, Precedence::BitAnd, ast::Operator::BitAnd);
  set(LeftShift, Precedence::Shift, ast::Operator::LShift);
  set(RightShift, Precedence::Shift, ast::Operator::RShift);
  set(Plus, Precedence::Sum, ast::Operator::Add);
  set(Minus, Precedence::Sum, ast::Operator::Sub);
  set(Star, Precedence::Term, ast::Operator::Mult);
  set(Slash, Precedence::Term, ast::Operator::Div);
  set(DoubleSlash, Precedence::Term, ast::Operator::FloorDiv);
  set(Percent, Precedence::Term, ast::Operator::Mod);
  set(At, Precedence::Term, ast::Operator::MatMult);
  return table;
}();

}  // namespace

ExprNode* Parser::tuple_or_single(ExpressionRule item) {
  const Mark start = position_;
  ExprNode* first = (this->*item)();
  if (first == nullptr || !at(TokenKind::Comma)) return first;
  return make<Tuple>(start, rest_of_items(first, item));
}

// `first`, the items after it and any trailing comma.
Expressions Parser::rest_of_items(ExprNode* first, ExpressionRule item) {
  Collector<ExprNode*> items(arena());
  items.add(first);
  add_after_commas(items, [&] { return (this->*item)(); });
  accept(TokenKind::Comma);
  return items.finish();
}

ExprNode* Parser::yield_or_star_expressions() {
  return at(TokenKind::Yield) ? yield_expression() : star_expressions();
}

ExprNode* Parser::star_expression() {
  return at(TokenKind::Star) ? starred_operand() : expression();
}

ExprNode* Parser::star_named_expression() {
  return at(TokenKind::Star) ? starred_operand() : named_expression();
}

ExprNode* Parser::starred_operand() {
  const Mark start = position_;
  ExprNode* value = after(TokenKind::Star, [&] { return bitwise_or(); });
  return value != nullptr ? make<Starred>(start, value) : nullptr;
}

ExprNode* Parser::named_expression() {
  if (diagnosing_) return memoized(Rule::NamedExpression, &Parser::diagnosed_named_expression);
  return plain_named_expression();
}

ExprNode* Parser::plain_named_expression() {
  const Mark start = position_;
  if (!at_name_before(TokenKind::ColonEqual)) {
    ExprNode* value = expression();
    return value == nullptr || at(TokenKind::ColonEqual) ? rewind(start) : value;
  }
  ExprNode* target = make<Name>(start, name(), Context::Store);
  ExprNode* value = after(TokenKind::ColonEqual, [&] { return expression(); });
  if (value == nullptr) return rewind(start);
  require_version(8, "Assignment expressions are");
  return make<NamedExpr>(start, target, value);
}

ExprNode* Parser::expression() {
  return memoizing_ ? memoized(Rule::Expression, &Parser::diagnosed_expression)
                    : plain_expression();
}

ExprNode* Parser::plain_expression() {
  const Nesting nesting(*this);
  if (at(TokenKind::Lambda)) return lambda();
  const Mark start = position_;
  ExprNode* body = disjunction();
  if (body == nullptr || !at(TokenKind::If)) return body;
  const Mark body_end = position_;
  if (ExprNode* test = after(TokenKind::If, [&] { return disjunction(); })) {
    if (ExprNode* otherwise = after(TokenKind::Else, [&] { return expression(); })) {
      return make<IfExp>(start, test, body, otherwise);
    }
  }
  position_ = body_end;
  return body;
}

ExprNode* Parser::yield_expression() {
  const Mark start = position_++;
  if (ExprNode* source = after(TokenKind::From, [&] { return expression(); })) {
    return make<YieldFrom>(start, source);
  }
  return make<Yield>(start, star_expressions());
}

ExprNode* Parser::lambda() {
  const Mark start = position_++;
  Arguments* signature = parameters(TokenKind::Colon);
  if (signature == nullptr || !accept(TokenKind::Colon)) return rewind(start);
  if (diagnosing_ && at(TokenKind::FstringMiddle)) {
    fail_at(span_from(start), "f-string: lambda expressions are not allowed without parentheses");
  }
  ExprNode* body = expression();
  if (body == nullptr) return rewind(start);
  return make<Lambda>(start, signature, body);
}

ExprNode* Parser::disjunction() {
  return memoizing_ ? memoized(Rule::Disjunction, &Parser::plain_disjunction) : plain_disjunction();
}

ExprNode* Parser::bitwise_or() {
  return memoizing_ ? memoized(Rule::BitwiseOr, &Parser::plain_bitwise_or) : plain_bitwise_or();
}

ExprNode* Parser::operation(Precedence minimum) {
  const Mark start = position_;
  // An operator above the ceiling is one whose right operand has already failed to parse.
  Precedence ceiling = Precedence::Term;
  ExprNode* left = nullptr;
  if (minimum <= Precedence::Not && at(TokenKind::Not)) {
    const Nesting nesting(*this);
    ExprNode* operand = after(TokenKind::Not, [&] { return operation(Precedence::Not); });
    if (operand != nullptr) left = make<UnaryOp>(start, UnaryOperator::Not, operand);
    ceiling = Precedence::And;
  } else {
    left = factor();
  }
  while (left != nullptr) {
    const auto [precedence, op] = infix_table[static_cast<size_t>(kind())];
    if (precedence < minimum || precedence > ceiling) break;
    ceiling = precedence;
    ExprNode* combined = nullptr;
    if (precedence <= Precedence::Compare) {
      combined = precedence == Precedence::Compare ? comparison_chain(start, left)
                                                   : boolean_chain(start, left, precedence);
      ceiling = static_cast<Precedence>(static_cast<int>(precedence) - 1);
    } else if (ExprNode* right = after(kind(), [&] { return operation(tighter(ceiling)); })) {
      if (op == Operator::MatMult) require_version(5, "The '@' operator is");
      combined = make<BinOp>(start, left, op, right);
    }
    if (combined == nullptr) break;
    left = combined;
  }
  return left;
}

ExprNode* Parser::boolean_chain(Mark start, ExprNode* first, Precedence precedence) {
  const TokenKind word = kind();
  Collector<ExprNode*> values(arena());
  values.add(first);
  while (ExprNode* value = after(word, [&] { return operation(tighter(precedence)); })) {
    values.add(value);
  }
  if (values.size() == 1) return nullptr;
  const auto op = word == TokenKind::Or ? BoolOperator::Or : BoolOperator::And;
  return make<BoolOp>(start, op, values.finish());
}

ExprNode* Parser::comparison_chain(Mark start, ExprNode* first) {
  Collector<CompareOperator> operators(arena());
  Collector<ExprNode*> operands(arena());
  while (true) {
    const Mark before = position_;
    CompareOperator op{};
    ExprNode* operand = comparison_operator(op) ? bitwise_or() : nullptr;
    if (operand == nullptr) {
      position_ = before;
      break;
    }
    operators.add(op);
    operands.add(operand);
  }
  if (operands.empty()) return nullptr;
  return make<Compare>(start, first, operators.finish(), operands.finish());
}

bool Parser::comparison_operator(CompareOperator& result) {
  const TokenKind found = kind();
  ++position_;
  switch (found) {
    case TokenKind::EqualEqual: result = CompareOperator::Eq; return true;
    case TokenKind::Less: result = CompareOperator::Lt; return true;
    case TokenKind::LessEqual: result = CompareOperator::LtE; return true;
    case TokenKind::Greater: result = CompareOperator::Gt; return true;
    case TokenKind::GreaterEqual: result = CompareOperator::GtE; return true;
    case TokenKind::In: result = CompareOperator::In; return true;
    case TokenKind::Not: result = CompareOperator::NotIn; return accept(TokenKind::In);
    case TokenKind::Is:
      result = accept(TokenKind::Not) ? CompareOperator::IsNot : CompareOperator::Is;
      return true;
    case TokenKind::NotEqual: {
      result = CompareOperator::NotEq;
      const bool is_diamond = text(position_ - 1) == "<>";
      if ((options_.future_flags & future_barry_as_bdfl) == 0) return !is_diamond;
      if (!is_diamond) fail_at_furthest("with Barry as BDFL, use '<>' instead of '!='");
      return true;
    }
    default: return false;
  }
}

// Unary operators, `await` and `**`.
ExprNode* Parser::factor() {
  const Mark start = position_;
  const TokenKind first = kind();
  if (first == TokenKind::Minus || first == TokenKind::Plus || first == TokenKind::Tilde) {
    const Nesting nesting(*this);
    ExprNode* operand = after(first, [&] { return factor(); });
    if (operand == nullptr) return nullptr;
    const UnaryOperator op = first == TokenKind::Minus  ? UnaryOperator::USub
                             : first == TokenKind::Plus ? UnaryOperator::UAdd
                                                        : UnaryOperator::Invert;
    return make<UnaryOp>(start, op, operand);
  }
  const bool is_awaited = accept(TokenKind::Await);
  ExprNode* base = primary();
  if (base == nullptr) return rewind(start);
  if (is_awaited) {
    require_version(5, "Await expressions are");
    base = make<Await>(start, base);
  }
  if (!at(TokenKind::DoubleStar)) return base;
  const Nesting nesting(*this);
  ExprNode* exponent = after(TokenKind::DoubleStar, [&] { return factor(); });
  return exponent != nullptr ? make<BinOp>(start, base, Operator::Pow, exponent) : base;
}

ExprNode* Parser::primary() {
  return memoizing_ ? memoized(Rule::Primary, &Parser::plain_primary) : plain_primary();
}

ExprNode* Parser::plain_primary() {
  const Mark start = position_;
  ExprNode* value = atom();
  while (value != nullptr) {
    ExprNode* extended = nullptr;
    switch (kind()) {
      case TokenKind::Dot:
        if (const Identifier attribute = after(TokenKind::Dot, [&] { return name(); })) {
          extended = make<Attribute>(start, value, attribute);
        }
        break;
      case TokenKind::LeftParenthesis: extended = call(start, value); break;
      case TokenKind::LeftBracket:
        if (diagnosing_) check_comprehension(position_);
        extended = subscript(start, value);
        break;
      case TokenKind::LeftBrace:
        if (diagnosing_) check_comprehension(position_);
        break;
      default: break;
    }
    if (extended == nullptr) break;
    value = extended;
  }
  return value;
}

ExprNode* Parser::subscript(Mark start, ExprNode* value) {
  const Mark bracket = position_++;
  ExprNode* index = tuple_or_single(&Parser::slice);
  if (index != nullptr && index->is<Starred>()) {
    index = tree_.make<Tuple>(index->span, arena().copy(&index, 1));
  }
  if (index == nullptr || !accept(TokenKind::RightBracket)) return rewind(bracket);
  return make<Subscript>(start, value, index);
}

ExprNode* Parser::slice() {
  if (at(TokenKind::Star)) return starred_expression();
  if (at_name_before(TokenKind::ColonEqual)) return named_expression();
  const Mark start = position_;
  ExprNode* lower = expression();
  if (!accept(TokenKind::Colon)) {
    if (!diagnosing_) return lower;
    position_ = start;
    return named_expression();
  }
  ExprNode* upper = expression();
  ExprNode* step = accept(TokenKind::Colon) ? expression() : nullptr;
  return make<Slice>(start, lower, upper, step);
}

ExprNode* Parser::atom() {
  const Mark start = position_;
  switch (kind()) {
    case TokenKind::Name: return make<Name>(start, name());
    case TokenKind::Number: return number();
    case TokenKind::String:
    case TokenKind::FstringStart: return strings();
    case TokenKind::None: return singleton(LiteralKind::None);
    case TokenKind::True: return singleton(LiteralKind::True);
    case TokenKind::False: return singleton(LiteralKind::False);
    case TokenKind::Ellipsis: return singleton(LiteralKind::Ellipsis);
    case TokenKind::LeftParenthesis: return parenthesized();
    case TokenKind::LeftBracket: return bracketed();
    case TokenKind::LeftBrace: return braced();
    default: return nullptr;
  }
}

ExprNode* Parser::number() {
  if (!at(TokenKind::Number)) return nullptr;
  const Mark start = position_++;
  if (options_.feature_version < 6 && text(start).find('_') != std::string_view::npos) {
    fail_version(6, "Underscores in numeric literals are");
  }
  const Literal value = number_value(text(start), arena());
  const auto limit = static_cast<size_t>(options_.max_integer_digits);
  if (value.base == 10 && limit > 0 && value.text.size() > limit) {
    const int line = span_of(start).line;
    fail_at({line, -1, line, -1},
            "Exceeds the limit (" + std::to_string(limit) +
                " digits) for integer string conversion: value has " +
                std::to_string(value.text.size()) +
                " digits; use sys.set_int_max_str_digits() to increase the limit - Consider "
                "hexadecimal for huge integer literals to avoid decimal conversion limits.");
  }
  return make<Constant>(start, value);
}

ExprNode* Parser::singleton(LiteralKind kind) {
  Literal value;
  value.kind = kind;
  return make<Constant>(position_++, value);
}

}  // namespace pyassay::syntax::parser
