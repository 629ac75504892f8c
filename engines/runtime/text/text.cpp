// Measuring, copying and comparing runs of code points of any width.
#include "runtime/text/text.hpp"

#include <algorithm>

#include "runtime/text/lanes.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

// A loop of this many turns is one that compilers turn into vector instructions.
constexpr int64_t block = 16;

template <class Target, class Source>
void convert_run(Target* __restrict target, const Source* __restrict source, int64_t count) {
  for (; count >= block; count -= block, target += block, source += block) {
    for (int64_t i = 0; i < block; ++i) target[i] = static_cast<Target>(source[i]);
  }
  for (int64_t i = 0; i < count; ++i) target[i] = static_cast<Target>(source[i]);
}

template <class Unit>
void convert_units(Unit* target, Text text) {
  text.visit([&](auto* source) { convert_run(target, source, text.length); });
}

bool is_all_ascii(const char* bytes, int64_t size) {
  const auto is_high = [](Lanes lanes) { return lanes >= 0x80; };
  int64_t at = 0;
  for (; at + 4 * lane_count <= size; at += 4 * lane_count) {
    const Lanes all = load_lanes(bytes + at) | load_lanes(bytes + at + lane_count) |
                      load_lanes(bytes + at + 2 * lane_count) |
                      load_lanes(bytes + at + 3 * lane_count);
    if (lane_mask(is_high(all)) != 0) return false;
  }
  return find_byte(bytes, at, size, is_high) == size;
}

// The bits that the units have, or enough of them to show that no narrower unit would do.
template <class Unit>
char32_t bits_of(const Unit* units, int64_t count) {
  constexpr char32_t narrower = sizeof(Unit) == 2 ? 0xff : 0xffff;
  Unit all = 0;
  for (; count >= block && all <= narrower; count -= block, units += block) {
    for (int64_t i = 0; i < block; ++i) all |= units[i];
  }
  for (int64_t i = 0; i < count && all <= narrower; ++i) all |= units[i];
  return all;
}

}  // namespace

char32_t bound_of(Text text) {
  if (text.width == 1) return is_all_ascii(text.data, text.length) ? 0x7f : 0xff;
  const char32_t all = text.width == 2 ? bits_of(text.units<uint16_t>(), text.length)
                                       : bits_of(text.units<uint32_t>(), text.length);
  return all < 0x80 ? 0x7f : all < 0x100 ? 0xff : all < 0x10000 ? 0xffff : 0x10ffff;
}

void copy_units(void* target, int width, Text text) {
  if (width == text.width) {
    copy_bytes(static_cast<char*>(target), text.data, text.length * width);
  } else if (width == 1) {
    convert_units(static_cast<uint8_t*>(target), text);
  } else if (width == 2) {
    convert_units(static_cast<uint16_t*>(target), text);
  } else {
    convert_units(static_cast<uint32_t*>(target), text);
  }
}

char* write_utf8(char* target, Text text, bool allows_surrogates) {
  return text.visit([=](auto* units) -> char* {
    char* end = target;
    for (const auto* const last = units + text.length; units != last; ++units) {
      const char32_t c = *units;
      if (c < 0x80) [[likely]] {
        *end++ = static_cast<char>(c);
      } else if (c < 0x800) {
        *end++ = static_cast<char>(0xc0 | c >> 6);
        *end++ = static_cast<char>(0x80 | (c & 0x3f));
      } else if (allows_surrogates || !unicode::is_surrogate(c)) {
        end = write_utf8(end, c);
      } else {
        return nullptr;
      }
    }
    return end;
  });
}

bool same_text(Text left, Text right) {
  if (left.length != right.length) return false;
  if (left.width == right.width) {
    return same_bytes(left.data, right.data, left.length * left.width);
  }
  for (int64_t i = 0; i < left.length; ++i) {
    if (left[i] != right[i]) return false;
  }
  return true;
}

}  // namespace pyassay::runtime
