// Making ints and reading them as C++ integers. An int is a small int, True, False or a BigInt; an
// exact int is a BigInt only when it does not fit a small one.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

Value make_big_int(int64_t number);
PYASSAY_INLINE Value make_int(int64_t number) {
  if (View::fits_small_int(number)) [[likely]]
    return Value::adopt(View::small(number));
  return make_big_int(number);
}
Value make_unsigned_int(uint64_t number);
// Reads digits in `base` (0 follows the prefix) as int() does, limit on digits included.
Result<Value> parse_int(Thread& thread, std::string_view text, int base);
// Truncates; fails on infinity and NaN.
Result<Value> int_from_double(Thread& thread, double number);

// Includes bool and subclasses.
PYASSAY_INLINE bool is_int(View value) {
  return value.is_small_int() || (value && type_of(value).has(type_flag::int_family));
}
inline bool is_exact_int(View value) { return value && &type_of(value) == &int_type; }
inline bool has_index(View value) { return type_of(value).slot<Slot::Index>() != nullptr; }

// These need is_int(value).
int sign_of_int(View value);
int64_t bit_length_of_int(View value);
bool try_big_as_int64(View value, int64_t& number);
PYASSAY_INLINE std::optional<int64_t> int_as_int64(View value) {
  int64_t number = value.small_int();
  if (value.is_small_int() || try_big_as_int64(value, number)) return number;
  return std::nullopt;
}

// operator.index(): an exact int.
Result<Value> to_index(Thread& thread, View value);
// Through __index__; a number out of range raises `overflow`, or is clamped if that is null.
Result<int64_t> to_size(Thread& thread, View value, Type* overflow);
Result<int64_t> to_int64_generally(Thread& thread, View value);
PYASSAY_INLINE Result<int64_t> to_int64(Thread& thread, View value) {
  if (value.is_small_int()) [[likely]]
    return value.small_int();
  return to_int64_generally(thread, value);
}
Result<int> to_int32(Thread& thread, View value);
// Clamped, and with the TypeError of a slice bound.
Result<int64_t> to_slice_index(Thread& thread, View value);
// int(value)
Result<Value> to_int(Thread& thread, View value);

inline constexpr int64_t hash_modulus = (int64_t{1} << 61) - 1;
PYASSAY_INLINE int64_t hash_small_int(int64_t number) {
  if (static_cast<uint64_t>(number) < hash_modulus) [[likely]]
    return number;
  const int64_t reduced = number < 0 && number > -hash_modulus ? number : number % hash_modulus;
  return reduced == -1 ? -2 : reduced;
}

}  // namespace pyassay::runtime
