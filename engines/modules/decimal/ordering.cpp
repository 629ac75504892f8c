// Comparing decimal numbers, choosing between them, and stepping to their neighbours.
#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

int sign_of(const Number& a) { return a.is_zero() ? 0 : a.is_negative ? -1 : 1; }
int order_of(int64_t a, int64_t b) { return int{a > b} - int{a < b}; }

// The first 19 digits of a number that has at least so many.
Limb leading_digits(const Natural& number) {
  const Limbs limbs = number.limbs();
  const int count = digits_in(limbs.back());
  if (count == limb_digits) return limbs.back();
  return limbs.back() * powers_of_ten[limb_digits - count] +
         split_digits(limbs[limbs.size() - 2], count).high;
}

// `wanted` is 1 for the greater, and -1 for the lesser.
Number choose(Calculation& calculation, const Number& a, const Number& b, int wanted,
              bool ignores_signs) {
  if (a.is_quiet_nan() && !b.is_nan()) return calculation.finished(b);
  if (b.is_quiet_nan() && !a.is_nan()) return calculation.finished(a);
  if (a.is_nan() || b.is_nan()) return calculation.pass_nan(a, b);
  int relation = ignores_signs ? order(a.with_sign(false), b.with_sign(false)) : 0;
  if (relation == 0) relation = total_order(a, b);
  return calculation.finished(relation == -wanted ? b : a);
}

// It reports no condition but that of a signaling NaN.
Number neighbour(Calculation& calculation, const Number& a, bool is_below) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  const Rules rules = calculation.rules.with(is_below ? Rounding::Floor : Rounding::Ceiling);
  if (a.is_infinite()) return a.is_negative == is_below ? a : rules.largest(a.is_negative);
  Calculation quietly{rules};
  Number fitted = quietly.finished(a);
  if ((quietly.raised & condition::inexact) != 0) return fitted;
  return add(quietly, a, {1, rules.tiny_exponent() - 1, is_below});
}

}  // namespace

int order_of_magnitudes(const Number& a, const Number& b) {
  if (!a.is_finite() || !b.is_finite()) return int{a.is_infinite()} - int{b.is_infinite()};
  const Natural &left = a.coefficient, &right = b.coefficient;
  const int64_t gap = a.exponent - b.exponent;
  if (gap == 0) return order(left, right);
  if (const int64_t lead = gap + left.digits() - right.digits(); lead != 0)
    return order_of(lead, 0);
  // The first digits usually decide, which spares aligning long numbers.
  if (!left.is_one_limb() && !right.is_one_limb()) {
    const Limb ours = leading_digits(left), theirs = leading_digits(right);
    if (ours != theirs) return ours < theirs ? -1 : 1;
  }
  return gap > 0 ? order(left.scaled(gap), right) : order(left, right.scaled(-gap));
}

int order(const Number& a, const Number& b) {
  const int sign = sign_of(a), other = sign_of(b);
  if (sign != other) return sign < other ? -1 : 1;
  return sign == 0 ? 0 : sign * order_of_magnitudes(a, b);
}

int total_order(const Number& a, const Number& b) {
  const int sign = a.is_negative ? -1 : 1;
  if (a.is_negative != b.is_negative) return sign;
  if (a.is_nan() || b.is_nan()) {
    const auto rank = [](const Number& x) { return int{x.is_nan()} + int{x.is_quiet_nan()}; };
    return sign *
           (a.kind != b.kind ? order_of(rank(a), rank(b)) : order(a.coefficient, b.coefficient));
  }
  const int relation = order(a, b);
  return relation != 0 ? relation : sign * order_of(a.exponent, b.exponent);
}

Number compare_numbers(Calculation& calculation, const Number& a, const Number& b) {
  return a.is_nan() || b.is_nan() ? calculation.pass_nan(a, b) : Number::of_whole(order(a, b));
}
Number compare_signal(Calculation& calculation, const Number& a, const Number& b) {
  if (a.is_nan() || b.is_nan()) calculation.raised |= condition::invalid_operation;
  return compare_numbers(calculation, a, b);
}
Number compare_total(Calculation&, const Number& a, const Number& b) {
  return Number::of_whole(total_order(a, b));
}
Number compare_total_magnitude(Calculation&, const Number& a, const Number& b) {
  return Number::of_whole(total_order(a.with_sign(false), b.with_sign(false)));
}

Number maximum(Calculation& calculation, const Number& a, const Number& b) {
  return choose(calculation, a, b, 1, false);
}
Number maximum_magnitude(Calculation& calculation, const Number& a, const Number& b) {
  return choose(calculation, a, b, 1, true);
}
Number minimum(Calculation& calculation, const Number& a, const Number& b) {
  return choose(calculation, a, b, -1, false);
}
Number minimum_magnitude(Calculation& calculation, const Number& a, const Number& b) {
  return choose(calculation, a, b, -1, true);
}

Number next_minus(Calculation& calculation, const Number& a) {
  return neighbour(calculation, a, true);
}
Number next_plus(Calculation& calculation, const Number& a) {
  return neighbour(calculation, a, false);
}

Number next_toward(Calculation& calculation, const Number& a, const Number& b) {
  using namespace condition;
  if (a.is_nan() || b.is_nan()) return calculation.pass_nan(a, b);
  const int relation = order(a, b);
  if (relation == 0) return a.with_sign(b.is_negative);
  Number result = neighbour(calculation, a, relation > 0);
  if (result.is_infinite()) {
    calculation.raised |= overflow | inexact | rounded;
  } else if (result.adjusted() < calculation.rules.least_exponent) {
    calculation.raised |= underflow | subnormal | inexact | rounded;
    if (result.is_zero()) calculation.raised |= clamped;
  }
  return result;
}

}  // namespace pyassay::modules::decimal
