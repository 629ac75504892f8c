// What the literals, operators and scopes of a syntax tree stand for at run time, on any engine.
#pragma once

#include "runtime/text/str.hpp"
#include "syntax/scopes.hpp"

namespace pyassay::runtime {

// A str that looks like a name is interned.
Result<Value> literal_value(Thread& thread, const syntax::Literal& literal);
// A LiteralKind::Opaque literal, which borrows the value.
syntax::Literal opaque_literal(View value);

BinaryOperator operator_of(syntax::ast::Operator op);

// What `from __future__ import annotations` stores for an expression.
Result<Ref<Str>> source_of(Thread& thread, const syntax::ast::ExprNode& expression);

// co_flags, apart from the `__future__` flags.
int code_flags_of(const syntax::Scope& scope);

}  // namespace pyassay::runtime
