// Modules, statement lists and the simple statements.
#include <algorithm>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using ast::Kind;

bool has_annotation(Statements body);

template <class Branching>
bool either_branch_has_annotation(const ast::StmtNode& statement) {
  return has_annotation(statement.as<Branching>().body) ||
         has_annotation(statement.as<Branching>().orelse);
}

template <class Try>
bool any_clause_has_annotation(const ast::StmtNode& statement) {
  return either_branch_has_annotation<Try>(statement) ||
         has_annotation(statement.as<Try>().finalbody) ||
         std::ranges::any_of(statement.as<Try>().handlers, [](const ast::HandlerNode* handler) {
           return has_annotation(handler->as<ast::ExceptHandler>().body);
         });
}

bool has_annotation(Statements body) {
  return std::ranges::any_of(body, [](const ast::StmtNode* statement) {
    switch (statement->node_kind) {
      case Kind::AnnAssign: return true;
      case Kind::For: return either_branch_has_annotation<ast::For>(*statement);
      case Kind::AsyncFor: return either_branch_has_annotation<ast::AsyncFor>(*statement);
      case Kind::While: return either_branch_has_annotation<ast::While>(*statement);
      case Kind::If: return either_branch_has_annotation<ast::If>(*statement);
      case Kind::With: return has_annotation(statement->as<ast::With>().body);
      case Kind::AsyncWith: return has_annotation(statement->as<ast::AsyncWith>().body);
      case Kind::Try: return any_clause_has_annotation<ast::Try>(*statement);
      case Kind::TryStar: return any_clause_has_annotation<ast::TryStar>(*statement);
      case Kind::Match:
        return std::ranges::any_of(statement->as<ast::Match>().cases,
                                   [](const auto* option) { return has_annotation(option->body); });
      default: return false;
    }
  });
}

void emit_expression_statement(Unit& unit, const ast::Expr& statement) {
  const bool prints = unit.scope.kind == syntax::ScopeKind::Module &&
                      unit.compilation.tree.root->is<ast::Interactive>();
  if (!prints && statement.value->is<ast::Constant>())
    return unit.emit(Nop, location_of(statement));
  emit_expression(unit, *statement.value);
  if (prints) unit.emit(CallIntrinsic1, Intrinsic1::Print, location_of(statement));
  unit.emit(PopTop, no_location);
}

void emit_raise(Unit& unit, const ast::Raise& statement) {
  int count = 0;
  for (const ast::ExprNode* operand : {statement.exc, statement.cause}) {
    if (operand == nullptr) break;
    emit_expression(unit, *operand);
    ++count;
  }
  unit.emit(RaiseVarargs, count, location_of(statement));
}

void emit_assert(Unit& unit, const ast::Assert& statement) {
  if (unit.compilation.optimize > 0) return;
  const Label holds = unit.new_label();
  emit_jump_if(unit, *statement.test, true, holds);
  unit.emit(LoadAssertionError, location_of(statement));
  if (statement.msg != nullptr) {
    emit_expression(unit, *statement.msg);
    unit.emit(Call, 0, location_of(statement));
  }
  unit.emit(RaiseVarargs, 1, location_of(*statement.test));
  unit.place(holds);
}

// `import a.b.c` binds `a`; with `as`, it binds the innermost module.
void emit_import(Unit& unit, const ast::Alias& alias, const Location& at) {
  unit.load_integer(0, at);
  unit.load_none(at);
  unit.emit_named(ImportName, alias.name, at);
  const std::string_view path = alias.name->text;
  std::size_t dot = path.find('.');
  if (alias.asname == nullptr) return unit.store_variable(unit.intern(path.substr(0, dot)), at);
  if (dot == std::string_view::npos) return unit.store_variable(alias.asname, at);
  while (dot != std::string_view::npos) {
    const std::size_t start = dot + 1;
    dot = path.find('.', start);
    unit.emit(ImportFrom, unit.add_name(unit.intern(path.substr(start, dot - start))), at);
    if (dot == std::string_view::npos) {
      unit.store_variable(alias.asname, at);
    } else {
      unit.emit(Swap, 2, at);
    }
    unit.emit(PopTop, at);
  }
}

void emit_import_from(Unit& unit, const ast::ImportFrom& statement) {
  const Location at = location_of(statement);
  std::vector<ConstantId> names;
  for (const ast::Alias* alias : statement.names)
    names.push_back(unit.constants().name(alias->name));
  unit.load_integer(statement.level, at);
  unit.load(unit.constants().tuple(names), at);
  unit.emit_named(ImportName, statement.module != nullptr ? statement.module : unit.intern(""), at);
  if (statement.names.front()->name->text.starts_with('*')) {
    unit.emit(CallIntrinsic1, Intrinsic1::ImportStar, at);
    return unit.emit(PopTop, no_location);
  }
  for (const ast::Alias* alias : statement.names) {
    unit.emit_named(ImportFrom, alias->name, at);
    unit.store_variable(alias->asname != nullptr ? alias->asname : alias->name, at);
  }
  unit.emit(PopTop, at);
}

void emit_statement(Unit& unit, const ast::StmtNode& statement) {
  switch (statement.node_kind) {
    case Kind::FunctionDef: return emit_function(unit, statement.as<ast::FunctionDef>());
    case Kind::AsyncFunctionDef: return emit_function(unit, statement.as<ast::AsyncFunctionDef>());
    case Kind::ClassDef: return emit_class(unit, statement.as<ast::ClassDef>());
    case Kind::TypeAlias: return emit_type_alias(unit, statement.as<ast::TypeAlias>());
    case Kind::Return: return emit_return(unit, statement.as<ast::Return>());
    case Kind::Delete: return emit_expressions(unit, statement.as<ast::Delete>().targets);
    case Kind::Assign: return emit_assignment(unit, statement.as<ast::Assign>());
    case Kind::AugAssign: return emit_augmented_assignment(unit, statement.as<ast::AugAssign>());
    case Kind::AnnAssign: return emit_annotated_assignment(unit, statement.as<ast::AnnAssign>());
    case Kind::For: return emit_for(unit, statement.as<ast::For>());
    case Kind::AsyncFor: return emit_async_for(unit, statement.as<ast::AsyncFor>());
    case Kind::While: return emit_while(unit, statement.as<ast::While>());
    case Kind::If: return emit_if(unit, statement.as<ast::If>());
    case Kind::With: {
      const auto& with = statement.as<ast::With>();
      return emit_with(unit, with.items, with.body, /*is_async=*/false);
    }
    case Kind::AsyncWith: {
      const auto& with = statement.as<ast::AsyncWith>();
      return emit_with(unit, with.items, with.body, /*is_async=*/true);
    }
    case Kind::Match: return emit_match(unit, statement.as<ast::Match>());
    case Kind::Raise: return emit_raise(unit, statement.as<ast::Raise>());
    case Kind::Try: return emit_try(unit, statement.as<ast::Try>());
    case Kind::TryStar: return emit_try(unit, statement.as<ast::TryStar>());
    case Kind::Assert: return emit_assert(unit, statement.as<ast::Assert>());
    case Kind::Import:
      for (const ast::Alias* alias : statement.as<ast::Import>().names) {
        emit_import(unit, *alias, location_of(statement));
      }
      return;
    case Kind::ImportFrom: return emit_import_from(unit, statement.as<ast::ImportFrom>());
    case Kind::Expr: return emit_expression_statement(unit, statement.as<ast::Expr>());
    case Kind::Pass: return unit.emit(Nop, location_of(statement));
    case Kind::Break: return emit_break(unit, location_of(statement));
    case Kind::Continue: return emit_continue(unit, location_of(statement));
    default: return;  // `global` and `nonlocal` only inform scope analysis
  }
}

}  // namespace

void emit_statements(Unit& unit, Statements body) {
  for (const ast::StmtNode* statement : body) emit_statement(unit, *statement);
}

void emit_namespace_body(Unit& unit, Statements body, const Location& at) {
  if (has_annotation(body)) unit.emit(SetupAnnotations, at);
  if (const ast::Constant* docstring = ast::docstring(body);
      docstring != nullptr && unit.compilation.optimize < 2) {
    emit_expression(unit, *docstring);
    unit.store_variable(unit.intern("__doc__"), no_location);
    body = body.from(1);
  }
  emit_statements(unit, body);
}

ConstantId compile_module(Compilation& compilation) {
  Unit unit(compilation, compilation.scopes.module(), 1);
  compilation.module = &unit;
  const ast::ModNode& root = *compilation.tree.root;
  if (const auto* expression = root.try_as<ast::Expression>()) {
    emit_expression(unit, *expression->body);
    unit.emit(ReturnValue, no_location);
    return unit.finish().code;
  }
  if (const auto* interactive = root.try_as<ast::Interactive>()) {
    if (has_annotation(interactive->body)) unit.emit(SetupAnnotations, start_of_line(1));
    emit_statements(unit, interactive->body);
  } else if (const Statements body = root.as<ast::Module>().body; !body.empty()) {
    emit_namespace_body(unit, body, location_of(*body.front()));
  }
  unit.return_none();
  return unit.finish().code;
}

}  // namespace pyassay::compiler
