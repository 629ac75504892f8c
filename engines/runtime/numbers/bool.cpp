// The bool type.
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"

namespace pyassay::runtime {
namespace {

bool create(Thread&, Type&, bool truth) { return truth; }
bool is_set(Thread&, View self) { return self == True; }
Str& describe(Thread&, View self) { return self == True ? "True"_name : "False"_name; }

template <BinaryOperator op>
Result<Value> logical(Thread& thread, View left, View right) {
  if (!left.is_bool() || !right.is_bool()) {
    return int_type.slot(forward_slot(op)).binary(thread, left, right);
  }
  View result;
  try_int_arithmetic<op>(View::small(left == True), View::small(right == True), result);
  return boolean(result.small_int() != 0);
}

Result<Value> invert(Thread& thread, View self) {
  TRY(warn(thread, DeprecationWarning,
           "Bitwise inversion '~' on bool is deprecated and will be removed in Python 3.16. This "
           "returns the bitwise inversion of the underlying int object and is usually not what you "
           "expect from negating a bool. Use the 'not' operator for boolean negation or ~int(x) if "
           "you really want the bitwise inversion of the underlying int."));
  return int_type.slot<Slot::Invert>()(thread, self);
}

const Member members[] = {
    constructor<&create, "bool(x=False, /)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Bool, &is_set>(),
    slot<Slot::Invert, &invert>(),
    operator_slots<Slot::And, &logical<BinaryOperator::And>>(),
    operator_slots<Slot::Or, &logical<BinaryOperator::Or>>(),
    operator_slots<Slot::Xor, &logical<BinaryOperator::Xor>>(),
};

}  // namespace

Type bool_type{layout_of<BigInt>,
               "bool",
               members,
               {.base = &int_type, .doc = "bool(x): True or False, by the truth of x."}};

}  // namespace pyassay::runtime
