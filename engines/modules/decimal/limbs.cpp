// The loops over limbs.
#include "modules/decimal/limbs.hpp"

#include <algorithm>

#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::decimal {
namespace {

// From this length of the shorter factor, GMP's methods repay the packing.
constexpr size_t packing_threshold = 256;

// A sum of products of limbs.
struct Column {
  Wide low = 0;
  uint64_t high = 0;

  PYASSAY_INLINE void add(Wide term) { high += uint64_t{__builtin_add_overflow(low, term, &low)}; }
  // The limb of the product. `carry` comes from the column before and goes to the next.
  PYASSAY_INLINE Limb settle(Wide& carry) {
    add(carry);
    Halves upper{0, static_cast<Limb>(low >> 64)};
    if (high != 0 || upper.low >= limb_base) upper = split_limbs(Wide{high} << 64 | upper.low);
    const Halves lower = split_limbs(Wide{upper.low} << 64 | static_cast<Limb>(low));
    carry = Wide{upper.high} << 64 | lower.high;
    return lower.low;
  }
};

// The products a[i] * b[j] for which i + j is `place`. Summing them in binary leaves one division
// for each column, and not for each product.
PYASSAY_INLINE Column column_of(Limbs a, Limbs b, size_t place) {
  Column column;
  const size_t end = std::min(place + 1, b.size());
  size_t j = place < a.size() ? 0 : place - a.size() + 1;
  const auto term = [&](size_t at) { return Wide{a[place - at]} * b[at]; };
  // Three products fit in 128 bits.
  for (; j + 3 <= end; j += 3) column.add(term(j) + term(j + 1) + term(j + 2));
  for (; j < end; ++j) column.add(term(j));
  return column;
}

PYASSAY_INLINE void multiply_by_columns(Limb* product, Limbs a, Limbs b) {
  const size_t columns = a.size() + b.size() - 1;
  Wide carry = 0;
#pragma GCC unroll 3
  for (size_t place = 0; place < columns; ++place)
    product[place] = column_of(a, b, place).settle(carry);
  product[columns] = static_cast<Limb>(carry);
}

// Sets the limbs `stride` bytes apart in one binary number.
void pack(mpz_ptr packed, Limbs limbs, size_t stride) {
  const auto size = static_cast<mp_size_t>(limbs.size() * stride / sizeof(mp_limb_t) + 1);
  auto* const bytes = reinterpret_cast<char*>(mpz_limbs_write(packed, size));
  std::memset(bytes, 0, size * sizeof(mp_limb_t));
  for (size_t i = 0; i < limbs.size(); ++i)
    std::memcpy(bytes + i * stride, &limbs[i], sizeof(Limb));
  mpz_limbs_finish(packed, size);
}

// With the limbs so far apart that no column reaches the next, one binary product holds them all.
// https://en.wikipedia.org/wiki/Kronecker_substitution
[[gnu::noinline]] void multiply_packed(Limb* product, Limbs a, Limbs b) {
  static_assert(std::endian::native == std::endian::little);
  const size_t columns = a.size() + b.size() - 1;
  const size_t stride = (127 + std::bit_width(b.size()) + 7) / 8;
  const bool is_square = a.data() == b.data() && a.size() == b.size();
  Integer left, right, packed;
  pack(left, a, stride);
  if (!is_square) pack(right, b, stride);
  mpz_mul(packed, left, is_square ? left : right);

  const size_t used = mpz_size(packed), size = columns * stride / sizeof(mp_limb_t) + 2;
  mp_limb_t* const words = mpz_limbs_modify(packed, static_cast<mp_size_t>(size));
  std::fill(words + used, words + size, 0);
  const auto* bytes = reinterpret_cast<const char*>(words);
  const uint64_t high_mask = (uint64_t{1} << 8 * (stride - sizeof(Wide))) - 1;
  Wide carry = 0;
  for (size_t place = 0; place < columns; ++place, bytes += stride) {
    Column column;
    std::memcpy(&column.low, bytes, sizeof column.low);
    std::memcpy(&column.high, bytes + sizeof column.low, sizeof column.high);
    column.high &= high_mask;
    product[place] = column.settle(carry);
  }
  product[columns] = static_cast<Limb>(carry);
}

template <auto step>
PYASSAY_INLINE Limb combine(Limb* result, Limbs a, Limbs b) {
  Limb carry = 0;
  size_t i = 0;
  for (; i < b.size(); ++i) result[i] = step(a[i], b[i], carry);
  for (; i < a.size() && carry != 0; ++i) result[i] = step(a[i], 0, carry);
  if (result != a.data()) std::copy(a.data() + i, a.data() + a.size(), result + i);
  return carry;
}

// Takes 1 from a number that is not zero, and returns how many limbs that changed.
size_t decrement(Limb* limbs) {
  size_t count = 0;
  while (limbs[count] == 0) limbs[count++] = limb_base - 1;
  --limbs[count];
  return count + 1;
}

}  // namespace

Limb add_limbs(Limb* sum, Limbs a, Limbs b) { return combine<&add_carrying>(sum, a, b); }

Limb subtract_limbs(Limb* difference, Limbs a, Limbs b) {
  return combine<&subtract_carrying>(difference, a, b);
}

// The divisions do not wait for the carry, so the processor overlaps them.
Limb multiply_by_limb(Limb* product, Limbs a, Limb factor) {
  Limb pending = 0, carry = 0;
  for (size_t i = 0; i < a.size(); ++i) {
    const auto [high, low] = split_limbs(Wide{a[i]} * factor);
    product[i] = add_carrying(low, std::exchange(pending, high), carry);
  }
  return pending + carry;
}

Limb divide_by_limb(Limb* quotient, Limbs a, Limb divisor) {
  const Divisor prepared(divisor);
  Halves step{};
  for (size_t i = a.size(); i-- > 0;) {
    step = prepared.divide(Wide{step.low} * limb_base + a[i]);
    quotient[i] = step.high;
  }
  return step.low;
}

void multiply_limbs(Limb* product, Limbs a, Limbs b) {
  if (b.size() == 1) {
    product[a.size()] = multiply_by_limb(product, a, b[0]);
  } else if (a.size() == 2) {
    // The usual precision. With the sizes known, the loops unroll.
    multiply_by_columns(product, a.first(2), b.first(2));
  } else if (b.size() < packing_threshold) {
    multiply_by_columns(product, a, b);
  } else {
    multiply_packed(product, a, b);
  }
}

// Fourier's cross division, which works by columns as multiplication does. Each limb of the
// quotient comes from dividing by the divisor's two highest limbs, and what it owes for the others
// is taken off as their columns come up. So a limb can be too large by one, which shows as a
// negative rest. https://en.wikipedia.org/wiki/Fourier_division
void divide_limbs(Limb* quotient, std::span<Limb> rest, Limbs divisor) {
  const Limbs tail = divisor.first(divisor.size() - 2);
  const Limbs found(quotient, rest.size() - divisor.size());
  const Limb first = divisor.back(), second = divisor[tail.size()];
  const Divisor by_first(first);
  const Wide head = Wide{first} * limb_base + second;
  const auto is_negative = [](Wide number) { return number >> 127 != 0; };

  Wide upper = Wide{rest.back()} * limb_base + rest[rest.size() - 2];
  for (size_t place = found.size(); place-- > 0;) {
    // What is left of the dividend so far is `upper`, followed by the limb `lower`.
    Wide owed = 0;
    Limb lower = rest[place + tail.size()], borrow = 0;
    if (!tail.empty()) {
      const Limb limb = column_of(found, tail, place + tail.size()).settle(owed);
      lower = subtract_carrying(lower, limb, borrow);
      upper -= owed + borrow;
    }
    if (is_negative(upper)) [[unlikely]] {
      upper += head;
      for (const Limb limb : tail.last(std::min(decrement(quotient + place + 1), tail.size()))) {
        Limb carry = 0;
        lower = add_carrying(lower, limb, carry);
        upper += carry;
      }
    }
    Limb guess = upper < Wide{first} * limb_base ? by_first.divide(upper).high : limb_base - 1;
    upper = (upper - Wide{guess} * first) * limb_base + lower - Wide{guess} * second;
    for (; is_negative(upper); upper += head) --guess;
    quotient[place] = guess;
  }

  Wide owed = 0;
  Limb borrow = 0;
  for (size_t place = 0; place < tail.size(); ++place)
    rest[place] =
        subtract_carrying(rest[place], column_of(found, tail, place).settle(owed), borrow);
  upper -= owed + borrow;
  const bool is_over = is_negative(upper);
  const Halves highest = split_limbs(is_over ? upper + Wide{limb_base} * limb_base : upper);
  rest[tail.size()] = highest.low;
  rest[tail.size() + 1] = highest.high;
  if (is_over) {
    decrement(quotient);
    add_limbs(rest.data(), rest.first(divisor.size()), divisor);
  }
}

}  // namespace pyassay::modules::decimal
