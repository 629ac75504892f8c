// Replaces operations on constants by their results, using the runtime's own operations.
#include "runtime/folding/folder.hpp"

#include <algorithm>

#include "runtime/ast/meaning.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/operations.hpp"
#include "syntax/items.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::runtime {
namespace {

namespace ast = syntax::ast;
using ast::Kind;

// Only these are opposites for all operands: a class may define `==` and `!=` as it likes.
std::optional<ast::CompareOperator> opposite_of(ast::CompareOperator op) {
  using enum ast::CompareOperator;
  switch (op) {
    case Is: return IsNot;
    case IsNot: return Is;
    case In: return NotIn;
    case NotIn: return In;
    default: return std::nullopt;
  }
}

Result<Value> apply(Thread& thread, ast::UnaryOperator op, View operand) {
  switch (op) {
    case ast::UnaryOperator::Invert: return unary_operation(thread, UnaryOperator::Invert, operand);
    case ast::UnaryOperator::UAdd: return unary_operation(thread, UnaryOperator::Positive, operand);
    case ast::UnaryOperator::USub: return unary_operation(thread, UnaryOperator::Negative, operand);
    default: return boolean(!TRY(is_true(thread, operand)));
  }
}

// The operand that is only iterated or searched, and so need not be mutable.
ast::ExprNode** iterable_of(ast::Node& node) {
  if (auto* loop = node.try_as<ast::For>()) return &loop->iter;
  if (auto* clause = node.try_as<ast::Comprehension>()) return &clause->iter;
  auto* comparison = node.try_as<ast::Compare>();
  const bool searches =
      comparison != nullptr && (comparison->ops.back() == ast::CompareOperator::In ||
                                comparison->ops.back() == ast::CompareOperator::NotIn);
  return searches ? &comparison->comparators.back() : nullptr;
}

}  // namespace

Folder::Folder(Thread& thread, syntax::Unit& unit, int optimize, const FoldOptions& options)
    : thread_(thread),
      tree_(unit.tree),
      postpones_annotations_((unit.scopes.future_flags & syntax::future_annotations) != 0),
      is_debug_(optimize == 0),
      options_(options) {}

Result<std::vector<Value>> Folder::run() {
  Node* root = tree_.root;
  TRY(visit(root));
  return std::move(results_);
}

Status Folder::visit(Node*& node) {
  if (const auto* name = node->try_as<ast::Name>()) {
    if (name->id->text == "__debug__" && name->ctx == ast::Context::Load) {
      node = constant_for(*name, boolean(is_debug_));
    }
    return {};
  }
  // Programs can see whether these are folded: it decides the order of a set, and whether a tuple
  // after a type variable is a bound or constraints. So they always are.
  const bool was_enabled = options_.enabled;
  options_.enabled = was_enabled || node->is<ast::Set>() || node->is<ast::TypeVar>();
  const Status children = visit_children(*node);
  options_.enabled = was_enabled;
  TRY(children);

  if (Expression** iterable = iterable_of(*node)) *iterable = TRY(fold_iterable(**iterable));
  if (!options_.enabled) return {};
  switch (node->node_kind) {
    case Kind::UnaryOp:
    case Kind::BinOp:
    case Kind::Subscript:
    case Kind::Tuple: node = TRY(fold(node->as<Expression>())); break;
    case Kind::Module: keep_from_becoming_docstring(node->as<ast::Module>().body); break;
    case Kind::ClassDef: keep_from_becoming_docstring(node->as<ast::ClassDef>().body); break;
    case Kind::FunctionDef: keep_from_becoming_docstring(node->as<ast::FunctionDef>().body); break;
    case Kind::AsyncFunctionDef:
      keep_from_becoming_docstring(node->as<ast::AsyncFunctionDef>().body);
      break;
    default: break;
  }
  return {};
}

Status Folder::visit_children(Node& node) {
  const Node* skipped = postpones_annotations_ ? postponed_annotation(node) : nullptr;
  Status status;
  ast::for_each_child(node, [&](Node*& child) {
    if (!child->is<ast::Constant>() && child != skipped && !status.failed()) status = visit(child);
  });
  return status;
}

// Such an annotation is stored as it was written.
const ast::Node* Folder::postponed_annotation(const Node& node) {
  switch (node.node_kind) {
    case Kind::Arg: return node.as<ast::Arg>().annotation;
    case Kind::AnnAssign: return node.as<ast::AnnAssign>().annotation;
    case Kind::FunctionDef: return node.as<ast::FunctionDef>().returns;
    case Kind::AsyncFunctionDef: return node.as<ast::AsyncFunctionDef>().returns;
    default: return nullptr;
  }
}

// An opening `"a" + "b"` is compiled like `f"ab"`.
void Folder::keep_from_becoming_docstring(syntax::Sequence<ast::StmtNode*> body) {
  auto* statement = body.empty() ? nullptr : body.front()->try_as<ast::Expr>();
  const auto* constant = statement != nullptr ? statement->value->try_as<ast::Constant>() : nullptr;
  if (constant == nullptr || constant->value.kind != syntax::LiteralKind::Opaque ||
      !is<Str>(View::from_bits(constant->value.opaque))) {
    return;
  }
  statement->value =
      tree_.make<ast::JoinedStr>(statement->span, tree_.arena().copy(&statement->value, 1));
}

Result<ast::ExprNode*> Folder::fold(Expression& expression) {
  if (auto* unary = expression.try_as<ast::UnaryOp>()) return fold_unary(*unary);
  if (auto* binary = expression.try_as<ast::BinOp>()) return fold_binary(*binary);
  if (auto* subscript = expression.try_as<ast::Subscript>()) return fold_subscript(*subscript);
  const auto& tuple = expression.as<ast::Tuple>();
  Value items = tuple.ctx == ast::Context::Load ? TRY(tuple_of(tuple.elts)) : Value();
  return items ? constant_for(tuple, std::move(items)) : &expression;
}

Result<ast::ExprNode*> Folder::fold_unary(ast::UnaryOp& operation) {
  if (const Value operand = TRY(value_of(*operation.operand))) {
    return accept(operation, apply(thread_, operation.op, operand));
  }
  auto* comparison = operation.operand->try_as<ast::Compare>();
  if (operation.op != ast::UnaryOperator::Not || comparison == nullptr ||
      comparison->ops.size() > 1) {
    return &operation;
  }
  const auto opposite = opposite_of(comparison->ops.front());
  if (!opposite) return &operation;
  comparison->ops.front() = *opposite;
  return comparison;
}

Result<ast::ExprNode*> Folder::fold_binary(ast::BinOp& operation) {
  const auto* arguments = operation.right->try_as<ast::Tuple>();
  const bool may_format = operation.op == ast::Operator::Mod && arguments != nullptr;
  if (!may_format && !operation.right->is<ast::Constant>()) return &operation;
  const Value left = TRY(value_of(*operation.left));
  if (!left) return &operation;
  if (may_format) {
    if (!is<Str>(left) || has_starred(arguments->elts)) return &operation;
    Expression* joined =
        as_joined_string(tree_, as<Str>(left).utf8(), arguments->elts, operation.span);
    return joined != nullptr ? joined : &operation;
  }
  const Value right = TRY(value_of(*operation.right));
  const BinaryOperator op = operator_of(operation.op);
  if (auto reason = reason_not_to_fold(op, left, right)) {
    TRY(note(operation, std::move(*reason)));
    return &operation;
  }
  return accept(operation, binary_operation(thread_, op, left, right));
}

Result<ast::ExprNode*> Folder::fold_subscript(ast::Subscript& subscript) {
  if (subscript.ctx != ast::Context::Load || !subscript.value->is<ast::Constant>() ||
      !subscript.slice->is<ast::Constant>()) {
    return &subscript;
  }
  const Value container = TRY(value_of(*subscript.value));
  const Value index = TRY(value_of(*subscript.slice));
  return accept(subscript, get_item(thread_, container, index));
}

Result<ast::ExprNode*> Folder::fold_iterable(Expression& iterable) {
  if (const auto* list = iterable.try_as<ast::List>()) {
    if (!options_.enabled || has_starred(list->elts)) return &iterable;
    return fold(*tree_.make<ast::Tuple>(list->span, list->elts, list->ctx));
  }
  const auto* set = iterable.try_as<ast::Set>();
  const Value items = set != nullptr ? TRY(tuple_of(set->elts)) : Value();
  return items ? constant_for(iterable, TRY(make_frozenset(thread_, items))) : &iterable;
}

// An operation that fails is left to fail when the program runs.
Result<ast::ExprNode*> Folder::accept(Expression& operation, Result<Value> result) {
  if (result.failed()) {
    if (thread_.pending_is(KeyboardInterrupt)) return Failure{};
    const Ref<BaseException> error = thread_.take_exception();
    TRY(note(operation, fmt::format("it raises {}", type_name(error))));
    return &operation;
  }
  Expression* constant = constant_for(operation, result.take());
  TRY(note(operation, ""));
  return constant;
}

ast::ExprNode* Folder::constant_for(const Expression& replaced, Value value) {
  results_.push_back(std::move(value));
  return tree_.make<ast::Constant>(replaced.span, opaque_literal(results_.back()));
}

Result<Value> Folder::value_of(const Expression& expression) {
  const auto* constant = expression.try_as<ast::Constant>();
  if (constant == nullptr) return Value();
  return literal_value(thread_, constant->value);
}

Result<Value> Folder::tuple_of(syntax::Sequence<Expression*> items) {
  if (!std::ranges::all_of(items, &Node::is<ast::Constant>)) return Value();
  std::vector<Value> values;
  values.reserve(items.size());
  for (const Expression* item : items) values.push_back(TRY(value_of(*item)));
  return make_tuple(Views(values));
}

Status Folder::note(const Expression& operation, std::string refusal) {
  if (options_.notes == nullptr) return {};
  const Ref<Str> text = TRY(source_of(thread_, operation));
  options_.notes->push_back({operation.span, text->utf8(), refusal.empty(), std::move(refusal)});
  return {};
}

Result<std::vector<Value>> fold_constants(Thread& thread, syntax::Unit& unit, int optimize,
                                          const FoldOptions& options) {
  return Folder(thread, unit, optimize, options).run();
}

}  // namespace pyassay::runtime
