// Arithmetic on runs of limbs, which hold 19 decimal digits each. The lowest limb comes first.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "modules/module.hpp"

namespace pyassay::modules::decimal {

using Limb = uint64_t;
using Limbs = std::span<const Limb>;
using Wide = unsigned __int128;

inline constexpr int limb_digits = 19;
inline constexpr auto powers_of_ten = [] {
  std::array<Limb, limb_digits + 1> powers{1};
  for (int i = 1; i <= limb_digits; ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();
inline constexpr Limb limb_base = powers_of_ten[limb_digits];

// Zero has one digit.
PYASSAY_INLINE int digits_in(Limb limb) {
  const int bits = 64 - std::countl_zero(limb | 1);
  const int fewest = bits * 1233 >> 12;  // 1233 / 4096 is just under log10(2).
  return fewest + int{(limb | 1) >= powers_of_ten[fewest]};
}

struct Halves {
  Limb high, low;
};

// Divides by multiplying with a reciprocal, which is faster than the processor's division.
// https://gmplib.org/~tege/division-paper.pdf
class Divisor {
 public:
  constexpr explicit Divisor(Limb value)
      : shift_(std::countl_zero(value)),
        value_(value << shift_),
        reciprocal_(static_cast<Limb>((Wide{~value_} << 64 | ~Limb{0}) / value_)) {}

  // The quotient, which has to fit in 64 bits, and the remainder.
  PYASSAY_INLINE Halves divide(Wide number) const {
    number <<= shift_ & 63;
    const Wide estimate = Wide{static_cast<Limb>(number >> 64)} * reciprocal_ + number;
    Limb quotient = static_cast<Limb>(estimate >> 64) + 1;
    Limb remainder = static_cast<Limb>(number) - quotient * value_;
    const Limb is_over = -Limb{remainder > static_cast<Limb>(estimate)};
    quotient += is_over;
    remainder += is_over & value_;
    if (remainder >= value_) [[unlikely]]
      return {quotient + 1, (remainder - value_) >> shift_};
    return {quotient, remainder >> shift_};
  }

 private:
  int shift_;
  Limb value_, reciprocal_;
};

PYASSAY_INLINE Halves split_limbs(Wide number) {
  constexpr Divisor base(limb_base);
  return base.divide(number);
}

// Parts a limb above its last `count` digits, from 1 to 19.
PYASSAY_INLINE Halves split_digits(Limb limb, int64_t count) {
  struct Reciprocal {
    Limb factor;
    int shift;
  };
  // Of the powers of five. Shifting the twos out first leaves the spare bit that makes them exact.
  static constexpr auto reciprocals = [] {
    std::array<Reciprocal, limb_digits + 1> table{};
    for (int i = 1; i <= limb_digits; ++i) {
      const Limb fives = powers_of_ten[i] >> i;
      const int shift = 63 - std::countl_zero(fives);
      table[i] = {static_cast<Limb>((Wide{1} << (64 + shift)) / fives + 1), shift};
    }
    return table;
  }();
  const auto [factor, shift] = reciprocals[count];
  const Limb high = static_cast<Limb>(Wide{limb >> count} * factor >> 64) >> shift;
  return {high, limb - high * powers_of_ten[count]};
}

// In both of these the carry is 0 or 1, and nothing branches on it.
PYASSAY_INLINE Limb add_carrying(Limb a, Limb b, Limb& carry) {
  const Limb room = limb_base - a, added = b + carry;
  carry = Limb{added >= room};
  return a + added - (-carry & limb_base);
}
PYASSAY_INLINE Limb subtract_carrying(Limb a, Limb b, Limb& carry) {
  const Limb taken = b + carry;
  carry = Limb{a < taken};
  return a - taken + (-carry & limb_base);
}

// Each of these writes as many limbs as `a` has, perhaps in place, and returns what is left over.
// `b` is not longer than `a`.
Limb add_limbs(Limb* sum, Limbs a, Limbs b);
Limb subtract_limbs(Limb* difference, Limbs a, Limbs b);
Limb multiply_by_limb(Limb* product, Limbs a, Limb factor);
Limb divide_by_limb(Limb* quotient, Limbs a, Limb divisor);
// `count` is from 1 to 19.
PYASSAY_INLINE Limb drop_last_digits(Limb* quotient, Limbs a, int64_t count) {
  const Limb unit = powers_of_ten[limb_digits - count];
  Limb remainder = 0;
  for (size_t i = a.size(); i-- > 0;) {
    const auto [high, low] = split_digits(a[i], count);
    quotient[i] = std::exchange(remainder, low) * unit + high;
  }
  return remainder;
}

// Writes as many limbs as both have together. `b` is not longer than `a`, nor empty. Long factors
// go to GMP, which needs room for `packed_growth` times their size.
void multiply_limbs(Limb* product, Limbs a, Limbs b);
inline constexpr int packed_growth = 3;

// Long division, by at least two limbs of which the highest is at least half of limb_base. The
// highest limbs of `rest` are less than the divisor. It starts as the dividend, and its lowest
// limbs end as the remainder. The quotient has as many limbs as it has more than the divisor.
void divide_limbs(Limb* quotient, std::span<Limb> rest, Limbs divisor);

}  // namespace pyassay::modules::decimal
