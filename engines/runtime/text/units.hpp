// Writing code points into storage of a given width.
#pragma once

#include <algorithm>

#include "runtime/text/text.hpp"

namespace pyassay::runtime {

constexpr int width_for(char32_t largest) {
  return largest < 0x100 ? 1 : largest < 0x10000 ? 2 : 4;
}

PYASSAY_INLINE void store_unit(char* units, int width, int64_t index, char32_t code_point) {
  if (width == 1) {
    units[index] = static_cast<char>(code_point);
  } else if (width == 2) {
    reinterpret_cast<uint16_t*>(units)[index] = static_cast<uint16_t>(code_point);
  } else {
    reinterpret_cast<uint32_t*>(units)[index] = code_point;
  }
}

inline void fill_units(char* units, int width, int64_t count, char32_t code_point) {
  if (width == 1) {
    std::memset(units, static_cast<int>(code_point), count);
  } else {
    for (int64_t i = 0; i < count; ++i) store_unit(units, width, i, code_point);
  }
}

PYASSAY_INLINE bool same_bytes(const char* left, const char* right, int64_t size) {
  if (size > 8) return std::memcmp(left, right, size) == 0;
  while (size > 0 && left[size - 1] == right[size - 1]) --size;
  return size == 0;
}

// Fills storage from left to right.
struct UnitWriter {
  char* next;
  int width;

  PYASSAY_INLINE void write(Text text) {
    char* const target = next;
    const int64_t size = text.length * width;
    next += size;
    if (width == text.width) [[likely]] {
      copy_bytes(target, text.data, size);
    } else {
      copy_units(target, width, text);
    }
  }
  void fill(char32_t code_point, int64_t count) {
    fill_units(next, width, count, code_point);
    next += count * width;
  }
};

// Repeats the first `filled` bytes until there are `total`.
inline void repeat_bytes(char* bytes, int64_t filled, int64_t total) {
  if (filled == 1 && total > 1) {
    std::memset(bytes, bytes[0], total);
    return;
  }
  for (; filled < total; filled *= 2) {
    std::memcpy(bytes + filled, bytes, std::min(filled, total - filled));
  }
}

}  // namespace pyassay::runtime
