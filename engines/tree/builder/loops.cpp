// Builds loops, and comprehensions out of them.
#include "runtime/containers/set.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {

void Builder::while_loop(const ast::While& node) {
  const Site site = at(node);
  const auto* literal = node.test->try_as<ast::Constant>();
  const bool is_endless = literal != nullptr && literal->value.kind == syntax::LiteralKind::True;
  if (is_endless) reach(site);
  Condition* const test = is_endless || suspends(*node.test) ? nullptr : condition(*node.test);
  const Block body = block_of([&] {
    if (suspends(*node.test))
      emit(make_if(site, condition(*node.test), nullptr, make_jump(site, Flow::Exhausted)));
    statements(node.body);
  });
  emit(make_while(site, test, body, block(node.orelse)));
}

Expression* Builder::iterator_of(const ast::ExprNode& iterable, bool is_async) {
  Expression* const value = expression(iterable);
  if (last_operand_ != nullptr) reach(iterable);
  if (!is_async) return make_iterator(at(iterable), value);
  return make_primitive(at(iterable),
                        [](Thread& thread, Frame&, Views operands) {
                          return get_async_iterator(thread, operands[0]);
                        },
                        {value});
}

void Builder::for_loop(const ast::ExprNode& iterable, Expression* iterator,
                       const ast::ExprNode& target, bool is_async, const BlockBuilder& body,
                       Sequence<ast::StmtNode*> otherwise) {
  const Site site = at(iterable);
  const int iterator_slot = temporaries();
  if (!is_async) {
    const int variable = plain_slot(target);
    const LoopSlots slots{iterator_slot, variable >= 0 ? variable : temporaries()};
    const Block round = block_of([&] {
      variable < 0 ? assign(target, make_slot_take(site, slots.item)) : reach(target);
      body();
    });
    return emit(make_for(site, iterator, slots, round, block(otherwise)));
  }
  const int spare_slot = temporaries();
  const Block loop = block_of([&] {
    emit(make_slot_write(site, iterator_slot, iterator));
    const Block round = block_of([&] {
      const Primitive advance = [](Thread& thread, Frame&, Views operands) {
        return get_async_next(thread, operands[0]);
      };
      assign(target,
             delegate(site, make_primitive(site, advance, {read_temporary(site, iterator_slot)}),
                      true));
      body();
    });
    emit(make_while(site, nullptr, round, block_of([&] {
                      emit(make_slot_clear(site, iterator_slot));
                      statements(otherwise);
                    })));
  });
  // Shadowing the empty slot drops the iterator however the loop ends.
  emit(make_shadowing(site, {iterator_slot}, spare_slot, loop));
}

Builder::Loops Builder::loops_of(const ast::ExprNode& node) {
  if (const auto* list = node.try_as<ast::ListComp>()) return {node, list->generators, list->elt};
  if (const auto* set = node.try_as<ast::SetComp>()) return {node, set->generators, set->elt};
  if (const auto* dict = node.try_as<ast::DictComp>())
    return {node, dict->generators, dict->key, dict->value};
  return {node, node.as<ast::GeneratorExp>().generators, node.as<ast::GeneratorExp>().elt};
}

// `iterator` is null after the first clause.
void Builder::comprehension_clause(const Loops& loops, size_t index, Expression* iterator) {
  if (index == loops.clauses.size()) return comprehension_element(loops);
  const ast::Comprehension& clause = *loops.clauses[index];
  const bool is_async = clause.is_async != 0;
  for_loop(*clause.iter, iterator != nullptr ? iterator : iterator_of(*clause.iter, is_async),
           *clause.target, is_async, [&] {
             for (const ast::ExprNode* filter : clause.ifs) {
               Condition* const test = condition(*filter);
               const Site site = at(*filter);
               if (filter == clause.ifs.back()) {
                 return emit(make_if(
                     site, test, block_of([&] { comprehension_clause(loops, index + 1, nullptr); }),
                     nullptr));
               }
               emit(make_if(site, test, nullptr, make_jump(site, Flow::Continue)));
             }
             comprehension_clause(loops, index + 1, nullptr);
           });
}

void Builder::comprehension_element(const Loops& loops) {
  hoist({loops.element, loops.value});
  Expression* const element = expression(*loops.element);
  const Site site = at(*loops.element);
  Expression* const value = loops.value != nullptr ? expression(*loops.value) : nullptr;
  reach(site);
  switch (loops.node.node_kind) {
    case Kind::ListComp: return emit(make_list_append(site, loops.result_slot, element));
    case Kind::DictComp: return emit(make_dict_insert(site, loops.result_slot, {element, value}));
    case Kind::SetComp:
      return perform(site,
                     [](Thread& thread, Frame&, Views operands) {
                       return done(set_add(thread, operands[0], operands[1]));
                     },
                     {read_temporary(site, loops.result_slot), element});
    default: return yield(*loops.element, element, -1);
  }
}

// The comprehension's variables take the slots of the same names for as long as it runs (PEP 709).
Expression* Builder::inlined_comprehension(const ast::ExprNode& node) {
  Loops loops = loops_of(node);
  const Scope& scope = scopes_.of(node);
  const Site site = at(node);
  Expression* const iterator =
      spill(site, iterator_of(*loops.clauses.front()->iter, loops.clauses.front()->is_async != 0));
  reach(site);
  loops.result_slot = save(site, node.is<ast::ListComp>()  ? make_list_display(site, {})
                                 : node.is<ast::SetComp>() ? make_set_display(site, {})
                                                           : make_dict_display(site, {}));
  Slots slots;
  int first_spare = 0;
  inlined_.push_back(&scope);
  const Block body = block_of([&] {
    for (const syntax::Symbol& symbol : scope.symbols) {
      if (!is_own_variable(symbol)) continue;
      slots.push_back(own_slot(symbol.name));
      if (symbol.binding == Binding::Cell) emit(make_new_cell(site, slots.back()));
    }
    first_spare = temporaries(static_cast<int>(slots.size()));
    comprehension_clause(loops, 0, iterator);
  });
  inlined_.pop_back();
  emit(make_shadowing(site, slots, first_spare, body));
  reach(site);
  return make_slot_take(site, loops.result_slot);
}

Expression* Builder::generator_expression(const ast::GeneratorExp& node) {
  const ast::Comprehension& first = *node.generators.front();
  Expression* const iterator = iterator_of(*first.iter, first.is_async != 0);
  const Site site = at(node);
  return make_call(site, closure(site, scopes_.of(node)), {{iterator}});
}

void Builder::generator_body(const ast::GeneratorExp& node) {
  reach(node);
  comprehension_clause(loops_of(node), 0, read(at(node), hidden(".0")));
}

}  // namespace pyassay::tree
