// The `match` statement and its patterns.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {

StmtNode* Parser::match_statement() {
  const Mark start = position_++;
  ExprNode* subject = tuple_or_single(&Parser::star_named_expression);
  if (subject == nullptr || subject->is<Starred>()) return rewind(start);
  check_header(start, {});
  if (!accept(TokenKind::Colon) || !accept(TokenKind::Newline) || !accept(TokenKind::Indent)) {
    return rewind(start);
  }
  Collector<MatchCase*> cases(arena());
  while (MatchCase* clause = match_case()) cases.add(clause);
  if (cases.empty() || !accept(TokenKind::Dedent)) return rewind(start);
  require_version(10, "Pattern matching is");
  return tree_.make<Match>(statement_span(start), subject, cases.finish());
}

MatchCase* Parser::match_case() {
  if (!at_word("case")) return nullptr;
  const Mark start = position_++;
  PatternNode* wanted = open_pattern();
  if (wanted == nullptr) return rewind(start);
  ExprNode* guard = after(TokenKind::If, [&] { return named_expression(); });
  const Block body = suite(start);
  if (body.empty()) return rewind(start);
  return tree_.make<MatchCase>({}, wanted, guard, body);
}

// One pattern, or a sequence without brackets.
PatternNode* Parser::open_pattern() {
  const Mark start = position_;
  const auto items = comma_separated([&] { return maybe_star_pattern(); });
  if (items.empty()) return nullptr;
  if (accept(TokenKind::Comma) || items.size() > 1) return make<MatchSequence>(start, items);
  return items.front()->is<MatchStar>() ? rewind(start) : items.front();
}

PatternNode* Parser::maybe_star_pattern() {
  const Mark start = position_;
  if (!accept(TokenKind::Star)) return pattern();
  if (at_word("_")) {
    ++position_;
    return make<MatchStar>(start);
  }
  const Identifier captured = capture_name();
  if (captured == nullptr) return rewind(start);
  return make<MatchStar>(start, captured);
}

PatternNode* Parser::pattern() {
  const Mark start = position_;
  PatternNode* result = closed_pattern();
  if (result == nullptr) return nullptr;
  Collector<PatternNode*> alternatives(arena());
  alternatives.add(result);
  while (PatternNode* next = after(TokenKind::Bar, [&] { return closed_pattern(); })) {
    alternatives.add(next);
  }
  if (alternatives.size() > 1) result = make<MatchOr>(start, alternatives.finish());

  if (const Identifier captured = after(TokenKind::As, [&] { return capture_name(); })) {
    return make<MatchAs>(start, result, captured);
  }
  if (diagnosing_ && accept(TokenKind::As)) {
    if (at_word("_")) fail_at(span_of(position_), "cannot use '_' as a target");
    if (const ExprNode* target = at(TokenKind::Name) ? nullptr : expression()) {
      fail_at(target->span, "invalid pattern target");
    }
    --position_;
  }
  return result;
}

PatternNode* Parser::closed_pattern() {
  const Mark start = position_;
  switch (kind()) {
    case TokenKind::LeftParenthesis: return sequence_pattern(TokenKind::RightParenthesis);
    case TokenKind::LeftBracket: return sequence_pattern(TokenKind::RightBracket);
    case TokenKind::LeftBrace: return mapping_pattern();
    case TokenKind::None:
    case TokenKind::True:
    case TokenKind::False: return make<MatchSingleton>(start, atom()->as<Constant>().value);
    case TokenKind::Name: break;
    default: {
      ExprNode* value = literal_expression();
      return value != nullptr ? make<MatchValue>(start, value) : nullptr;
    }
  }
  if (at_word("_")) return make<MatchAs>(position_++);
  if (const Identifier captured = capture_name()) return make<MatchAs>(start, nullptr, captured);
  ExprNode* value = name_or_attribute();
  if (at(TokenKind::LeftParenthesis)) return class_pattern(start, value);
  if (value->is<Name>() || at_any(TokenKind::Dot, TokenKind::Equal)) return rewind(start);
  return make<MatchValue>(start, value);
}

Identifier Parser::capture_name() {
  if (!at(TokenKind::Name) || at_word("_") || next_is(TokenKind::Dot) ||
      next_is(TokenKind::LeftParenthesis) || next_is(TokenKind::Equal)) {
    return nullptr;
  }
  return name();
}

ExprNode* Parser::literal_expression() {
  if (at_any(TokenKind::String, TokenKind::FstringStart, TokenKind::None, TokenKind::True,
             TokenKind::False)) {
    return atom();
  }
  const Mark start = position_;
  ExprNode* real = signed_number();
  if (real == nullptr || !at_any(TokenKind::Plus, TokenKind::Minus)) return real;
  const auto is_imaginary = [](const ExprNode* value) {
    return value->as<Constant>().value.kind == LiteralKind::Imaginary;
  };
  if (const ExprNode* magnitude = real->is<UnaryOp>() ? real->as<UnaryOp>().operand : real;
      is_imaginary(magnitude)) {
    fail_at(magnitude->span, "real number required in complex literal");
  }
  const Operator op = at(TokenKind::Plus) ? Operator::Add : Operator::Sub;
  ExprNode* imaginary = after(kind(), [&] { return number(); });
  if (imaginary == nullptr) return rewind(start);
  if (!is_imaginary(imaginary))
    fail_at(imaginary->span, "imaginary number required in complex literal");
  return make<BinOp>(start, real, op, imaginary);
}

ExprNode* Parser::signed_number() {
  const Mark start = position_;
  ExprNode* magnitude = after(TokenKind::Minus, [&] { return number(); });
  return magnitude != nullptr ? make<UnaryOp>(start, UnaryOperator::USub, magnitude) : number();
}

// The current token is a name.
ExprNode* Parser::name_or_attribute() {
  const Mark start = position_;
  ExprNode* value = atom();
  while (const Identifier attribute = after(TokenKind::Dot, [&] { return name(); })) {
    value = make<Attribute>(start, value, attribute);
  }
  return value;
}

// Also a pattern in parentheses.
PatternNode* Parser::sequence_pattern(TokenKind closing) {
  const Mark start = position_++;
  const auto items = comma_separated([&] { return maybe_star_pattern(); });
  const bool has_trailing_comma = !items.empty() && accept(TokenKind::Comma);
  const bool is_group =
      closing == TokenKind::RightParenthesis && items.size() == 1 && !has_trailing_comma;
  if ((is_group && items.front()->is<MatchStar>()) || !accept(closing)) return rewind(start);
  return is_group ? items.front() : make<MatchSequence>(start, items);
}

PatternNode* Parser::mapping_pattern() {
  const Mark start = position_++;
  Collector<ExprNode*> keys(arena());
  Collector<PatternNode*> values(arena());
  Identifier rest = nullptr;
  while (rest == nullptr && !at(TokenKind::RightBrace)) {
    if (accept(TokenKind::DoubleStar)) {
      rest = capture_name();
      if (rest == nullptr) return rewind(start);
    } else {
      ExprNode* key = at(TokenKind::Name) ? name_or_attribute() : literal_expression();
      if (key == nullptr || key->is<Name>()) return rewind(start);
      PatternNode* value = after(TokenKind::Colon, [&] { return pattern(); });
      if (value == nullptr) return rewind(start);
      keys.add(key);
      values.add(value);
    }
    if (!accept(TokenKind::Comma)) break;
  }
  if (!accept(TokenKind::RightBrace)) return rewind(start);
  return make<MatchMapping>(start, keys.finish(), values.finish(), rest);
}

PatternNode* Parser::class_pattern(Mark start, ExprNode* type) {
  ++position_;
  Collector<PatternNode*> positional(arena());
  Collector<Identifier> attributes(arena());
  Collector<PatternNode*> attribute_patterns(arena());
  while (!at(TokenKind::RightParenthesis)) {
    if (at_name_before(TokenKind::Equal)) {
      attributes.add(name());
      attribute_patterns.add(after(TokenKind::Equal, [&] { return pattern(); }));
      if (attribute_patterns.back() == nullptr) return rewind(start);
    } else if (attributes.empty()) {
      positional.add(pattern());
      if (positional.back() == nullptr) return rewind(start);
    } else {
      const auto late =
          diagnosing_ ? comma_separated([&] { return pattern(); }) : Sequence<PatternNode*>{};
      if (late.empty()) return rewind(start);
      fail_at(join(late.front()->span, late.back()->span),
              "positional patterns follow keyword patterns");
    }
    if (!accept(TokenKind::Comma)) break;
  }
  if (!accept(TokenKind::RightParenthesis)) return rewind(start);
  return make<MatchClass>(start, type, positional.finish(), attributes.finish(),
                          attribute_patterns.finish());
}

}  // namespace pyassay::syntax::parser
