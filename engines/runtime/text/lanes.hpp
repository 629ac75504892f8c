// Sixteen bytes at a time, in whatever vector instructions the target has.
#pragma once

#include <array>
#include <cstring>

#include "runtime/text/units.hpp"

namespace pyassay::runtime {

// Operators work on each byte, and a comparison gives all ones or all zeros.
using Lanes = uint8_t __attribute__((vector_size(16)));
inline constexpr int64_t lane_count = sizeof(Lanes);

PYASSAY_INLINE Lanes load_lanes(const char* bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

// Bit n is set if lane n of a comparison holds.
template <class Truths>
PYASSAY_INLINE uint32_t lane_mask(Truths truths) {
#ifdef __SSE2__
  return __builtin_ia32_pmovmskb128(std::bit_cast<char __attribute__((vector_size(16)))>(truths));
#else
  const auto halves = std::bit_cast<std::array<uint64_t, 2> >(truths);
  const auto gather = [](uint64_t half) {
    return (half & 0x8040201008040201) * 0x0101010101010101 >> 56;
  };
  return static_cast<uint32_t>(gather(halves[0]) | gather(halves[1]) << 8);
#endif
}

// From one to fifteen bytes as lanes, without reading beyond them or going through memory. Each
// half of the lanes has one end of the bytes, repeated to fill it, and the ends may overlap.
class FewBytes {
 public:
  PYASSAY_INLINE FewBytes(const char* bytes, int64_t size) : size_(size) {
    if (size >= 8) {
      load<uint64_t>(bytes);
    } else if (size >= 4) {
      load<uint32_t>(bytes);
    } else if (size >= 2) {
      load<uint16_t>(bytes);
    } else {
      load<uint8_t>(bytes);
    }
  }

  Lanes lanes;

  // Bit n is set if a comparison of the lanes holds for byte n.
  template <class Truths>
  PYASSAY_INLINE uint32_t mask(Truths truths) const {
    const uint32_t all = lane_mask(truths);
    const uint32_t end = (1U << end_size_) - 1;
    return (all & end) | (all >> 8 & end) << (size_ - end_size_);
  }
  PYASSAY_INLINE void store(char* bytes) const {
    if (size_ >= 8) return store<uint64_t>(bytes);
    if (size_ >= 4) return store<uint32_t>(bytes);
    return size_ >= 2 ? store<uint16_t>(bytes) : store<uint8_t>(bytes);
  }

 private:
  using Halves = uint64_t __attribute__((vector_size(16)));

  template <class End>
  PYASSAY_INLINE void load(const char* bytes) {
    constexpr uint64_t repeating = ~uint64_t{0} / End(~End{0});
    End first = 0;
    End last = 0;
    std::memcpy(&first, bytes, sizeof first);
    std::memcpy(&last, bytes + size_ - sizeof last, sizeof last);
    lanes = std::bit_cast<Lanes>(Halves{first * repeating, last * repeating});
    end_size_ = sizeof(End);
  }
  template <class End>
  PYASSAY_INLINE void store(char* bytes) const {
    const auto first = static_cast<End>(std::bit_cast<Halves>(lanes)[0]);
    const auto last = static_cast<End>(std::bit_cast<Halves>(lanes)[1]);
    std::memcpy(bytes, &first, sizeof first);
    std::memcpy(bytes + size_ - sizeof last, &last, sizeof last);
  }

  int64_t size_;
  int end_size_;
};

// Bit n is set if test(Lanes) holds for byte n of the first sixteen. Needs at least one byte.
template <class Test>
PYASSAY_INLINE uint32_t test_bytes(const char* bytes, int64_t size, Test test) {
  if (size >= lane_count) return lane_mask(test(load_lanes(bytes)));
  const FewBytes few(bytes, size);
  return few.mask(test(few.lanes));
}

// The first position from `start` at which test(Lanes) holds, or else `size`.
template <class Test>
PYASSAY_INLINE int64_t find_byte(const char* bytes, int64_t start, int64_t size, Test test) {
  for (; start < size; start += lane_count) {
    const uint32_t found = test_bytes(bytes + start, size - start, test);
    if (found != 0) return start + std::countr_zero(found);
  }
  return size;
}

// The bytes that may not stand for themselves in a quoted literal.
inline constexpr auto needs_escape_or_is_quote = [](Lanes bytes) {
  return (bytes - ' ' >= 0x5f) | (bytes == '\\') | (bytes == '\'');
};

// Writes change(Lanes) of the source to `target`, which must not overlap it.
template <class Change>
PYASSAY_INLINE void transform_bytes(char* target, const char* source, int64_t size, Change change) {
  if (size < lane_count) {
    if (size <= 0) return;
    FewBytes few(source, size);
    few.lanes = change(few.lanes);
    return few.store(target);
  }
  for (int64_t done = 0; done < size; done += lane_count) {
    const int64_t at = std::min(done, size - lane_count);
    const Lanes lanes = change(load_lanes(source + at));
    std::memcpy(target + at, &lanes, sizeof lanes);
  }
}

}  // namespace pyassay::runtime
