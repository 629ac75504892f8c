// Ints to and from machine numbers and bytes.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "runtime/core/headroom.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/int_storage.hpp"

namespace pyassay::runtime {
namespace {

static_assert(GMP_LIMB_BITS == 64 && std::endian::native == std::endian::little);

PYASSAY_INLINE Value int_from_magnitude(unsigned __int128 magnitude, bool negative) {
  const auto high = static_cast<mp_limb_t>(magnitude >> 64);
  const int size = high != 0 ? 2 : 1;
  Ref<BigInt> result = construct_in<BigInt>(allocate(sizeof(BigInt) + 2 * sizeof(mp_limb_t)),
                                            int_type, false, negative ? -size : size, 2);
  result->limbs()[0] = static_cast<mp_limb_t>(magnitude);
  result->limbs()[1] = high;
  return result;
}

// The small int that these limbs spell, or empty.
PYASSAY_INLINE View as_small_int(const mp_limb_t* limbs, int signed_size) {
  if (signed_size == 0) return View::small(0);
  if (signed_size == 1 && limbs[0] <= View::largest_int) {
    return View::small(static_cast<int64_t>(limbs[0]));
  }
  if (signed_size == -1 && limbs[0] <= mp_limb_t{View::largest_int} + 1) {
    return View::small(-static_cast<int64_t>(limbs[0]));
  }
  return {};
}

Ref<BigInt> copy_limbs(Type& type, const mp_limb_t* limbs, int signed_size) {
  const int size = std::abs(signed_size);
  Ref<BigInt> result = try_make_sized<BigInt>(type, size * sizeof(mp_limb_t), signed_size, size);
  if (result) std::copy_n(limbs, size, result->limbs());
  return result;
}

}  // namespace

Value settle_int(Ref<BigInt> result, int signed_size) {
  if (const View small = as_small_int(result->limbs(), signed_size)) return small;
  if (result->allocated / 2 > std::abs(signed_size) + 8) {
    if (Ref<BigInt> compact = copy_limbs(int_type, result->limbs(), signed_size)) return compact;
  }
  result->signed_size = signed_size;
  return result;
}

Status check_int_size(Thread& thread, double bits) {
  constexpr double always_affordable = 0x1p20, most = 0x1p34, unrepresentable = 0x1p65;
  if (bits < always_affordable) return {};
  if (bits > unrepresentable) return thread.raise(OverflowError, "too many digits in integer");
  if (bits > most) return thread.raise_no_memory();
  // GMP's scratch space comes from malloc and is a few times the size of the result.
  return has_room_for(static_cast<size_t>(bits / 8) * 6) ? Status{} : thread.raise_no_memory();
}

Result<Value> int_from_gmp(Thread& thread, mpz_srcptr number) {
  if (const View small = as_small_int(number->_mp_d, number->_mp_size)) return small;
  Ref<BigInt> result = copy_limbs(int_type, number->_mp_d, number->_mp_size);
  if (!result) return thread.raise_no_memory();
  return result;
}

Result<Value> int_as_instance_of(Thread& thread, Type& type, View value) {
  const IntView number(value);
  Ref<BigInt> result = copy_limbs(type, number.limbs(), number->_mp_size);
  if (!result) return thread.raise_no_memory();
  return result;
}

Value make_big_int(int64_t number) { return make_wide_int(number); }

Value make_unsigned_int(uint64_t number) {
  if (number <= View::largest_int) return View::small(static_cast<int64_t>(number));
  return int_from_magnitude(number, false);
}

Value make_wide_int(__int128 number) {
  if (number >= View::smallest_int && number <= View::largest_int) {
    return View::small(static_cast<int64_t>(number));
  }
  const auto bits = static_cast<unsigned __int128>(number);
  return int_from_magnitude(number < 0 ? -bits : bits, number < 0);
}

Value exact_int(View value) {
  if (value.is_small_int() || is_exactly<BigInt>(value)) return value;
  const IntView number(value);
  if (const View small = as_small_int(number.limbs(), number->_mp_size)) return small;
  const auto size = static_cast<int32_t>(number.size());
  Ref<BigInt> result = construct_in<BigInt>(allocate(sizeof(BigInt) + size * sizeof(mp_limb_t)),
                                            int_type, false, number->_mp_size, size);
  std::copy_n(number.limbs(), size, result->limbs());
  return result;
}

Result<Value> int_from_double(Thread& thread, double number) {
  if (std::fabs(number) < 0x1p62) return View::small(static_cast<int64_t>(number));
  if (std::isnan(number)) return thread.raise(ValueError, "cannot convert float NaN to integer");
  if (std::isinf(number)) {
    return thread.raise(OverflowError, "cannot convert float infinity to integer");
  }
  Integer result;
  mpz_set_d(result, number);
  return int_from_gmp(thread, result);
}

int sign_of_int(View value) {
  const IntView number(value);
  return mpz_sgn(number);
}

int64_t bit_length_of_int(View value) {
  const IntView number(value);
  const int64_t size = number.size();
  return size == 0 ? 0 : size * GMP_LIMB_BITS - std::countl_zero(number.limbs()[size - 1]);
}

int compare_ints(View left, View right) {
  const IntView a(left);
  const IntView b(right);
  if (a->_mp_size != b->_mp_size) return a->_mp_size < b->_mp_size ? -1 : 1;
  const int order = mpn_cmp(a.limbs(), b.limbs(), a.size());
  return a.is_negative() ? -order : order;
}

uint64_t low_bits_of_int(View value) {
  const IntView number(value);
  if (number.size() == 0) return 0;
  return number.is_negative() ? -number.limbs()[0] : number.limbs()[0];
}

bool try_big_as_int64(View value, int64_t& number) {
  const IntView big(value);
  number = static_cast<int64_t>(low_bits_of_int(value));
  return big.size() <= 1 && (number < 0) == big.is_negative();
}

std::optional<uint64_t> int_as_uint64(View value) {
  const IntView number(value);
  if (number.size() > 1 || number.is_negative()) return std::nullopt;
  return low_bits_of_int(value);
}

double scale_to_double(uint64_t mantissa, int64_t exponent) {
  const int64_t bits = 64 - std::countl_zero(mantissa);
  if (mantissa == 0 || bits + exponent < -1074) return 0;
  if (bits + exponent > 1024) return HUGE_VAL;
  const int64_t dropped = bits - std::min<int64_t>(53, bits + exponent + 1074);
  if (dropped <= 0) return std::ldexp(static_cast<double>(mantissa), static_cast<int>(exponent));
  const unsigned __int128 wide = mantissa;
  const unsigned __int128 just_under_half =
      (static_cast<unsigned __int128>(1) << (dropped - 1)) - 1;
  const auto kept =
      static_cast<uint64_t>((wide + just_under_half + (wide >> dropped & 1)) >> dropped);
  return std::ldexp(static_cast<double>(kept), static_cast<int>(exponent + dropped));
}

double split_int(View value, int64_t& exponent) {
  const IntView number(value);
  exponent = bit_length_of_int(value);
  const int64_t size = number.size();
  if (size == 0) return 0;
  unsigned __int128 top = static_cast<unsigned __int128>(number.limbs()[size - 1]) << 64;
  if (size > 1) top |= number.limbs()[size - 2];
  top <<= size * GMP_LIMB_BITS - exponent;
  const bool inexact =
      static_cast<uint64_t>(top) != 0 || (size > 2 && mpn_zero_p(number.limbs(), size - 2) == 0);
  const double fraction =
      scale_to_double(static_cast<uint64_t>(top >> 64) | uint64_t{inexact}, -64);
  return number.is_negative() ? -fraction : fraction;
}

Result<double> int_to_double(Thread& thread, View value) {
  if (value.is_small_int()) return static_cast<double>(value.small_int());
  if (const IntView number(value); number.size() == 1) {
    const auto magnitude = static_cast<double>(number.limbs()[0]);
    return number.is_negative() ? -magnitude : magnitude;
  }
  int64_t exponent = 0;
  const double fraction = split_int(value, exponent);
  const double result = std::scalbln(fraction, exponent);
  if (std::isinf(result)) return thread.raise(OverflowError, "int too large to convert to float");
  return result;
}

Result<Value> int_from_bytes(Thread& thread, std::string_view bytes, ByteOrder order,
                             bool is_signed) {
  if (bytes.empty()) return View::small(0);
  const bool negative =
      is_signed && ((order == ByteOrder::Big ? bytes.front() : bytes.back()) & 0x80) != 0;
  if (bytes.size() <= 8) {
    __int128 number = negative ? -1 : 0;
    for (size_t i = 0; i < bytes.size(); ++i) {
      number = number * 256 +
               static_cast<uint8_t>(bytes[order == ByteOrder::Big ? i : bytes.size() - 1 - i]);
    }
    return make_wide_int(number);
  }
  const auto size = static_cast<int>(std::min<size_t>(bytes.size() / 8 + 1, INT32_MAX));
  return compute_int(thread, size, [&](mpz_ptr result) {
    mp_limb_t* const limbs = result->_mp_d;
    limbs[size - 1] = negative ? ~mp_limb_t{0} : 0;
    char* const target = reinterpret_cast<char*>(limbs);
    if (order == ByteOrder::Big) {
      std::reverse_copy(bytes.begin(), bytes.end(), target);
    } else {
      std::copy(bytes.begin(), bytes.end(), target);
    }
    if (negative) mpn_neg(limbs, limbs, size);
    mpz_limbs_finish(result, negative ? -size : size);
  });
}

Status int_to_bytes(Thread& thread, View value, char* target, int64_t size, ByteOrder order,
                    bool is_signed) {
  const IntView number(value);
  const bool negative = number.is_negative();
  if (negative && !is_signed) {
    return thread.raise(OverflowError, "can't convert negative int to unsigned");
  }
  int64_t bits = bit_length_of_int(value);
  const bool needs_sign_bit =
      negative ? static_cast<int64_t>(mpz_scan1(number, 0)) != bits - 1 : is_signed && bits != 0;
  bits += int64_t{needs_sign_bit};
  // CPython lets -1, which is all sign, fit in no bytes.
  if ((bits + 7) / 8 > size && !(negative && bits == 1)) {
    return thread.raise(OverflowError, "int too big to convert");
  }
  const int64_t used = std::min(size, number.size() * 8);
  std::copy_n(reinterpret_cast<const char*>(number.limbs()), used, target);
  std::fill(target + used, target + size, 0);
  if (negative) {
    unsigned carry = 1;
    for (int64_t i = 0; i < size; ++i) {
      carry += static_cast<uint8_t>(~target[i]);
      target[i] = static_cast<char>(carry);
      carry >>= 8;
    }
  }
  if (order == ByteOrder::Big) std::reverse(target, target + size);
  return {};
}

}  // namespace pyassay::runtime
