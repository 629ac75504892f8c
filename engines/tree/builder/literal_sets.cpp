// Sets of literals. CPython makes them from a frozenset, which decides their order of iteration.
#include <algorithm>

#include "runtime/containers/set.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

// A constant, a negative number, or a tuple of such.
bool is_literal(const ast::ExprNode* node) {
  using enum syntax::LiteralKind;
  if (const auto* tuple = node->try_as<ast::Tuple>())
    return std::all_of(tuple->elts.begin(), tuple->elts.end(), is_literal);
  const auto* negation = node->try_as<ast::UnaryOp>();
  if (negation == nullptr) return node->is<ast::Constant>();
  const auto* number = negation->operand->try_as<ast::Constant>();
  return negation->op == ast::UnaryOperator::USub && number != nullptr &&
         number->value.kind >= Int && number->value.kind <= Imaginary;
}

Result<Value> tuple_of(Thread& thread, Source& source, Sequence<ast::ExprNode*> literals) {
  std::vector<Value> items;
  for (const ast::ExprNode* node : literals) {
    if (const auto* tuple = node->try_as<ast::Tuple>()) {
      items.push_back(TRY(tuple_of(thread, source, tuple->elts)));
    } else if (const auto* negation = node->try_as<ast::UnaryOp>()) {
      const Value number =
          TRY(source.value_of(thread, negation->operand->as<ast::Constant>().value));
      items.push_back(TRY(unary_operation(thread, UnaryOperator::Negative, number)));
    } else {
      items.push_back(TRY(source.value_of(thread, node->as<ast::Constant>().value)));
    }
  }
  return make_tuple(Views(items));
}

// CPython's constant table builds the set a second time, item by item.
Result<Value> frozenset_of(Thread& thread, Source& source, Sequence<ast::ExprNode*> literals) {
  const Value first = TRY(make_frozenset(thread, TRY(tuple_of(thread, source, literals))));
  return make_frozenset(thread, TRY(to_tuple(thread, first)));
}

bool is_literal_set(const ast::ExprNode& node) {
  const auto* set = node.try_as<ast::Set>();
  return set != nullptr && std::all_of(set->elts.begin(), set->elts.end(), is_literal);
}

}  // namespace

// An expression whose value is only searched or iterated over, so that it need not be mutable.
Expression* Builder::read_only(const ast::ExprNode& node) {
  if (!is_literal_set(node) || is_hoisted(node)) return expression(node);
  return constant(at(node), frozenset_of(thread_, source_, node.as<ast::Set>().elts));
}

Expression* Builder::set_display(const ast::Set& node) {
  if (node.elts.size() <= 2 || !is_literal_set(node))
    return make_set_display(at(node), elements(node.elts));
  return make_set_display(at(node), {{read_only(node), true}});
}

}  // namespace pyassay::tree
