// Exponentials, logarithms and powers whose digits need not end, correctly rounded.
#include <algorithm>

#include "modules/decimal/fixed_point.hpp"
#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

// From 10**20 on, the exponential of a number is beyond all rules, or that of its negative is.
constexpr int64_t hopeless_magnitude = 20;
// More than the bits before the point of any number below that.
constexpr int64_t whole_bits = 80;

// With so many bits after the point, the errors of fixed point stay far below the last digit.
int64_t bits_for(int64_t places) {
  return static_cast<int64_t>(static_cast<double>(places) * bits_per_digit) + 24;
}

// The number is small enough to be written out.
void to_fixed_point(mpz_ptr result, Number number, int64_t bits) {
  const auto places = static_cast<int64_t>(static_cast<double>(bits) / bits_per_digit) + 2;
  if (number.exponent < -places) round_to_exponent(number, -places, Rounding::Down);
  number.coefficient.scaled(std::max<int64_t>(number.exponent, 0)).to_binary(result);
  mpz_mul_2exp(result, result, bits);
  Integer unit;
  mpz_ui_pow_ui(unit, 10, std::max<int64_t>(-number.exponent, 0));
  mpz_tdiv_q(result, result, unit);
  if (number.is_negative) mpz_neg(result, result);
}

Number from_fixed_point(mpz_srcptr number, int64_t bits, int64_t places) {
  Integer scaled;
  mpz_ui_pow_ui(scaled, 10, places);
  mpz_mul(scaled, scaled, number);
  mpz_tdiv_q_2exp(scaled, scaled, bits);
  return {Natural::of_binary(scaled), -places, mpz_sgn(number) < 0};
}

// ln(m * 10**k) is ln(m) + k * ln(10). Near 1 it leaves k at 0, so that the terms never cancel.
void logarithm_of(mpz_ptr result, const Number& number, int64_t bits) {
  const int64_t tens = number.adjusted() == -1 ? 0 : number.adjusted();
  Integer part;
  to_fixed_point(part, {number.coefficient, number.exponent - tens}, bits);
  fixed_point::logarithm(result, part, bits);
  if (tens == 0) return;
  fixed_point::logarithm_of_ten(part, bits + whole_bits);
  mpz_mul_si(part, part, tens);
  mpz_tdiv_q_2exp(part, part, whole_bits);
  mpz_add(result, result, part);
}

// exp(r + k * ln(10)) is exp(r) * 10**k. It needs bits_for(digits).
Number exponential_of(mpz_srcptr argument, int64_t bits, int64_t digits) {
  Integer tens, rest, other;
  fixed_point::logarithm_of_ten(other, bits + whole_bits);
  mpz_mul_2exp(rest, argument, whole_bits);
  mpz_tdiv_qr(tens, rest, rest, other);
  mpz_tdiv_q_2exp(rest, rest, whole_bits);
  fixed_point::exponential(other, rest, bits);
  Number result = from_fixed_point(other, bits, digits);
  result.exponent +=
      mpz_fits_slong_p(tens) ? tame_exponent(mpz_get_si(tens)) : mpz_sgn(tens) * wildest_exponent;
  return result;
}

// estimate(digits) gives about so many digits or more, and the true magnitude is less than one unit
// below that and less than two above. Digits are added until both bounds round alike, so the true
// value must not be one at which the rounding changes. `spare` counts towards the memory needed.
template <class Estimate>
Number round_correctly(Calculation& calculation, Rounding rounding, int64_t spare,
                       Estimate estimate) {
  const Rules rules = calculation.rules.with(rounding);
  for (int64_t extra = 8;; extra *= 4) {
    if (!Natural::affords(8 * static_cast<double>(rules.precision + extra + spare))) return {};
    Number low = estimate(rules.precision + extra), high = low;
    low.coefficient = low.coefficient - 1;
    high.coefficient.increment();
    Calculation below{rules}, above{rules};
    below.finish(low, Rest::BelowHalf);
    above.finish(high, Rest::BelowHalf);
    if (below.raised == above.raised && total_order(low, high) == 0) {
      calculation.raised |= below.raised;
      return low;
    }
  }
}

// The exponential of a number whose magnitude is between 10**least and 10**most, if that decides
// it.
std::optional<Number> extreme_exponential(Calculation& calculation, Rounding rounding,
                                          int64_t least, int64_t most, bool shrinks,
                                          bool is_negative) {
  const int64_t places = calculation.rules.precision + 1;
  Number result{1, shrinks ? -wildest_exponent : wildest_exponent, is_negative};
  if (least < hopeless_magnitude) {
    if (most >= -places) return std::nullopt;
    result = {Natural::power_of_ten(places) - Natural(shrinks ? 1 : 0), -places, is_negative};
  }
  calculation.finish_under(calculation.rules.with(rounding), result, Rest::BelowHalf);
  return result;
}

Number logarithm(Calculation& calculation, const Number& a, bool is_to_base_ten) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  if (a.is_zero()) return Number::infinity(true);
  if (a.is_negative) return calculation.fail();
  if (a.is_infinite()) return a;
  if (!is_to_base_ten && order(a, {1}) == 0) return {};
  if (is_to_base_ten && order(a, {1, a.adjusted()}) == 0) {
    Number exact = Number::of_whole(a.adjusted());
    calculation.finish_under(calculation.rules.with(Rounding::HalfEven), exact, Rest::Zero);
    return exact;
  }
  const int64_t leading_zeros = std::max<int64_t>(1 - magnitude_of_logarithm(a), 0);
  return round_correctly(calculation, Rounding::HalfEven, leading_zeros, [&](int64_t digits) {
    const int64_t places = digits + leading_zeros, bits = bits_for(places);
    Integer result;
    logarithm_of(result, a, bits);
    if (is_to_base_ten) {
      Integer divisor;
      fixed_point::logarithm_of_ten(divisor, bits + whole_bits);
      mpz_mul_2exp(result, result, bits + whole_bits);
      mpz_tdiv_q(result, result, divisor);
    }
    return from_fixed_point(result, bits, places);
  });
}

// |a| ** b if its digits end, and perhaps not if that is long after the precision. With b as p / q
// in lowest terms, both the digits of `a` and its power of ten have to be q-th powers.
std::optional<Number> exact_power(Number a, Number b, int64_t precision) {
  a.exponent += a.coefficient.drop_zeros(wildest_exponent);
  b.exponent += b.coefficient.drop_zeros(wildest_exponent);
  // With more places, q is above 2**62.
  if (b.exponent < -62 || b.adjusted() >= hopeless_magnitude) return std::nullopt;
  Integer p, q, root;
  lowest_terms(b, p, q);
  if (!mpz_fits_slong_p(p) || !mpz_fits_slong_p(q)) return std::nullopt;
  const int64_t count = mpz_get_si(p), degree = mpz_get_si(q);
  int64_t tens = 0;
  if (a.exponent % degree != 0 || __builtin_mul_overflow(a.exponent / degree, count, &tens))
    return std::nullopt;
  if (order(a.coefficient, 1) != 0 && degree > 4 * a.coefficient.digits()) return std::nullopt;
  a.coefficient.to_binary(root);
  if (mpz_root(root, root, degree) == 0) return std::nullopt;

  // A power of five has under 8 bits for each digit of its reciprocal.
  const double bits =
      static_cast<double>(mpz_sizeinbase(root, 2) - 1) * static_cast<double>(std::abs(count));
  if (bits > 8 * static_cast<double>(precision + 2) || !Natural::affords(bits)) return std::nullopt;
  mpz_pow_ui(root, root, std::abs(count));
  Number result{Natural::of_binary(root)};
  if (count < 0) {
    const Rules one_more{.precision = precision + 1};
    Calculation division{one_more};
    result = divide(division, {1}, result);
    if ((division.raised & condition::inexact) != 0) return std::nullopt;
  }
  result.exponent += tame_exponent(tens);
  return result;
}

}  // namespace

int64_t magnitude_of_logarithm(const Number& a) {
  const int64_t first = a.adjusted();
  if (first != 0 && first != -1) return digits_in(std::abs(first < 0 ? first + 1 : first)) - 1;
  const Rules widest;
  Calculation exactly{widest};
  return subtract(exactly, a.with_sign(false), {1}).adjusted() - (first == 0 ? 2 : 0);
}

Number exponential(Calculation& calculation, const Number& a) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  if (a.is_infinite()) return a.is_negative ? Number{} : a;
  if (a.is_zero()) return {1};
  if (std::optional<Number> extreme = extreme_exponential(
          calculation, Rounding::HalfEven, a.adjusted(), a.adjusted() + 1, a.is_negative, false)) {
    return std::move(*extreme);
  }
  return round_correctly(calculation, Rounding::HalfEven, 0, [&a](int64_t digits) {
    const int64_t bits = bits_for(digits);
    Integer argument;
    to_fixed_point(argument, a, bits);
    return exponential_of(argument, bits, digits);
  });
}

Number natural_logarithm(Calculation& calculation, const Number& a) {
  return logarithm(calculation, a, false);
}

Number decimal_logarithm(Calculation& calculation, const Number& a) {
  return logarithm(calculation, a, true);
}

Number real_power(Calculation& calculation, const Number& a, const Number& b, bool is_negative) {
  const Rules& rules = calculation.rules;
  const int64_t least = magnitude_of_logarithm(a) + b.adjusted();
  const bool shrinks = (a.adjusted() < 0) != b.is_negative;
  if (std::optional<Number> extreme = extreme_exponential(calculation, rules.rounding, least,
                                                          least + 4, shrinks, is_negative)) {
    return std::move(*extreme);
  }
  if (const std::optional<Number> exact = exact_power(a, b, rules.precision)) {
    // The specification has it count as inexact, and so fill the precision.
    const int64_t zeros = std::max<int64_t>(rules.precision + 1 - exact->coefficient.digits(), 0);
    Number result{exact->coefficient.scaled(zeros), exact->exponent - zeros, is_negative};
    calculation.finish(result);
    calculation.raised |= condition::inexact;
    if ((calculation.raised & condition::subnormal) != 0)
      calculation.raised |= condition::underflow;
    return result;
  }
  // Each factor needs more bits for those that the other has before its point.
  const int64_t whole_digits = std::max<int64_t>(b.adjusted() + 1, 0);
  return round_correctly(calculation, rules.rounding, whole_digits, [&](int64_t digits) {
    const int64_t bits = bits_for(digits), more_bits = bits_for(digits + whole_digits);
    Integer product, factor;
    logarithm_of(product, a, more_bits);
    to_fixed_point(factor, b, bits + whole_bits);
    mpz_mul(product, product, factor);
    mpz_tdiv_q_2exp(product, product, more_bits + whole_bits);
    return exponential_of(product, bits, digits).with_sign(is_negative);
  });
}

}  // namespace pyassay::modules::decimal
