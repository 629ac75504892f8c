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
  SliceBounds within(int64_t size) const;
};

struct Slice : Object {
  static Type type;
  Value start;
  Value stop;
  Value step;

  void trace(Tracer& tracer) { tracer(start, stop, step); }
  // May run __index__, so read the sequence's size afterwards.
  Result<SliceBounds> unpack(Thread& thread) const;
};

struct Span {
  int64_t first;
  int64_t last;
};
// Counts negative bounds from the end and clamps both to 0..size.
Span resolve_negative(int64_t start, int64_t stop, int64_t size);

}  // namespace pyassay::runtime
