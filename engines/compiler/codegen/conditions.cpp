// Comparisons and short-circuit operators, both as values and as jumps.
#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;

Opcode branch_on(bool outcome) { return outcome ? PopJumpIfTrue : PopJumpIfFalse; }

// Turns the first operand into the last comparison's result. An earlier false one jumps to `failed`
// with its right operand on the stack and, if `keeps_result`, that result above it.
void emit_chain(Unit& unit, const ast::Compare& chain, Label failed, bool keeps_result) {
  const Location at = location_of(chain);
  for (std::size_t link = 0; link + 1 < chain.ops.size(); ++link) {
    emit_expression(unit, *chain.comparators[link]);
    unit.emit(Swap, 2, at);
    unit.emit(Copy, 2, at);
    emit_comparison_operator(unit, chain.ops[link], at);
    if (keeps_result) unit.emit(Copy, 1, at);
    unit.jump(PopJumpIfFalse, failed, at);
    if (keeps_result) unit.emit(PopTop, at);
  }
  emit_expression(unit, *chain.comparators.back());
  emit_comparison_operator(unit, chain.ops.back(), at);
}

void emit_jump_if_chain(Unit& unit, const ast::Compare& chain, bool outcome, Label target) {
  const Label failed = unit.new_label();
  emit_expression(unit, *chain.left);
  emit_chain(unit, chain, failed, /*keeps_result=*/false);
  const Label end = unit.new_label();
  unit.jump(branch_on(outcome), target, location_of(chain));
  unit.jump(Jump, end, no_location);
  unit.place(failed);
  unit.emit(PopTop, location_of(chain));
  if (!outcome) unit.jump(Jump, target, no_location);
  unit.place(end);
}

void emit_jump_if_operands(Unit& unit, const ast::BoolOp& operation, bool outcome, Label target) {
  const bool deciding = operation.op == ast::BoolOperator::Or;
  const Label decided = deciding == outcome ? target : unit.new_label();
  for (const ast::ExprNode* operand : operation.values.first(operation.values.size() - 1)) {
    emit_jump_if(unit, *operand, deciding, decided);
  }
  emit_jump_if(unit, *operation.values.back(), outcome, target);
  if (decided != target) unit.place(decided);
}

template <class EmitBranch>
void emit_branches(Unit& unit, const ast::IfExp& conditional, const EmitBranch& emit_branch) {
  const Label end = unit.new_label();
  const Label otherwise = unit.new_label();
  emit_jump_if(unit, *conditional.test, false, otherwise);
  emit_branch(*conditional.body);
  unit.jump(Jump, end, no_location);
  unit.place(otherwise);
  emit_branch(*conditional.orelse);
  unit.place(end);
}

}  // namespace

void emit_jump_if(Unit& unit, const ast::ExprNode& test, bool outcome, Label target) {
  if (const auto* unary = test.try_as<ast::UnaryOp>();
      unary != nullptr && unary->op == ast::UnaryOperator::Not) {
    emit_jump_if(unit, *unary->operand, !outcome, target);
  } else if (const auto* operation = test.try_as<ast::BoolOp>()) {
    emit_jump_if_operands(unit, *operation, outcome, target);
  } else if (const auto* conditional = test.try_as<ast::IfExp>()) {
    emit_branches(unit, *conditional, [&](const ast::ExprNode& branch) {
      emit_jump_if(unit, branch, outcome, target);
    });
  } else if (const auto* chain = test.try_as<ast::Compare>();
             chain != nullptr && chain->ops.size() > 1) {
    emit_jump_if_chain(unit, *chain, outcome, target);
  } else {
    emit_expression(unit, test);
    unit.jump(branch_on(outcome), target, location_of(test));
  }
}

void emit_comparison_operator(Unit& unit, ast::CompareOperator op, const Location& at) {
  const auto compare = [&](Comparison kind) { unit.emit(CompareOp, operand_of(kind), at); };
  switch (op) {
    case ast::CompareOperator::Eq: return compare(Comparison::Equal);
    case ast::CompareOperator::NotEq: return compare(Comparison::NotEqual);
    case ast::CompareOperator::Lt: return compare(Comparison::Less);
    case ast::CompareOperator::LtE: return compare(Comparison::LessEqual);
    case ast::CompareOperator::Gt: return compare(Comparison::Greater);
    case ast::CompareOperator::GtE: return compare(Comparison::GreaterEqual);
    case ast::CompareOperator::Is: return unit.emit(IsOp, 0, at);
    case ast::CompareOperator::IsNot: return unit.emit(IsOp, 1, at);
    case ast::CompareOperator::In: return unit.emit(ContainsOp, 0, at);
    case ast::CompareOperator::NotIn: return unit.emit(ContainsOp, 1, at);
  }
}

void emit_comparison(Unit& unit, const ast::Compare& comparison) {
  emit_expression(unit, *comparison.left);
  const Label failed = comparison.ops.size() > 1 ? unit.new_label() : nullptr;
  emit_chain(unit, comparison, failed, /*keeps_result=*/true);
  if (failed == nullptr) return;
  const Label end = unit.new_label();
  unit.jump(Jump, end, no_location);
  unit.place(failed);
  unit.emit(Swap, 2, location_of(comparison));
  unit.emit(PopTop, location_of(comparison));
  unit.place(end);
}

void emit_boolean_operation(Unit& unit, const ast::BoolOp& operation) {
  const Location at = location_of(operation);
  const Label end = unit.new_label();
  for (const ast::ExprNode* operand : operation.values.first(operation.values.size() - 1)) {
    emit_expression(unit, *operand);
    unit.emit(Copy, 1, at);
    unit.jump(branch_on(operation.op == ast::BoolOperator::Or), end, at);
    unit.emit(PopTop, at);
  }
  emit_expression(unit, *operation.values.back());
  unit.place(end);
}

void emit_conditional(Unit& unit, const ast::IfExp& conditional) {
  emit_branches(unit, conditional,
                [&](const ast::ExprNode& branch) { emit_expression(unit, branch); });
}

}  // namespace pyassay::compiler
