// Code generation: each function emits one construct into a unit. Grouped by defining file.
#pragma once

#include <optional>
#include <span>

#include "compiler/codegen/unit.hpp"
#include "syntax/items.hpp"

namespace pyassay::compiler {

using Expressions = Sequence<ast::ExprNode*>;

// Displays and calls with more operands than this build their result piece by piece.
inline constexpr std::size_t most_stacked_operands = 30;

// statements.cpp
ConstantId compile_module(Compilation& compilation);
void emit_statements(Unit& unit, Statements body);
// The body of a module or class, with its docstring and `__annotations__`.
void emit_namespace_body(Unit& unit, Statements body, const Location& at);

// assignments.cpp
void emit_assignment(Unit& unit, const ast::Assign& statement);
void emit_augmented_assignment(Unit& unit, const ast::AugAssign& statement);
void emit_annotated_assignment(Unit& unit, const ast::AnnAssign& statement);
bool postpones_annotations(const Unit& unit);
void emit_annotation(Unit& unit, const ast::ExprNode& annotation);
void emit_unpack(Unit& unit, std::size_t count, std::optional<std::size_t> star,
                 const Location& at);

// control_flow.cpp
void emit_if(Unit& unit, const ast::If& statement);
void emit_while(Unit& unit, const ast::While& statement);
void emit_for(Unit& unit, const ast::For& statement);
void emit_async_for(Unit& unit, const ast::AsyncFor& statement);
// Pushes the next item of the asynchronous iterator on the stack, or goes to `exhausted`.
void emit_async_next(Unit& unit, Label exhausted, const Location& at);
void emit_return(Unit& unit, const ast::Return& statement);
void emit_break(Unit& unit, Location at);
void emit_continue(Unit& unit, Location at);

// exceptions.cpp
void emit_try(Unit& unit, const ast::Try& statement);
void emit_try(Unit& unit, const ast::TryStar& statement);
void emit_with(Unit& unit, Sequence<ast::WithItem*> items, Statements body, bool is_async);
// Calls the `__exit__` or `__aexit__` on the stack for a block that raised nothing.
void emit_normal_exit(Unit& unit, bool is_async, const Location& at);
// Unbinds the name of an `except ... as name` clause, if any, even if its body deleted it.
void emit_unbind(Unit& unit, Identifier name, const Location& at);

// patterns.cpp
void emit_match(Unit& unit, const ast::Match& statement);

// expressions.cpp
// Pushes the value; for a target, stores or deletes it instead.
void emit_expression(Unit& unit, const ast::ExprNode& expression);
void emit_expressions(Unit& unit, Expressions expressions);
void emit_binary_operator(Unit& unit, ast::Operator op, bool in_place, const Location& at);
// Pushes the index, or the two bounds of a slice with no step; returns the number pushed.
int emit_index(Unit& unit, const ast::ExprNode& index);
void emit_yield(Unit& unit, const Location& at);
void emit_await(Unit& unit, AwaitSite site, const Location& at);
// Runs the iterator on the stack to its end, passing values both ways.
void emit_delegation(Unit& unit, ResumePoint point, const Location& at);

// conditions.cpp
void emit_jump_if(Unit& unit, const ast::ExprNode& test, bool outcome, Label target);
void emit_comparison_operator(Unit& unit, ast::CompareOperator op, const Location& at);
void emit_comparison(Unit& unit, const ast::Compare& comparison);
void emit_boolean_operation(Unit& unit, const ast::BoolOp& operation);
void emit_conditional(Unit& unit, const ast::IfExp& conditional);

// displays.cpp
enum class Collection : std::uint8_t { Tuple, List, Set };
// `stacked` items are on the stack already, and come first.
void emit_collection(Unit& unit, Collection kind, Expressions items, const Location& at,
                     int stacked = 0);
void emit_dict(Unit& unit, const ast::Dict& dict);
void emit_keyword_dict(Unit& unit, Sequence<ast::Keyword*> keywords, const Location& at);
void emit_joined_string(Unit& unit, const ast::JoinedStr& string);
void emit_formatted_value(Unit& unit, const ast::FormattedValue& field);
ConstantId keyword_names(Unit& unit, Sequence<ast::Keyword*> keywords);

// calls.cpp
void emit_call(Unit& unit, const ast::Call& call);
// The callable and `stacked` leading arguments are on the stack.
void emit_arguments_and_call(Unit& unit, Expressions arguments, Sequence<ast::Keyword*> keywords,
                             const Location& at, int stacked = 0);
void emit_attribute_load(Unit& unit, const ast::Attribute& attribute, bool as_method);

// comprehensions.cpp
void emit_comprehension(Unit& unit, const ast::ExprNode& comprehension);

// definitions.cpp
void emit_function(Unit& unit, const ast::FunctionDef& definition);
void emit_function(Unit& unit, const ast::AsyncFunctionDef& definition);
void emit_lambda(Unit& unit, const ast::Lambda& lambda);
void emit_class(Unit& unit, const ast::ClassDef& definition);
void emit_type_alias(Unit& unit, const ast::TypeAlias& alias);

// Compiles `scope` with `emit_body(Unit&)` and pushes a function made from it. `parts` are the
// function_part bits of what is on the stack for it.
template <class EmitBody>
void emit_closure(Unit& unit, const Scope& scope, int first_line, int parts, const Location& at,
                  const EmitBody& emit_body) {
  const CompiledUnit compiled = [&] {
    Unit inner(unit.compilation, scope, first_line);
    emit_body(inner);
    return inner.finish();
  }();
  unit.make_function(compiled, parts, at);
}

}  // namespace pyassay::compiler
