// Ints of any size: their layout, and lending them to GMP.
#pragma once

#include <gmp.h>

#include <string>

#include "runtime/numbers/int.hpp"

namespace pyassay::runtime {

// An int that does not fit in a Value, or an instance of a subclass. The limbs follow the struct.
struct BigInt : Object {
  static constexpr Type& type = int_type;
  // How many limbs are in use, negated for a negative number, as in GMP.
  int32_t signed_size;
  int32_t allocated;

  mp_limb_t* limbs() const { return reinterpret_cast<mp_limb_t*>(const_cast<BigInt*>(this) + 1); }
  size_t allocation_size() const { return sizeof(BigInt) + allocated * sizeof(mp_limb_t); }
};

// Any int, bool included, as a read-only GMP integer. It borrows the value and allocates nothing.
class IntView {
 public:
  explicit IntView(View value) {
    if (value.is_object()) {
      const BigInt& big = as<BigInt>(value);
      number_ = {0, big.signed_size, big.limbs()};
    } else {
      const int64_t small = value.is_small_int() ? value.small_int() : int64_t{value == True};
      limb_ = static_cast<mp_limb_t>(small < 0 ? -small : small);
      number_ = {0, small < 0 ? -1 : int{small != 0}, &limb_};
    }
  }
  IntView(const IntView&) = delete;
  IntView& operator=(const IntView&) = delete;

  operator mpz_srcptr() const { return &number_; }
  // GMP's macros, such as mpz_sgn, use the arrow.
  mpz_srcptr operator->() const { return &number_; }
  const mp_limb_t* limbs() const { return number_._mp_d; }
  int64_t size() const { return is_negative() ? -number_._mp_size : number_._mp_size; }
  bool is_negative() const { return number_._mp_size < 0; }

 private:
  __mpz_struct number_;
  mp_limb_t limb_ = 0;
};

// A GMP integer to compute in. GMP aborts when memory is refused, so call check_int_size first
// wherever a result can be much larger than the operands.
class Integer {
 public:
  Integer() { mpz_init(&number_); }
  ~Integer() { mpz_clear(&number_); }
  Integer(const Integer&) = delete;
  Integer& operator=(const Integer&) = delete;

  operator mpz_ptr() { return &number_; }
  operator mpz_srcptr() const { return &number_; }
  mpz_ptr operator->() { return &number_; }

 private:
  __mpz_struct number_;
};

// Raises MemoryError or OverflowError unless there is room to compute an int of so many bits.
Status check_int_size(Thread& thread, double bits);
// The exact int with that value.
Result<Value> int_from_gmp(Thread& thread, mpz_srcptr number);
Value make_wide_int(__int128 number);

// The rest need is_int(value).
// The exact int with the same value.
Value exact_int(View value);
int compare_ints(View left, View right);
std::optional<uint64_t> int_as_uint64(View value);
// The value modulo 2**64.
uint64_t low_bits_of_int(View value);
// Correctly rounded; OverflowError if it is too large.
Result<double> int_to_double(Thread& thread, View value);
// Correctly rounded: the value is about result * 2**exponent, with 0.5 <= |result| <= 1, or 0.
double split_int(View value, int64_t& exponent);
// Digits in lower case, after a minus sign if need be. Base 10 obeys the limit on digits.
Result<std::string> int_to_text(Thread& thread, View value, int base = 10);
// bin(), oct() and hex(), which take anything with __index__.
Result<Ref<Str>> int_with_prefix(Thread& thread, View value, int base);

enum class ByteOrder : uint8_t { Little, Big };
Result<Value> int_from_bytes(Thread& thread, std::string_view bytes, ByteOrder order,
                             bool is_signed);
// Raises OverflowError if the value does not fit.
Status int_to_bytes(Thread& thread, View value, char* target, int64_t size, ByteOrder order,
                    bool is_signed);

inline constexpr int& int_digit_limit = interpreter.int_digit_limit;

}  // namespace pyassay::runtime
