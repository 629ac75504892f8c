// Decimal numbers and their arithmetic, apart from any Python object.
// https://speleotrove.com/decimal/decarith.html
#pragma once

#include "modules/decimal/natural.hpp"

namespace pyassay::modules::decimal {

// The largest precision and exponent. It leaves room in 64 bits for sums of exponents.
inline constexpr int64_t largest_setting = 999'999'999'999'999'999;
// Brings any exponent into the range in which it can be added to, and keeps it too large if it was.
inline constexpr int64_t wildest_exponent = 4 * largest_setting;
inline int64_t tame_exponent(int64_t exponent) {
  return std::max(-wildest_exponent, std::min(exponent, wildest_exponent));
}

struct Number {
  enum class Kind : uint8_t { Finite, Infinite, QuietNan, SignalingNan };

  // Zero in an infinity, and the payload in a NaN.
  Natural coefficient = {};
  // Zero unless the number is finite.
  int64_t exponent = 0;
  bool is_negative = false;
  Kind kind = Kind::Finite;

  static Number infinity(bool is_negative) { return {{}, 0, is_negative, Kind::Infinite}; }
  PYASSAY_INLINE static Number of_int(View value) {
    const bool is_negative = value.is_small_int() ? value.small_int() < 0 : sign_of_int(value) < 0;
    return {Natural::of_int(value), 0, is_negative};
  }
  static Number of_whole(int64_t value) {
    return {static_cast<uint64_t>(std::abs(value)), 0, value < 0};
  }
  // Exact.
  static Number of_double(double value);

  bool is_finite() const { return kind == Kind::Finite; }
  bool is_infinite() const { return kind == Kind::Infinite; }
  bool is_nan() const { return kind >= Kind::QuietNan; }
  bool is_quiet_nan() const { return kind == Kind::QuietNan; }
  bool is_signaling() const { return kind == Kind::SignalingNan; }
  bool is_zero() const { return is_finite() && coefficient.is_zero(); }
  // The exponent of the first digit.
  int64_t adjusted() const { return exponent + coefficient.digits() - 1; }
  Number with_sign(bool negative) const { return {coefficient, exponent, negative, kind}; }
  // The value, if it is written without a point or an exponent, and its magnitude is at most
  // `most`.
  std::optional<int64_t> as_count_up_to(int64_t most) const;
};

enum class Rounding : uint8_t { Up, Down, Ceiling, Floor, HalfUp, HalfDown, HalfEven, ZeroFiveUp };

// Bits of a mask, in the order of their precedence. The four after the first are kinds of it.
using Conditions = unsigned;
namespace condition {
inline constexpr Conditions invalid_operation = 1 << 0, conversion_syntax = 1 << 1,
                            division_impossible = 1 << 2, division_undefined = 1 << 3,
                            invalid_context = 1 << 4, float_operation = 1 << 5,
                            division_by_zero = 1 << 6, overflow = 1 << 7, underflow = 1 << 8,
                            subnormal = 1 << 9, inexact = 1 << 10, rounded = 1 << 11,
                            clamped = 1 << 12;
inline constexpr Conditions kinds_of_invalid =
    conversion_syntax | division_impossible | division_undefined | invalid_context;
inline constexpr Conditions any_invalid = invalid_operation | kinds_of_invalid;
inline constexpr int count = 13;
}  // namespace condition

// What a context asks of results. The defaults ask least.
struct Rules {
  int64_t precision = largest_setting;
  // These bound the exponent of the first digit.
  int64_t least_exponent = -largest_setting;
  int64_t greatest_exponent = largest_setting;
  int64_t capitals = 1;
  int64_t clamp = 0;
  Rounding rounding = Rounding::HalfEven;

  // These bound the exponent of the last digit.
  int64_t tiny_exponent() const { return least_exponent - precision + 1; }
  int64_t top_exponent() const { return greatest_exponent - precision + 1; }
  int64_t clamped_exponent() const { return clamp != 0 ? top_exponent() : greatest_exponent; }

  Rules with(Rounding other) const {
    Rules changed = *this;
    changed.rounding = other;
    return changed;
  }
  Number largest(bool is_negative) const {
    return {Natural::power_of_ten(precision) - 1, top_exponent(), is_negative};
  }
  bool is_subnormal(const Number& number) const {
    return number.is_finite() && !number.is_zero() && number.adjusted() < least_exponent;
  }
};

// One operation: the rules that it follows, and the conditions that it has met.
struct Calculation {
  const Rules& rules;
  Conditions raised = 0;

  Number fail(Conditions reason = condition::invalid_operation) {
    raised |= reason;
    return {.kind = Number::Kind::QuietNan};
  }
  // The result of any operation that has a NaN among its operands.
  [[gnu::cold]] Number pass_nan(const Number& a, const Number& b);
  // Brings a result within the rules. With a `rest`, it has at least the precision's digits.
  PYASSAY_INLINE void finish(Number& number, Rest rest = Rest::Zero) {
    const int64_t digits = number.coefficient.digits();
    if (rest != Rest::Zero || digits > rules.precision || number.exponent < rules.least_exponent ||
        number.exponent > rules.top_exponent() || !number.is_finite()) {
      adjust(number, digits, rest);
    }
  }
  PYASSAY_INLINE Number finished(Number number) {
    finish(number);
    return number;
  }
  void finish_under(const Rules& other, Number& number, Rest rest);

 private:
  void adjust(Number& number, int64_t digits, Rest rest);
  void overflow(Number& number);
};

// Drops the digits of a finite number below `exponent`, which is above its own.
Conditions round_to_exponent(Number& number, int64_t exponent, Rounding rounding);
// A finite number as a fraction. Needs room for its power of ten.
void lowest_terms(const Number& number, mpz_ptr numerator, mpz_ptr denominator);

// Below, what takes a Calculation is one of the specification's operations.

// arithmetic.cpp

Number plus(Calculation& calculation, const Number& a);
Number minus(Calculation& calculation, const Number& a);
Number absolute(Calculation& calculation, const Number& a);
Number normalize(Calculation& calculation, const Number& a);
Number first_exponent(Calculation& calculation, const Number& a);
Number add(Calculation& calculation, const Number& a, const Number& b);
Number subtract(Calculation& calculation, const Number& a, const Number& b);
Number multiply(Calculation& calculation, const Number& a, const Number& b);
Number divide(Calculation& calculation, const Number& a, const Number& b);
Number divide_int(Calculation& calculation, const Number& a, const Number& b);
Number remainder(Calculation& calculation, const Number& a, const Number& b);
Number nearest_remainder(Calculation& calculation, const Number& a, const Number& b);
std::pair<Number, Number> divide_whole(Calculation& calculation, const Number& a, const Number& b);
Number scale(Calculation& calculation, const Number& a, const Number& b);
Number multiply_add(Calculation& calculation, const Number& a, const Number& b, const Number& c);
Number quantize(Calculation& calculation, const Number& a, const Number& b, Rounding rounding);
// Only the exact form reports that it has rounded.
Number to_integral(Calculation& calculation, const Number& a, Rounding rounding, bool is_exact);

// ordering.cpp

// These give -1, 0 or 1. The first takes no NaN, and the second no zero either.
int order(const Number& a, const Number& b);
int order_of_magnitudes(const Number& a, const Number& b);
// Equal values are ordered by sign and exponent, and NaNs lie beyond the infinities.
int total_order(const Number& a, const Number& b);

Number compare_numbers(Calculation& calculation, const Number& a, const Number& b);
Number compare_signal(Calculation& calculation, const Number& a, const Number& b);
Number compare_total(Calculation& calculation, const Number& a, const Number& b);
Number compare_total_magnitude(Calculation& calculation, const Number& a, const Number& b);
Number maximum(Calculation& calculation, const Number& a, const Number& b);
Number maximum_magnitude(Calculation& calculation, const Number& a, const Number& b);
Number minimum(Calculation& calculation, const Number& a, const Number& b);
Number minimum_magnitude(Calculation& calculation, const Number& a, const Number& b);
Number next_minus(Calculation& calculation, const Number& a);
Number next_plus(Calculation& calculation, const Number& a);
Number next_toward(Calculation& calculation, const Number& a, const Number& b);

// digitwise.cpp

Number logical_and(Calculation& calculation, const Number& a, const Number& b);
Number logical_or(Calculation& calculation, const Number& a, const Number& b);
Number logical_xor(Calculation& calculation, const Number& a, const Number& b);
Number logical_invert(Calculation& calculation, const Number& a);
Number rotate(Calculation& calculation, const Number& a, const Number& b);
Number shift(Calculation& calculation, const Number& a, const Number& b);

// powers.cpp

Number square_root(Calculation& calculation, const Number& a);
Number raise_to_power(Calculation& calculation, const Number& a, const Number& b);
Number power_modulo(Calculation& calculation, const Number& a, const Number& b, const Number& c);

// transcendental.cpp

Number exponential(Calculation& calculation, const Number& a);
Number natural_logarithm(Calculation& calculation, const Number& a);
Number decimal_logarithm(Calculation& calculation, const Number& a);
// |a| ** b with the given sign, where both are finite and not zero, and |a| is not 1.
Number real_power(Calculation& calculation, const Number& a, const Number& b, bool is_negative);
// An m for which 10**m <= |ln(|a|)| < 10**(m + 3). It asks the same of `a`.
int64_t magnitude_of_logarithm(const Number& a);

}  // namespace pyassay::modules::decimal
