// Branches, loops, and the statements that leave enclosing constructs early.
#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;

// Emits the cleanup for leaving `region`, under the value on the stack if `keeps_value`. After
// code that belongs to other lines has run, `at` no longer says where execution is.
void leave_region(Unit& unit, const Region& region, bool keeps_value, Location& at) {
  const auto uncover = [&] {
    if (keeps_value) unit.emit(Swap, 2, at);
  };
  switch (region.kind) {
    case Region::Kind::WhileLoop: break;
    case Region::Kind::ForLoop:
    case Region::Kind::PendingReturn:
      uncover();
      unit.emit(PopTop, at);
      break;
    case Region::Kind::TryBody: unit.emit(PopBlock, at); break;
    case Region::Kind::FinallyGuard:
      unit.emit(PopBlock, at);
      if (keeps_value) unit.regions.push_back({Region::Kind::PendingReturn});
      emit_statements(unit, region.final_body);
      if (keeps_value) unit.regions.pop_back();
      at = no_location;
      break;
    case Region::Kind::FinallyRaised:
      uncover();
      unit.emit(PopTop, at);
      [[fallthrough]];
    case Region::Kind::Handler:
      if (region.name != nullptr) unit.emit(PopBlock, at);
      uncover();
      unit.emit(PopBlock, at);
      unit.emit(PopExcept, at);
      emit_unbind(unit, region.name, at);
      break;
    case Region::Kind::With:
    case Region::Kind::AsyncWith:
      at = region.location;
      unit.emit(PopBlock, at);
      uncover();
      emit_normal_exit(unit, region.kind == Region::Kind::AsyncWith, at);
      at = no_location;
      break;
  }
}

// Leaves all regions but the outermost `kept`. A `finally` clause is compiled outside its region.
void leave_regions(Unit& unit, std::size_t kept, bool keeps_value, Location& at) {
  if (unit.regions.size() == kept) return;
  const Region innermost = unit.regions.back();
  unit.regions.pop_back();
  leave_region(unit, innermost, keeps_value, at);
  leave_regions(unit, kept, keeps_value, at);
  unit.regions.push_back(innermost);
}

std::size_t innermost_loop(const Unit& unit) {
  std::size_t index = unit.regions.size() - 1;
  while (unit.regions[index].loop_start == nullptr) --index;
  return index;
}

void emit_loop_body(Unit& unit, Statements body, const Region& loop) {
  unit.regions.push_back(loop);
  emit_statements(unit, body);
  unit.regions.pop_back();
}

}  // namespace

void emit_if(Unit& unit, const ast::If& statement) {
  const Label end = unit.new_label();
  const Label otherwise = statement.orelse.empty() ? end : unit.new_label();
  emit_jump_if(unit, *statement.test, false, otherwise);
  emit_statements(unit, statement.body);
  if (otherwise != end) {
    unit.jump(Jump, end, no_location);
    unit.place(otherwise);
    emit_statements(unit, statement.orelse);
  }
  unit.place(end);
}

// The test is repeated after the body, which saves a jump in each round.
void emit_while(Unit& unit, const ast::While& statement) {
  const Label test = unit.new_label();
  const Label body = unit.new_label();
  const Label end = unit.new_label();
  const Label finished = unit.new_label();
  unit.place(test);
  emit_jump_if(unit, *statement.test, false, finished);
  unit.place(body);
  emit_loop_body(unit, statement.body, {Region::Kind::WhileLoop, test, end});
  emit_jump_if(unit, *statement.test, true, body);
  unit.place(finished);
  emit_statements(unit, statement.orelse);
  unit.place(end);
}

void emit_for(Unit& unit, const ast::For& statement) {
  const Label next = unit.new_label();
  const Label body = unit.new_label();
  const Label exhausted = unit.new_label();
  const Label end = unit.new_label();
  emit_expression(unit, *statement.iter);
  unit.emit(GetIter, location_of(*statement.iter));
  unit.place(next);
  unit.jump(ForIter, exhausted, location_of(*statement.iter));
  unit.emit(Nop, location_of(*statement.target));
  unit.place(body);
  emit_expression(unit, *statement.target);
  emit_loop_body(unit, statement.body, {Region::Kind::ForLoop, next, end});
  unit.jump(Jump, next, no_location);
  unit.place(exhausted);
  unit.emit(EndFor, no_location);
  emit_statements(unit, statement.orelse);
  unit.place(end);
}

void emit_async_next(Unit& unit, Label exhausted, const Location& at) {
  unit.jump(SetupFinally, exhausted, at);
  unit.emit(GetAnext, at);
  emit_delegation(unit, ResumePoint::AfterAwait, at);
  unit.emit(PopBlock, at);
}

void emit_async_for(Unit& unit, const ast::AsyncFor& statement) {
  const Label next = unit.new_label();
  const Label exhausted = unit.new_label();
  const Label end = unit.new_label();
  emit_expression(unit, *statement.iter);
  unit.emit(GetAiter, location_of(*statement.iter));
  unit.place(next);
  emit_async_next(unit, exhausted, location_of(statement));
  emit_expression(unit, *statement.target);
  emit_loop_body(unit, statement.body, {Region::Kind::ForLoop, next, end});
  unit.jump(Jump, next, no_location);
  unit.place(exhausted);
  unit.emit(EndAsyncFor, location_of(*statement.iter));
  emit_statements(unit, statement.orelse);
  unit.place(end);
}

// A constant is loaded after the cleanups, so that they need not work around it.
void emit_return(Unit& unit, const ast::Return& statement) {
  const ast::ExprNode* value = statement.value;
  const bool is_computed = value != nullptr && !value->is<ast::Constant>();
  const bool is_on_same_line = value != nullptr && value->span.line == statement.span.line;
  Location at = is_on_same_line && !is_computed ? location_of(*value) : location_of(statement);
  if (is_computed) emit_expression(unit, *value);
  if (value != nullptr && !is_computed) unit.emit(Nop, location_of(*value));
  if (!is_on_same_line) unit.emit(Nop, at);
  leave_regions(unit, 0, is_computed, at);
  if (value == nullptr) {
    unit.load_none(at);
  } else if (!is_computed) {
    unit.load(unit.constants().of(value->as<ast::Constant>().value), at);
  }
  unit.emit(ReturnValue, at);
}

void emit_break(Unit& unit, Location at) {
  const std::size_t loop = innermost_loop(unit);
  unit.emit(Nop, at);
  leave_regions(unit, loop, /*keeps_value=*/false, at);
  unit.jump(Jump, unit.regions[loop].loop_exit, at);
}

void emit_continue(Unit& unit, Location at) {
  const std::size_t loop = innermost_loop(unit);
  unit.emit(Nop, at);
  leave_regions(unit, loop + 1, /*keeps_value=*/false, at);
  unit.jump(Jump, unit.regions[loop].loop_start, at);
}

}  // namespace pyassay::compiler
