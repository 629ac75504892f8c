// The steps of a tuple's hash. The constants are xxHash's, which give CPython's hashes.
#pragma once

#include "runtime/containers/items.hpp"

namespace pyassay::runtime {

inline constexpr uint64_t first_tuple_hash = 2870177450012600261ULL;

PYASSAY_INLINE uint64_t mix_tuple_hash(uint64_t mixed, int64_t hash) {
  return std::rotl(mixed + static_cast<uint64_t>(hash) * 14029467366897019727ULL, 31) *
         11400714785074694791ULL;
}

PYASSAY_INLINE int64_t finish_tuple_hash(int64_t size, uint64_t mixed) {
  const auto hash =
      static_cast<int64_t>(mixed + (static_cast<uint64_t>(size) ^ first_tuple_hash ^ 3527539));
  return hash == -1 ? 1546275796 : hash;
}

// The hash of a tuple of these items if each one's is ready, or else -1.
PYASSAY_INLINE int64_t ready_tuple_hash(Views items) {
  uint64_t mixed = first_tuple_hash;
  for (const View item : items) {
    const int64_t hash = ready_hash(item);
    if (hash == -1) [[unlikely]]
      return -1;
    mixed = mix_tuple_hash(mixed, hash);
  }
  return finish_tuple_hash(items.size(), mixed);
}

}  // namespace pyassay::runtime
