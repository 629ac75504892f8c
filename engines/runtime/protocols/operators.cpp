// Arithmetic and comparison: which operand's method gets to answer.
// https://docs.python.org/3.12/reference/datamodel.html#emulating-numeric-types
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::runtime {
namespace {

constexpr const char* operator_symbols[] = {
#define BINARY_OPERATOR(name, symbol, stem) symbol,
#include "runtime/core/operators.inc"
};

PYASSAY_INLINE bool try_immediate(BinaryOperator op, View left, View right, View& result) {
  if (left.is_object() || right.is_object()) return false;
  // A bool is a number, except that the bit operators on two of them give a bool.
  if (right.is_bool() && !left.is_bool()) right = View::small(right == True ? 1 : 0);
  if (left.is_bool() && !right.is_bool()) left = View::small(left == True ? 1 : 0);
  switch (op) {
#define BINARY_OPERATOR(name, symbol, stem) \
  case BinaryOperator::name: return try_arithmetic<BinaryOperator::name>(left, right, result);
#include "runtime/core/operators.inc"
  }
  return false;
}

PYASSAY_INLINE bool is_declined(Result<Value> result) { return result.peek() == NotImplemented; }

// A subclass on the right goes first if it has a reflected method of its own.
bool overrides_reflection(Type& left, Type& right, Slot reflected) {
  if (!right.is_subtype_of(left)) return false;
  if (!(left.slot(reflected) == right.slot(reflected))) return true;
  if (!left.has(type_flag::heap)) return false;
  Str& name = special_methods()[static_cast<int>(reflected)].name();
  return left.lookup(name) != right.lookup(name);
}

PYASSAY_INLINE Result<Value> try_slot(Thread& thread, Slot which, View self, View other) {
  const auto function = type_of(self).slot(which).binary;
  return function != nullptr ? function(thread, self, other) : NotImplemented;
}

// NotImplemented if neither operand has an answer.
PYASSAY_INLINE Result<Value> ask_operands(Thread& thread, Slot forward, Slot reflected, View left,
                                          View right) {
  Type& left_type = type_of(left);
  Type& right_type = type_of(right);
  if (&left_type == &right_type || !right_type.slot(reflected)) {
    return try_slot(thread, forward, left, right);
  }
  if (overrides_reflection(left_type, right_type, reflected)) {
    const Result<Value> result = try_slot(thread, reflected, right, left);
    return is_declined(result) ? try_slot(thread, forward, left, right) : result;
  }
  const Result<Value> result = try_slot(thread, forward, left, right);
  return is_declined(result) ? try_slot(thread, reflected, right, left) : result;
}

[[gnu::cold]] Failure raise_unsupported(Thread& thread, std::string_view symbol, View left,
                                        View right) {
  const NativeFunction* function = try_as<NativeFunction>(left);
  const bool is_old_print =
      symbol == ">>" && function != nullptr && name_of(*function->native) == "print";
  return thread.raise(
      TypeError, "unsupported operand type(s) for {}: '{}' and '{}'{}",
      symbol == "**" ? "** or pow()" : symbol, type_name(left), type_name(right),
      is_old_print ? ". Did you mean \"print(<message>, file=<output_stream>)\"?" : "");
}

[[gnu::noinline]] Result<Value> repeat(Thread& thread, SlotFunction function, View sequence,
                                       View count) {
  if (!has_index(count)) {
    return thread.raise(TypeError, "can't multiply sequence by non-int of type '{}'",
                        type_name(count));
  }
  return function.repeat(thread, sequence, TRY(to_size(thread, count, &OverflowError)));
}

[[gnu::cold, gnu::noinline]] Failure raise_unsupported(Thread& thread, BinaryOperator op,
                                                       bool in_place, View left, View right) {
  const std::string symbol = operator_symbols[static_cast<int>(op)];
  return raise_unsupported(thread, in_place ? symbol + '=' : symbol, left, right);
}

// What is left to try once the numeric methods have declined.
PYASSAY_INLINE Result<Value> sequence_operation(Thread& thread, BinaryOperator op, View left,
                                                View right, bool in_place) {
  const Type& type = type_of(left);
  const auto preferring = [&](Slot mutating, Slot plain) {
    return type.slot(in_place && type.slot(mutating) ? mutating : plain);
  };
  if (op == BinaryOperator::Add) {
    if (const SlotFunction function = preferring(Slot::InPlaceConcatenate, Slot::Concatenate)) {
      return function.binary(thread, left, right);
    }
  } else if (op == BinaryOperator::Multiply) {
    if (const SlotFunction function = preferring(Slot::InPlaceRepeat, Slot::Repeat)) {
      return right.is_small_int() ? function.repeat(thread, left, right.small_int())
                                  : repeat(thread, function, left, right);
    }
    // In place, CPython goes no further with any class that could be a sequence.
    const bool may_ask_right =
        !in_place || !(type.has(type_flag::heap) || type.slot(Slot::Contains));
    if (const SlotFunction function = type_of(right).slot(Slot::Repeat); function && may_ask_right)
      return repeat(thread, function, right, left);
  }
  return raise_unsupported(thread, op, in_place, left, right);
}

[[gnu::noinline]] Result<Value> negotiate(Thread& thread, BinaryOperator op, View left, View right,
                                          bool in_place) {
  Result<Value> result =
      in_place ? try_slot(thread, in_place_slot(op), left, right) : NotImplemented;
  if (is_declined(result))
    result = ask_operands(thread, forward_slot(op), reflected_slot(op), left, right);
  return is_declined(result) ? sequence_operation(thread, op, left, right, in_place) : result;
}

// Where the types tell who will answer, that is the only one asked.
PYASSAY_INLINE Result<Value> apply_operator(Thread& thread, BinaryOperator op, View left,
                                            View right, bool in_place) {
  const Type& type = type_of(left);
  const SlotFunction forward = type.slot(forward_slot(op));
  if (right.is_small_int() || &type == &type_of(right)) {
    if (!forward && !type.has(type_flag::heap) && !type.slot(in_place_slot(op))) {
      return sequence_operation(thread, op, left, right, in_place);
    }
    if (forward && (&type == &int_type || &type == &Str::type || &type == &Complex::type)) {
      return forward.binary(thread, left, right);
    }
    if (forward && &type == &set_type && !right.is_small_int()) {
      return (in_place ? type.slot(in_place_slot(op)) : forward).binary(thread, left, right);
    }
  } else if (forward &&
             ((&type == &Complex::type && right.is_inline_float()) ||
              (&type == &Str::type && (is_exactly<Tuple>(right) || is_exactly<Dict>(right))))) {
    return forward.binary(thread, left, right);
  }
  return negotiate(thread, op, left, right, in_place);
}

PYASSAY_INLINE bool try_compare_directly(Comparison comparison, View left, View right,
                                         bool& truth) {
  // None equals itself, and no str or number.
  if ((left.is_none() || right.is_none()) && is_equality(comparison)) {
    const View other = left.is_none() ? right : left;
    truth = other.is_none() == (comparison == Comparison::Equal);
    return !other.is_object() || is_exactly<Str>(other);
  }
  if (!left.is_object()) return try_compare_numbers(comparison, left, right, truth);
  if (!right.is_object() || &type_of(left) != &type_of(right)) return false;
  if (type_of(left).has(type_flag::heap)) {
    truth = (left == right) == (comparison == Comparison::Equal);
    return is_equality(comparison) && compare_by_identity(left, right);
  }
  if (is_exactly<Tuple>(left))
    return try_compare_plainly(comparison, as<Tuple>(left), as<Tuple>(right), truth);
  if (is_exactly<List>(left)) {
    return (!is_equality(comparison) || as<List>(left).size() == as<List>(right).size()) &&
           try_compare_plainly(comparison, as<List>(left), as<List>(right), truth);
  }
  if (is_exactly<BigInt>(left)) {
    truth = holds(comparison, compare_ints(left, right), 0);
    return true;
  }
  if (!is_exactly<Str>(left)) return false;
  truth = is_equality(comparison)
              ? as<Str>(left).equals(as<Str>(right)) == (comparison == Comparison::Equal)
              : holds(comparison, as<Str>(left).compare(as<Str>(right)), 0);
  return true;
}

// `mirrored` asks the right operand.
PYASSAY_INLINE Result<Value> ask_to_compare(Thread& thread, Comparison comparison, View left,
                                            View right, bool mirrored) {
  using enum Comparison;
  static constexpr Comparison mirrors[] = {Greater, GreaterEqual, Equal, NotEqual, Less, LessEqual};
  if (!mirrored) return type_of(left).slot<Slot::Compare>()(thread, left, right, comparison);
  return type_of(right).slot<Slot::Compare>()(thread, right, left,
                                              mirrors[static_cast<int>(comparison)]);
}

Result<Value> ask_last_to_compare(Thread& thread, Comparison comparison, View left, View right,
                                  bool mirrored) {
  static constexpr const char* symbols[] = {"<", "<=", "==", "!=", ">", ">="};
  const Result<Value> result = ask_to_compare(thread, comparison, left, right, mirrored);
  if (!is_declined(result)) return result;
  if (is_equality(comparison)) return boolean((left == right) == (comparison == Comparison::Equal));
  return thread.raise(TypeError, "'{}' not supported between instances of '{}' and '{}'",
                      symbols[static_cast<int>(comparison)], type_name(left), type_name(right));
}

Result<Value> compare_generally(Thread& thread, Comparison comparison, View left, View right) {
  const Nesting nesting(thread);
  TRY(nesting.check(" in comparison"));
  const bool right_goes_first =
      &type_of(left) != &type_of(right) && type_of(right).is_subtype_of(type_of(left));
  const Result<Value> result = ask_to_compare(thread, comparison, left, right, right_goes_first);
  if (!is_declined(result)) return result;
  return ask_last_to_compare(thread, comparison, left, right, !right_goes_first);
}

}  // namespace

Result<Value> unary_operation(Thread& thread, UnaryOperator op, View operand) {
  static constexpr Slot slots[] = {Slot::Negative, Slot::Positive, Slot::Invert, Slot::Absolute};
  static constexpr const char* names[] = {"unary -", "unary +", "unary ~", "abs()"};
  if (const SlotFunction function = type_of(operand).slot(slots[static_cast<int>(op)])) {
    return function.unary(thread, operand);
  }
  return thread.raise(TypeError, "bad operand type for {}: '{}'", names[static_cast<int>(op)],
                      type_name(operand));
}

Result<Value> binary_operation(Thread& thread, BinaryOperator op, View left, View right) {
  if (View result; try_immediate(op, left, right, result)) return Value::adopt(result);
  return apply_operator(thread, op, left, right, false);
}

Result<Value> in_place_operation(Thread& thread, BinaryOperator op, View left, View right) {
  if (View result; try_immediate(op, left, right, result)) return Value::adopt(result);
  return apply_operator(thread, op, left, right, true);
}

std::optional<Slot> native_operator_of(BinaryOperator op, bool in_place, View left, View right) {
  const Type& type = type_of(left);
  if (type.has(type_flag::heap)) return {};
  if (op == BinaryOperator::Multiply && !in_place && right.is_small_int() &&
      type.slot(Slot::Repeat) && !type.slot(Slot::Multiply)) {
    return Slot::Repeat;
  }
  Slot which = in_place && type.slot(in_place_slot(op)) ? in_place_slot(op) : forward_slot(op);
  if (!type.slot(which) && op == BinaryOperator::Add) {
    which = in_place && type.slot(Slot::InPlaceConcatenate) ? Slot::InPlaceConcatenate
                                                            : Slot::Concatenate;
  }
  if (!type.slot(which) || (&type != &type_of(right) && !leaves_first_word(right, which)))
    return {};
  return which;
}

Result<Value> resume_operator(Thread& thread, BinaryOperator op, bool in_place, View left,
                              View right) {
  const Result<Value> result = &type_of(left) == &type_of(right)
                                   ? NotImplemented
                                   : try_slot(thread, reflected_slot(op), right, left);
  return is_declined(result) ? sequence_operation(thread, op, left, right, in_place) : result;
}

Result<Value> resume_comparison(Thread& thread, Comparison comparison, View left, View right) {
  return ask_last_to_compare(thread, comparison, left, right, true);
}

Result<Value> divmod(Thread& thread, View left, View right) {
  const Result<Value> result =
      ask_operands(thread, Slot::Divmod, Slot::ReflectedDivmod, left, right);
  return is_declined(result) ? raise_unsupported(thread, "divmod()", left, right) : result;
}

Result<Value> power(Thread& thread, View base, View exponent, View modulus) {
  if (modulus.is_none()) return binary_operation(thread, BinaryOperator::Power, base, exponent);
  // There is no reflected form for a class to define, but a native type answers in any place.
  const View operands[] = {base, exponent, modulus};
  for (const View& asked : operands) {
    Type& type = type_of(asked);
    const auto function = type.slot<Slot::PowerModulo>();
    if (function == nullptr ||
        (&asked != operands && function != native_base_of(type).slot<Slot::PowerModulo>())) {
      continue;
    }
    const Result<Value> result = function(thread, base, exponent, modulus);
    if (!is_declined(result)) return result;
  }
  return thread.raise(TypeError, "unsupported operand type(s) for ** or pow(): '{}', '{}', '{}'",
                      type_name(base), type_name(exponent), type_name(modulus));
}

Result<Value> compare(Thread& thread, Comparison comparison, View left, View right) {
  if (bool truth = false; try_compare_directly(comparison, left, right, truth)) {
    return boolean(truth);
  }
  return compare_generally(thread, comparison, left, right);
}

Result<bool> compare_truth(Thread& thread, Comparison comparison, View left, View right) {
  if (bool truth = false; try_compare_directly(comparison, left, right, truth)) return truth;
  const Value result = TRY(compare_generally(thread, comparison, left, right));
  return is_true(thread, result);
}

}  // namespace pyassay::runtime
