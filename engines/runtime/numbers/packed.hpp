// Numbers as the raw items of struct, array and memoryview.
#pragma once

#include "runtime/numbers/big_int.hpp"

namespace pyassay::runtime {

// Aligned so that it is made and passed as one word.
struct alignas(4) ItemFormat {
  enum class Kind : uint8_t { None, Signed, Unsigned, Float, Bool, Byte };

  Kind kind = Kind::None;
  // 1, 2, 4 or 8; a Float of size 2 is IEEE half precision.
  uint8_t size = 0;
  ByteOrder order = ByteOrder::Little;

  explicit operator bool() const { return kind != Kind::None; }
  bool is_integer() const { return kind == Kind::Signed || kind == Kind::Unsigned; }
  int64_t smallest() const { return kind == Kind::Signed ? INT64_MIN >> (64 - 8 * size) : 0; }
  uint64_t largest() const { return UINT64_MAX >> (64 - 8 * size + int{kind == Kind::Signed}); }

  Value load(const char* item) const;
  uint64_t load_bits(const char* item) const;
  void store_bits(char* item, uint64_t bits) const;
  // These return false, and store nothing, if the number is out of range. The first needs is_int.
  bool store_int(char* item, View number) const;
  bool store_float(char* item, double number) const;
};

// The machine's own layout for one of the struct module's codes; false for any other character.
ItemFormat native_item_format(char32_t code);

}  // namespace pyassay::runtime
