// The operators of float.
#include <cerrno>
#include <cmath>

#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"

namespace pyassay::runtime {
namespace {

bool is_real(View value) { return is_float(value) || is_int(value); }

template <Result<Value> (*operation)(Thread&, double, double)>
Result<Value> on_reals(Thread& thread, View left, View right) {
  if (double a = 0, b = 0; try_exact_double(left, a) && try_exact_double(right, b)) {
    return operation(thread, a, b);
  }
  if (!is_real(left) || !is_real(right)) return NotImplemented;
  const double a = TRY(real_to_double(thread, left));
  return operation(thread, a, TRY(real_to_double(thread, right)));
}

Result<Value> add(Thread&, double a, double b) { return make_float(a + b); }
Result<Value> subtract(Thread&, double a, double b) { return make_float(a - b); }
Result<Value> multiply(Thread&, double a, double b) { return make_float(a * b); }

Result<Value> divide(Thread& thread, double a, double b) {
  if (b == 0) return thread.raise(ZeroDivisionError, "float division by zero");
  return make_float(a / b);
}

struct Division {
  double quotient;
  double remainder;
};

// For positive operands whose quotient is modest, and well inside the range of doubles.
PYASSAY_INLINE bool try_divide_directly(double a, double b, Division& result) {
  if (!(a > 0x1p-500 && b > 0x1p-500 && b < 0x1p500 && a < b * 0x1p25)) return false;
  // Each half of the divisor times a whole number of 26 bits is exact, and so are the differences.
  const auto high = std::bit_cast<double>(std::bit_cast<uint64_t>(b) >> 27 << 27);
  const auto quotient = static_cast<double>(static_cast<int64_t>(a / b));
  result = {quotient, (a - quotient * high) - quotient * (b - high)};
  // The quotient may have been rounded up to a whole number.
  return result.remainder >= 0;
}

// The remainder takes the divisor's sign.
Division floored_division(double a, double b) {
  if (Division result{}; try_divide_directly(a, b, result)) return result;
  const double truncated = std::fmod(a, b);
  const bool borrows = truncated != 0 && (truncated < 0) != (b < 0);
  // A whole number but for rounding.
  const double estimate = (a - truncated) / b - (borrows ? 1 : 0);
  const double below = std::floor(estimate);
  const double quotient = estimate - below > 0.5 ? below + 1 : below;
  const double remainder = borrows ? truncated + b : truncated;
  return {estimate == 0 ? std::copysign(0.0, a / b) : quotient,
          truncated == 0 ? std::copysign(0.0, b) : remainder};
}

Result<Value> floor_divide(Thread& thread, double a, double b) {
  if (b == 0) return thread.raise(ZeroDivisionError, "float floor division by zero");
  return make_float(floored_division(a, b).quotient);
}

Result<Value> modulo(Thread& thread, double a, double b) {
  if (b == 0) return thread.raise(ZeroDivisionError, "float modulo");
  return make_float(floored_division(a, b).remainder);
}

Result<Value> divide_with_remainder(Thread& thread, double a, double b) {
  if (b == 0) return thread.raise(ZeroDivisionError, "float divmod()");
  const auto [quotient, remainder] = floored_division(a, b);
  return make_tuple({make_float(quotient), make_float(remainder)});
}

Result<Value> raise_to_power(Thread& thread, double base, double exponent) {
  const double result = std::pow(base, exponent);
  if (std::isfinite(result) || !std::isfinite(base) || !std::isfinite(exponent)) {
    return make_float(result);
  }
  if (base == 0) {
    return thread.raise(ZeroDivisionError, "0.0 cannot be raised to a negative power");
  }
  if (std::isnan(result)) {
    return Complex::type.slot<Slot::Power>()(thread, make<Complex>(base, 0.0),
                                             make_float(exponent));
  }
  const Value error =
      TRY(call(thread, OverflowError, make_int(ERANGE), make_str(std::strerror(ERANGE))));
  return thread.raise(as_ref<BaseException>(error));
}

Result<Value> power_modulo(Thread& thread, View base, View exponent, View modulus) {
  if (modulus.is_none()) return on_reals<&raise_to_power>(thread, base, exponent);
  return thread.raise(TypeError,
                      "pow() 3rd argument not allowed unless all arguments are integers");
}

double negate(Thread&, View self) { return -float_value(self); }
double absolute(Thread&, View self) { return std::fabs(float_value(self)); }

Result<Value> compare_with(Thread&, View self, View other, Comparison comparison) {
  const double number = float_value(self);
  if (is_float(other)) return boolean(holds(comparison, number, float_value(other)));
  if (!is_int(other)) return NotImplemented;
  if (std::isnan(number)) return boolean(comparison == Comparison::NotEqual);
  return boolean(holds(comparison, 0, mpz_cmp_d(IntView(other), number)));
}

const Member members[] = {
    operator_slots<Slot::Add, &on_reals<&add>>(),
    operator_slots<Slot::Subtract, &on_reals<&subtract>>(),
    operator_slots<Slot::Multiply, &on_reals<&multiply>>(),
    operator_slots<Slot::Divide, &on_reals<&divide>>(),
    operator_slots<Slot::FloorDivide, &on_reals<&floor_divide>>(),
    operator_slots<Slot::Remainder, &on_reals<&modulo>>(),
    operator_slots<Slot::Divmod, &on_reals<&divide_with_remainder>>(),
    operator_slots<Slot::Power, &on_reals<&raise_to_power>>(),
    slot<Slot::PowerModulo, &power_modulo>(),
    slot<Slot::Negative, &negate>(),
    slot<Slot::Absolute, &absolute>(),
    slot<Slot::Compare, &compare_with>(),
};

}  // namespace

const Members float_operators = members;

}  // namespace pyassay::runtime
