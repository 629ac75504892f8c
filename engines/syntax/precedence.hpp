// How tightly each form of expression binds, from loosest to tightest.
// https://docs.python.org/3.12/reference/expressions.html#operator-precedence
#pragma once

#include <cstdint>

namespace pyassay::syntax {

enum class Precedence : uint8_t {
  None,  // Of a token that is no operator.
  Tuple,
  Test,
  Or,
  And,
  Not,
  Compare,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Term,
  Factor,
  Power,
  Await,
  Atom,
};

constexpr Precedence tighter(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

}  // namespace pyassay::syntax
