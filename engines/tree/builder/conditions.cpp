// Builds tests, and the expressions that evaluate only some of their operands.
#include <algorithm>
#include <array>

#include "syntax/items.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

using ast::CompareOperator;

bool is_rich(CompareOperator op) { return op <= CompareOperator::GtE; }

Comparison comparison_of(CompareOperator op) {
  using enum Comparison;
  constexpr std::array in_syntax_order{Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual};
  return in_syntax_order[static_cast<size_t>(op)];
}

const ast::ExprNode& left_of(const ast::Compare& node, size_t index) {
  return index == 0 ? *node.left : *node.comparators[index - 1];
}

// The items of a tuple or list that holds only literals.
Sequence<ast::ExprNode*> literal_items(const ast::ExprNode& node) {
  const Sequence<ast::ExprNode*> items = items_of(node);
  const bool all_literal = std::all_of(items.begin(), items.end(), [](const ast::ExprNode* item) {
    return item->is<ast::Constant>();
  });
  return all_literal ? items : Sequence<ast::ExprNode*>{};
}

}  // namespace

Condition* Builder::condition(const ast::ExprNode& node) {
  std::vector<Condition*> parts;
  if (is_hoisted(node)) return as_branch(node, make_truth_test(at(node), expression(node)));
  if (const auto* operation = node.try_as<ast::UnaryOp>();
      operation != nullptr && operation->op == ast::UnaryOperator::Not) {
    return make_negation(at(node), condition(*operation->operand));
  }
  if (const auto* branches = node.try_as<ast::IfExp>()) {
    Expression* const outcome = choice(*branches, true);
    last_operand_ = nullptr;
    return make_truth_test(at(node), outcome);
  }
  if (const auto* junction = node.try_as<ast::BoolOp>()) {
    if (suspends(node)) return make_truth_test(at(node), short_circuit(*junction, true));
    for (const ast::ExprNode* value : junction->values) parts.push_back(condition(*value));
    return make_junction(at(node), junction->op == ast::BoolOperator::Or, parts);
  }
  return as_branch(node, simple_condition(node));
}

Condition* Builder::simple_condition(const ast::ExprNode& node) {
  std::vector<Condition*> parts;
  const auto* chain = suspends(node) ? nullptr : node.try_as<ast::Compare>();
  if (chain != nullptr && can_repeat_operands(*chain)) {
    for (size_t i = 0; i < chain->ops.size(); ++i) parts.push_back(link_test(*chain, i));
    return make_junction(at(node), false, parts);
  }
  Expression* const value = chain != nullptr ? comparison(*chain, true) : expression(node);
  return make_truth_test(at(node), value);
}

Condition* Builder::test(Site site, CompareOperator op, Expression* left, Expression* right) {
  if (is_rich(op)) return make_comparison_test(site, comparison_of(op), left, right);
  if (op <= CompareOperator::IsNot)
    return make_identity_test(site, op == CompareOperator::Is, left, right);
  return make_membership_test(site, op == CompareOperator::In, left, right);
}

Condition* Builder::link_test(const ast::Compare& node, size_t index) {
  const CompareOperator op = node.ops[index];
  Expression* const left = expression(left_of(node, index));
  std::vector<View> constants;
  if (op >= CompareOperator::In) {
    for (const ast::ExprNode* item : literal_items(*node.comparators[index])) {
      constants.push_back(keep(source_.value_of(thread_, item->as<ast::Constant>().value)));
    }
  }
  if (!constants.empty())
    return make_constant_membership_test(at(node), op == CompareOperator::In, left, constants);
  Expression* const right = expression(*node.comparators[index]);
  return test(at(node), op, left, right);
}

Expression* Builder::link(Site site, CompareOperator op, Expression* left, Expression* right) {
  if (is_rich(op)) return make_comparison(site, comparison_of(op), left, right);
  return make_boolean(site, test(site, op, left, right));
}

// Whether `a < b < c` may be read as `a < b and b < c`.
bool Builder::can_repeat_operands(const ast::Compare& node) {
  const auto shared = node.comparators.first(node.comparators.size() - 1);
  return shared.empty() ||
         (!suspends(node) &&
          std::all_of(shared.begin(), shared.end(), [&](const ast::ExprNode* operand) {
            return operand->is<ast::Constant>() || steady_slot(*operand) >= 0;
          }));
}

// With `wants_truth`, the value is a bool, so that no link's result is asked for its truth twice.
Expression* Builder::comparison(const ast::Compare& node, bool wants_truth) {
  if (!can_repeat_operands(node)) {
    return with_statements(node, [&] {
      const int result = temporaries();
      chain_links(node, result, wants_truth);
      return make_slot_take(at(node), result);
    });
  }
  Expressions links;
  for (size_t i = 0; i < node.ops.size(); ++i) {
    if (!is_rich(node.ops[i])) {
      links.push_back(make_boolean(at(node), link_test(node, i)));
      continue;
    }
    Expression* const left = expression(left_of(node, i));
    Expression* const right = expression(*node.comparators[i]);
    links.push_back(link(at(node), node.ops[i], left, right));
  }
  return make_short_circuit(at(node), false, links);
}

// A loop that runs once, and that a false link leaves early.
void Builder::chain_links(const ast::Compare& node, int result_slot, bool wants_truth) {
  const Site site = at(node);
  int left = save(site, expression(*node.left));
  int right = temporaries();
  const Block links = block_of([&] {
    for (size_t i = 0; i < node.ops.size(); ++i, std::swap(left, right)) {
      if (i > 0) stop_unless(site, result_slot, true);
      emit(make_slot_write(site, right, expression(*node.comparators[i])));
      Expression* const a = make_slot_take(site, left);
      Expression* const b = read_temporary(site, right);
      emit(make_slot_write(site, result_slot,
                           wants_truth ? make_boolean(site, test(site, node.ops[i], a, b))
                                       : link(site, node.ops[i], a, b)));
    }
    emit(make_jump(site, Flow::Break));
  });
  emit(make_while(site, nullptr, links, nullptr));
  emit(make_slot_clear(site, left));
  emit(make_slot_clear(site, right));
}

// Breaks out unless the truth of the temporary is `wanted`.
void Builder::stop_unless(Site site, int slot, bool wanted) {
  Statement* const stop = make_jump(site, Flow::Break);
  emit(make_if(site, make_truth_test(site, read_temporary(site, slot)), wanted ? nullptr : stop,
               wanted ? stop : nullptr));
}

// With `wants_truth`, a bool stands for the value, so that nothing is asked for its truth twice.
Expression* Builder::alternative(const ast::ExprNode& node, bool wants_truth) {
  return wants_truth ? make_boolean(at(node), condition(node)) : expression(node);
}

Expression* Builder::short_circuit(const ast::BoolOp& node, bool wants_truth) {
  const bool decisive = node.op == ast::BoolOperator::Or;
  const Site site = at(node);
  if (!suspends(node)) {
    Expressions values;
    for (const ast::ExprNode* value : node.values) {
      values.push_back(expression(*value));
      if (value != node.values.back()) after_operand(site);
    }
    return make_short_circuit(site, decisive, values);
  }
  const int result = temporaries();
  const Block steps = block_of([&] {
    for (const ast::ExprNode* value : node.values) {
      if (value != node.values.front()) stop_unless(site, result, !decisive);
      emit(make_slot_write(site, result, alternative(*value, wants_truth)));
    }
    emit(make_jump(site, Flow::Break));
  });
  emit(make_while(site, nullptr, steps, nullptr));
  return make_slot_take(site, result);
}

Expression* Builder::choice(const ast::IfExp& node, bool wants_truth) {
  Condition* const test = condition(*node.test);
  const Site site = at(node);
  if (!suspends(*node.body) && !suspends(*node.orelse)) {
    Expression* const chosen = alternative(*node.body, wants_truth);
    return make_choice(site, test, chosen, alternative(*node.orelse, wants_truth));
  }
  const int result = temporaries();
  const auto branch = [&](const ast::ExprNode& value) {
    return block_of([&] { emit(make_slot_write(site, result, alternative(value, wants_truth))); });
  };
  const Block chosen = branch(*node.body);
  emit(make_if(site, test, chosen, branch(*node.orelse)));
  return make_slot_take(site, result);
}

}  // namespace pyassay::tree
