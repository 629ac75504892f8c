// The coefficient of a decimal: a whole number that is held in 128 bits while it fits, and as one
// of the runtime's long ints beyond that.
#pragma once

#include <array>

#include "modules/module.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::decimal {

using Wide = unsigned __int128;

inline constexpr int word_digits = 19, wide_digits = 38;
inline constexpr auto short_powers_of_ten = [] {
  std::array<Wide, wide_digits + 1> powers{1};
  for (int i = 1; i <= wide_digits; ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

// How what a division left over compares with half a unit of the quotient.
enum class Rest : uint8_t { Zero, BelowHalf, Half, AboveHalf };

// No operation fails. One that memory is too small for gives 1, and so do the long ones that follow
// it, until check_memory() reports the loss.
class Natural {
 public:
  Natural() = default;
  PYASSAY_INLINE Natural(Wide value)
      : low_(static_cast<uint64_t>(value)), high_(static_cast<uint64_t>(value >> 64)) {}
  // The magnitude of an int.
  PYASSAY_INLINE static Natural of_int(View value) {
    if (!value.is_small_int()) return of_magnitude(IntView(value));
    return static_cast<uint64_t>(std::abs(value.small_int()));
  }
  // `run` has only ASCII digits.
  static Natural of_digits(const std::string& run);
  static Natural power(unsigned base, int64_t count);
  PYASSAY_INLINE static Natural power_of_ten(int64_t count) {
    return count <= wide_digits ? Natural(short_powers_of_ten[count]) : long_power_of_ten(count);
  }

  // Whether there is room to compute with so many digits. If not, that is a loss to be reported.
  static bool affords(double digits);
  PYASSAY_INLINE static Status check_memory(Thread& thread) {
    if (!is_exhausted_) [[likely]]
      return {};
    is_exhausted_ = false;
    return thread.raise_no_memory();
  }

  bool is_zero() const { return (low_ | high_) == 0; }
  bool is_odd() const { return (low_ & 1) != 0; }
  bool is_word() const { return high_ == 0; }
  // The lowest 64 bits.
  uint64_t word() const { return low_; }
  // Zero has one digit.
  PYASSAY_INLINE int64_t digits() const {
    if (long_) return long_digits();
    const int bits = high_ != 0 ? 128 - std::countl_zero(high_) : 64 - std::countl_zero(low_ | 1);
    const int fewest = bits * 1233 >> 12;  // 1233 / 4096 is just under log10(2).
    return fewest + int{(wide() | 1) >= short_powers_of_ten[fewest]};
  }
  size_t heap_size() const { return long_ ? long_->allocation_size() : 0; }

  PYASSAY_INLINE friend int order(const Natural& a, const Natural& b) {
    if (a.long_ || b.long_) return long_order(a, b);
    return int{a.wide() > b.wide()} - int{a.wide() < b.wide()};
  }
  PYASSAY_INLINE friend Natural operator+(const Natural& a, const Natural& b) {
    const Wide sum = a.wide() + b.wide();
    if (a.long_ || b.long_ || sum < a.wide()) return combine(&mpz_add, a, b);
    return sum;
  }
  // Needs a >= b.
  PYASSAY_INLINE friend Natural operator-(const Natural& a, const Natural& b) {
    return a.long_ ? combine(&mpz_sub, a, b) : Natural(a.wide() - b.wide());
  }
  PYASSAY_INLINE friend Natural operator*(const Natural& a, const Natural& b) {
    return a.is_word() && b.is_word() ? Natural(Wide{a.low_} * b.low_) : wide_product(a, b);
  }
  // Times 10**count.
  PYASSAY_INLINE Natural scaled(int64_t count) const {
    return count == 0 || is_zero() ? *this : *this * power_of_ten(count);
  }

  // Each of these replaces the number by the quotient. The first returns the remainder.
  Natural divide(const Natural& divisor);
  Rest divide_for_rounding(const Natural& divisor);
  Rest drop_digits(int64_t count);
  // Drops up to `most` zeros from the end of a number that is not zero, and returns how many.
  int64_t drop_zeros(int64_t most);

  // The zeros to append to a multiple of this number's other factors, to make it a multiple of this
  // number: exact for a word, and an upper bound beyond.
  int64_t zeros_to_cancel() const;
  uint64_t modulo(uint64_t divisor) const;
  PYASSAY_INLINE bool is_multiple_of(const Natural& divisor) const {
    return is_word() && divisor.is_word() ? low_ % divisor.low_ == 0
                                          : Natural(*this).divide(divisor).is_zero();
  }
  Natural common_factor(const Natural& other) const { return combine(&mpz_gcd, *this, other); }
  bool is_square() const;
  // Rounded down.
  Natural square_root() const;

  Result<Value> as_int(Thread& thread, bool is_negative) const;

 private:
  friend class Digits;
  class Lent;

  Wide wide() const { return Wide{high_} << 64 | low_; }
  static Natural of_limbs(const mp_limb_t* limbs, int32_t size);
  static Natural of_magnitude(mpz_srcptr number);
  static Natural take(mpz_ptr scratch);
  static Natural combine(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), const Natural& a,
                         const Natural& b);
  static Natural wide_product(const Natural& a, const Natural& b);
  static Natural long_power_of_ten(int64_t count);
  static int long_order(const Natural& a, const Natural& b);
  int64_t long_digits() const;
  Rest drop_from_product(int64_t count);

  static inline bool is_exhausted_ = false;

  // Beside a long number, these are its lowest word and 1.
  uint64_t low_ = 0;
  uint64_t high_ = 0;
  Ref<BigInt> long_;
};

// A Natural written out.
class Digits {
 public:
  explicit Digits(const Natural& number);
  Digits(const Digits&) = delete;
  Digits& operator=(const Digits&) = delete;

  std::string_view text() const { return text_; }

 private:
  char short_[wide_digits + 2];
  std::string long_;
  std::string_view text_;
};

}  // namespace pyassay::modules::decimal
