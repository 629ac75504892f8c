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

// Writes change(Lanes) of the source to `target`, which must not overlap it.
template <class Change>
PYASSAY_INLINE void transform_bytes(char* target, const char* source, int64_t size, Change change) {
  if (static_cast<uint64_t>(size) < lane_count) {
    Lanes lanes{};
    copy_bytes(reinterpret_cast<char*>(&lanes), source, size);
    lanes = change(lanes);
    return copy_bytes(target, reinterpret_cast<char*>(&lanes), size);
  }
  for (int64_t done = 0; done < size; done += lane_count) {
    const int64_t at = std::min(done, size - lane_count);
    const Lanes lanes = change(load_lanes(source + at));
    std::memcpy(target + at, &lanes, sizeof lanes);
  }
}

}  // namespace pyassay::runtime
