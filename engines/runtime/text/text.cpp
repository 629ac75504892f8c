// Measuring, copying and searching runs of code points of any width.
#include "runtime/text/text.hpp"

#include <algorithm>
#include <vector>

#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

uint64_t word_at(const char* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

template <class Unit>
void convert_units(Unit* target, Text text) {
  text.visit([&](auto* source) {
    for (int64_t i = 0; i < text.length; ++i) target[i] = static_cast<Unit>(source[i]);
  });
}

// A needle in units of the haystack's width, so that they compare as bytes.
class Needle {
 public:
  Needle(Text needle, int width) : text_(needle) {
    if (needle.width == width) return;
    can_match_ = needle.width < width || bound_of(needle) >> (8 * width) == 0;
    converted_.resize(needle.length * width / sizeof(uint32_t) + 1);
    copy_units(converted_.data(), width, needle);
    text_ = {reinterpret_cast<const char*>(converted_.data()), needle.length, width};
  }

  bool is_at(Text haystack, int64_t position) const {
    return std::memcmp(haystack.from(position).data, text_.data, text_.length * text_.width) == 0;
  }

  int64_t first_in(Text haystack) const {
    if (!can_match_) return -1;
    // Skipping to the first unit needs no set-up, and is fastest until it often misleads.
    const int64_t starts = haystack.length - text_.length + 1;
    int64_t position = 0;
    for (int64_t misses = 0; misses < 16 + position / 64 / text_.length; ++misses, ++position) {
      if (position >= starts) return -1;
      const int64_t skip = find_first(haystack.slice(position, starts), text_[0]);
      if (skip < 0) return -1;
      position += skip;
      if (is_at(haystack, position)) return position;
    }
    return first_in_linear_time(haystack, position);
  }

  int64_t last_in(Text haystack) const {
    if (!can_match_) return -1;
    const char32_t first = text_[0];
    const char32_t last = text_[text_.length - 1];
    for (int64_t position = haystack.length - text_.length; position >= 0; --position) {
      if (haystack[position] == first && haystack[position + text_.length - 1] == last &&
          is_at(haystack, position)) {
        return position;
      }
    }
    return -1;
  }

 private:
  int64_t first_in_linear_time(Text haystack, int64_t position) const {
    const int width = haystack.width;
    while (position < haystack.length) {
      const Text rest = haystack.from(position);
      const void* const found =
          memmem(rest.data, rest.length * width, text_.data, text_.length * width);
      if (found == nullptr) break;
      const int64_t offset = static_cast<const char*>(found) - haystack.data;
      if (offset % width == 0) return offset / width;
      position = offset / width + 1;
    }
    return -1;
  }

  Text text_;
  bool can_match_ = true;
  std::vector<uint32_t> converted_;
};

}  // namespace

char32_t bound_of(Text text) {
  if (text.width == 1) return ascii_prefix_size(text.bytes()) == text.bytes().size() ? 0x7f : 0xff;
  const char32_t narrower = text.width == 2 ? 0xff : 0xffff;
  char32_t all = 0;
  for (int64_t i = 0; i < text.length && all <= narrower; ++i) all |= text[i];
  return all < 0x80 ? 0x7f : all < 0x100 ? 0xff : all < 0x10000 ? 0xffff : 0x10ffff;
}

void copy_units(void* target, int width, Text text) {
  if (width == text.width) {
    std::memcpy(target, text.data, text.length * width);
  } else if (width == 1) {
    convert_units(static_cast<uint8_t*>(target), text);
  } else if (width == 2) {
    convert_units(static_cast<uint16_t*>(target), text);
  } else {
    convert_units(static_cast<uint32_t*>(target), text);
  }
}

int64_t utf8_size(Text text) {
  int64_t size = 0;
  text.visit([&](auto* units) {
    for (int64_t i = 0; i < text.length; ++i) size += utf8_size(char32_t{units[i]});
  });
  return size;
}

void write_utf8(char* target, Text text) {
  text.visit([&](auto* units) {
    for (int64_t i = 0; i < text.length; ++i) target = write_utf8(target, char32_t{units[i]});
  });
}

bool same_text(Text left, Text right) {
  if (left.length != right.length) return false;
  if (left.width == right.width) {
    return std::memcmp(left.data, right.data, left.length * left.width) == 0;
  }
  for (int64_t i = 0; i < left.length; ++i) {
    if (left[i] != right[i]) return false;
  }
  return true;
}

int64_t find_first(Text haystack, char32_t wanted) {
  if (haystack.width == 1) {
    const void* const found =
        wanted > 0xff ? nullptr
                      : std::memchr(haystack.data, static_cast<int>(wanted), haystack.length);
    return found == nullptr ? -1 : static_cast<const char*>(found) - haystack.data;
  }
  for (int64_t i = 0; i < haystack.length; ++i) {
    if (haystack[i] == wanted) return i;
  }
  return -1;
}

int64_t find_first(Text haystack, Text needle) {
  if (needle.length == 1) return find_first(haystack, needle[0]);
  if (needle.length > haystack.length) return -1;
  return needle.empty() ? 0 : Needle(needle, haystack.width).first_in(haystack);
}

int64_t find_last(Text haystack, Text needle) {
  if (needle.length > haystack.length) return -1;
  if (needle.length == 1 && haystack.width == 1 && needle[0] <= 0xff) {
    const void* const found = memrchr(haystack.data, static_cast<int>(needle[0]), haystack.length);
    return found == nullptr ? -1 : static_cast<const char*>(found) - haystack.data;
  }
  return needle.empty() ? haystack.length : Needle(needle, haystack.width).last_in(haystack);
}

int64_t count_occurrences(Text haystack, Text needle, int64_t limit) {
  if (needle.empty()) return std::min(haystack.length + 1, limit);
  int64_t count = 0;
  if (needle.length == 1 && haystack.width == 1 && needle[0] <= 0xff && limit >= haystack.length) {
    constexpr uint64_t ones = 0x0101010101010101, low_bits = ones * 0x7f;
    const uint64_t repeated = ones * needle[0];
    int64_t i = 0;
    for (; i + 8 <= haystack.length; i += 8) {
      const uint64_t difference = word_at(haystack.data + i) ^ repeated;
      const uint64_t matches = ~(((difference & low_bits) + low_bits) | difference) >> 7 & ones;
      count += static_cast<int64_t>(matches * ones >> 56);
    }
    for (; i < haystack.length; ++i) count += int64_t{haystack[i] == needle[0]};
    return count;
  }
  const Needle prepared(needle, haystack.width);
  for (; count < limit; ++count) {
    const int64_t found = prepared.first_in(haystack);
    if (found < 0) break;
    haystack = haystack.from(found + needle.length);
  }
  return count;
}

}  // namespace pyassay::runtime
