// `try` with `except`, `except*` and `finally`, and `with`.
//
// A handler starts with the exception on the stack. PUSH_EXC_INFO slips the previously handled
// exception under it, and POP_EXCEPT restores that; a second handler does so if the first raises.
#include <utility>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;

// The places that every construct with a handler has, in the order of their numbers.
struct GuardLabels {
  explicit GuardLabels(Unit& unit)
      : body(unit.new_label()),
        handler(unit.new_label()),
        end(unit.new_label()),
        failed(unit.new_label()) {}

  Label body;
  Label handler;
  Label end;
  Label failed;  // for an exception in the handler
};

void begin_handler(Unit& unit, const GuardLabels& labels, const Location& at) {
  unit.place(labels.handler);
  unit.jump(SetupCleanup, labels.failed, at);
  unit.emit(PushExcInfo, at);
}

// Stack: previous exception, offset, new exception.
void end_handler(Unit& unit, const GuardLabels& labels) {
  unit.place(labels.failed);
  unit.emit(Copy, 3, no_location);
  unit.emit(PopExcept, no_location);
  unit.emit(Reraise, 1, no_location);
}

void emit_finish_handling(Unit& unit) {
  unit.emit(PopBlock, no_location);
  unit.emit(PopExcept, no_location);
}

template <class EmitBody>
void emit_region(Unit& unit, Label start, const Region& region, const EmitBody& emit_body) {
  unit.place(start);
  unit.regions.push_back(region);
  emit_body();
  unit.regions.pop_back();
}

void emit_try_body(Unit& unit, Statements body, const GuardLabels& labels, const Location& at) {
  unit.jump(SetupFinally, labels.handler, at);
  emit_region(unit, labels.body, {Region::Kind::TryBody}, [&] { emit_statements(unit, body); });
  unit.emit(PopBlock, no_location);
}

void emit_bind_exception(Unit& unit, const ast::ExceptHandler& clause) {
  if (clause.name != nullptr) {
    unit.store_variable(clause.name, location_of(clause));
  } else {
    unit.emit(PopTop, location_of(clause));
  }
}

void emit_clause_body(Unit& unit, const ast::ExceptHandler& clause) {
  emit_region(unit, unit.new_label(), {.kind = Region::Kind::Handler, .name = clause.name},
              [&] { emit_statements(unit, clause.body); });
}

void emit_except_clause(Unit& unit, const ast::ExceptHandler& clause, Label end) {
  const Location at = location_of(clause);
  const Label no_match = unit.new_label();
  if (clause.type != nullptr) {
    emit_expression(unit, *clause.type);
    unit.emit(CheckExcMatch, at);
    unit.jump(PopJumpIfFalse, no_match, at);
  }
  emit_bind_exception(unit, clause);
  const Label raised = clause.name != nullptr ? unit.new_label() : nullptr;
  if (raised != nullptr) unit.jump(SetupCleanup, raised, at);
  emit_clause_body(unit, clause);
  if (raised != nullptr) unit.emit(PopBlock, no_location);
  emit_finish_handling(unit);
  emit_unbind(unit, clause.name, no_location);
  unit.jump(Jump, end, no_location);
  if (raised != nullptr) {
    unit.place(raised);
    emit_unbind(unit, clause.name, no_location);
    unit.emit(Reraise, 1, no_location);
  }
  unit.place(no_match);
}

void emit_with_handlers(Unit& unit, const ast::Try& statement) {
  const GuardLabels labels(unit);
  emit_try_body(unit, statement.body, labels, location_of(statement));
  emit_statements(unit, statement.orelse);
  unit.jump(Jump, labels.end, no_location);
  begin_handler(unit, labels, no_location);
  for (const ast::HandlerNode* clause : statement.handlers) {
    emit_except_clause(unit, clause->as<ast::ExceptHandler>(), labels.end);
  }
  unit.emit(Reraise, 0, no_location);
  end_handler(unit, labels);
  unit.place(labels.end);
}

// Stack, before and after: the original exception, a list of those that clauses have raised, and
// the part of the original that is still unmatched.
void emit_except_star_clause(Unit& unit, const ast::ExceptHandler& clause) {
  const Location at = location_of(clause);
  const Label handled = unit.new_label();
  const Label next = unit.new_label();
  const Label no_match = unit.new_label();
  if (clause.type != nullptr) {
    emit_expression(unit, *clause.type);
    unit.emit(CheckEgMatch, at);
    unit.emit(Copy, 1, at);
    unit.jump(PopJumpIfNone, no_match, at);
  }
  emit_bind_exception(unit, clause);
  const Label raised = unit.new_label();
  unit.jump(SetupCleanup, raised, at);
  emit_clause_body(unit, clause);
  unit.emit(PopBlock, no_location);
  emit_unbind(unit, clause.name, no_location);
  unit.jump(Jump, handled, no_location);

  unit.place(raised);
  emit_unbind(unit, clause.name, no_location);
  unit.emit(ListAppend, 3, no_location);
  unit.emit(PopTop, no_location);
  unit.jump(Jump, next, no_location);

  unit.place(handled);
  unit.emit(Nop, no_location);
  unit.jump(Jump, next, no_location);

  unit.place(no_match);
  unit.emit(PopTop, at);
  unit.place(next);
}

void emit_with_handlers(Unit& unit, const ast::TryStar& statement) {
  GuardLabels labels(unit);
  // The `else` clause has the third number.
  const Label otherwise = std::exchange(labels.end, std::exchange(labels.failed, unit.new_label()));
  const Label combine = unit.new_label();
  emit_try_body(unit, statement.body, labels, location_of(statement));
  unit.jump(Jump, otherwise, no_location);

  begin_handler(unit, labels, no_location);
  unit.emit(BuildList, 0, location_of(*statement.handlers.front()));
  unit.emit(Copy, 2, location_of(*statement.handlers.front()));
  for (const ast::HandlerNode* clause : statement.handlers) {
    emit_except_star_clause(unit, clause->as<ast::ExceptHandler>());
  }
  unit.emit(ListAppend, 1, no_location);
  unit.jump(Jump, combine, no_location);

  const Label reraise = unit.new_label();
  unit.place(combine);
  unit.emit(CallIntrinsic2, Intrinsic2::PrepReraiseStar, no_location);
  unit.emit(Copy, 1, no_location);
  unit.jump(PopJumpIfNotNone, reraise, no_location);
  unit.emit(PopTop, no_location);
  emit_finish_handling(unit);
  unit.jump(Jump, labels.end, no_location);

  unit.place(reraise);
  unit.emit(PopBlock, no_location);
  unit.emit(Swap, 2, no_location);
  unit.emit(PopExcept, no_location);
  unit.emit(Reraise, 0, no_location);
  end_handler(unit, labels);

  unit.place(otherwise);
  emit_statements(unit, statement.orelse);
  unit.place(labels.end);
}

// The `finally` clause is compiled once for each way of reaching it.
template <class Try>
void emit_any_try(Unit& unit, const Try& statement) {
  if (statement.finalbody.empty()) return emit_with_handlers(unit, statement);
  const GuardLabels labels(unit);
  unit.jump(SetupFinally, labels.handler, location_of(statement));
  emit_region(unit, labels.body,
              {.kind = Region::Kind::FinallyGuard, .final_body = statement.finalbody}, [&] {
                if (statement.handlers.empty()) {
                  emit_statements(unit, statement.body);
                } else {
                  emit_with_handlers(unit, statement);
                }
              });
  unit.emit(PopBlock, no_location);
  emit_statements(unit, statement.finalbody);
  unit.jump(Jump, labels.end, no_location);

  begin_handler(unit, labels, no_location);
  unit.regions.push_back({Region::Kind::FinallyRaised});
  emit_statements(unit, statement.finalbody);
  unit.regions.pop_back();
  unit.emit(Reraise, 0, no_location);
  end_handler(unit, labels);
  unit.place(labels.end);
}

// Stack: `__exit__`, the offset of the raising instruction, the exception.
void emit_exceptional_exit(Unit& unit, const GuardLabels& labels, bool is_async,
                           const Location& at) {
  begin_handler(unit, labels, at);
  unit.emit(WithExceptStart, at);
  if (is_async) emit_await(unit, AwaitSite::AsyncExit, at);
  const Label suppressed = unit.new_label();
  const Label end = unit.new_label();
  unit.jump(PopJumpIfTrue, suppressed, no_location);
  unit.emit(Reraise, 2, no_location);

  unit.place(suppressed);
  unit.emit(PopTop, no_location);
  emit_finish_handling(unit);
  unit.emit(PopTop, no_location);
  unit.emit(PopTop, no_location);
  unit.jump(Jump, end, no_location);
  end_handler(unit, labels);
  unit.place(end);
}

}  // namespace

void emit_unbind(Unit& unit, Identifier name, const Location& at) {
  if (name == nullptr) return;
  unit.load_none(at);
  unit.store_variable(name, at);
  unit.access(name, ast::Context::Del, at);
}

void emit_try(Unit& unit, const ast::Try& statement) { emit_any_try(unit, statement); }
void emit_try(Unit& unit, const ast::TryStar& statement) { emit_any_try(unit, statement); }

// The first None takes the place of `self`, so CALL counts only two.
void emit_normal_exit(Unit& unit, bool is_async, const Location& at) {
  for (int argument = 0; argument < 3; ++argument) unit.load_none(at);
  unit.emit(Call, 2, at);
  if (is_async) emit_await(unit, AwaitSite::AsyncExit, at);
  unit.emit(PopTop, at);
}

void emit_with(Unit& unit, Sequence<ast::WithItem*> items, Statements body, bool is_async) {
  if (items.empty()) return emit_statements(unit, body);
  const ast::WithItem& item = *items.front();
  const Location at = location_of(*item.context_expr);
  const GuardLabels labels(unit);
  emit_expression(unit, *item.context_expr);
  unit.emit(is_async ? BeforeAsyncWith : BeforeWith, at);
  if (is_async) emit_await(unit, AwaitSite::AsyncEnter, at);
  unit.jump(SetupWith, labels.handler, at);
  const auto kind = is_async ? Region::Kind::AsyncWith : Region::Kind::With;
  emit_region(unit, labels.body, {.kind = kind, .location = at}, [&] {
    if (item.optional_vars != nullptr) {
      emit_expression(unit, *item.optional_vars);
    } else {
      unit.emit(PopTop, at);
    }
    emit_with(unit, items.from(1), body, is_async);
  });
  unit.emit(PopBlock, is_async ? at : no_location);
  emit_normal_exit(unit, is_async, at);
  unit.jump(Jump, labels.end, at);
  emit_exceptional_exit(unit, labels, is_async, at);
  unit.place(labels.end);
}

}  // namespace pyassay::compiler
