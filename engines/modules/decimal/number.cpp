// Decimal numbers to and from other kinds of number, exactly.
#include "modules/decimal/number.hpp"

#include <algorithm>
#include <cmath>

namespace pyassay::modules::decimal {

Number Number::of_double(double value) {
  if (std::isnan(value)) return {.kind = Kind::QuietNan};
  if (std::isinf(value)) return infinity(value < 0);
  if (value == 0) return {.is_negative = std::signbit(value)};
  int twos = 0;
  auto odd = static_cast<uint64_t>(std::frexp(std::fabs(value), &twos) * 0x1p53);
  twos += std::countr_zero(odd) - 53;
  odd >>= std::countr_zero(odd);
  // Halving is multiplying by five and moving the point.
  Number result{odd, std::min(twos, 0), value < 0};
  for (int left = std::abs(twos); left > 0; left -= limb_digits) {
    const int count = std::min(left, limb_digits);
    result.coefficient =
        result.coefficient * (twos < 0 ? powers_of_ten[count] >> count : Limb{1} << count);
  }
  return result;
}

std::optional<int64_t> Number::as_count_up_to(int64_t most) const {
  if (!is_finite() || exponent != 0 || order(coefficient, most) > 0) return std::nullopt;
  const auto magnitude = static_cast<int64_t>(coefficient.low());
  return is_negative ? -magnitude : magnitude;
}

void lowest_terms(const Number& number, mpz_ptr numerator, mpz_ptr denominator) {
  const int64_t exponent = number.is_zero() ? 0 : number.exponent;
  number.coefficient.to_binary(numerator);
  if (number.is_negative) mpz_neg(numerator, numerator);
  mpz_ui_pow_ui(denominator, 10, std::abs(exponent));
  if (exponent >= 0) {
    mpz_mul(numerator, numerator, denominator);
    mpz_set_ui(denominator, 1);
    return;
  }
  Integer shared;
  mpz_gcd(shared, numerator, denominator);
  mpz_divexact(numerator, numerator, shared);
  mpz_divexact(denominator, denominator, shared);
}

}  // namespace pyassay::modules::decimal
