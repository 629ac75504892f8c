// Chooses how each statement is built, and builds the simple ones.
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

// Operands: the name, the names to take from the module or None, and the level.
Result<Value> import_module(Thread& thread, Frame& frame, Views operands) {
  return import_name(thread, frame, as<Str>(operands[0]), operands[1], operands[2]);
}

Result<Value> import_member(Thread& thread, Frame&, Views operands) {
  return import_from(thread, operands[0], as<Str>(operands[1]));
}

}  // namespace

void Builder::statements(Sequence<ast::StmtNode*> body) {
  for (const ast::StmtNode* node : body) {
    const TemporaryScope temporaries(*this);
    statement(*node);
  }
  if (!body.empty()) return_if_ending(*body.back());
}

void Builder::statement(const ast::StmtNode& node) {
  const auto any_for = [&](const auto& loop, bool is_async) {
    for_loop(
        *loop.iter, iterator_of(*loop.iter, is_async), *loop.target, is_async,
        [&] { statements(loop.body); }, loop.orelse);
  };
  switch (node.node_kind) {
    case Kind::Expr: return expression_statement(node.as<ast::Expr>());
    case Kind::Assign: return assignment(node.as<ast::Assign>());
    case Kind::AugAssign: return augmented_assignment(node.as<ast::AugAssign>());
    case Kind::AnnAssign: return annotated_assignment(node.as<ast::AnnAssign>());
    case Kind::Return: {
      const Site site = at(node);
      Expression* const value = expression_or_none(node.as<ast::Return>().value, site);
      reach(site);
      return emit(make_return(site, value));
    }
    case Kind::If: {
      Condition* const test = condition(*node.as<ast::If>().test);
      const Site site = at(node);
      const Block body = block(node.as<ast::If>().body);
      return emit(make_if(site, test, body, block(node.as<ast::If>().orelse)));
    }
    case Kind::While: return while_loop(node.as<ast::While>());
    case Kind::For: return any_for(node.as<ast::For>(), false);
    case Kind::AsyncFor: return any_for(node.as<ast::AsyncFor>(), true);
    case Kind::Break:
    case Kind::Continue: {
      const Site site = at(node);
      const bool breaks = node.is<ast::Break>();
      reach(site, breaks ? Departure::Jump : Departure::Straight);
      return emit(make_jump(site, breaks ? Flow::Break : Flow::Continue));
    }
    case Kind::With:
      return with_statement(node.as<ast::With>().items, node.as<ast::With>().body, false);
    case Kind::AsyncWith:
      return with_statement(node.as<ast::AsyncWith>().items, node.as<ast::AsyncWith>().body, true);
    case Kind::Try:
    case Kind::TryStar: return try_statement(node);
    case Kind::Match: return match_statement(node.as<ast::Match>());
    case Kind::Raise: {
      const auto& raise = node.as<ast::Raise>();
      hoist({raise.exc, raise.cause});
      Expression* const exception = raise.exc != nullptr ? expression(*raise.exc) : nullptr;
      Expression* const cause = raise.cause != nullptr ? expression(*raise.cause) : nullptr;
      reach(node);
      return emit(make_raise(at(node), exception, cause));
    }
    case Kind::Assert: return assertion(node.as<ast::Assert>());
    case Kind::Delete:
      for (const ast::ExprNode* target : node.as<ast::Delete>().targets) deletion(*target);
      return;
    case Kind::Import:
      for (const ast::Alias* alias : node.as<ast::Import>().names) import(*alias, at(node));
      return;
    case Kind::ImportFrom: return import(node.as<ast::ImportFrom>());
    case Kind::FunctionDef:
    case Kind::AsyncFunctionDef:
    case Kind::ClassDef:
    case Kind::TypeAlias: return definition(node);
    // `pass` needs no node, but its line belongs to the code.
    case Kind::Pass: return reach(at(node));
    default: return;
  }
}

void Builder::expression_statement(const ast::Expr& node) {
  const Site site = at(node);
  if (scope_.node->is<ast::Interactive>()) {
    return perform(
        site, [](Thread& thread, Frame&, Views operands) { return display(thread, operands[0]); },
        {expression(*node.value)});
  }
  if (const auto* yielded = node.value->try_as<ast::Yield>())
    return yield(*yielded, expression_or_none(yielded->value, site), -1);
  if (node.value->is<ast::Constant>()) return reach(site);
  emit(make_discard(site, expression(*node.value)));
}

void Builder::assertion(const ast::Assert& node) {
  if (source_.optimize > 0) return;
  Condition* const test = condition(*node.test);
  const Site site = at(node);
  const Block failure = block_of([&] {
    Expression* error = make_constant(site, AssertionError);
    reach(site);
    if (node.msg != nullptr) {
      Expression* const message = expression(*node.msg);
      after_operand(site);
      error = as_operand(site, make_call(site, error, {{message}}));
    }
    reach(*node.test);
    emit(make_raise(at(*node.test), error, nullptr));
  });
  emit(make_if(site, test, nullptr, failure));
}

// `import a.b.c` binds `a`; with `as`, it binds the innermost module.
void Builder::import(const ast::Alias& alias, Site site) {
  reach(site);
  Expression* module =
      make_primitive(site, &import_module,
                     {make_constant(site, mangled_text(alias.name)), make_constant(site, None),
                      make_constant(site, View::small(0))});
  const std::string_view path = alias.name->text;
  size_t dot = path.find('.');
  if (alias.asname == nullptr) return write(site, hidden(path.substr(0, dot)), module);
  while (dot != std::string_view::npos) {
    const size_t start = dot + 1;
    dot = path.find('.', start);
    module = spill(
        site,
        make_primitive(site, &import_member,
                       {module, make_constant(site, intern(path.substr(start, dot - start)))}));
  }
  write(site, alias.asname, module);
}

void Builder::import(const ast::ImportFrom& node) {
  const Site site = at(node);
  reach(site);
  std::vector<Identifier> names;
  for (const ast::Alias* alias : node.names) names.push_back(alias->name);
  Expression* const module = make_primitive(
      site, &import_module,
      {make_constant(site, node.module != nullptr ? mangled_text(node.module) : empty_str()),
       make_constant(site, tuple_of_names(names)), make_constant(site, View::small(node.level))});
  if (names.front()->text == "*") {
    return perform(site,
                   [](Thread& thread, Frame& frame, Views operands) {
                     return done(import_star(thread, frame, operands[0]));
                   },
                   {module});
  }
  const int slot = save(site, module);
  for (const ast::Alias* alias : node.names) {
    write(site, alias->asname != nullptr ? alias->asname : alias->name,
          make_primitive(
              site, &import_member,
              {read_temporary(site, slot), make_constant(site, mangled_text(alias->name))}));
  }
  emit(make_slot_clear(site, slot));
}

}  // namespace pyassay::tree
