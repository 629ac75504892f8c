// The range type's layout.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// All four are exact ints.
struct Range : Object {
  static Type type;
  Value start;
  Value stop;
  Value step;
  Value length;
};

// Iterates over a range whose start, stop, step and length are all small ints.
struct RangeIterator : Object {
  static Type type;
  int64_t next;
  int64_t step;
  int64_t remaining;
};

}  // namespace pyassay::runtime
