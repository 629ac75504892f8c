// The layouts of enumerate, zip and reversed.
#pragma once

#include "runtime/containers/spare_row.hpp"

namespace pyassay::runtime {

struct Enumerate : Object {
  Value iterator;
  // An exact int.
  Value count;
  void trace(Tracer& tracer) { tracer(iterator); }
};

struct Zip : Object {
  Ref<Tuple> iterators;
  bool is_strict;
  SpareRow row = {};
  void trace(Tracer& tracer) { tracer(iterators, row.tuple); }
};

struct Reversed : Object {
  // Empty once exhausted.
  Value sequence;
  int64_t index;
  void trace(Tracer& tracer) { tracer(sequence); }
};

}  // namespace pyassay::runtime
