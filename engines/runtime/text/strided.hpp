// Deleting an extended slice from packed items.
#pragma once

#include <cstring>

#include "runtime/containers/slice.hpp"

namespace pyassay::runtime {

// Closes the gaps and returns how many of the `size` items are left.
inline int64_t remove_strided(char* items, int64_t size, int64_t item_size, SliceBounds bounds) {
  if (bounds.count == 0) return size;
  const int64_t first = std::min(bounds.start, bounds.start + (bounds.count - 1) * bounds.step);
  const int64_t step = std::abs(bounds.step);
  for (int64_t removed = 0; removed < bounds.count; ++removed) {
    const int64_t gap = first + removed * step;
    const int64_t kept = removed + 1 < bounds.count ? step - 1 : size - gap - 1;
    std::memmove(items + (gap - removed) * item_size, items + (gap + 1) * item_size,
                 kept * item_size);
  }
  return size - bounds.count;
}

}  // namespace pyassay::runtime
