// Sums, products, quotients and changes of exponent.
#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

bool are_finite(const Number& a, const Number& b) { return a.is_finite() && b.is_finite(); }
bool has_nan(const Number& a, const Number& b) { return a.is_nan() || b.is_nan(); }

Number with_sign(Calculation& calculation, const Number& a, bool is_negative) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  if (a.is_zero() && calculation.rules.rounding != Rounding::Floor) is_negative = false;
  return calculation.finished(a.with_sign(is_negative));
}

// The sum of two finite numbers, with the signs given, where `high` has the larger exponent.
PYASSAY_INLINE Number sum_of(Calculation& calculation, const Number& high, bool high_is_negative,
                             const Number& low, bool low_is_negative) {
  Number result{low.coefficient, low.exponent, low_is_negative};
  if (high.exponent - low.exponent > short_digits && !high.coefficient.is_zero()) {
    // Of a term that lies wholly below the digits that can survive, only its presence matters.
    const int64_t floor =
        std::min(high.exponent, high.adjusted() - calculation.rules.precision) - 2;
    if (low.adjusted() < floor) {
      result.coefficient = Natural(low.coefficient.is_zero() ? 0 : 1);
      result.exponent = floor;
    }
  }
  const Natural aligned = high.coefficient.scaled(high.exponent - result.exponent);
  if (high_is_negative == low_is_negative) {
    result.coefficient = aligned + result.coefficient;
  } else if (const int larger = order(aligned, result.coefficient); larger > 0) {
    result.coefficient = aligned - result.coefficient;
    result.is_negative = high_is_negative;
  } else {
    result.coefficient = result.coefficient - aligned;
    if (larger == 0) result.is_negative = calculation.rules.rounding == Rounding::Floor;
  }
  calculation.finish(result);
  return result;
}

Number add_signed(Calculation& calculation, const Number& a, const Number& b, bool b_is_negative) {
  if (are_finite(a, b)) [[likely]] {
    const bool swaps = a.exponent < b.exponent;
    return sum_of(calculation, swaps ? b : a, swaps ? b_is_negative : a.is_negative, swaps ? a : b,
                  swaps ? a.is_negative : b_is_negative);
  }
  if (has_nan(a, b)) return calculation.pass_nan(a, b);
  if (a.kind == b.kind && a.is_negative != b_is_negative) return calculation.fail();
  return Number::infinity(a.is_infinite() ? a.is_negative : b_is_negative);
}

PYASSAY_INLINE Number exact_product(Calculation& calculation, const Number& a, const Number& b) {
  const bool is_negative = a.is_negative != b.is_negative;
  if (are_finite(a, b))
    return {a.coefficient * b.coefficient, a.exponent + b.exponent, is_negative};
  if (has_nan(a, b)) return calculation.pass_nan(a, b);
  return a.is_zero() || b.is_zero() ? calculation.fail() : Number::infinity(is_negative);
}

// The quotient, whole or not, of a special number or by zero. A finite one is left as plain zero.
[[gnu::cold]] Number special_quotient(Calculation& calculation, const Number& a, const Number& b) {
  const bool is_negative = a.is_negative != b.is_negative;
  if (has_nan(a, b)) return calculation.pass_nan(a, b);
  if (b.is_infinite()) return a.is_infinite() ? calculation.fail() : Number{{}, 0, is_negative};
  if (a.is_zero()) return calculation.fail(condition::division_undefined);
  if (a.is_finite()) calculation.raised |= condition::division_by_zero;
  return Number::infinity(is_negative);
}

[[gnu::cold]] Number special_remainder(Calculation& calculation, const Number& a, const Number& b) {
  if (has_nan(a, b)) return calculation.pass_nan(a, b);
  if (a.is_finite() && b.is_infinite()) return a;
  return calculation.fail(a.is_zero() ? condition::division_undefined
                                      : condition::invalid_operation);
}

bool can_divide(const Number& a, const Number& b) { return are_finite(a, b) && !b.is_zero(); }

// The whole quotient and the remainder, before they are finished. Needs can_divide(a, b).
std::pair<Number, Number> split(Calculation& calculation, const Number& a, const Number& b) {
  const int64_t exponent = std::min(a.exponent, b.exponent);
  const int64_t span = a.is_zero() ? -1 : a.adjusted() - b.adjusted();
  if (span <= calculation.rules.precision) {
    std::pair<Number, Number> parts{
        Number{{}, 0, a.is_negative != b.is_negative},
        Number{a.coefficient.scaled(a.exponent - exponent), exponent, a.is_negative}};
    if (span < 0) return parts;
    Natural& quotient = parts.first.coefficient;
    quotient = std::move(parts.second.coefficient);
    parts.second.coefficient = quotient.divide(b.coefficient.scaled(b.exponent - exponent));
    if (quotient.digits() <= calculation.rules.precision) return parts;
  }
  const Number nan = calculation.fail(condition::division_impossible);
  return {nan, nan};
}

}  // namespace

Number plus(Calculation& calculation, const Number& a) {
  return with_sign(calculation, a, a.is_negative);
}
Number minus(Calculation& calculation, const Number& a) {
  return with_sign(calculation, a, !a.is_negative);
}
Number absolute(Calculation& calculation, const Number& a) {
  return with_sign(calculation, a, false);
}

Number add(Calculation& calculation, const Number& a, const Number& b) {
  return add_signed(calculation, a, b, b.is_negative);
}
Number subtract(Calculation& calculation, const Number& a, const Number& b) {
  return add_signed(calculation, a, b, !b.is_negative);
}

Number multiply(Calculation& calculation, const Number& a, const Number& b) {
  Number result = exact_product(calculation, a, b);
  calculation.finish(result);
  return result;
}

Number multiply_add(Calculation& calculation, const Number& a, const Number& b, const Number& c) {
  Number product = exact_product(calculation, a, b);
  return calculation.raised != 0 ? std::move(product) : add(calculation, product, c);
}

Number divide(Calculation& calculation, const Number& a, const Number& b) {
  if (!can_divide(a, b)) [[unlikely]] {
    Number result = special_quotient(calculation, a, b);
    if (result.is_finite()) {
      result.exponent = calculation.rules.tiny_exponent();
      calculation.raised |= condition::clamped;
    }
    return result;
  }
  const Natural &dividend = a.coefficient, &divisor = b.coefficient;
  const int64_t gap = divisor.digits() - dividend.digits();
  // With so many zeros appended, the quotient has the precision's digits or one more.
  int64_t zeros = calculation.rules.precision + gap;
  if (dividend.is_one_limb() && divisor.is_one_limb()) {
    // Not computing the extra digit saves a second division.
    zeros -= int{order(dividend.scaled(std::max<int64_t>(gap, 0)),
                       divisor.scaled(std::max<int64_t>(-gap, 0))) >= 0};
  }
  // A quotient that ends needs few zeros, whatever the precision. Trying has to save half the work.
  if (const int64_t few = divisor.zeros_to_cancel();
      dividend.digits() + 2 * few < zeros && dividend.scaled(few).is_multiple_of(divisor))
    zeros = few;
  if (zeros < 0 || dividend.is_zero()) zeros = 0;
  Number result{dividend.scaled(zeros), a.exponent - b.exponent - zeros,
                a.is_negative != b.is_negative};
  const Rest rest = result.coefficient.divide_for_rounding(divisor);
  if (rest == Rest::Zero) result.exponent += result.coefficient.drop_zeros(zeros);
  calculation.finish(result, rest);
  return result;
}

Number divide_int(Calculation& calculation, const Number& a, const Number& b) {
  if (!can_divide(a, b)) return special_quotient(calculation, a, b);
  return calculation.finished(split(calculation, a, b).first);
}

Number remainder(Calculation& calculation, const Number& a, const Number& b) {
  return calculation.finished(can_divide(a, b) ? split(calculation, a, b).second
                                               : special_remainder(calculation, a, b));
}

Number nearest_remainder(Calculation& calculation, const Number& a, const Number& b) {
  if (!can_divide(a, b)) return remainder(calculation, a, b);
  auto [quotient, rest] = split(calculation, a, b);
  if (rest.is_nan() || rest.is_zero()) return calculation.finished(std::move(rest));
  const int beside_half =
      order_of_magnitudes({rest.coefficient + rest.coefficient, rest.exponent}, b);
  if (beside_half > 0 || (beside_half == 0 && quotient.coefficient.is_odd())) {
    quotient.coefficient.increment();
    if (quotient.coefficient.digits() > calculation.rules.precision)
      return calculation.fail(condition::division_impossible);
    rest.coefficient = b.coefficient.scaled(b.exponent - rest.exponent) - rest.coefficient;
    rest.is_negative = !rest.is_negative;
  }
  return calculation.finished(std::move(rest));
}

std::pair<Number, Number> divide_whole(Calculation& calculation, const Number& a, const Number& b) {
  if (!can_divide(a, b)) {
    return {special_quotient(calculation, a, b), remainder(calculation, a, b)};
  }
  std::pair<Number, Number> parts = split(calculation, a, b);
  calculation.finish(parts.first);
  calculation.finish(parts.second);
  return parts;
}

Number normalize(Calculation& calculation, const Number& a) {
  Number result = a.is_nan() ? calculation.pass_nan(a, a) : calculation.finished(a);
  if (result.is_zero()) {
    result.exponent = 0;
  } else if (result.is_finite()) {
    const int64_t room = calculation.rules.clamped_exponent() - result.exponent;
    result.exponent += result.coefficient.drop_zeros(room);
  }
  return result;
}

Number first_exponent(Calculation& calculation, const Number& a) {
  if (a.is_nan()) return calculation.pass_nan(a, a);
  if (a.is_zero()) calculation.raised |= condition::division_by_zero;
  if (a.is_zero() || a.is_infinite()) return Number::infinity(a.is_zero());
  return calculation.finished(Number::of_whole(a.adjusted()));
}

Number scale(Calculation& calculation, const Number& a, const Number& b) {
  if (has_nan(a, b)) return calculation.pass_nan(a, b);
  const Rules& rules = calculation.rules;
  const std::optional<int64_t> places =
      b.as_count_up_to(2 * (rules.greatest_exponent + rules.precision));
  if (!places) return calculation.fail();
  Number result = a;
  if (a.is_finite()) result.exponent += *places;
  return calculation.finished(std::move(result));
}

Number quantize(Calculation& calculation, const Number& a, const Number& b, Rounding rounding) {
  if (!are_finite(a, b)) [[unlikely]] {
    if (has_nan(a, b)) return calculation.pass_nan(a, b);
    return a.kind == b.kind ? a : calculation.fail();
  }
  const Rules& rules = calculation.rules;
  const int64_t exponent = b.exponent;
  if (exponent > rules.greatest_exponent || exponent < rules.tiny_exponent() ||
      (!a.is_zero() && a.adjusted() - exponent >= rules.precision)) {
    return calculation.fail();
  }
  Number result{a.coefficient.scaled(std::max<int64_t>(a.exponent - exponent, 0)),
                std::min(a.exponent, exponent), a.is_negative};
  const Conditions lost = a.exponent < exponent ? round_to_exponent(result, exponent, rounding) : 0;
  const int64_t first = result.adjusted();
  if (first - exponent >= rules.precision || first > rules.greatest_exponent) {
    return calculation.fail();
  }
  calculation.raised |= lost;
  calculation.finish(result);
  return result;
}

Number to_integral(Calculation& calculation, const Number& a, Rounding rounding, bool is_exact) {
  Number result = a.is_nan() ? calculation.pass_nan(a, a) : a;
  if (result.exponent < 0) {
    const Conditions lost = round_to_exponent(result, 0, rounding);
    if (is_exact) calculation.raised |= lost;
  }
  return result;
}

}  // namespace pyassay::modules::decimal
