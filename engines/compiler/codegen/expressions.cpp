// Expressions and targets: operators, attributes, subscripts, `yield` and `await`.
#include "compiler/codegen/codegen.hpp"
#include "runtime/ast/meaning.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using ast::Context;
using ast::Kind;

void emit_or_none(Unit& unit, const ast::ExprNode* expression, const Location& at) {
  if (expression != nullptr) {
    emit_expression(unit, *expression);
  } else {
    unit.load_none(at);
  }
}

// Returns the number of values pushed.
int emit_slice_parts(Unit& unit, const ast::Slice& slice) {
  emit_or_none(unit, slice.lower, location_of(slice));
  emit_or_none(unit, slice.upper, location_of(slice));
  if (slice.step == nullptr) return 2;
  emit_expression(unit, *slice.step);
  return 3;
}

void emit_subscript(Unit& unit, const ast::Subscript& subscript) {
  const Location at = location_of(subscript);
  emit_expression(unit, *subscript.value);
  if (subscript.ctx == Context::Del) {
    emit_expression(unit, *subscript.slice);
    return unit.emit(DeleteSubscr, at);
  }
  const bool is_slice = emit_index(unit, *subscript.slice) == 2;
  if (subscript.ctx == Context::Load) {
    unit.emit(is_slice ? BinarySlice : BinarySubscr, at);
  } else {
    unit.emit(is_slice ? StoreSlice : StoreSubscr, at);
  }
}

void emit_attribute(Unit& unit, const ast::Attribute& attribute) {
  if (attribute.ctx == Context::Load) return emit_attribute_load(unit, attribute, false);
  emit_expression(unit, *attribute.value);
  unit.emit_named(attribute.ctx == Context::Store ? StoreAttr : DeleteAttr, attribute.attr,
                  from_attribute_name(location_of(attribute), attribute));
}

template <class Display>
void emit_sequence(Unit& unit, const Display& display, Collection kind) {
  const Expressions items = display.elts;
  if (display.ctx == Context::Load) return emit_collection(unit, kind, items, location_of(display));
  if (display.ctx == Context::Store) {
    std::optional<std::size_t> star;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (items[index]->is<ast::Starred>()) star = index;
    }
    emit_unpack(unit, items.size(), star, location_of(display));
  }
  emit_expressions(unit, items);
}

void emit_unary_operation(Unit& unit, const ast::UnaryOp& operation) {
  const Location at = location_of(operation);
  emit_expression(unit, *operation.operand);
  switch (operation.op) {
    case ast::UnaryOperator::Invert: return unit.emit(UnaryInvert, at);
    case ast::UnaryOperator::Not: return unit.emit(UnaryNot, at);
    case ast::UnaryOperator::USub: return unit.emit(UnaryNegative, at);
    case ast::UnaryOperator::UAdd: return unit.emit(CallIntrinsic1, Intrinsic1::UnaryPositive, at);
  }
}

}  // namespace

void emit_expression(Unit& unit, const ast::ExprNode& expression) {
  const Location at = location_of(expression);
  switch (expression.node_kind) {
    case Kind::Name:
      return unit.access(expression.as<ast::Name>().id, expression.as<ast::Name>().ctx, at);
    case Kind::Constant:
      return unit.load(unit.constants().of(expression.as<ast::Constant>().value), at);
    case Kind::Attribute: return emit_attribute(unit, expression.as<ast::Attribute>());
    case Kind::Subscript: return emit_subscript(unit, expression.as<ast::Subscript>());
    case Kind::Slice:
      return unit.emit(BuildSlice, emit_slice_parts(unit, expression.as<ast::Slice>()), at);
    case Kind::Call: return emit_call(unit, expression.as<ast::Call>());
    case Kind::BinOp: {
      const auto& operation = expression.as<ast::BinOp>();
      emit_expression(unit, *operation.left);
      emit_expression(unit, *operation.right);
      return emit_binary_operator(unit, operation.op, /*in_place=*/false, at);
    }
    case Kind::UnaryOp: return emit_unary_operation(unit, expression.as<ast::UnaryOp>());
    case Kind::BoolOp: return emit_boolean_operation(unit, expression.as<ast::BoolOp>());
    case Kind::Compare: return emit_comparison(unit, expression.as<ast::Compare>());
    case Kind::IfExp: return emit_conditional(unit, expression.as<ast::IfExp>());
    case Kind::NamedExpr:
      emit_expression(unit, *expression.as<ast::NamedExpr>().value);
      unit.emit(Copy, 1, at);
      return emit_expression(unit, *expression.as<ast::NamedExpr>().target);
    case Kind::Lambda: return emit_lambda(unit, expression.as<ast::Lambda>());
    case Kind::Tuple: return emit_sequence(unit, expression.as<ast::Tuple>(), Collection::Tuple);
    case Kind::List: return emit_sequence(unit, expression.as<ast::List>(), Collection::List);
    case Kind::Set:
      return emit_collection(unit, Collection::Set, expression.as<ast::Set>().elts, at);
    case Kind::Dict: return emit_dict(unit, expression.as<ast::Dict>());
    case Kind::JoinedStr: return emit_joined_string(unit, expression.as<ast::JoinedStr>());
    case Kind::FormattedValue:
      return emit_formatted_value(unit, expression.as<ast::FormattedValue>());
    // The enclosing construct does the unpacking.
    case Kind::Starred: return emit_expression(unit, *expression.as<ast::Starred>().value);
    case Kind::Yield:
      emit_or_none(unit, expression.as<ast::Yield>().value, at);
      return emit_yield(unit, at);
    case Kind::YieldFrom:
      emit_expression(unit, *expression.as<ast::YieldFrom>().value);
      unit.emit(GetYieldFromIter, at);
      return emit_delegation(unit, ResumePoint::AfterYieldFrom, at);
    case Kind::Await:
      emit_expression(unit, *expression.as<ast::Await>().value);
      return emit_await(unit, AwaitSite::Expression, at);
    default: return emit_comprehension(unit, expression);
  }
}

void emit_expressions(Unit& unit, Expressions expressions) {
  for (const ast::ExprNode* expression : expressions) emit_expression(unit, *expression);
}

void emit_binary_operator(Unit& unit, ast::Operator op, bool in_place, const Location& at) {
  const auto operand = static_cast<int>(runtime::operator_of(op));
  unit.emit(BinaryOp, operand + (in_place ? in_place_offset : 0), at);
}

int emit_index(Unit& unit, const ast::ExprNode& index) {
  if (const auto* slice = index.try_as<ast::Slice>(); slice != nullptr && slice->step == nullptr) {
    return emit_slice_parts(unit, *slice);
  }
  emit_expression(unit, index);
  return 1;
}

void emit_yield(Unit& unit, const Location& at) {
  if (unit.scope.is_coroutine) unit.emit(CallIntrinsic1, Intrinsic1::AsyncGenWrap, at);
  unit.emit(YieldValue, at);
  unit.emit(Resume, ResumePoint::AfterYield, at);
}

void emit_await(Unit& unit, AwaitSite site, const Location& at) {
  unit.emit(GetAwaitable, site, at);
  emit_delegation(unit, ResumePoint::AfterAwait, at);
}

void emit_delegation(Unit& unit, ResumePoint point, const Location& at) {
  const Label send = unit.new_label();
  const Label thrown = unit.new_label();
  const Label finished = unit.new_label();
  unit.load_none(at);
  unit.place(send);
  unit.jump(Send, finished, at);
  // throw() and close() raise at the yield; a StopIteration there is the delegate's result.
  unit.jump(SetupFinally, thrown, at);
  unit.emit(YieldValue, at);
  unit.emit(PopBlock, no_location);
  unit.emit(Resume, point, at);
  unit.jump(JumpNoInterrupt, send, at);
  unit.place(thrown);
  unit.emit(CleanupThrow, at);
  unit.place(finished);
  unit.emit(EndSend, at);
}

}  // namespace pyassay::compiler
