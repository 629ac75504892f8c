// Fitting numbers to a precision, a range of exponents or a given exponent.
#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

// Whether a number that was cut short, leaving `rest`, moves away from zero.
PYASSAY_INLINE bool steps_up(const Number& number, Rest rest, Rounding rounding) {
  switch (rounding) {
    case Rounding::Up: return true;
    case Rounding::Down: return false;
    case Rounding::Ceiling: return !number.is_negative;
    case Rounding::Floor: return number.is_negative;
    case Rounding::HalfUp: return rest >= Rest::Half;
    case Rounding::HalfDown: return rest > Rest::Half;
    case Rounding::HalfEven:
      return rest > Rest::Half || (rest == Rest::Half && number.coefficient.is_odd());
    default: return number.coefficient.low() % 5 == 0;
  }
}

// `earlier` is what had been dropped from the number before.
PYASSAY_INLINE Conditions round_off(Number& number, int64_t count, Rest earlier,
                                    Rounding rounding) {
  Rest rest = earlier;
  if (count > 0) {
    rest = number.coefficient.drop_digits(count);
    number.exponent += count;
    if (earlier != Rest::Zero) rest = with_more_beyond(rest);
  }
  if (rest == Rest::Zero) return condition::rounded;
  if (steps_up(number, rest, rounding)) number.coefficient.increment();
  return condition::rounded | condition::inexact;
}

}  // namespace

Conditions round_to_exponent(Number& number, int64_t exponent, Rounding rounding) {
  const bool was_zero = number.coefficient.is_zero();
  const Conditions raised = round_off(number, exponent - number.exponent, Rest::Zero, rounding);
  return was_zero ? 0 : raised;
}

void Calculation::overflow(Number& number) {
  raised |= condition::overflow | condition::inexact | condition::rounded;
  number.coefficient = Natural(9);
  number = steps_up(number, Rest::AboveHalf, rules.rounding) ? Number::infinity(number.is_negative)
                                                             : rules.largest(number.is_negative);
}

Number Calculation::pass_nan(const Number& a, const Number& b) {
  Number result = a.is_signaling() || (a.is_nan() && !b.is_signaling()) ? a : b;
  if (result.is_signaling()) raised |= condition::invalid_operation;
  result.kind = Number::Kind::QuietNan;
  return finished(std::move(result));
}

void Calculation::finish_under(const Rules& other, Number& number, Rest rest) {
  Calculation inner{other};
  inner.finish(number, rest);
  raised |= inner.raised;
}

void Calculation::adjust(Number& number, int64_t digits, Rest rest) {
  Natural& coefficient = number.coefficient;
  if (!number.is_finite()) {
    coefficient = coefficient.last_digits(rules.precision - rules.clamp);
    return;
  }
  const int64_t tiny = rules.tiny_exponent(), highest = rules.clamped_exponent();
  if (coefficient.is_zero()) {
    if (number.exponent < tiny || number.exponent > highest) raised |= condition::clamped;
    number.exponent = std::max(tiny, std::min(number.exponent, highest));
    return;
  }
  const int64_t first = number.exponent + digits - 1;
  if (first > rules.greatest_exponent) return overflow(number);
  const bool is_subnormal = first < rules.least_exponent;
  if (is_subnormal) raised |= condition::subnormal;

  const int64_t excess = is_subnormal ? tiny - number.exponent : digits - rules.precision;
  if (excess > 0 || rest != Rest::Zero) {
    const Conditions lost = round_off(number, excess, rest, rules.rounding);
    raised |= lost;
    if (is_subnormal) {
      if ((lost & condition::inexact) != 0) raised |= condition::underflow;
      if (coefficient.is_zero()) raised |= condition::clamped;
    } else if (!coefficient.is_odd() && coefficient.digits() > rules.precision) {
      // All nines have become a power of ten.
      round_to_exponent(number, number.exponent + 1, rules.rounding);
      if (number.exponent > rules.top_exponent()) overflow(number);
    }
  } else if (number.exponent > highest) {
    raised |= condition::clamped;
    coefficient = coefficient.scaled(number.exponent - highest);
    number.exponent = highest;
  }
}

}  // namespace pyassay::modules::decimal
