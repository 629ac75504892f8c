// The operations on decimal numbers that programs use most.
#include <cmath>

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

bool are_finite(const Number& a, const Number& b) { return a.is_finite() && b.is_finite(); }
bool has_nan(const Number& a, const Number& b) { return a.is_nan() || b.is_nan(); }

Number finished(Calculation& calculation, Number number) {
  calculation.finish(number);
  return number;
}

// Finishes a number under other rules than the calculation's own.
void finish_under(const Rules& rules, Calculation& calculation, Number& number, Rest rest) {
  Calculation other{rules};
  other.finish(number, rest);
  calculation.raised |= other.raised;
}

// The result of any operation that has a NaN among its operands.
[[gnu::cold]] Number pass_nan(Calculation& calculation, const Number& a, const Number& b) {
  Number result = a.is_signaling() || (a.is_nan() && !b.is_signaling()) ? a : b;
  if (result.is_signaling()) calculation.raised |= condition::invalid_operation;
  result.kind = Number::Kind::QuietNan;
  return finished(calculation, std::move(result));
}

Number with_sign(Calculation& calculation, const Number& a, bool is_negative) {
  if (a.is_nan()) return pass_nan(calculation, a, a);
  if (a.is_zero() && calculation.rules.rounding != Rounding::Floor) is_negative = false;
  return finished(calculation, a.with_sign(is_negative));
}

// The sum of two finite numbers, with the signs given, where `high` has the larger exponent.
PYASSAY_INLINE Number sum_of(Calculation& calculation, const Number& high, bool high_is_negative,
                             const Number& low, bool low_is_negative) {
  Number result{low.coefficient, low.exponent, low_is_negative};
  if (high.exponent - low.exponent > wide_digits && !high.coefficient.is_zero()) {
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
  if (has_nan(a, b)) return pass_nan(calculation, a, b);
  if (a.kind == b.kind && a.is_negative != b_is_negative) return calculation.fail();
  return Number::infinity(a.is_infinite() ? a.is_negative : b_is_negative);
}

PYASSAY_INLINE Number exact_product(Calculation& calculation, const Number& a, const Number& b) {
  const bool is_negative = a.is_negative != b.is_negative;
  if (are_finite(a, b))
    return {a.coefficient * b.coefficient, a.exponent + b.exponent, is_negative};
  if (has_nan(a, b)) return pass_nan(calculation, a, b);
  return a.is_zero() || b.is_zero() ? calculation.fail() : Number::infinity(is_negative);
}

// The quotient, whole or not, of a special number or by zero. A finite one is left as plain zero.
[[gnu::cold]] Number special_quotient(Calculation& calculation, const Number& a, const Number& b) {
  const bool is_negative = a.is_negative != b.is_negative;
  if (has_nan(a, b)) return pass_nan(calculation, a, b);
  if (b.is_infinite()) return a.is_infinite() ? calculation.fail() : Number{{}, 0, is_negative};
  if (a.is_zero()) return calculation.fail(condition::division_undefined);
  if (a.is_finite()) calculation.raised |= condition::division_by_zero;
  return Number::infinity(is_negative);
}

[[gnu::cold]] Number special_remainder(Calculation& calculation, const Number& a, const Number& b) {
  if (has_nan(a, b)) return pass_nan(calculation, a, b);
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

int order_of_magnitudes(const Number& a, const Number& b) {
  if (!are_finite(a, b)) return int{a.is_infinite()} - int{b.is_infinite()};
  const int64_t gap = a.exponent - b.exponent;
  if (gap == 0) return order(a.coefficient, b.coefficient);
  if (std::abs(gap) > word_digits && a.adjusted() != b.adjusted()) {
    return a.adjusted() < b.adjusted() ? -1 : 1;
  }
  return gap > 0 ? order(a.coefficient.scaled(gap), b.coefficient)
                 : order(a.coefficient, b.coefficient.scaled(-gap));
}

int sign_of(const Number& a) { return a.is_zero() ? 0 : a.is_negative ? -1 : 1; }

// The magnitude of a whole number of at most 18 digits.
std::optional<uint64_t> small_whole(const Number& a) {
  if (a.is_zero()) return 0;
  if (!a.is_finite() || a.adjusted() >= word_digits - 1) return std::nullopt;
  if (a.exponent >= 0) return a.coefficient.scaled(a.exponent).word();
  Natural whole = a.coefficient;
  if (whole.drop_digits(-a.exponent) != Rest::Zero) return std::nullopt;
  return whole.word();
}

// Whether the sizes of the operands alone show that a power is far below the least exponent. Only
// then does CPython let a rounding away from zero keep a digit of it.
bool vanishes_plainly(const Number& base, const Number& count, const Rules& rules) {
  const auto digits_of = [](int64_t number) { return Natural(std::abs(number)).digits(); };
  const int64_t first = base.adjusted();
  // A lower bound for the exponent of the base's logarithm.
  int64_t logarithm = digits_of(first < 0 ? first + 1 : first) - 1;
  if (first == 0 || first == -1) {
    const Rules widest;
    Calculation exactly{widest};
    const Number distance = subtract(exactly, base.with_sign(false), {Natural(1)});
    logarithm = distance.adjusted() - (first == 0 ? 2 : 0);
  }
  return logarithm + count.adjusted() > digits_of(rules.tiny_exponent());
}

}  // namespace

Number Number::of_double(double value) {
  if (std::isnan(value)) return {.kind = Kind::QuietNan};
  if (std::isinf(value)) return infinity(value < 0);
  if (value == 0) return {.is_negative = std::signbit(value)};
  int twos = 0;
  auto odd = static_cast<uint64_t>(std::frexp(std::fabs(value), &twos) * 0x1p53);
  twos += std::countr_zero(odd) - 53;
  odd >>= std::countr_zero(odd);
  // Halving is multiplying by five and moving the point.
  const Natural factor = Natural::power(twos < 0 ? 5 : 2, std::abs(twos));
  return {Natural(odd) * factor, std::min(twos, 0), value < 0};
}

int order(const Number& a, const Number& b) {
  const int sign = sign_of(a), other = sign_of(b);
  if (sign != other) return sign < other ? -1 : 1;
  return sign == 0 ? 0 : sign * order_of_magnitudes(a, b);
}

Number compare_numbers(Calculation& calculation, const Number& a, const Number& b) {
  return has_nan(a, b) ? pass_nan(calculation, a, b) : Number::of_int(View::small(order(a, b)));
}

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
  if (dividend.is_word() && divisor.is_word()) {
    // Not computing the extra digit saves a second division.
    zeros -= int{order(dividend.scaled(std::max<int64_t>(gap, 0)),
                       divisor.scaled(std::max<int64_t>(-gap, 0))) >= 0};
  }
  // A quotient that ends needs few zeros, whatever the precision.
  if (const int64_t few = divisor.zeros_to_cancel();
      few < zeros && dividend.scaled(few).is_multiple_of(divisor))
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
  return finished(calculation, split(calculation, a, b).first);
}

Number remainder(Calculation& calculation, const Number& a, const Number& b) {
  return finished(calculation, can_divide(a, b) ? split(calculation, a, b).second
                                                : special_remainder(calculation, a, b));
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
  Number result = a.is_nan() ? pass_nan(calculation, a, a) : finished(calculation, a);
  if (result.is_zero()) {
    result.exponent = 0;
  } else if (result.is_finite()) {
    const int64_t room = calculation.rules.clamped_exponent() - result.exponent;
    result.exponent += result.coefficient.drop_zeros(room);
  }
  return result;
}

Number scale(Calculation& calculation, const Number& a, const Number& b) {
  if (has_nan(a, b)) return pass_nan(calculation, a, b);
  const Rules& rules = calculation.rules;
  const Natural farthest(2 * (rules.greatest_exponent + rules.precision));
  if (!b.is_finite() || b.exponent != 0 || order(b.coefficient, farthest) > 0) {
    return calculation.fail();
  }
  Number result = a;
  if (a.is_finite()) result.exponent += sign_of(b) * static_cast<int64_t>(b.coefficient.word());
  return finished(calculation, std::move(result));
}

Number quantize(Calculation& calculation, const Number& a, const Number& b, Rounding rounding) {
  if (!are_finite(a, b)) [[unlikely]] {
    if (has_nan(a, b)) return pass_nan(calculation, a, b);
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
  Number result = a.is_nan() ? pass_nan(calculation, a, a) : a;
  if (result.exponent < 0) {
    const Conditions lost = round_to_exponent(result, 0, rounding);
    if (is_exact) calculation.raised |= lost;
  }
  return result;
}

Number square_root(Calculation& calculation, const Number& a) {
  if (a.is_nan()) return pass_nan(calculation, a, a);
  if (a.is_negative && !a.is_zero()) return calculation.fail();
  if (a.is_infinite()) return a;
  const Natural square = a.coefficient.scaled(a.exponent & 1);
  const bool is_exact = square.is_square();
  // One digit more than the precision decides the rounding of a root that never ends.
  const int64_t missing = calculation.rules.precision + 1 - (square.digits() + 1) / 2;
  const int64_t extra = is_exact ? 0 : std::max<int64_t>(missing, 0);
  Number result{square.scaled(2 * extra).square_root(), (a.exponent >> 1) - extra, a.is_negative};

  Rules to_nearest = calculation.rules;
  to_nearest.rounding = Rounding::HalfEven;
  finish_under(to_nearest, calculation, result, is_exact ? Rest::Zero : Rest::BelowHalf);
  return result;
}

std::optional<Number> whole_power(Calculation& calculation, const Number& a, const Number& b) {
  const std::optional<uint64_t> count = small_whole(b);
  if (!count || !a.is_finite() || (a.is_zero() && sign_of(b) <= 0)) return std::nullopt;
  if (*count == 0) return Number{Natural(1)};
  const bool is_negative = a.is_negative && *count % 2 != 0;
  if (a.is_zero()) return Number{.is_negative = is_negative};

  // CPython's last digit is not always the correctly rounded one. It is the one that comes of
  // rounding each product to this precision.
  Rules guarded = calculation.rules;
  guarded.precision += b.adjusted() + (b.is_negative ? 4 : 3);
  guarded.rounding = Rounding::HalfEven;
  guarded.clamp = 0;
  Calculation steps{guarded};
  const Number base = b.is_negative ? divide(steps, {Natural(1)}, a) : a;
  const double least_digits =
      static_cast<double>(*count) * std::max(static_cast<double>(base.coefficient.digits() - 1),
                                             base.coefficient.word() > 1 ? 0.3 : 0.0);
  if (!Natural::affords(std::min(least_digits, static_cast<double>(guarded.precision)))) return a;
  Number result = base;
  for (uint64_t bit = std::bit_floor(*count) / 2; bit != 0; bit /= 2) {
    result = multiply(steps, result, result);
    if ((*count & bit) != 0) result = multiply(steps, result, base);
  }
  if (result.is_zero() && vanishes_plainly(a, b, calculation.rules)) {
    result = {Natural(1), calculation.rules.tiny_exponent() - 1};
    steps.raised = 0;
  }
  // Whether an overflow gives infinity depends on the real rounding.
  if (result.is_infinite()) result = {Natural(1), guarded.greatest_exponent + 1};
  result.is_negative = is_negative;
  calculation.raised |= steps.raised;
  // CPython does not pad a power of one.
  Rules last = calculation.rules;
  if (last.clamp != 0 && order_of_magnitudes(a, {Natural(1)}) == 0) last.clamp = 0;
  finish_under(last, calculation, result, Rest::Zero);
  return result;
}

}  // namespace pyassay::modules::decimal
