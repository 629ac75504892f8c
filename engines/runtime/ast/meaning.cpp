// What the literals, operators and scopes of a syntax tree stand for at run time.
#include "runtime/ast/meaning.hpp"

#include <algorithm>
#include <array>

#include "runtime/core/thread.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/objects/code.hpp"
#include "runtime/protocols/operations.hpp"
#include "syntax/lexer/characters.hpp"
#include "syntax/syntax.hpp"

namespace pyassay::runtime {
namespace {

bool looks_like_name(std::string_view text) {
  return std::ranges::all_of(text, syntax::is_ascii_name_part);
}

}  // namespace

Result<Value> literal_value(Thread& thread, const syntax::Literal& literal) {
  using syntax::LiteralKind;
  switch (literal.kind) {
    case LiteralKind::None: return None;
    case LiteralKind::False: return False;
    case LiteralKind::True: return True;
    case LiteralKind::Ellipsis: return Ellipsis;
    case LiteralKind::Int: return make_int(literal.integer);
    case LiteralKind::BigInt: {
      // The parser has applied the limit on digits that was in force then.
      Integer number;
      mpz_set_str(number, std::string(literal.text).c_str(), literal.base);
      return int_from_gmp(thread, number);
    }
    case LiteralKind::Float: return make_float(literal.real);
    case LiteralKind::Imaginary: return make<Complex>(0.0, literal.real);
    case LiteralKind::Str:
      if (looks_like_name(literal.text)) return intern(literal.text);
      return make_str(literal.text);
    case LiteralKind::Bytes: return make_bytes(literal.text);
    case LiteralKind::Opaque: break;
  }
  return View::from_bits(literal.opaque);
}

syntax::Literal opaque_literal(View value) {
  syntax::Literal literal;
  literal.kind = syntax::LiteralKind::Opaque;
  literal.opaque = value.bits();
  literal.text = type_name(value);
  return literal;
}

BinaryOperator operator_of(syntax::ast::Operator op) {
  using enum BinaryOperator;
  static constexpr std::array in_syntax_order{
      Add, Subtract, Multiply, MatrixMultiply, Divide, Remainder, Power, ShiftLeft, ShiftRight,
      Or,  Xor,      And,      FloorDivide};
  return in_syntax_order[static_cast<size_t>(op)];
}

Result<Ref<Str>> source_of(Thread& thread, const syntax::ast::ExprNode& expression) {
  bool failed = false;
  const std::string text = syntax::unparse(expression, [&](const syntax::Literal& literal) {
    if (failed) return std::string();
    auto shown = repr(thread, View::from_bits(literal.opaque));
    failed = shown.failed();
    return failed ? std::string() : shown.take()->utf8();
  });
  if (failed) return Failure{};
  if (looks_like_name(text)) return intern(text);
  return make_str(text);
}

int code_flags_of(const syntax::Scope& scope) {
  int flags = 0;
  if (scope.is_generator) {
    flags = scope.is_coroutine ? code_flag::async_generator : code_flag::generator;
  } else if (scope.is_coroutine) {
    flags = code_flag::coroutine;
  }
  if (!scope.is_function_like()) {
    return scope.kind == syntax::ScopeKind::Module ? flags & code_flag::coroutine : 0;
  }
  return flags | code_flag::optimized | code_flag::new_locals |
         (scope.is_nested ? code_flag::nested : 0) |
         (scope.has_varargs ? code_flag::var_positional : 0) |
         (scope.has_varkeywords ? code_flag::var_keyword : 0);
}

}  // namespace pyassay::runtime
