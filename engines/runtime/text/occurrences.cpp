// Searching runs of code points of any width.
#include "runtime/text/occurrences.hpp"

#include <algorithm>
#include <memory>

#include "runtime/text/lanes.hpp"

namespace pyassay::runtime {
namespace {

constexpr int64_t longest_short_haystack = 2 * lane_count;

// Bit n is set if byte n is the wanted one, for a short haystack that is not empty.
PYASSAY_INLINE uint32_t places_of(const char* bytes, int64_t size, char wanted) {
  const auto matches = [=](Lanes lanes) { return lanes == static_cast<uint8_t>(wanted); };
  const uint32_t head = test_bytes(bytes, size, matches);
  if (size <= lane_count) return head;
  return head | lane_mask(matches(load_lanes(bytes + size - lane_count))) << (size - lane_count);
}

// Whether short_candidates() applies.
PYASSAY_INLINE bool is_short_search(const Text& haystack, const Text& needle) {
  return (haystack.width | needle.width) == 1 && haystack.length <= longest_short_haystack &&
         needle.length > 0 && needle.length <= haystack.length;
}

// Bit n is set if the needle's first and last bytes fit at position n.
PYASSAY_INLINE uint32_t short_candidates(const Text& haystack, const Text& needle) {
  const uint32_t firsts = places_of(haystack.data, haystack.length, needle.data[0]);
  if (needle.length == 1 || firsts == 0) return firsts;
  return firsts & places_of(haystack.data, haystack.length, needle.data[needle.length - 1]) >>
                      (needle.length - 1);
}

PYASSAY_INLINE bool has_short_middle(const Text& haystack, const Text& needle, int at) {
  for (int64_t i = 1; i < needle.length - 1; ++i) {
    if (haystack.data[at + i] != needle.data[i]) return false;
  }
  return true;
}

// A haystack that is looked at one vector of units at a time.
template <class Unit>
struct Haystack {
  using Units [[gnu::vector_size(16)]] = Unit;
  static constexpr int64_t width = sizeof(Unit);
  static constexpr int64_t step = lane_count / width;
  const Unit* units;
  int64_t length;

  const char* bytes_at(int64_t position) const {
    return reinterpret_cast<const char*>(units + position);
  }
  // All ones for each of the `step` units from `position` that is the wanted one.
  PYASSAY_INLINE auto matches_at(int64_t position, Unit wanted) const {
    return std::bit_cast<Units>(load_lanes(bytes_at(position))) == wanted;
  }
  // Bit n * width is set if the needle's first and last units fit at position + n.
  PYASSAY_INLINE uint32_t candidates_at(int64_t position, Unit first, Unit last,
                                        int64_t size) const {
    constexpr uint32_t one_per_unit = 0xffff / ((1 << width) - 1);
    return lane_mask(matches_at(position, first) & matches_at(position + size - 1, last)) &
           one_per_unit;
  }
  PYASSAY_INLINE bool has_middle_at(int64_t position, const Unit* needle, int64_t size) const {
    return size <= 2 || same_bytes(bytes_at(position + 1),
                                   reinterpret_cast<const char*>(needle + 1), (size - 2) * width);
  }
  PYASSAY_INLINE bool has_at(int64_t position, const Unit* needle, int64_t size) const {
    return units[position] == needle[0] && units[position + size - 1] == needle[size - 1] &&
           has_middle_at(position, needle, size);
  }

  int64_t first_of(Unit wanted) const {
    int64_t at = 0;
    if (width == 1 || length > 8 * step) {
      // The C library has wider vectors, and quickly skips text that lacks even the lowest byte.
      const void* const found = std::memchr(units, static_cast<uint8_t>(wanted), length * width);
      if (found == nullptr) return -1;
      at = (static_cast<const char*>(found) - bytes_at(0)) / width;
      if (width == 1) return at;
    }
    while (at + step <= length && lane_mask(matches_at(at, wanted)) == 0) at += step;
    for (; at < length; ++at) {
      if (units[at] == wanted) return at;
    }
    return -1;
  }

  int64_t count_of(Unit wanted) const {
    int64_t total = 0;
    int64_t at = 0;
    while (at + step <= length) {
      Units counts{};
      for (int round = 0; round < 255 && at + step <= length; ++round, at += step) {
        counts -= std::bit_cast<Units>(matches_at(at, wanted));
      }
#pragma GCC unroll 16
      for (int lane = 0; lane < step; ++lane) total += counts[lane];
    }
    for (; at < length; ++at) total += int{units[at] == wanted};
    return total;
  }

  // Counts up to `limit` occurrences, which is at least one, and notes them unless `positions` is
  // null.
  //
  // Looking for the needle's two ends needs no set-up, and is fastest until it often misleads; then
  // the C library takes over, in linear time.
  int64_t scan(const Unit* needle, int64_t size, int64_t* positions, int64_t limit) const {
    const int64_t starts = length - size + 1;
    int64_t count = 0;
    int64_t earliest = 0;
    const auto is_last = [&](int64_t at) {
      if (positions != nullptr) positions[count] = at;
      earliest = at + size;
      return ++count == limit;
    };
    if (starts < step) {
      for (int64_t at = 0; at < starts; ++at) {
        if (at >= earliest && has_at(at, needle, size) && is_last(at)) break;
      }
      return count;
    }
    const Unit first = needle[0];
    const Unit last = needle[size - 1];
    int64_t done = length > 8 * step ? first_of(first) : 0;
    if (done < 0) return 0;
    for (int64_t wasted = 0; done < starts && wasted <= 4 * done + 1024; done += step) {
      const int64_t base = std::min(done, starts - step);
      for (uint32_t rest = candidates_at(base, first, last, size); rest != 0; rest &= rest - 1) {
        const int64_t at = base + std::countr_zero(rest) / width;
        if (at < earliest) continue;
        if (!has_middle_at(at, needle, size)) {
          wasted += size;
        } else if (is_last(at)) {
          return count;
        }
      }
    }
    for (done = std::max(done, earliest); done < starts; done = std::max(done + 1, earliest)) {
      const void* const found = memmem(units + done, (length - done) * width, needle, size * width);
      if (found == nullptr) break;
      const int64_t offset = static_cast<const char*>(found) - bytes_at(0);
      done = offset / width;
      // Bytes can also match across the units.
      if (offset % width == 0 && is_last(done)) break;
    }
    return count;
  }

  int64_t last_of(const Unit* needle, int64_t size) const {
    int64_t starts = length - size + 1;
    for (; starts >= step; starts -= step) {
      uint32_t rest = candidates_at(starts - step, needle[0], needle[size - 1], size);
      while (rest != 0) {
        const int bit = 31 - std::countl_zero(rest);
        const int64_t at = starts - step + bit / width;
        if (has_middle_at(at, needle, size)) return at;
        rest ^= 1U << bit;
      }
    }
    while (starts-- > 0) {
      if (has_at(starts, needle, size)) return starts;
    }
    return -1;
  }
};

template <class Search>
PYASSAY_INLINE int64_t with_units(Text text, Search search) {
  return text.visit(
      [&]<class Unit>(const Unit* units) { return search(Haystack<Unit>{units, text.length}); });
}

// Returns search(Haystack, units of the needle in the same width), or `absent` if it cannot occur.
template <class Search>
[[gnu::noinline]] int64_t search_converted(Text haystack, Text needle, int64_t absent,
                                           Search search) {
  if (needle.width > haystack.width && width_for(bound_of(needle)) > haystack.width) return absent;
  constexpr int64_t short_size = 32;
  uint32_t short_units[short_size];
  std::unique_ptr<uint32_t[]> long_units;
  if (needle.length > short_size) {
    long_units = std::make_unique<uint32_t[]>(needle.length * haystack.width / 4 + 1);
  }
  const void* const units = long_units ? long_units.get() : short_units;
  copy_units(const_cast<void*>(units), haystack.width, needle);
  return with_units(haystack, [&]<class Unit>(Haystack<Unit> text) {
    return search(text, static_cast<const Unit*>(units));
  });
}

template <class Search>
PYASSAY_INLINE int64_t search_for(Text haystack, Text needle, int64_t absent, Search search) {
  if (needle.length > haystack.length) return absent;
  if (needle.width != haystack.width) return search_converted(haystack, needle, absent, search);
  return with_units(haystack, [&]<class Unit>(Haystack<Unit> text) {
    return search(text, needle.units<Unit>());
  });
}

[[gnu::noinline]] int64_t scan_long(const Text& haystack, const Text& needle, int64_t* positions,
                                    int64_t limit) {
  return search_for(haystack, needle, 0, [=, size = needle.length](auto text, auto* units) {
    return text.scan(units, size, positions, limit);
  });
}

PYASSAY_INLINE int64_t scan(const Text& haystack, const Text& needle, int64_t* positions,
                            int64_t limit) {
  if (limit <= 0) return 0;
  if (!is_short_search(haystack, needle)) return scan_long(haystack, needle, positions, limit);
  int64_t count = 0;
  for (uint64_t rest = short_candidates(haystack, needle); rest != 0 && count < limit;) {
    const int at = std::countr_zero(rest);
    rest &= rest - 1;
    if (!has_short_middle(haystack, needle, at)) continue;
    if (positions != nullptr) positions[count] = at;
    ++count;
    rest &= ~uint64_t{0} << (at + needle.length);
  }
  return count;
}

[[gnu::noinline]] int64_t find_unit(const Text& haystack, char32_t wanted) {
  if (width_for(wanted) > haystack.width) return -1;
  return with_units(haystack, [=]<class Unit>(Haystack<Unit> text) {
    return text.first_of(static_cast<Unit>(wanted));
  });
}

[[gnu::noinline]] int64_t find_first_long(const Text& haystack, const Text& needle) {
  if (needle.length <= 1) return needle.empty() ? 0 : find_unit(haystack, needle[0]);
  int64_t position = -1;
  scan_long(haystack, needle, &position, 1);
  return position;
}

[[gnu::noinline]] int64_t find_last_long(const Text& haystack, const Text& needle) {
  if (needle.empty()) return haystack.length;
  if (needle.length == 1 && haystack.width == 1 && needle[0] <= 0xff) {
    const void* const found = memrchr(haystack.data, static_cast<int>(needle[0]), haystack.length);
    return found == nullptr ? -1 : static_cast<const char*>(found) - haystack.data;
  }
  return search_for(haystack, needle, -1, [size = needle.length](auto text, auto* units) {
    return text.last_of(units, size);
  });
}

}  // namespace

void Occurrences::refill() {
  offset_ = resume_;
  taken_ = 0;
  count_ = scan(haystack_.from(offset_), needle_, positions_, std::min(limit_, batch_size));
  limit_ = count_ == batch_size ? limit_ - count_ : 0;
  if (limit_ != 0) resume_ = offset_ + positions_[count_ - 1] + needle_.length;
}

int64_t find_first(Text haystack, char32_t wanted) {
  if (haystack.width != 1 || haystack.length > longest_short_haystack || haystack.empty() ||
      wanted > 0xff) {
    return find_unit(haystack, wanted);
  }
  const uint32_t places = places_of(haystack.data, haystack.length, static_cast<char>(wanted));
  return places != 0 ? std::countr_zero(places) : -1;
}

int64_t find_first(Text haystack, Text needle) {
  if (!is_short_search(haystack, needle)) return find_first_long(haystack, needle);
  for (uint32_t rest = short_candidates(haystack, needle); rest != 0; rest &= rest - 1) {
    if (const int at = std::countr_zero(rest); has_short_middle(haystack, needle, at)) return at;
  }
  return -1;
}

int64_t find_last(Text haystack, Text needle) {
  if (!is_short_search(haystack, needle)) return find_last_long(haystack, needle);
  for (uint32_t rest = short_candidates(haystack, needle); rest != 0;) {
    const int at = 31 - std::countl_zero(rest);
    if (has_short_middle(haystack, needle, at)) return at;
    rest ^= 1U << at;
  }
  return -1;
}

int64_t count_occurrences(Text haystack, Text needle, int64_t limit) {
  if (needle.empty()) return std::min(haystack.length + 1, limit);
  if (needle.length == 1 && limit >= haystack.length && is_short_search(haystack, needle)) {
    return std::popcount(places_of(haystack.data, haystack.length, needle.data[0]));
  }
  if (needle.length > 1 || limit < haystack.length) return scan(haystack, needle, nullptr, limit);
  const char32_t wanted = needle[0];
  if (width_for(wanted) > haystack.width) return 0;
  return with_units(haystack, [=]<class Unit>(Haystack<Unit> text) {
    return text.count_of(static_cast<Unit>(wanted));
  });
}

}  // namespace pyassay::runtime
