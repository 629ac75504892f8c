// Measuring, copying and searching runs of code points of any width.
#include "runtime/text/text.hpp"

#include <algorithm>
#include <vector>

#include "runtime/text/lanes.hpp"
#include "runtime/text/unicode.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE bool same_bytes(const char* left, const char* right, int64_t size) {
  if (size > 8) return std::memcmp(left, right, size) == 0;
  while (size > 0 && left[size - 1] == right[size - 1]) --size;
  return size == 0;
}

// Calls `bool proceed(position)` for each occurrence that does not overlap the one before, and
// returns the position at which it said no, or -1.
//
// Checks sixteen places at once for the needle's first and last byte. That needs no set-up, and is
// fastest until it often misleads; then the C library takes over, in linear time.
template <class Proceed>
PYASSAY_INLINE int64_t scan_bytes(std::string_view haystack, std::string_view needle,
                                  Proceed proceed) {
  const auto size = static_cast<int64_t>(needle.size());
  const int64_t starts = static_cast<int64_t>(haystack.size()) - size + 1;
  const char* const bytes = haystack.data();
  const Lanes first = Lanes{} + static_cast<uint8_t>(needle.front());
  const Lanes last = Lanes{} + static_cast<uint8_t>(needle.back());
  if (starts < lane_count) {
    for (int64_t at = 0; at < starts; ++at) {
      if (bytes[at] != needle.front() || !same_bytes(bytes + at, needle.data(), size)) continue;
      if (!proceed(at)) return at;
      at += size - 1;
    }
    return -1;
  }
  int64_t done = 0;
  int64_t earliest = 0;
  for (int64_t wasted = 0; done < starts && wasted <= 4 * done + 1024; done += lane_count) {
    const int64_t base = std::min(done, starts - lane_count);
    uint32_t candidates = lane_mask((load_lanes(bytes + base) == first) &
                                    (load_lanes(bytes + base + size - 1) == last));
    for (; candidates != 0; candidates &= candidates - 1) {
      const int64_t at = base + std::countr_zero(candidates);
      if (at < earliest) continue;
      if (size > 2 && !same_bytes(bytes + at + 1, needle.data() + 1, size - 2)) {
        wasted += size;
        continue;
      }
      if (!proceed(at)) return at;
      earliest = at + size;
    }
  }
  for (done = std::max(done, earliest); done < starts; done += size) {
    const void* const found = memmem(bytes + done, haystack.size() - done, needle.data(), size);
    if (found == nullptr) break;
    done = static_cast<const char*>(found) - bytes;
    if (!proceed(done)) return done;
  }
  return -1;
}

int64_t find_bytes(std::string_view haystack, std::string_view needle) {
  return scan_bytes(haystack, needle, [](int64_t) { return false; });
}

// The searches for one code point, which must fit in a unit.
template <class Unit>
struct UnitSearch {
  using Units [[gnu::vector_size(16)]] = Unit;
  static constexpr int64_t step = lane_count / sizeof(Unit);
  Text text;
  char32_t wanted;

  // All ones for each of the `step` units from `position` that matches.
  auto matches_at(int64_t position) const {
    return std::bit_cast<Units>(load_lanes(text.data + position * sizeof(Unit))) ==
           static_cast<Unit>(wanted);
  }

  int64_t first() const {
    int64_t at = 0;
    if (text.length > 8 * step) {
      // The C library has wider vectors, and quickly skips text that lacks even the lowest byte.
      const void* const found =
          std::memchr(text.data, static_cast<uint8_t>(wanted), text.length * sizeof(Unit));
      if (found == nullptr) return -1;
      at = (static_cast<const char*>(found) - text.data) / int{sizeof(Unit)};
    }
    while (at + step <= text.length && lane_mask(matches_at(at)) == 0) at += step;
    for (; at < text.length; ++at) {
      if (text.units<Unit>()[at] == wanted) return at;
    }
    return -1;
  }

  int64_t count() const {
    int64_t total = 0;
    int64_t at = 0;
    while (at + step <= text.length) {
      Units counts{};
      for (int round = 0; round < 255 && at + step <= text.length; ++round, at += step) {
        counts -= std::bit_cast<Units>(matches_at(at));
      }
      for (int lane = 0; lane < step; ++lane) total += counts[lane];
    }
    return total + std::count(text.units<Unit>() + at, text.units<Unit>() + text.length, wanted);
  }
};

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
    const int width = haystack.width;
    for (int64_t position = 0; position < haystack.length;) {
      const Text rest = haystack.from(position);
      const int64_t offset = find_bytes({rest.data, size_t(rest.length) * width},
                                        {text_.data, size_t(text_.length) * width});
      if (offset < 0) break;
      position += offset >> (width / 2);
      // Bytes can also match across the units.
      if ((offset & (width - 1)) == 0) return position;
      ++position;
    }
    return -1;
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

char* write_utf8(char* target, Text text, bool allows_surrogates) {
  return text.visit([=](auto* units) -> char* {
    char* end = target;
    for (int64_t i = 0; i < text.length; ++i) {
      if (unicode::is_surrogate(units[i]) && !allows_surrogates) return nullptr;
      end = write_utf8(end, char32_t{units[i]});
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

int64_t find_first(Text haystack, char32_t wanted) {
  if (haystack.width == 1) {
    const void* const found =
        wanted > 0xff ? nullptr
                      : std::memchr(haystack.data, static_cast<int>(wanted), haystack.length);
    return found == nullptr ? -1 : static_cast<const char*>(found) - haystack.data;
  }
  if (haystack.width == 4) return UnitSearch<uint32_t>{haystack, wanted}.first();
  return wanted > 0xffff ? -1 : UnitSearch<uint16_t>{haystack, wanted}.first();
}

int64_t find_first(Text haystack, Text needle) {
  if (needle.length == 1) return find_first(haystack, needle[0]);
  if (needle.length > haystack.length) return -1;
  if (needle.empty()) return 0;
  if (needle.width == 1 && haystack.width == 1) return find_bytes(haystack.bytes(), needle.bytes());
  return Needle(needle, haystack.width).first_in(haystack);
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
  if (needle.length == 1 && limit >= haystack.length) {
    if (width_for(needle[0]) > haystack.width) return 0;
    return haystack.visit(
        [&]<class Unit>(const Unit*) { return UnitSearch<Unit>{haystack, needle[0]}.count(); });
  }
  int64_t count = 0;
  if (needle.width == 1 && haystack.width == 1 && limit > 0) {
    scan_bytes(haystack.bytes(), needle.bytes(), [&](int64_t) { return ++count < limit; });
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
