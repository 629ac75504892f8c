// The statements that fit on one logical line.
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {
namespace {

bool is_single_target(const ExprNode& expression) {
  return expression.is<Name>() || expression.is<Attribute>() || expression.is<Subscript>();
}

}  // namespace

std::optional<Operator> augmented_operator(TokenKind kind) {
  switch (kind) {
    case TokenKind::PlusEqual: return Operator::Add;
    case TokenKind::MinusEqual: return Operator::Sub;
    case TokenKind::StarEqual: return Operator::Mult;
    case TokenKind::AtEqual: return Operator::MatMult;
    case TokenKind::SlashEqual: return Operator::Div;
    case TokenKind::PercentEqual: return Operator::Mod;
    case TokenKind::AmpersandEqual: return Operator::BitAnd;
    case TokenKind::BarEqual: return Operator::BitOr;
    case TokenKind::CaretEqual: return Operator::BitXor;
    case TokenKind::LeftShiftEqual: return Operator::LShift;
    case TokenKind::RightShiftEqual: return Operator::RShift;
    case TokenKind::DoubleStarEqual: return Operator::Pow;
    case TokenKind::DoubleSlashEqual: return Operator::FloorDiv;
    default: return std::nullopt;
  }
}

// One line's statements. After a failure, `statements` may hold some of them.
bool Parser::simple_statements(Collector<StmtNode*>& statements) {
  const Mark start = position_;
  while (StmtNode* statement = simple_statement()) {
    statements.add(statement);
    const bool has_semicolon = accept(TokenKind::Semicolon);
    if (accept(TokenKind::Newline)) return true;
    if (!has_semicolon) break;
  }
  position_ = start;
  return false;
}

StmtNode* Parser::simple_statement() {
  const Mark start = position_;
  switch (const TokenKind keyword = kind()) {
    case TokenKind::Pass: return make<Pass>(position_++);
    case TokenKind::Break: return make<Break>(position_++);
    case TokenKind::Continue: return make<Continue>(position_++);
    case TokenKind::Return: ++position_; return make<Return>(start, star_expressions());
    case TokenKind::Raise: return raise_statement();
    case TokenKind::Del: return delete_statement();
    case TokenKind::Import: return import_statement();
    case TokenKind::From: return import_from();
    case TokenKind::Yield:
      if (diagnosing_) check_assignment();
      return make<Expr>(start, yield_expression());
    case TokenKind::Assert: {
      ExprNode* test = after(keyword, [&] { return expression(); });
      if (test == nullptr) return nullptr;
      return make<Assert>(start, test, after(TokenKind::Comma, [&] { return expression(); }));
    }
    case TokenKind::Global:
    case TokenKind::Nonlocal: {
      ++position_;
      const auto names = comma_separated([&] { return name(); });
      if (names.empty()) return rewind(start);
      if (keyword == TokenKind::Global) return make<Global>(start, names);
      return make<Nonlocal>(start, names);
    }
    default:
      if (at_word("type") && next_is(TokenKind::Name)) {
        if (StmtNode* alias = type_alias()) return alias;
      }
      return expression_statement();
  }
}

// An expression, which may turn out to be the target of an assignment.
StmtNode* Parser::expression_statement() {
  const Mark start = position_;
  ExprNode* first = star_expressions();
  const Mark end = position_;
  if (first != nullptr) {
    if (StmtNode* statement = assignment(start, first)) return statement;
  }
  if (diagnosing_) {
    position_ = start;
    check_assignment();
  }
  position_ = end;
  return first != nullptr ? make<Expr>(start, first) : nullptr;
}

// On failure the caller rewinds.
StmtNode* Parser::assignment(Mark start, ExprNode* first) {
  if (at(TokenKind::Colon)) return annotated_assignment(start, first);
  if (const auto op = augmented_operator(kind())) {
    if (!is_single_target(*first)) return nullptr;
    if (op == Operator::MatMult) require_version(5, "The '@' operator is");
    ExprNode* value = after(kind(), [&] { return yield_or_star_expressions(); });
    if (value == nullptr) return nullptr;
    convert_to_target(*first, Context::Store);
    return make<AugAssign>(start, first, *op, value);
  }
  if (!at(TokenKind::Equal)) return nullptr;
  Collector<ExprNode*> targets(arena());
  ExprNode* value = first;
  while (at(TokenKind::Equal)) {
    if (!convert_to_target(*value, Context::Store)) return nullptr;
    targets.add(value);
    value = after(TokenKind::Equal, [&] { return yield_or_star_expressions(); });
    if (value == nullptr) return nullptr;
  }
  return make<Assign>(start, targets.finish(), value, type_comment());
}

StmtNode* Parser::annotated_assignment(Mark start, ExprNode* target) {
  if (!is_single_target(*target)) return nullptr;
  const bool is_simple = position_ == start + 1;
  ExprNode* annotation = after(TokenKind::Colon, [&] { return expression(); });
  if (annotation == nullptr) return nullptr;
  ExprNode* value = after(TokenKind::Equal, [&] { return yield_or_star_expressions(); });
  require_version(6,
                  is_simple ? "Variable annotation syntax is" : "Variable annotations syntax is");
  convert_to_target(*target, Context::Store);
  return make<AnnAssign>(start, target, annotation, value, is_simple ? 1 : 0);
}

StmtNode* Parser::type_alias() {
  const Mark start = position_++;
  ExprNode* target = make<Name>(start + 1, name(), Context::Store);
  const auto generics = type_parameters();
  ExprNode* value = after(TokenKind::Equal, [&] { return expression(); });
  if (value == nullptr) return rewind(start);
  require_version(12, "Type statement is");
  return make<TypeAlias>(start, target, generics, value);
}

StmtNode* Parser::raise_statement() {
  const Mark start = position_++;
  ExprNode* exception = expression();
  ExprNode* cause =
      exception != nullptr ? after(TokenKind::From, [&] { return expression(); }) : nullptr;
  return make<Raise>(start, exception, cause);
}

StmtNode* Parser::delete_statement() {
  const Mark start = position_++;
  if (ExprNode* first = deletion_target()) {
    const Expressions targets = rest_of_items(first, &Parser::deletion_target);
    if (at_any(TokenKind::Semicolon, TokenKind::Newline)) return make<Delete>(start, targets);
  }
  if (diagnosing_) {
    position_ = start + 1;
    reject_target(star_expressions(), TargetUse::Deletion);
  }
  return rewind(start);
}

StmtNode* Parser::import_statement() {
  const Mark start = position_++;
  if (diagnosing_) {
    if (!comma_separated([&] { return dotted_name(); }).empty() &&
        after(TokenKind::From, [&] { return dotted_name(); }) != nullptr) {
      fail_from(span_of(start), "Did you mean to use 'from ... import ...' instead?");
    }
    position_ = start + 1;
  }
  const auto names = comma_separated([&] { return alias(true); });
  if (names.empty()) return rewind(start);
  return make<Import>(start, names);
}

StmtNode* Parser::import_from() {
  const Mark start = position_++;
  int level = 0;
  for (; at_any(TokenKind::Dot, TokenKind::Ellipsis); ++position_) {
    level += static_cast<int>(peek().length);
  }
  const Identifier module = dotted_name();
  if ((module == nullptr && level == 0) || !accept(TokenKind::Import)) return rewind(start);
  const auto names = imported_names();
  if (names.empty()) return rewind(start);
  return make<ImportFrom>(start, module, names, level);
}

// On failure the caller rewinds.
Sequence<Alias*> Parser::imported_names() {
  if (at(TokenKind::Star)) {
    Alias* everything = make<Alias>(position_++, tree_.intern("*"));
    return arena().copy(&everything, 1);
  }
  const bool is_parenthesized = accept(TokenKind::LeftParenthesis);
  const auto names = comma_separated([&] { return alias(false); });
  if (names.empty()) return {};
  const bool has_trailing_comma = accept(TokenKind::Comma);
  if (is_parenthesized) return accept(TokenKind::RightParenthesis) ? names : Sequence<Alias*>{};
  if (!has_trailing_comma) return names;
  if (diagnosing_ && at(TokenKind::Newline)) {
    fail_at_furthest("trailing comma not allowed without surrounding parentheses");
  }
  return {};
}

Alias* Parser::alias(bool is_dotted) {
  const Mark start = position_;
  const Identifier imported = is_dotted ? dotted_name() : name();
  if (imported == nullptr) return nullptr;
  return make<Alias>(start, imported, after(TokenKind::As, [&] { return name(); }));
}

Identifier Parser::dotted_name() {
  const Identifier first = name();
  if (first == nullptr || !at(TokenKind::Dot)) return first;
  std::string path(first->text);
  while (const Identifier part = after(TokenKind::Dot, [&] { return name(); })) {
    path += '.';
    path += part->text;
  }
  return tree_.intern(path);
}

}  // namespace pyassay::syntax::parser
