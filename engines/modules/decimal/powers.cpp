// Square roots and powers.
#include <algorithm>

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

// The same value with an exponent that is not negative, if it is a whole number.
std::optional<Number> as_whole(Number number) {
  if (!number.is_finite()) return std::nullopt;
  if (number.exponent < 0 &&
      (round_to_exponent(number, 0, Rounding::Down) & condition::inexact) != 0) {
    return std::nullopt;
  }
  return number;
}

bool is_odd(const Number& whole) { return whole.exponent == 0 && whole.coefficient.is_odd(); }

// The magnitude of a whole number that is not zero, if it has at most 18 digits.
std::optional<int64_t> as_count(const Number& whole) {
  if (whole.adjusted() >= limb_digits - 1) return std::nullopt;
  return static_cast<int64_t>(whole.coefficient.scaled(whole.exponent).low());
}

// 1, with the zeros that multiplying would give it. `whole` is the exponent, if that is whole.
Number power_of_one(Calculation& calculation, const Number& a, const std::optional<Number>& whole,
                    bool is_negative) {
  int64_t zeros = calculation.rules.precision - 1;
  if (!whole) {
    calculation.raised |= condition::inexact | condition::rounded;
  } else if (whole->is_negative || a.exponent == 0) {
    zeros = 0;
  } else if (const std::optional<int64_t> count = as_count(*whole);
             count && *count <= zeros / -a.exponent) {
    zeros = *count * -a.exponent;
  } else {
    calculation.raised |= condition::rounded;
  }
  return {Natural::power_of_ten(zeros), -zeros, is_negative};
}

// |a| ** b, where `count` is the magnitude of `b`.
Number whole_power(Calculation& calculation, const Number& a, const Number& b, uint64_t count,
                   bool is_negative) {
  const Rules& rules = calculation.rules;
  // CPython's last digit is not always the correctly rounded one. It is the one that comes of
  // rounding each product to this precision.
  Rules guarded = rules.with(Rounding::HalfEven);
  guarded.precision += b.adjusted() + (b.is_negative ? 4 : 3);
  guarded.clamp = 0;
  Calculation steps{guarded};
  const Number base = b.is_negative ? divide(steps, {1}, a) : a;
  const double least_digits =
      static_cast<double>(count) * std::max(static_cast<double>(base.coefficient.digits() - 1),
                                            base.coefficient.low() > 1 ? 0.3 : 0.0);
  if (!Natural::affords(std::min(least_digits, static_cast<double>(guarded.precision)))) return a;
  Number result = base;
  for (uint64_t bit = std::bit_floor(count) / 2; bit != 0; bit /= 2) {
    result = multiply(steps, result, result);
    if ((count & bit) != 0) result = multiply(steps, result, base);
  }
  // CPython lets a rounding away from zero keep a digit of a vanishing power only if the sizes of
  // the operands alone show it to be far below the least exponent.
  if (result.is_zero() &&
      magnitude_of_logarithm(a) + b.adjusted() > digits_in(std::abs(rules.tiny_exponent()))) {
    result = {1, rules.tiny_exponent() - 1};
    steps.raised = 0;
  }
  // Whether an overflow gives infinity depends on the real rounding.
  if (result.is_infinite()) result = {1, guarded.greatest_exponent + 1};
  result.is_negative = is_negative;
  calculation.raised |= steps.raised;
  calculation.finish(result);
  return result;
}

}  // namespace

Number square_root(Calculation& calculation, const Number& a) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  if (a.is_negative && !a.is_zero()) return calculation.fail();
  if (a.is_infinite()) return a;
  const Natural square = a.coefficient.scaled(a.exponent & 1);
  Integer root;
  square.to_binary(root);
  const bool is_exact = mpz_perfect_square_p(root) != 0;
  // One digit more than the precision decides the rounding of a root that never ends.
  const int64_t missing = calculation.rules.precision + 1 - (square.digits() + 1) / 2;
  const int64_t extra = is_exact ? 0 : std::max<int64_t>(missing, 0);
  if (extra > 0) square.scaled(2 * extra).to_binary(root);
  mpz_sqrt(root, root);
  Number result{Natural::of_binary(root), (a.exponent >> 1) - extra, a.is_negative};
  calculation.finish_under(calculation.rules.with(Rounding::HalfEven), result,
                           is_exact ? Rest::Zero : Rest::BelowHalf);
  return result;
}

Number raise_to_power(Calculation& calculation, const Number& a, const Number& b) {
  if (a.is_nan() || b.is_nan()) return calculation.pass_nan(a, b);
  if (b.is_zero()) return a.is_zero() ? calculation.fail() : Number{1};
  const std::optional<Number> whole = as_whole(b);
  if (a.is_negative && !a.is_zero() && !whole) return calculation.fail();
  const bool is_negative = a.is_negative && whole && is_odd(*whole);
  const int beside_one = a.is_zero() ? -1 : order_of_magnitudes(a, {1});
  if (beside_one == 0) return power_of_one(calculation, a, whole, is_negative);
  if (a.is_zero() || a.is_infinite() || b.is_infinite()) {
    return (beside_one > 0) != b.is_negative ? Number::infinity(is_negative)
                                             : Number{.is_negative = is_negative};
  }
  const std::optional<int64_t> count = whole ? as_count(*whole) : std::nullopt;
  return count ? whole_power(calculation, a, b, *count, is_negative)
               : real_power(calculation, a, b, is_negative);
}

Number power_modulo(Calculation& calculation, const Number& a, const Number& b, const Number& c) {
  if (a.is_nan() || b.is_nan() || c.is_nan()) {
    return calculation.pass_nan(a, b.is_signaling() || (b.is_nan() && !c.is_signaling()) ? b : c);
  }
  const std::optional<Number> base = as_whole(a), count = as_whole(b), modulus = as_whole(c);
  if (!base || !count || !modulus || c.is_zero() || c.adjusted() >= calculation.rules.precision ||
      (b.is_zero() ? a.is_zero() : b.is_negative)) {
    return calculation.fail();
  }
  Integer result, exponent, divisor, tens;
  base->coefficient.to_binary(result);
  count->coefficient.scaled(count->exponent).to_binary(exponent);
  modulus->coefficient.scaled(modulus->exponent).to_binary(divisor);
  if (base->exponent > 0) {
    mpz_set_ui(tens, 10);
    mpz_powm_ui(tens, tens, base->exponent, divisor);
    mpz_mul(result, result, tens);
  }
  mpz_powm(result, result, exponent, divisor);
  return {Natural::of_binary(result), 0, a.is_negative && is_odd(*count)};
}

}  // namespace pyassay::modules::decimal
