// Plain, augmented and annotated assignment.
#include "compiler/codegen/codegen.hpp"
#include "syntax/syntax.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;

void emit_and_discard(Unit& unit, const ast::ExprNode* expression) {
  if (expression == nullptr) return;
  emit_expression(unit, *expression);
  unit.emit(PopTop, location_of(*expression));
}

// `a[i:j, k]: T` evaluates the parts of the index but builds nothing from them.
void emit_and_discard_index(Unit& unit, const ast::ExprNode& index) {
  if (const auto* slice = index.try_as<ast::Slice>()) {
    for (const auto* part : {slice->lower, slice->upper, slice->step}) emit_and_discard(unit, part);
  } else if (const auto* tuple = index.try_as<ast::Tuple>()) {
    for (const ast::ExprNode* item : tuple->elts) emit_and_discard_index(unit, *item);
  } else {
    emit_and_discard(unit, &index);
  }
}

}  // namespace

void emit_unpack(Unit& unit, std::size_t count, std::optional<std::size_t> star,
                 const Location& at) {
  if (star) {
    unit.emit(UnpackEx, *star | (count - *star - 1) << 8U, at);
  } else {
    unit.emit(UnpackSequence, count, at);
  }
}

void emit_assignment(Unit& unit, const ast::Assign& statement) {
  emit_expression(unit, *statement.value);
  for (ast::ExprNode* const& target : statement.targets) {
    if (&target != &statement.targets.back()) unit.emit(Copy, 1, location_of(statement));
    emit_expression(unit, *target);
  }
}

void emit_augmented_assignment(Unit& unit, const ast::AugAssign& statement) {
  const Location at = location_of(*statement.target);
  const auto update = [&] {
    emit_expression(unit, *statement.value);
    emit_binary_operator(unit, statement.op, /*in_place=*/true, location_of(statement));
  };
  if (const auto* attribute = statement.target->try_as<ast::Attribute>()) {
    const Location at_name = from_attribute_name(at, *attribute);
    emit_expression(unit, *attribute->value);
    unit.emit(Copy, 1, at);
    unit.emit(LoadAttr, unit.add_name(unit.mangle(attribute->attr)) << 1, at_name);
    update();
    unit.emit(Swap, 2, at_name);
    unit.emit_named(StoreAttr, attribute->attr, at_name);
  } else if (const auto* subscript = statement.target->try_as<ast::Subscript>()) {
    emit_expression(unit, *subscript->value);
    const int operands = 1 + emit_index(unit, *subscript->slice);
    for (int copied = 0; copied < operands; ++copied) unit.emit(Copy, operands, at);
    unit.emit(operands == 3 ? BinarySlice : BinarySubscr, at);
    update();
    for (int depth = operands + 1; depth > 1; --depth) unit.emit(Swap, depth, at);
    unit.emit(operands == 3 ? StoreSlice : StoreSubscr, at);
  } else {
    const Identifier name = statement.target->as<ast::Name>().id;
    unit.load_variable(name, at);
    update();
    unit.store_variable(name, at);
  }
}

bool postpones_annotations(const Unit& unit) {
  return (unit.compilation.scopes.future_flags & syntax::future_annotations) != 0;
}

void emit_annotation(Unit& unit, const ast::ExprNode& annotation) {
  if (postpones_annotations(unit)) {
    unit.load(unit.constants().source_of(annotation), location_of(annotation));
  } else {
    emit_expression(unit, annotation);
  }
}

void emit_annotated_assignment(Unit& unit, const ast::AnnAssign& statement) {
  if (statement.value != nullptr) {
    emit_expression(unit, *statement.value);
    emit_expression(unit, *statement.target);
  } else if (const auto* attribute = statement.target->try_as<ast::Attribute>()) {
    emit_and_discard(unit, attribute->value);
  } else if (const auto* subscript = statement.target->try_as<ast::Subscript>()) {
    emit_and_discard(unit, subscript->value);
    emit_and_discard_index(unit, *subscript->slice);
  }
  if (unit.scope.is_function_like()) return;

  if (statement.simple != 0) {
    const Location at = location_of(statement);
    emit_annotation(unit, *statement.annotation);
    unit.emit_named(LoadName, unit.intern("__annotations__"), at);
    unit.load_text(unit.mangle(statement.target->as<ast::Name>().id), at);
    unit.emit(StoreSubscr, at);
  } else if (!postpones_annotations(unit)) {
    emit_and_discard(unit, statement.annotation);
  }
}

}  // namespace pyassay::compiler
