// Slices, and turning subscripts into positions.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

struct SliceBounds {
  int64_t start = 0;
  int64_t stop = 0;
  int64_t step = 1;
  // Set by within().
  int64_t count = 0;

  // The positions that these bounds select from `size` items.
  PYASSAY_INLINE SliceBounds within(int64_t size) const {
    const int64_t least = step < 0 ? -1 : 0;
    const int64_t first = resolve(start, size, least);
    const int64_t last = resolve(stop, size, least);
    const int64_t distance = step < 0 ? first - last : last - first;
    const int64_t stride = step < 0 ? -step : step;
    if (distance <= 0) return {first, last, step, 0};
    return {first, last, step,
            stride <= 2 ? ((distance - 1) >> (stride - 1)) + 1 : (distance - 1) / stride + 1};
  }
  PYASSAY_INLINE static int64_t resolve(int64_t bound, int64_t size, int64_t least) {
    if (bound < 0) return bound + size > least ? bound + size : least;
    return bound < size + least ? bound : size + least;
  }
};

struct Slice : Object {
  static Type type;
  Value start;
  Value stop;
  Value step;

  void trace(Tracer& tracer) { tracer(start, stop, step); }
  // May run __index__, so read the sequence's size afterwards.
  PYASSAY_INLINE Result<SliceBounds> unpack(Thread& thread) const {
    if (!is_plain(start) || !is_plain(stop) || !is_plain(step) || step == View::small(0))
        [[unlikely]] {
      return unpack_generally(thread);
    }
    const int64_t stride = step.is_none() ? 1 : step.small_int();
    return SliceBounds{start.is_none() ? (stride < 0 ? INT64_MAX : 0) : start.small_int(),
                       stop.is_none() ? (stride < 0 ? INT64_MIN : INT64_MAX) : stop.small_int(),
                       stride};
  }
  Result<SliceBounds> unpack_generally(Thread& thread) const;
  PYASSAY_INLINE static bool is_plain(View bound) {
    return bound.is_small_int() || bound.is_none();
  }
};

struct Span {
  int64_t first;
  int64_t last;
};
// Counts negative bounds from the end and clamps both to 0..size.
PYASSAY_INLINE Span resolve_negative(int64_t start, int64_t stop, int64_t size) {
  return {SliceBounds::resolve(start, size, 0), SliceBounds::resolve(stop, size, 0)};
}

}  // namespace pyassay::runtime
