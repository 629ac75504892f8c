// The operators of int.
#include <algorithm>
#include <cmath>

#include "runtime/containers/items.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/int_storage.hpp"

namespace pyassay::runtime {
namespace {

using Operation = Result<Value> (*)(Thread&, View, View);

// Reads an int of at most 126 bits, so that sums of two still fit.
PYASSAY_INLINE bool try_wide(View value, __int128& number) {
  if (value.is_small_int()) {
    number = value.small_int();
    return true;
  }
  if (!is_exactly<BigInt>(value)) return false;
  const BigInt& big = as<BigInt>(value);
  const int size = std::abs(big.signed_size);
  const mp_limb_t high = size == 2 ? big.limbs()[1] : 0;
  if (size > 2 || high >> 62 != 0) return false;
  number = static_cast<__int128>(high) << 64 | big.limbs()[0];
  if (big.signed_size < 0) number = -number;
  return true;
}

// Hashes and random generators work on whole machine words, which are just too big to be small
// ints.
template <BinaryOperator op>
PYASSAY_INLINE bool try_wide_arithmetic(__int128 a, __int128 b, __int128& result) {
  using enum BinaryOperator;
  if constexpr (op == Add) {
    result = a + b;
  } else if constexpr (op == Subtract) {
    result = a - b;
  } else if constexpr (op == Multiply) {
    return !__builtin_mul_overflow(a, b, &result);
  } else if constexpr (op == And) {
    result = a & b;
  } else if constexpr (op == Or) {
    result = a | b;
  } else if constexpr (op == Xor) {
    result = a ^ b;
  } else if constexpr (op == ShiftRight || op == ShiftLeft) {
    if (b < 0 || b > 126) return false;
    const auto count = static_cast<int>(b);
    result = op == ShiftRight ? a >> count : a << count;
    return op == ShiftRight || result >> count == a;
  } else if constexpr (op == FloorDivide || op == Remainder) {
    if (a < 0 || b <= 0) return false;
    const auto dividend = static_cast<unsigned __int128>(a);
    const auto divisor = static_cast<unsigned __int128>(b);
    result = static_cast<__int128>(op == Remainder ? dividend % divisor : dividend / divisor);
  } else {
    return false;
  }
  return true;
}

template <BinaryOperator op, Operation general>
Result<Value> on_ints(Thread& thread, View left, View right) {
  if (View result; both_small_ints(left, right) && try_int_arithmetic<op>(left, right, result)) {
    return Value::adopt(result);
  }
  if (__int128 a = 0, b = 0, result = 0;
      try_wide(left, a) && try_wide(right, b) && try_wide_arithmetic<op>(a, b, result)) {
    return make_wide_int(result);
  }
  if (!is_int(left) || !is_int(right)) return NotImplemented;
  return general(thread, left, right);
}

// An operation whose result is at most one limb longer than its operands.
template <void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr)>
Result<Value> limbwise(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  return compute_int(thread, std::max(a.size(), b.size()) + 1,
                     [&](mpz_ptr result) { operation(result, a, b); });
}

Result<Value> bitwise_and(Thread& thread, View left, View right) {
  const IntView mask(right);
  if (mask->_mp_size == 1) return make_unsigned_int(low_bits_of_int(left) & mask.limbs()[0]);
  return limbwise<mpz_and>(thread, left, right);
}

// For | and ^, which leave the high limbs of the longer number as they are. The library's own copy
// of those is slower than memcpy.
template <auto operation, auto on_limbs>
Result<Value> merge_bits(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  const IntView& longer = a.size() >= b.size() ? a : b;
  const int64_t shared = std::min(a.size(), b.size());
  if (a.is_negative() || b.is_negative() || shared == 0 || shared == longer.size()) {
    return limbwise<operation>(thread, left, right);
  }
  return compute_int(thread, longer.size(), [&](mpz_ptr result) {
    on_limbs(result->_mp_d, a.limbs(), b.limbs(), shared);
    std::copy(longer.limbs() + shared, longer.limbs() + longer.size(), result->_mp_d + shared);
    result->_mp_size = static_cast<int>(longer.size());
  });
}

Result<Value> multiply(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  return compute_int(thread, a.size() + b.size(), [&](mpz_ptr result) { mpz_mul(result, a, b); });
}

int64_t quotient_size(const IntView& a, const IntView& b) {
  return std::max<int64_t>(a.size() - b.size(), 0) + 2;
}

Status check_division(Thread& thread, const IntView& a, const IntView& b, const char* by_zero) {
  if (b.size() == 0) return thread.raise(ZeroDivisionError, "{}", by_zero);
  return check_int_size(thread, static_cast<double>(a.size()) * GMP_LIMB_BITS);
}

Result<Value> floor_divide(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  TRY(check_division(thread, a, b, "integer division or modulo by zero"));
  return compute_int(thread, quotient_size(a, b), [&](mpz_ptr result) {
    // Truncation needs no remainder, and is the same when the signs are.
    (a.is_negative() == b.is_negative() ? mpz_tdiv_q : mpz_fdiv_q)(result, a, b);
  });
}

Result<Value> modulo(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  if (b->_mp_size == 1) return make_unsigned_int(mpz_fdiv_ui(a, b.limbs()[0]));
  TRY(check_division(thread, a, b, "integer modulo by zero"));
  return compute_int(thread, b.size() + 1, [&](mpz_ptr result) { mpz_fdiv_r(result, a, b); });
}

Result<Value> divide_with_remainder(Thread& thread, View left, View right) {
  if (!is_int(left) || !is_int(right)) return NotImplemented;
  if (View whole, rest; both_small_ints(left, right) &&
                        try_int_arithmetic<BinaryOperator::FloorDivide>(left, right, whole) &&
                        try_int_arithmetic<BinaryOperator::Remainder>(left, right, rest)) {
    return make_tuple({whole, rest});
  }
  if (__int128 a = 0, b = 0, whole = 0;
      try_wide(left, a) && try_wide(right, b) &&
      try_wide_arithmetic<BinaryOperator::FloorDivide>(a, b, whole)) {
    return make_pair(make_wide_int(whole), make_wide_int(a - whole * b));
  }
  const IntView a(left);
  const IntView b(right);
  TRY(check_division(thread, a, b, "integer division or modulo by zero"));
  if (b->_mp_size == 1) {
    mp_limb_t rest = 0;
    const Value whole = TRY(compute_int(thread, a.size() + 1, [&](mpz_ptr result) {
      rest = mpz_fdiv_q_ui(result, a, b.limbs()[0]);
    }));
    return make_tuple({whole, make_unsigned_int(rest)});
  }
  Integer remainder;
  const Value whole = TRY(compute_int(
      thread, quotient_size(a, b), [&](mpz_ptr result) { mpz_fdiv_qr(result, remainder, a, b); }));
  const Value rest = TRY(int_from_gmp(thread, remainder));
  return make_tuple({whole, rest});
}

// Scales the operands so that the quotient has a few bits more than a double, and rounds it once.
Result<Value> true_divide(Thread& thread, View left, View right) {
  const IntView a(left);
  const IntView b(right);
  TRY(check_division(thread, a, b, "division by zero"));
  const int64_t exponent = bit_length_of_int(left) - bit_length_of_int(right) - 60;
  Integer scaled;
  Integer quotient;
  Integer remainder;
  mpz_mul_2exp(scaled, exponent < 0 ? a : b, std::abs(exponent));
  if (exponent < 0) {
    mpz_tdiv_qr(quotient, remainder, scaled, b);
  } else {
    mpz_tdiv_qr(quotient, remainder, a, scaled);
  }
  const double result =
      scale_to_double(mpz_getlimbn(quotient, 0) | uint64_t{mpz_sgn(remainder) != 0}, exponent);
  if (std::isinf(result)) {
    return thread.raise(OverflowError, "integer division result too large for a float");
  }
  return make_float(a.is_negative() != b.is_negative() ? -result : result);
}

Result<Value> shift_left(Thread& thread, View left, View right) {
  if (sign_of_int(right) < 0) return thread.raise(ValueError, "negative shift count");
  const IntView a(left);
  if (a.size() == 0) return View::small(0);
  const std::optional<int64_t> count = int_as_int64(right);
  if (!count) {
    TRY(check_int_size(thread, mpz_get_d(IntView(right))));
    return thread.raise_no_memory();
  }
  return compute_int(thread, a.size() + *count / GMP_LIMB_BITS + 1,
                     [&](mpz_ptr result) { mpz_mul_2exp(result, a, *count); });
}

Result<Value> shift_right(Thread& thread, View left, View right) {
  if (sign_of_int(right) < 0) return thread.raise(ValueError, "negative shift count");
  const IntView a(left);
  const int64_t count = int_as_int64(right).value_or(INT64_MAX);
  const int64_t size = a.size() - count / GMP_LIMB_BITS;
  if (size <= 0) return View::small(a.is_negative() ? -1 : 0);
  return compute_int(thread, size + 1, [&](mpz_ptr result) { mpz_fdiv_q_2exp(result, a, count); });
}

PYASSAY_INLINE bool try_power_in_registers(int64_t base, uint64_t exponent, __int128& power) {
  if (exponent * (64 - std::countl_zero(static_cast<uint64_t>(std::abs(base)))) > 126) return false;
  unsigned __int128 result = 1;
  for (auto square = static_cast<unsigned __int128>(base); exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) result *= square;
    square *= square;
  }
  power = static_cast<__int128>(result);
  return true;
}

// Needs a modulus of at most 32 bits, so that products fit in a word.
int64_t small_power_modulo(uint64_t base, uint64_t exponent, uint64_t modulus) {
  // Multiplying by a reciprocal gives a quotient that is right or one short.
  const uint64_t reciprocal = ~uint64_t{0} / modulus;
  const auto reduce = [=](uint64_t number) {
    const auto quotient =
        static_cast<uint64_t>(static_cast<unsigned __int128>(number) * reciprocal >> 64);
    const uint64_t rest = number - quotient * modulus;
    return rest >= modulus ? rest - modulus : rest;
  };
  uint64_t result = reduce(1);
  for (base = reduce(base); exponent != 0; exponent /= 2, base = reduce(base * base)) {
    result = reduce(result * (exponent % 2 != 0 ? base : 1));
  }
  return static_cast<int64_t>(result);
}

Result<Value> raise_to_power(Thread& thread, View left, View right) {
  if (both_small_ints(left, right) && right.small_int() >= 0 && right.small_int() < 128) {
    if (__int128 result = 0; try_power_in_registers(left.small_int(), right.small_int(), result)) {
      return make_wide_int(result);
    }
  }
  const IntView base(left);
  const IntView exponent(right);
  if (exponent.is_negative()) {
    const Value real_base = make_float(TRY(int_to_double(thread, left)));
    return float_type.slot<Slot::Power>()(thread, real_base, right);
  }
  if (exponent.size() == 0) return View::small(1);
  if (mpz_cmpabs_ui(base, 1) <= 0) {
    return View::small(exponent.limbs()[0] % 2 != 0 ? mpz_sgn(base) : base.size());
  }
  if (exponent.size() > 1 || exponent.limbs()[0] >> 40 != 0) return thread.raise_no_memory();
  const uint64_t count = exponent.limbs()[0];
  const double bits = static_cast<double>(bit_length_of_int(left)) * static_cast<double>(count);
  TRY(check_int_size(thread, std::min(bits, 0x1p60)));
  Integer result;
  mpz_pow_ui(result, base, count);
  return int_from_gmp(thread, result);
}

Result<Value> power_modulo(Thread& thread, View left, View right, View third) {
  if (!is_int(left) || !is_int(right)) return NotImplemented;
  if (third.is_none()) return raise_to_power(thread, left, right);
  if (!is_int(third)) return NotImplemented;
  if (both_small_ints(left, right) && third.is_small_int() && left.small_int() >= 0 &&
      right.small_int() >= 0 && third.small_int() > 0 && third.small_int() >> 32 == 0) {
    return View::small(small_power_modulo(left.small_int(), right.small_int(), third.small_int()));
  }
  const IntView base(left);
  const IntView exponent(right);
  const IntView modulus(third);
  if (modulus.size() == 0) return thread.raise(ValueError, "pow() 3rd argument cannot be 0");
  if (mpz_cmpabs_ui(modulus, 1) == 0) return View::small(0);
  Integer result;
  if (exponent.is_negative() && mpz_invert(result, base, modulus) == 0) {
    return thread.raise(ValueError, "base is not invertible for the given modulus");
  }
  mpz_powm(result, base, exponent, modulus);
  if (modulus.is_negative() && mpz_sgn(result) != 0) mpz_add(result, result, modulus);
  return int_from_gmp(thread, result);
}

Result<Value> negate(Thread& thread, View self) {
  if (self.is_small_int()) return make_int(-self.small_int());
  if (__int128 number = 0; try_wide(self, number)) return make_wide_int(-number);
  const IntView number(self);
  const __mpz_struct negated{0, -number->_mp_size, number->_mp_d};
  return int_from_gmp(thread, &negated);
}

Result<Value> invert(Thread& thread, View self) {
  if (self.is_small_int()) return View::small(~self.small_int());
  return limbwise<mpz_sub>(thread, View::small(-1), self);
}

Result<Value> absolute(Thread& thread, View self) {
  return sign_of_int(self) < 0 ? negate(thread, self) : exact_int(self);
}

Result<Value> compare_with(Thread&, View self, View other, Comparison comparison) {
  if (!is_int(other)) return NotImplemented;
  return boolean(holds(comparison, compare_ints(self, other), 0));
}

template <BinaryOperator op, Operation general>
constexpr Member int_operator() {
  return operator_slots<forward_slot(op), &on_ints<op, general>>();
}

const Member members[] = {
    int_operator<BinaryOperator::Add, &limbwise<mpz_add>>(),
    int_operator<BinaryOperator::Subtract, &limbwise<mpz_sub>>(),
    int_operator<BinaryOperator::Multiply, &multiply>(),
    int_operator<BinaryOperator::Divide, &true_divide>(),
    int_operator<BinaryOperator::FloorDivide, &floor_divide>(),
    int_operator<BinaryOperator::Remainder, &modulo>(),
    int_operator<BinaryOperator::Power, &raise_to_power>(),
    int_operator<BinaryOperator::ShiftLeft, &shift_left>(),
    int_operator<BinaryOperator::ShiftRight, &shift_right>(),
    int_operator<BinaryOperator::And, &bitwise_and>(),
    int_operator<BinaryOperator::Or, &merge_bits<mpz_ior, mpn_ior_n>>(),
    int_operator<BinaryOperator::Xor, &merge_bits<mpz_xor, mpn_xor_n>>(),
    operator_slots<Slot::Divmod, &divide_with_remainder>(),
    slot<Slot::PowerModulo, &power_modulo>(),
    slot<Slot::Negative, &negate>(),
    slot<Slot::Invert, &invert>(),
    slot<Slot::Absolute, &absolute>(),
    slot<Slot::Compare, &compare_with>(),
};

}  // namespace

const Members int_operators = members;

}  // namespace pyassay::runtime
