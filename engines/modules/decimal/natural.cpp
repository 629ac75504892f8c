// The arithmetic of coefficients that is not done in line.
#include "modules/decimal/natural.hpp"

#include <algorithm>

namespace pyassay::modules::decimal {
namespace {

// Numbers up to this size need no question about memory.
constexpr double modest_digits = 40'000;
constexpr size_t most_limbs = size_t{1} << 28;
// From this length of both divisor and quotient, it pays to divide by multiplying.
constexpr size_t halving_threshold = 600;

Rest rest_of(Limb remainder, Limb divisor) {
  if (remainder == 0) return Rest::Zero;
  const Limb shortfall = divisor - remainder;
  if (remainder == shortfall) return Rest::Half;
  return remainder < shortfall ? Rest::BelowHalf : Rest::AboveHalf;
}

// The longer first.
PYASSAY_INLINE std::pair<Limbs, Limbs> by_length(Limbs a, Limbs b) {
  return a.size() < b.size() ? std::pair(b, a) : std::pair(a, b);
}

}  // namespace

Type Natural::Storage::type{layout_of<Storage>, "decimal.Limbs", {}};

[[gnu::noinline]] bool Natural::affords(double digits) {
  if (digits <= modest_digits) return true;
  if (!current_thread().memory_exhausted &&
      check_int_size(current_thread(), digits * bits_per_digit).failed()) {
    current_thread().take_exception();
    current_thread().memory_exhausted = true;
  }
  return !current_thread().memory_exhausted;
}

Ref<Natural::Storage> Natural::reserve(size_t size) {
  const auto count = static_cast<int32_t>(size);
  Ref<Storage> storage =
      size <= most_limbs ? try_make_sized<Storage>(Storage::type, size * sizeof(Limb), count, count)
                         : nullptr;
  if (!storage) current_thread().memory_exhausted = true;
  return storage;
}

Natural Natural::adopt(Ref<Storage> storage) {
  const Limb* const limbs = storage->limbs();
  int64_t size = storage->size;
  while (size > 2 && limbs[size - 1] == 0) --size;
  Natural result(Halves{size > 2 ? 1 : limbs[1], limbs[0]});
  if (size > 2) {
    storage->size = static_cast<int32_t>(size);
    storage->digits = (size - 1) * limb_digits + digits_in(limbs[size - 1]);
    result.long_ = std::move(storage);
  }
  return result;
}

int Natural::long_order(const Natural& a, const Natural& b) {
  const Limbs left = a.limbs(), right = b.limbs();
  if (left.size() != right.size()) return left.size() < right.size() ? -1 : 1;
  const auto [ours, theirs] = std::mismatch(left.rbegin(), left.rend(), right.rbegin());
  return ours == left.rend() ? 0 : *ours < *theirs ? -1 : 1;
}

[[gnu::flatten]] Natural Natural::long_sum(const Natural& a, const Natural& b) {
  const std::pair<Limbs, Limbs> terms = by_length(a.limbs(), b.limbs());
  const size_t size = terms.first.size();
  return build(size + 1, [&](Limb* sum) { sum[size] = add_limbs(sum, terms.first, terms.second); });
}

[[gnu::flatten]] Natural Natural::long_difference(const Natural& a, const Natural& b) {
  const Limbs left = a.limbs(), right = b.limbs();
  if (left.size() < right.size()) return 1;  // Only after a loss.
  return build(left.size(), [&](Limb* difference) { subtract_limbs(difference, left, right); });
}

[[gnu::flatten]] Natural Natural::long_product(const Natural& a, const Natural& b) {
  const std::pair<Limbs, Limbs> factors = by_length(a.limbs(), b.limbs());
  const size_t size = factors.first.size() + factors.second.size();
  if (factors.second.size() > 2 &&
      !affords(static_cast<double>(size) * limb_digits * packed_growth))
    return 1;
  return build(size,
               [&](Limb* product) { multiply_limbs(product, factors.first, factors.second); });
}

[[gnu::flatten]] Natural Natural::long_scaled(int64_t count) const {
  if (is_zero()) return {};
  const Limbs source = limbs();
  const size_t zeros = count / limb_digits;
  const int64_t part = count % limb_digits;
  if (!long_ && digits() + count <= short_digits) {
    if (zeros != 0) return Natural(Halves{low() * powers_of_ten[part], 0});
    const Natural lower = of_product(low(), powers_of_ten[part]);
    return Natural(Halves{high() * powers_of_ten[part] + lower.high(), lower.low()});
  }
  // Moving digits up by part of a limb is moving them down by the rest of it, from a limb higher.
  return build(zeros + 1 + source.size(), [&](Limb* result) {
    std::fill_n(result, zeros, 0);
    result[zeros] =
        drop_last_digits(result + zeros + 1, source, limb_digits - part) * powers_of_ten[part];
  });
}

Natural Natural::last_digits(int64_t count) const {
  if (count >= digits()) return *this;
  const size_t whole = count / limb_digits;
  return build(whole + 1, [&](Limb* result) {
    std::copy_n(limbs().begin(), whole + 1, result);
    result[whole] %= powers_of_ten[count % limb_digits];
  });
}

Natural Natural::take_last_limbs(size_t count) {
  const auto dropped = static_cast<int64_t>(count * limb_digits);
  Natural last = last_digits(dropped);
  drop_digits(dropped);
  return last;
}

Natural Natural::divide(const Natural& divisor) {
  if (is_one_limb() && divisor.is_one_limb()) {
    const Limb remainder = low() % divisor.low();
    short_[0] /= divisor.low();
    return remainder;
  }
  const size_t size = limbs().size(), divisor_size = divisor.limbs().size();
  if (divisor_size == 1) {
    Limb remainder = 0;
    *this = build(size, [&](Limb* to) { remainder = divide_by_limb(to, limbs(), divisor.low()); });
    return remainder;
  }
  if (size < divisor_size) return std::exchange(*this, {});
  return std::min(divisor_size, size - divisor_size) < halving_threshold
             ? divide_by_columns(divisor)
             : divide_by_halves(divisor);
}

[[gnu::flatten]] Natural Natural::divide_by_columns(const Natural& divisor) {
  const size_t size = limbs().size() + 1, divisor_size = divisor.limbs().size();
  const Ref<Storage> work = reserve(size + divisor_size);
  if (!work) return *this = 1;
  // Both are multiplied until the divisor fills its highest limb, which makes guesses close.
  const Limb factor = limb_base / (divisor.limbs().back() + 1);
  Limb *const rest = work->limbs(), *const filled = rest + size;
  rest[size - 1] = multiply_by_limb(rest, limbs(), factor);
  multiply_by_limb(filled, divisor.limbs(), factor);
  *this = build(size - divisor_size, [&](Limb* quotient) {
    divide_limbs(quotient, {rest, size}, {filled, divisor_size});
  });
  return build(divisor_size, [&](Limb* to) { divide_by_limb(to, {rest, divisor_size}, factor); });
}

// Leaves nearly all the work to a few large multiplications.
Natural Natural::divide_by_halves(const Natural& divisor) {
  const size_t divisor_size = divisor.limbs().size();
  const size_t quotient_size = limbs().size() - divisor_size + 1;
  const auto join = [](const Natural& upper, size_t count, const Natural& lower) {
    return upper.scaled(static_cast<int64_t>(count * limb_digits)) + lower;
  };
  if (quotient_size + 1 >= divisor_size) {
    // Each half of the quotient is a division of its own.
    const size_t half = quotient_size / 2;
    Natural lower = take_last_limbs(half);
    lower = join(divide(divisor), half, lower);
    Natural remainder = lower.divide(divisor);
    *this = join(*this, half, lower);
    return remainder;
  }
  // A short quotient is that of the highest limbs alone, or one less.
  const size_t ignored = divisor_size - quotient_size - 1;
  Natural head = divisor;
  const Natural tail = head.take_last_limbs(ignored), lower = take_last_limbs(ignored);
  const Natural available = join(divide(head), ignored, lower), needed = *this * tail;
  if (order(available, needed) >= 0) return available - needed;
  *this = *this - 1;
  return available + divisor - needed;
}

Rest Natural::divide_for_rounding(const Natural& divisor) {
  if (!long_ && divisor.is_one_limb())
    return rest_of(divide_by_limb(short_, limbs(), divisor.low()), divisor.low());
  const Natural remainder = divide(divisor);
  if (remainder.is_zero()) return Rest::Zero;
  return static_cast<Rest>(static_cast<int>(Rest::Half) + order(remainder + remainder, divisor));
}

Rest Natural::drop_digits(int64_t count) {
  if (count == 0) return Rest::Zero;
  if (long_ || count > limb_digits) return drop_many_digits(count);
  return rest_of(drop_last_digits(short_, short_, count), powers_of_ten[count]);
}

[[gnu::flatten]] Rest Natural::drop_many_digits(int64_t count) {
  if (count > digits()) return std::exchange(*this, {}).is_zero() ? Rest::Zero : Rest::BelowHalf;
  const size_t whole = (count - 1) / limb_digits;
  const int64_t part = (count - 1) % limb_digits + 1;
  const Limbs below = limbs().first(whole), above = limbs().subspan(whole);
  const bool has_more = std::any_of(below.rbegin(), below.rend(), [](Limb at) { return at != 0; });
  Limb dropped = 0;
  *this = build(above.size(), [&](Limb* to) { dropped = drop_last_digits(to, above, part); });
  const Rest rest = rest_of(dropped, powers_of_ten[part]);
  return has_more ? with_more_beyond(rest) : rest;
}

int64_t Natural::drop_zeros(int64_t most) {
  const Limb* limb = limbs().data();
  int64_t count = 0;
  for (; count < most && *limb == 0; ++limb) count += limb_digits;
  for (Limb rest = count < most ? *limb : 1; rest % 10 == 0; rest /= 10) ++count;
  count = std::max<int64_t>(std::min(count, most), 0);
  drop_digits(count);
  return count;
}

int64_t Natural::zeros_to_cancel() const {
  if (!is_one_limb()) return std::ssize(limbs()) * 64;
  int fives = 0;
  for (Limb rest = low(); rest % 5 == 0; rest /= 5) ++fives;
  return std::max(fives, std::countr_zero(low()));
}

}  // namespace pyassay::modules::decimal
