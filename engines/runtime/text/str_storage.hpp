// Making short strings in line, for the loops that make many.
#pragma once

#include "runtime/core/allocation.hpp"
#include "runtime/text/units.hpp"

namespace pyassay::runtime {

// Up to this length a string's block is small enough never to be refused.
inline constexpr int64_t longest_short_str = 100;

PYASSAY_INLINE size_t str_block_size(int64_t length, char32_t largest) {
  return sizeof(Str) + (length + 1) * width_for(largest);
}

PYASSAY_INLINE Ref<Str> build_str_in(void* block, int64_t length, char32_t largest) {
  const auto width = static_cast<uint8_t>(width_for(largest));
  Ref<Str> result = construct_in<Str>(block, Str::type, false, length, -1, width, largest < 0x80);
  store_unit(result->units<char>(), width, length, 0);
  return result;
}

// As Str::uninitialized, for a length that is short or that memory already holds once.
PYASSAY_INLINE Ref<Str> allocate_str(int64_t length, char32_t largest) {
  return build_str_in(allocate(str_block_size(length, largest)), length, largest);
}

// Whether short_ascii_part() can make a part of this length.
PYASSAY_INLINE bool is_short_part(const Str& text, int64_t length) {
  return text.is_ascii && length > 0 && length <= 16 && length < text.length;
}

PYASSAY_INLINE Ref<Str> short_ascii_part(const Str& text, int64_t start, int64_t length) {
  const char* const source = text.units<char>() + start;
  if (length == 1) return *interpreter.latin1_characters[static_cast<uint8_t>(*source)];
  Ref<Str> result = allocate_str(length, 0);
  // Words of all lengths take one path. A block is padded, so a short one has room for the word
  // that ends with the part, once what came before the part is shifted out.
  uint64_t last = 0;
  std::memcpy(&last, source + length - 8, 8);
  if (length < 8) {
    last >>= 64 - 8 * length;
    std::memcpy(result->units<char>(), &last, 8);
  } else {
    std::memcpy(result->units<char>(), source, 8);
    std::memcpy(result->units<char>() + length - 8, &last, 8);
  }
  return result;
}

}  // namespace pyassay::runtime
