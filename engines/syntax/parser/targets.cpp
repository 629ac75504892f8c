// What can be assigned to or deleted. A target is parsed as an expression and then converted.
#include "syntax/items.hpp"
#include "syntax/parser/parser.hpp"

namespace pyassay::syntax::parser {
namespace {

// The first part of `expression` that cannot be a target.
const ExprNode* find_invalid_target(const ExprNode& expression, TargetUse use) {
  switch (expression.node_kind) {
    case Kind::Name:
    case Kind::Attribute:
    case Kind::Subscript: return nullptr;
    case Kind::Tuple:
    case Kind::List:
      for (const ExprNode* element : items_of(expression)) {
        if (const ExprNode* invalid = find_invalid_target(*element, use)) return invalid;
      }
      return nullptr;
    case Kind::Starred:
      if (use == TargetUse::Deletion) return &expression;
      return find_invalid_target(*expression.as<Starred>().value, use);
    case Kind::Compare: {
      // The head of a loop, `target in iterable`, reads as a comparison.
      if (use != TargetUse::Loop) return &expression;
      const auto& comparison = expression.as<Compare>();
      if (comparison.ops.front() != CompareOperator::In) return nullptr;
      return find_invalid_target(*comparison.left, use);
    }
    default: return &expression;
  }
}

void set_context(ExprNode& target, Context context) {
  switch (target.node_kind) {
    case Kind::Name: target.as<Name>().ctx = context; break;
    case Kind::Attribute: target.as<Attribute>().ctx = context; break;
    case Kind::Subscript: target.as<Subscript>().ctx = context; break;
    case Kind::Starred:
      target.as<Starred>().ctx = context;
      set_context(*target.as<Starred>().value, context);
      break;
    default:
      (target.is<Tuple>() ? target.as<Tuple>().ctx : target.as<List>().ctx) = context;
      for (ExprNode* element : items_of(target)) set_context(*element, context);
  }
}

}  // namespace

ExprNode* Parser::star_targets() {
  ExprNode* target = tuple_or_single(&Parser::star_target);
  if (target != nullptr && target->is<Tuple>()) target->as<Tuple>().ctx = Context::Store;
  return target;
}

ExprNode* Parser::star_target() {
  const Mark start = position_;
  const bool is_starred = accept(TokenKind::Star);
  ExprNode* target = primary();
  if (target == nullptr || !convert_to_target(*target, Context::Store)) return rewind(start);
  return is_starred ? make<Starred>(start, target, Context::Store) : target;
}

ExprNode* Parser::deletion_target() {
  const Mark start = position_;
  ExprNode* target = primary();
  return target != nullptr && convert_to_target(*target, Context::Del) ? target : rewind(start);
}

bool Parser::convert_to_target(ExprNode& expression, Context context) {
  const TargetUse use = context == Context::Del ? TargetUse::Deletion : TargetUse::Assignment;
  if (find_invalid_target(expression, use) != nullptr) return false;
  set_context(expression, context);
  return true;
}

void Parser::reject_target(const ExprNode* expression, TargetUse use) {
  const ExprNode* invalid = expression != nullptr ? find_invalid_target(*expression, use) : nullptr;
  if (invalid == nullptr) return;
  fail_at(invalid->span, (use == TargetUse::Deletion ? "cannot delete " : "cannot assign to ") +
                             describe(*invalid));
}

// `start` is just after `for`.
void Parser::check_loop_target(Mark start) {
  position_ = start;
  reject_target(star_expressions(), TargetUse::Loop);
}

// Looks for a faulty assignment in the statement that starts here.
void Parser::check_assignment() {
  const Mark start = position_;
  const auto at_annotation = [&] {
    return after(TokenKind::Colon, [&] { return expression(); }) != nullptr;
  };
  if (at_any(TokenKind::LeftParenthesis, TokenKind::LeftBracket)) {
    const ExprNode* display = atom();
    if (display != nullptr && (display->is<Tuple>() || display->is<List>()) && at_annotation()) {
      fail_at(display->span,
              "only single target (not " + describe(*display) + ") can be annotated");
    }
    position_ = start;
  }
  if (ExprNode* first = star_named_expression(); first != nullptr && at(TokenKind::Comma)) {
    rest_of_items(first, &Parser::star_named_expression);
    while (star_named_expression() != nullptr) accept(TokenKind::Comma);
    if (at_annotation()) fail_at(first->span, "only single target (not tuple) can be annotated");
  }
  position_ = start;
  if (const ExprNode* target = expression(); target != nullptr && at_annotation()) {
    fail_at(target->span, "illegal target for annotation");
  }

  position_ = start;
  Mark after_targets = start;
  while (star_targets() != nullptr && accept(TokenKind::Equal)) after_targets = position_;
  position_ = after_targets;
  const bool is_yield = at(TokenKind::Yield);
  if (const ExprNode* target = yield_or_star_expressions();
      target != nullptr && at(TokenKind::Equal)) {
    if (is_yield) fail_at(target->span, "assignment to yield expression not possible");
    reject_target(target, TargetUse::Assignment);
  }

  position_ = start;
  if (const ExprNode* target = star_expressions();
      target != nullptr && augmented_operator(kind()) &&
      after(kind(), [&] { return yield_or_star_expressions(); }) != nullptr) {
    fail_at(target->span,
            "'" + describe(*target) + "' is an illegal expression for augmented assignment");
  }
  position_ = start;
}

}  // namespace pyassay::syntax::parser
