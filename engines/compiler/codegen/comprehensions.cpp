// Comprehensions, which usually run in the enclosing frame, and generator expressions.
#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using Clauses = Sequence<ast::Comprehension*>;

// What the four kinds have in common.
struct Loops {
  Clauses clauses;
  const ast::ExprNode* element;
  const ast::ExprNode* value;  // of a dict, whose key is the element
  Opcode build;                // Nop for a generator
  Opcode add;
  Location location;

  bool is_generator() const { return build == Nop; }
};

Loops describe(const ast::ExprNode& node) {
  const Location at = location_of(node);
  if (const auto* list = node.try_as<ast::ListComp>()) {
    return {list->generators, list->elt, nullptr, BuildList, ListAppend, at};
  }
  if (const auto* set = node.try_as<ast::SetComp>()) {
    return {set->generators, set->elt, nullptr, BuildSet, SetAdd, at};
  }
  if (const auto* dict = node.try_as<ast::DictComp>()) {
    return {dict->generators, dict->key, dict->value, BuildMap, MapAdd, at};
  }
  const auto& generator = node.as<ast::GeneratorExp>();
  return {generator.generators, generator.elt, nullptr, Nop, Nop, at};
}

void emit_iterator(Unit& unit, const ast::Comprehension& clause) {
  emit_expression(unit, *clause.iter);
  unit.emit(clause.is_async != 0 ? GetAiter : GetIter, location_of(*clause.iter));
}

// `for y in [f(x)]` is an idiom for assignment, and needs no loop.
const ast::ExprNode* sole_item(const ast::Comprehension& clause) {
  const Expressions items = items_of(*clause.iter);
  return clause.is_async == 0 && items.size() == 1 && !has_starred(items) ? items.front() : nullptr;
}

// Returns the location that the jump to the next round takes.
Location emit_element(Unit& unit, const Loops& loops, int iterators) {
  Location at = location_of(*loops.element);
  emit_expression(unit, *loops.element);
  if (loops.value != nullptr) {
    emit_expression(unit, *loops.value);
    at.end_line = loops.value->span.end_line;
    at.end_column = loops.value->span.end_column;
  }
  if (loops.is_generator()) {
    emit_yield(unit, at);
    unit.emit(PopTop, at);
  } else {
    unit.emit(loops.add, iterators + 1, at);
  }
  return at;
}

// The first clause's iterator is on the stack. The clauses nest, but may be too many to recurse.
void emit_loops(Unit& unit, const Loops& loops) {
  struct OpenClause {
    const ast::Comprehension* clause;
    Label next;  // null if the clause is no loop
    Label skip;
    Label exhausted;
  };
  std::vector<OpenClause> open;
  int iterators = 0;
  for (const ast::Comprehension* clause : loops.clauses) {
    OpenClause labels{clause, unit.new_label(), unit.new_label(), unit.new_label()};
    if (clause->is_async != 0) std::swap(labels.skip, labels.exhausted);
    if (const ast::ExprNode* item = open.empty() ? nullptr : sole_item(*clause)) {
      labels.next = nullptr;
      emit_expression(unit, *item);
    } else {
      if (!open.empty()) emit_iterator(unit, *clause);
      ++iterators;
      unit.place(labels.next);
      if (clause->is_async != 0) {
        emit_async_next(unit, labels.exhausted, loops.location);
      } else {
        unit.jump(ForIter, labels.exhausted, location_of(*clause->iter));
      }
    }
    emit_expression(unit, *clause->target);
    for (const ast::ExprNode* test : clause->ifs) emit_jump_if(unit, *test, false, labels.skip);
    open.push_back(labels);
  }

  Location at = emit_element(unit, loops, iterators);
  for (; !open.empty(); open.pop_back(), at = location_of(*loops.element)) {
    const auto [clause, next, skip, exhausted] = open.back();
    unit.place(skip);
    if (next == nullptr) continue;
    unit.jump(Jump, next, at);
    unit.place(exhausted);
    if (clause->is_async != 0) {
      unit.emit(EndAsyncFor, loops.location);
    } else {
      unit.emit(EndFor, no_location);
    }
  }
}

// The value on top of the stack stays. It took the place of the first saved value, so the stores
// still come in reverse order.
void restore_slots(Unit& unit, const std::vector<int>& slots, const Location& at) {
  unit.emit(Swap, slots.size() + 1, at);
  for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) {
    unit.emit(StoreFastMaybeNull, *slot, at);
  }
}

void emit_inlined(Unit& unit, const Scope& scope, const Loops& loops) {
  const Location& at = loops.location;
  emit_iterator(unit, *loops.clauses.front());
  const std::vector<int> slots = unit.enter_inlined(scope, at);
  const Label failed = slots.empty() ? nullptr : unit.new_label();
  const Label end = slots.empty() ? nullptr : unit.new_label();
  if (!slots.empty()) {
    unit.emit(Swap, slots.size() + 1, at);
    unit.jump(SetupFinally, failed, at);
  }
  unit.emit(loops.build, 0, at);
  unit.emit(Swap, 2, at);
  emit_loops(unit, loops);
  unit.leave_inlined();
  if (slots.empty()) return;

  unit.emit(PopBlock, no_location);
  unit.jump(Jump, end, no_location);
  unit.place(failed);
  unit.emit(Swap, 2, no_location);
  unit.emit(PopTop, no_location);
  restore_slots(unit, slots, at);
  unit.emit(Reraise, 0, no_location);
  unit.place(end);
  restore_slots(unit, slots, at);
}

void emit_as_function(Unit& unit, const Scope& scope, const Loops& loops) {
  const Location& at = loops.location;
  emit_closure(unit, scope, at.line, 0, at, [&](Unit& inner) {
    inner.positional_count = 1;
    if (!loops.is_generator()) inner.emit(loops.build, 0, at);
    inner.emit(LoadFast, 0, at);
    emit_loops(inner, loops);
    if (!loops.is_generator()) inner.emit(ReturnValue, at);
    inner.return_none();
  });
  emit_iterator(unit, *loops.clauses.front());
  unit.emit(Call, 0, at);
  if (scope.is_coroutine && !loops.is_generator()) emit_await(unit, AwaitSite::Expression, at);
}

}  // namespace

void emit_comprehension(Unit& unit, const ast::ExprNode& comprehension) {
  const Scope& scope = unit.compilation.scopes.of(comprehension);
  if (scope.is_inlined) {
    emit_inlined(unit, scope, describe(comprehension));
  } else {
    emit_as_function(unit, scope, describe(comprehension));
  }
}

}  // namespace pyassay::compiler
