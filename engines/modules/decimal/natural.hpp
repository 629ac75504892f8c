// The coefficient of a decimal: a whole number in decimal limbs, so that rounding it, aligning it
// and writing it out take no long division. Two limbs are held in line, and more on the heap.
#pragma once

#include <memory>

#include "modules/decimal/limbs.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::decimal {

inline constexpr int short_digits = 2 * limb_digits;
inline constexpr double bits_per_digit = 3.321928094887363;

// How what a division left over compares with half a unit of the quotient.
enum class Rest : uint8_t { Zero, BelowHalf, Half, AboveHalf };
// The same, if there are further digits that are not all zeros.
inline Rest with_more_beyond(Rest rest) {
  return rest < Rest::Half ? Rest::BelowHalf : Rest::AboveHalf;
}

// No operation fails. One that memory is too small for gives 1, and what follows from that is
// meaningless but harmless, until check_memory() reports the loss.
class Natural {
 public:
  Natural() = default;
  PYASSAY_INLINE Natural(uint64_t value)
      : Natural(Halves{Limb{value >= limb_base}, value >= limb_base ? value - limb_base : value}) {}
  // The magnitude of an int.
  PYASSAY_INLINE static Natural of_int(View value) {
    if (!value.is_small_int()) return of_binary(IntView(value));
    return Natural(Halves{0, static_cast<Limb>(std::abs(value.small_int()))});
  }
  // Ignores the sign.
  static Natural of_binary(mpz_srcptr number);
  // `run` has only ASCII digits.
  static Natural of_digits(std::string_view run);
  static Natural power_of_ten(int64_t count) { return Natural(1).scaled(count); }
  // The number that fill(limbs) writes in so many limbs, of which the highest may be zeros.
  template <class Fill>
  PYASSAY_INLINE static Natural build(size_t size, Fill fill) {
    if (size <= 2) {
      Limb limbs[2] = {};
      fill(limbs);
      return Natural(Halves{limbs[1], limbs[0]});
    }
    Ref<Storage> storage = reserve(size);
    if (!storage) return 1;
    fill(storage->limbs());
    return adopt(std::move(storage));
  }

  // Whether there is room for GMP to compute with so many digits. If not, that is a loss.
  static bool affords(double digits);
  PYASSAY_INLINE static Status check_memory(Thread& thread) {
    if (!thread.memory_exhausted) [[likely]]
      return {};
    thread.memory_exhausted = false;
    return thread.raise_no_memory();
  }

  bool is_zero() const { return (low() | high()) == 0; }
  bool is_odd() const { return (low() & 1) != 0; }
  bool is_one_limb() const { return high() == 0; }
  // The lowest limb.
  Limb low() const { return short_[0]; }
  // The highest is not zero, except in zero itself, which has one.
  PYASSAY_INLINE Limbs limbs() const {
    return long_ ? Limbs(long_->limbs(), long_->size) : Limbs(short_, is_one_limb() ? 1 : 2);
  }
  // Zero has one digit.
  PYASSAY_INLINE int64_t digits() const {
    if (is_one_limb()) return digits_in(low());
    return long_ ? long_->digits : limb_digits + digits_in(high());
  }
  size_t heap_size() const { return long_ ? long_->allocation_size() : 0; }

  PYASSAY_INLINE friend int order(const Natural& a, const Natural& b) {
    if (a.long_ || b.long_) return long_order(a, b);
    const Wide left = Wide{a.high()} << 64 | a.low(), right = Wide{b.high()} << 64 | b.low();
    return int{left > right} - int{left < right};
  }
  PYASSAY_INLINE friend Natural operator+(const Natural& a, const Natural& b) {
    Limb carry = 0;
    const Limb low = add_carrying(a.low(), b.low(), carry);
    const Limb high = add_carrying(a.high(), b.high(), carry);
    return a.long_ || b.long_ || carry != 0 ? long_sum(a, b) : Natural(Halves{high, low});
  }
  // Needs a >= b.
  PYASSAY_INLINE friend Natural operator-(const Natural& a, const Natural& b) {
    if (a.long_) return long_difference(a, b);
    Limb carry = 0;
    const Limb low = subtract_carrying(a.low(), b.low(), carry);
    return Natural(Halves{subtract_carrying(a.high(), b.high(), carry), low});
  }
  PYASSAY_INLINE friend Natural operator*(const Natural& a, const Natural& b) {
    return a.is_one_limb() && b.is_one_limb() ? of_product(a.low(), b.low()) : long_product(a, b);
  }
  PYASSAY_INLINE void increment() {
    if (low() + 1 == limb_base || (long_ && long_->references > 1)) {
      *this = long_sum(*this, 1);
    } else {
      ++short_[0];
      if (long_) ++long_->limbs()[0];
    }
  }
  // Times 10**count.
  PYASSAY_INLINE Natural scaled(int64_t count) const {
    if (count == 0) return *this;
    return is_one_limb() && count <= limb_digits ? of_product(low(), powers_of_ten[count])
                                                 : long_scaled(count);
  }
  // Modulo 10**count.
  Natural last_digits(int64_t count) const;

  // Each of these replaces the number by the quotient. The first returns the remainder.
  Natural divide(const Natural& divisor);
  Rest divide_for_rounding(const Natural& divisor);
  Rest drop_digits(int64_t count);
  // Drops up to `most` zeros from the end of a number that is not zero, and returns how many.
  int64_t drop_zeros(int64_t most);

  // The zeros to append to a multiple of this number's other factors, to make it a multiple of this
  // number: exact for one limb, and an upper bound beyond.
  int64_t zeros_to_cancel() const;
  PYASSAY_INLINE bool is_multiple_of(const Natural& divisor) const {
    return is_one_limb() && divisor.is_one_limb() ? low() % divisor.low() == 0
                                                  : Natural(*this).divide(divisor).is_zero();
  }

  void to_binary(mpz_ptr number) const;
  Result<Value> as_int(Thread& thread, bool is_negative) const;

 private:
  // Three limbs or more, which follow the struct. Numbers share them, and then do not change them.
  struct Storage : Object {
    static Type type;
    int32_t size, allocated;
    int64_t digits = 0;

    Limb* limbs() const { return reinterpret_cast<Limb*>(const_cast<Storage*>(this) + 1); }
    size_t allocation_size() const { return sizeof(Storage) + allocated * sizeof(Limb); }
  };

  PYASSAY_INLINE explicit Natural(Halves value) : short_{value.low, value.high} {}
  PYASSAY_INLINE static Natural of_product(Limb a, Limb b) {
    const Wide product = Wide{a} * b;
    return Natural(product < limb_base ? Halves{0, static_cast<Limb>(product)}
                                       : split_limbs(product));
  }
  // Null after a loss.
  static Ref<Storage> reserve(size_t size);
  static Natural adopt(Ref<Storage> storage);

  Limb high() const { return short_[1]; }
  static int long_order(const Natural& a, const Natural& b);
  static Natural long_sum(const Natural& a, const Natural& b);
  static Natural long_difference(const Natural& a, const Natural& b);
  static Natural long_product(const Natural& a, const Natural& b);
  Natural long_scaled(int64_t count) const;
  Rest drop_many_digits(int64_t count);
  Natural divide_by_columns(const Natural& divisor);
  Natural divide_by_halves(const Natural& divisor);
  // Drops so many limbs, and returns them.
  Natural take_last_limbs(size_t count);

  // Beside long storage, these are its lowest limb and 1.
  Limb short_[2] = {};
  Ref<Storage> long_;
};

// A Natural written out.
class Digits {
 public:
  explicit Digits(const Natural& number);
  Digits(const Digits&) = delete;
  Digits& operator=(const Digits&) = delete;

  // A null character follows it.
  std::string_view text() const { return text_; }

 private:
  char short_[8 * limb_digits];
  std::unique_ptr<char[]> long_;
  std::string_view text_;
};

}  // namespace pyassay::modules::decimal
