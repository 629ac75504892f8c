// The operators of int.
#include <algorithm>
#include <cmath>

#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/numbers/int_storage.hpp"

namespace pyassay::runtime {
namespace {

using Operation = Result<Value> (*)(Thread&, View, View);

template <BinaryOperator op, Operation general>
Result<Value> on_ints(Thread& thread, View left, View right) {
  if (both_small_ints(left, right)) {
    if (View result; try_int_arithmetic<op>(left, right, result)) return Value::adopt(result);
  } else if (!is_int(left) || !is_int(right)) {
    return NotImplemented;
  }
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

Result<Value> multiply(Thread& thread, View left, View right) {
  if (both_small_ints(left, right)) {
    return make_wide_int(static_cast<__int128>(left.small_int()) * right.small_int());
  }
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
  const IntView a(left);
  const IntView b(right);
  TRY(check_division(thread, a, b, "integer division or modulo by zero"));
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

std::optional<__int128> power_in_registers(int64_t base, uint64_t exponent) {
  if (exponent * (64 - std::countl_zero(static_cast<uint64_t>(std::abs(base)))) > 126) return {};
  unsigned __int128 result = 1;
  for (auto square = static_cast<unsigned __int128>(base); exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) result *= square;
    square *= square;
  }
  return static_cast<__int128>(result);
}

Result<Value> raise_to_power(Thread& thread, View left, View right) {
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
  if (left.is_small_int()) {
    if (const auto result = power_in_registers(left.small_int(), count)) {
      return make_wide_int(*result);
    }
  }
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
  return limbwise<mpz_sub>(thread, View::small(0), self);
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
    int_operator<BinaryOperator::Or, &limbwise<mpz_ior>>(),
    int_operator<BinaryOperator::Xor, &limbwise<mpz_xor>>(),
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
