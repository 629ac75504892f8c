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

// Most pieces of text are short, and for those a call of memcpy costs more than the copy.
PYASSAY_INLINE void copy_bytes(char* target, const char* source, size_t size) {
  if (size > 16) {
    std::memcpy(target, source, size);
  } else if (size >= 8) {
    std::memcpy(target, source, 8);
    std::memcpy(target + size - 8, source + size - 8, 8);
  } else if (size >= 4) {
    std::memcpy(target, source, 4);
    std::memcpy(target + size - 4, source + size - 4, 4);
  } else if (size > 0) {
    target[0] = source[0];
    target[size / 2] = source[size / 2];
    target[size - 1] = source[size - 1];
  }
}

// Fills storage from left to right.
struct UnitWriter {
  char* next;
  int width;

  PYASSAY_INLINE void write(Text text) {
    if (width == 1 && text.width == 1) [[likely]] {
      copy_bytes(next, text.data, text.length);
    } else {
      copy_units(next, width, text);
    }
    next += text.length * width;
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
