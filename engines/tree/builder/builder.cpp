// The frame of a build: a code object's prologue and body, its temporaries and its constants.
#include "tree/builder/builder.hpp"

namespace pyassay::tree {

Builder::Builder(Thread& thread, Code& code, const Blueprint& blueprint, TreeBody& body,
                 bool is_observed)
    : thread_(thread),
      code_(code),
      blueprint_(blueprint),
      source_(*blueprint.source),
      tree_(source_.unit->tree),
      scopes_(source_.unit->scopes),
      scope_(*blueprint.scope),
      body_(body),
      is_observed_(is_observed),
      places_waypoints_(is_observed),
      next_slot_(code.variable_count) {}

Status Builder::run() {
  const Site start = at(start_of_line(blueprint_.first_line));
  const Block statements = block_of([&] {
    prologue(start);
    // A module starts before its first line.
    const bool is_module = scope_.kind == syntax::ScopeKind::Module;
    if (is_observed_) emit_event(make_frame_start(is_module ? at(Location{0, 1, 0, 0}) : start));
    own_body(*scope_.node);
    const Site last = at(body_.locations.back());
    emit(make_return(last, make_constant(last, None)));
  });
  if (!is_observed_)
    body_.entry = static_cast<Node*>(body_.arena.make<Start>(Node{start.place}, statements));
  // Lines count from co_firstlineno, as those of a line table do.
  const int64_t shift = int64_t{code_.first_line} - blueprint_.first_line;
  for (Location& location : std::span(body_.locations).subspan(start.place)) {
    if (location.line < 0) continue;
    location.line = static_cast<int32_t>(location.line + shift);
    location.end_line = static_cast<int32_t>(location.end_line + shift);
  }
  return failed_ ? Failure{} : Status{};
}

Site Builder::at(const Location& location) {
  body_.locations.push_back(location);
  return {body_.arena, static_cast<uint32_t>(body_.locations.size() - 1), is_observed_,
          body_.locations.back().line};
}

void Builder::emit(Statement* statement) {
  append(statement);
  last_operand_ = nullptr;
  if (expression_depth_ > 0) return;
  if (is_observed_) {
    statement->number = static_cast<uint32_t>(body_.twins.size());
    Statement* const first_event = std::exchange(first_event_, nullptr);
    body_.twins.push_back({first_event != nullptr ? first_event : statement, statement});
  } else {
    statement->number = static_cast<uint32_t>(body_.statements.size());
    body_.statements.push_back(statement);
  }
}

// Cases, handlers and comprehension clauses nest as nodes, however many there are.
bool Builder::has_stack() {
  if (!thread_.native_stack_is_low()) return true;
  if (!failed_) static_cast<void>(thread_.raise_recursion_error(" during compilation"));
  failed_ = true;
  return false;
}

int Builder::temporaries(int count) {
  next_slot_ += count;
  body_.temporary_count = std::max(body_.temporary_count, next_slot_ - code_.variable_count);
  return next_slot_ - count;
}

int Builder::save(Site site, Expression* value) {
  const int slot = temporaries();
  emit(make_slot_write(site, slot, value));
  return slot;
}

// A failure spoils the whole build, which goes on with None.
View Builder::keep(Result<Value> value) {
  failed_ = failed_ || value.failed();
  if (value.failed()) return None;
  return body_.constants.emplace_back(value.take());
}

Tuple& Builder::tuple_of_names(const std::vector<Identifier>& names) {
  std::vector<View> texts;
  texts.reserve(names.size());
  for (const Identifier name : names) texts.emplace_back(source_.text_of(name));
  return as<Tuple>(keep(make_tuple(Views(texts))));
}

void Builder::prologue(Site site) {
  if (blueprint_.free_count > 0) {
    emit(make_closure_copy(site, code_.variable_count - blueprint_.free_count,
                           blueprint_.free_count));
  }
  for (const syntax::Symbol& symbol : scope_.symbols) {
    if (symbol.binding == Binding::Cell && scope_.is_function_like())
      emit(make_new_cell(site, own_slot(symbol.name)));
  }
  if (scope_.needs_class_cell) emit(make_new_cell(site, own_slot(hidden("__class__"))));
  if (scope_.needs_class_dict_cell) emit(make_new_cell(site, own_slot(hidden("__classdict__"))));
  if ((code_flags_of(scope_) & code_flag::resumable) != 0) emit(make_generator_start(site));
}

void Builder::own_body(const ast::Node& node) {
  const auto give = [&](const ast::ExprNode& value) {
    Expression* const result = expression(value);
    emit(make_return(at(value), result));
  };
  if (scope_.kind == syntax::ScopeKind::TypeParameters) return generic_body(node);
  switch (node.node_kind) {
    case Kind::Module: return namespace_body(node.as<ast::Module>().body, at(start_of_line(1)));
    case Kind::Interactive:
      return namespace_body(node.as<ast::Interactive>().body, at(start_of_line(1)), false);
    case Kind::Expression: return give(*node.as<ast::Expression>().body);
    case Kind::FunctionDef: return function_body(node.as<ast::FunctionDef>().body);
    case Kind::AsyncFunctionDef: return function_body(node.as<ast::AsyncFunctionDef>().body);
    case Kind::Lambda: return give(*node.as<ast::Lambda>().body);
    case Kind::ClassDef: return class_body(node.as<ast::ClassDef>());
    case Kind::GeneratorExp: return generator_body(node.as<ast::GeneratorExp>());
    case Kind::TypeAlias: return give(*node.as<ast::TypeAlias>().value);
    case Kind::TypeVar: return give(*node.as<ast::TypeVar>().bound);
    default: return;
  }
}

void Builder::namespace_body(Sequence<ast::StmtNode*> body, Site site, bool may_have_docstring) {
  if (blueprint_.has_annotations) {
    perform(
        site,
        [](Thread& thread, Frame& frame, Views) { return done(set_up_annotations(thread, frame)); },
        {});
  }
  if (const ast::Constant* docstring = may_have_docstring ? source_.docstring_of(body) : nullptr) {
    Expression* const text = expression(*docstring);
    silently([&] { write(site, hidden("__doc__"), text); });
  }
  statements(body);
}

Result<std::unique_ptr<Body>> build_body(Thread& thread, Code& code, const Blueprint& blueprint) {
  auto body = std::make_unique<TreeBody>();
  TRY(Builder(thread, code, blueprint, *body, false).run());
  return std::unique_ptr<Body>(std::move(body));
}

Status build_twins(Thread& thread, Code& code, TreeBody& body) {
  const auto& blueprint =
      static_cast<const Blueprint&>(*static_cast<const CodeOrigin*>(code.origin.get()));
  const Status built = Builder(thread, code, blueprint, body, true).run();
  if (!built.failed() && body.twins.size() == body.statements.size()) return {};
  body.twins.clear();
  return built.failed() ? Failure{}
                        : thread.raise(SystemError, "cannot monitor '{}'", code.qualified_name);
}

}  // namespace pyassay::tree
