// Builds `try` and `with` out of guards.
#include "tree/builder/builder.hpp"

#include "runtime/containers/list.hpp"

namespace pyassay::tree {

template <class Try>
void Builder::try_statement(const Try& node) {
  const Site site = at(node);
  reach(site);
  const auto with_handlers = [&] {
    if (node.handlers.empty()) return statements(node.body);
    const int slot = temporaries(guard_slot_count);
    GuardParts parts{block(node.body)};
    parts.has_handler = true;
    parts.handler = block_of([&] {
      if constexpr (std::is_same_v<Try, ast::Try>) {
        except_clauses(node.handlers, slot, site);
      } else {
        group_clauses(node.handlers, slot, site);
      }
    });
    parts.otherwise = block(node.orelse);
    emit(make_guard(site, slot, parts));
  };
  if (node.finalbody.empty()) return with_handlers();
  const int slot = temporaries(guard_slot_count);
  GuardParts parts{block_of(with_handlers)};
  parts.cleanup = block(node.finalbody);
  emit(make_guard(at(*node.finalbody.back()), slot, parts));
}

void Builder::try_statement(const ast::StmtNode& node) {
  if (node.is<ast::Try>()) return try_statement<ast::Try>(node.as<ast::Try>());
  try_statement<ast::TryStar>(node.as<ast::TryStar>());
}

void Builder::except_clauses(Sequence<ast::HandlerNode*> clauses, int caught_slot, Site site) {
  if (clauses.empty()) return emit(make_reraise(site, read_temporary(site, caught_slot)));
  const auto& clause = clauses.front()->as<ast::ExceptHandler>();
  Expression* const classes = clause.type != nullptr ? expression(*clause.type) : nullptr;
  reach(clause);
  if (classes == nullptr) return clause_body(clause, caught_slot);
  Condition* const test = as_branch(clause, make_exception_test(at(clause), caught_slot, classes));
  const Block body = block_of([&] { clause_body(clause, caught_slot); });
  emit(make_if(site, test, body,
               block_of([&] { except_clauses(clauses.from(1), caught_slot, site); })));
}

// Each `except*` clause takes its part of what is left; a list gathers what the clauses raise.
void Builder::group_clauses(Sequence<ast::HandlerNode*> clauses, int caught_slot, Site site) {
  const Primitive split = [](Thread& thread, Frame&, Views operands) -> Result<Value> {
    const GroupMatch parts = TRY(match_exception_group(thread, operands[0], operands[1]));
    return make_tuple({parts.matched, parts.rest});
  };
  const Primitive combine = [](Thread& thread, Frame&, Views operands) {
    return combine_group_results(thread, operands[0], as<List>(operands[1]));
  };
  const auto unless_none = [&](int slot, Block body) {
    emit(make_if(
        site,
        make_identity_test(site, false, read_temporary(site, slot), make_constant(site, None)),
        body, nullptr));
  };
  const int raised = save(site, make_list_display(site, {}));
  const int rest = save(site, read_temporary(site, caught_slot));
  const int matched = temporaries();
  for (const ast::HandlerNode* node : clauses) {
    const TemporaryScope clause_temporaries(*this);
    const auto& clause = node->as<ast::ExceptHandler>();
    Expression* const classes = expression_or_none(clause.type, site);
    reach(clause);
    emit(make_unpacking(site,
                        make_primitive(at(clause), split, {read_temporary(site, rest), classes}),
                        {matched, rest}, -1));
    const int slot = temporaries(guard_slot_count);
    GuardParts parts{block_of([&] { clause_body(clause, matched); })};
    parts.has_handler = true;
    parts.handler = make_list_append(site, raised, read_temporary(site, slot));
    unless_none(matched, make_guard(site, slot, parts));
  }
  emit(make_list_append(site, raised, make_slot_take(site, rest)));
  const int result =
      save(site, make_primitive(site, combine,
                                {read_temporary(site, caught_slot), make_slot_take(site, raised)}));
  unless_none(result, make_reraise(site, make_slot_take(site, result)));
}

// The name after `as` is unbound however the clause ends.
void Builder::clause_body(const ast::ExceptHandler& clause, int exception_slot) {
  if (clause.name == nullptr) return statements(clause.body);
  const TemporaryScope clause_temporaries(*this);
  const Site site = at(clause);
  write(site, clause.name, read_temporary(site, exception_slot));
  const int slot = temporaries(guard_slot_count);
  GuardParts parts{block(clause.body)};
  parts.keeps_position = true;
  parts.cleanup = block_of([&] {
    const Variable variable = resolve(clause.name);
    if (variable.home == Variable::Home::Slot) return emit(make_slot_clear(site, variable.slot));
    silently([&] {
      write(site, clause.name, make_constant(site, None));
      remove(site, clause.name);
    });
  });
  emit(make_guard(site, slot, parts));
}

void Builder::with_statement(Sequence<ast::WithItem*> items, Sequence<ast::StmtNode*> body,
                             bool is_async) {
  if (items.empty()) return statements(body);
  const ast::WithItem& item = *items.front();
  Expression* const manager = expression(*item.context_expr);
  const Site site = at(*item.context_expr);
  const int exit = temporaries(2);
  reach(site);
  emit(make_context_entry(site, manager, exit, is_async));
  Expression* entered = make_slot_take(site, exit + 1);
  if (is_async) entered = await(site, entered, AwaitSite::AsyncEnter);
  const auto awaited = [&](Expression* result) {
    return is_async ? await(site, result, AwaitSite::AsyncExit) : result;
  };

  const int slot = temporaries(guard_slot_count);
  GuardParts parts{block_of([&] {
    if (item.optional_vars != nullptr) {
      assign(*item.optional_vars, entered);
    } else {
      emit(make_discard(site, entered));
    }
    with_statement(items.from(1), body, is_async);
  })};
  parts.keeps_position = true;
  parts.has_handler = true;
  parts.handler = block_of([&] {
    reach(site);
    const Primitive leave = [](Thread& thread, Frame&, Views operands) {
      return exit_context(thread, operands[0], as<BaseException>(operands[1]));
    };
    Expression* const swallows = awaited(
        make_primitive(site, leave, {make_slot_take(site, exit), read_temporary(site, slot)}));
    emit(make_if(site, make_truth_test(site, swallows), nullptr,
                 make_reraise(site, read_temporary(site, slot))));
  });
  parts.cleanup = block_of([&] {
    reach(site);
    Expression* const none = make_constant(site, None);
    emit(make_discard(site,
                      awaited(make_call(site, make_slot_take(site, exit), {{none, none, none}}))));
  });
  emit(make_guard(site, slot, parts));
}

}  // namespace pyassay::tree
