// Arithmetic on numbers that live in the Value itself. Each function is a guard in front of the
// full operation: it returns false, and the caller takes the general path, whenever an operand or
// the result needs more, or the operation would raise.
#pragma once

#include "runtime/core/slots.hpp"

namespace pyassay::runtime {

PYASSAY_INLINE bool both_small_ints(View left, View right) {
  return (left.bits() & right.bits() & 1) != 0;
}
PYASSAY_INLINE bool both_inline_floats(View left, View right) {
  return (((left.bits() - 2) | (right.bits() - 2)) & 3) == 0;
}
// Whether a double holds the number exactly.
PYASSAY_INLINE bool is_exact_as_double(int64_t number) {
  return static_cast<uint64_t>(number + (int64_t{1} << 53)) <= uint64_t{1} << 54;
}

// pow(), for a positive base or an exponent of 2.
double power_of_doubles(double base, double exponent);

template <BinaryOperator op>
PYASSAY_INLINE bool try_double_arithmetic(double left, double right, View& result) {
  using enum BinaryOperator;
  if constexpr (op == Add) return View::try_inline_float(left + right, result);
  if constexpr (op == Subtract) return View::try_inline_float(left - right, result);
  if constexpr (op == Multiply) return View::try_inline_float(left * right, result);
  if constexpr (op == Divide) return right != 0 && View::try_inline_float(left / right, result);
  if constexpr (op == Power) {
    if (!(left > 0) && right != 2) return false;
    const double power = power_of_doubles(left, right);
    return View::try_inline_float(power, result) && power < 1e300;
  }
  return false;
}

// Needs both_small_ints. Works on the tagged words where it can, so that overflow of the machine
// operation is overflow of a small int.
template <BinaryOperator op>
PYASSAY_INLINE bool try_int_arithmetic(View left, View right, View& result) {
  using enum BinaryOperator;
  const auto tagged_left = static_cast<int64_t>(left.bits());
  const auto tagged_right = static_cast<int64_t>(right.bits());
  const int64_t a = left.small_int();
  const int64_t b = right.small_int();
  int64_t tagged = 0;
  if constexpr (op == Add) {
    if (__builtin_add_overflow(tagged_left, tagged_right - 1, &tagged)) return false;
  } else if constexpr (op == Subtract) {
    if (__builtin_sub_overflow(tagged_left, tagged_right - 1, &tagged)) return false;
  } else if constexpr (op == Multiply) {
    if (__builtin_mul_overflow(tagged_left - 1, b, &tagged)) return false;
    tagged += 1;
  } else if constexpr (op == And) {
    tagged = tagged_left & tagged_right;
  } else if constexpr (op == Or) {
    tagged = tagged_left | tagged_right;
  } else if constexpr (op == Xor) {
    tagged = (tagged_left ^ tagged_right) | 1;
  } else if constexpr (op == ShiftRight) {
    if (static_cast<uint64_t>(b) > 63) return false;
    tagged = (tagged_left >> b) | 1;
  } else if constexpr (op == ShiftLeft) {
    if (static_cast<uint64_t>(b) > 62) return false;
    tagged = (tagged_left - 1) << b;
    if (tagged >> b != tagged_left - 1) return false;
    tagged += 1;
  } else if constexpr (op == FloorDivide || op == Remainder) {
    if (b <= 0) return false;
    if ((b & (b - 1)) == 0) {
      tagged = op == Remainder ? tagged_left & (tagged_right - 2)
                               : (tagged_left >> std::countr_zero(static_cast<uint64_t>(b))) | 1;
    } else {
      const int64_t remainder = a % b;
      const int64_t borrow = remainder >> 63;
      tagged = (op == Remainder ? remainder + (b & borrow) : a / b + borrow) * 2 + 1;
    }
  } else if constexpr (op == Divide) {
    return is_exact_as_double(a) && is_exact_as_double(b) &&
           try_double_arithmetic<op>(static_cast<double>(a), static_cast<double>(b), result);
  } else if constexpr (op == Power) {
    if (b != 2 || __builtin_mul_overflow(tagged_left - 1, a, &tagged)) return false;
    tagged += 1;
  } else {
    return false;
  }
  result = View::from_bits(static_cast<uint64_t>(tagged));
  return true;
}

// Two floats, or a float and an int.
template <BinaryOperator op>
PYASSAY_INLINE bool try_float_arithmetic(View left, View right, View& result) {
  if (left.is_inline_float()) [[likely]] {
    if (right.is_inline_float()) [[likely]]
      return try_double_arithmetic<op>(left.inline_float(), right.inline_float(), result);
    return right.is_small_int() &&
           try_double_arithmetic<op>(left.inline_float(), static_cast<double>(right.small_int()),
                                     result);
  }
  return left.is_small_int() && right.is_inline_float() &&
         try_double_arithmetic<op>(static_cast<double>(left.small_int()), right.inline_float(),
                                   result);
}

template <BinaryOperator op>
PYASSAY_INLINE bool try_arithmetic(View left, View right, View& result) {
  return both_small_ints(left, right) ? try_int_arithmetic<op>(left, right, result)
                                      : try_float_arithmetic<op>(left, right, result);
}

// Reads an inline float, or a small int that a double holds exactly.
PYASSAY_INLINE bool try_exact_double(View value, double& number) {
  if (value.is_inline_float()) {
    number = value.inline_float();
    return true;
  }
  number = static_cast<double>(value.small_int());
  return value.is_small_int() && is_exact_as_double(value.small_int());
}

PYASSAY_INLINE bool try_compare_numbers(Comparison comparison, View left, View right, bool& truth) {
  if (both_small_ints(left, right)) [[likely]] {
    truth =
        holds(comparison, static_cast<int64_t>(left.bits()), static_cast<int64_t>(right.bits()));
    return true;
  }
  double a = 0;
  double b = 0;
  if (!try_exact_double(left, a) || !try_exact_double(right, b)) return false;
  truth = holds(comparison, a, b);
  return true;
}

}  // namespace pyassay::runtime
