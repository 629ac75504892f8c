// The operations that treat a coefficient as a row of digits, as wide as the precision.
#include <algorithm>
#include <functional>

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {
namespace {

// The digits of a limb as the bits of a number, if each is 0 or 1.
std::optional<unsigned> bits_of(Limb limb) {
  unsigned bits = 0;
  for (int place = 0; limb != 0; ++place, limb /= 10) {
    if (limb % 10 > 1) return std::nullopt;
    bits |= static_cast<unsigned>(limb % 10) << place;
  }
  return bits;
}

Limb limb_of(unsigned bits) {
  Limb limb = 0;
  for (; bits != 0; bits &= bits - 1) limb += powers_of_ten[std::countr_zero(bits)];
  return limb;
}

// Combines the digits of `a` and `b` in at least so many limbs.
template <class Operation>
Number logical(Calculation& calculation, const Number& a, const Number& b, size_t least_size,
               Operation operation) {
  const auto is_plain = [](const Number& x) {
    return x.is_finite() && !x.is_negative && x.exponent == 0;
  };
  const Limbs left = a.coefficient.limbs(), right = b.coefficient.limbs();
  const size_t size = std::max({left.size(), right.size(), least_size});
  bool is_valid = is_plain(a) && is_plain(b);
  if (!is_valid) return calculation.fail();
  const Natural result = Natural::build(size, [&](Limb* limbs) {
    for (size_t i = 0; i < size; ++i) {
      const std::optional<unsigned> ours = bits_of(i < left.size() ? left[i] : 0);
      const std::optional<unsigned> theirs = bits_of(i < right.size() ? right[i] : 0);
      is_valid = is_valid && ours && theirs;
      limbs[i] = is_valid ? limb_of(operation(*ours, *theirs)) : 0;
    }
  });
  return is_valid ? Number{result.last_digits(calculation.rules.precision)} : calculation.fail();
}

// Moves the digits left by `b` places. Those that fall off one end may come back at the other.
Number move_digits(Calculation& calculation, const Number& a, const Number& b, bool wraps) {
  if (a.is_nan() || b.is_nan()) return calculation.pass_nan(a, b);
  const int64_t width = calculation.rules.precision;
  const std::optional<int64_t> places = b.as_count_up_to(width);
  if (!places) return calculation.fail();
  if (a.is_infinite()) return a;
  // The row is cut above so many digits. The lower part goes to its top, the upper to its bottom.
  const int64_t cut = *places < 0 ? -*places : width - *places;
  Natural upper = a.coefficient.last_digits(width), lower;
  if (wraps || *places >= 0) lower = upper.last_digits(cut).scaled(width - cut);
  upper.drop_digits(wraps || *places < 0 ? cut : width);
  return {lower + upper, a.exponent, a.is_negative};
}

}  // namespace

Number logical_and(Calculation& calculation, const Number& a, const Number& b) {
  return logical(calculation, a, b, 0, std::bit_and());
}
Number logical_or(Calculation& calculation, const Number& a, const Number& b) {
  return logical(calculation, a, b, 0, std::bit_or());
}
Number logical_xor(Calculation& calculation, const Number& a, const Number& b) {
  return logical(calculation, a, b, 0, std::bit_xor());
}
Number logical_invert(Calculation& calculation, const Number& a) {
  const size_t size = (calculation.rules.precision + limb_digits - 1) / limb_digits;
  return logical(calculation, a, {}, size,
                 [](unsigned bits, unsigned) { return bits ^ ((1U << limb_digits) - 1); });
}

Number rotate(Calculation& calculation, const Number& a, const Number& b) {
  return move_digits(calculation, a, b, true);
}
Number shift(Calculation& calculation, const Number& a, const Number& b) {
  return move_digits(calculation, a, b, false);
}

}  // namespace pyassay::modules::decimal
