// Sparing iterators of tuples a new tuple for each step.
#pragma once

#include "runtime/containers/tuple.hpp"

namespace pyassay::runtime {

// A loop that unpacks each row lets go of it before it asks for the next, so one tuple serves.
struct SpareRow {
  Ref<Tuple> tuple;

  // A tuple that nobody else has, whose items the caller assigns to. `size` is always the same, and
  // not 0.
  PYASSAY_INLINE Ref<Tuple> take(int64_t size) {
    if (tuple && tuple->references == 1) {
      tuple->cached_hash = -1;
      if (!is_tracked(tuple.get())) track(tuple.get());
      return tuple;
    }
    Ref<Tuple> row = Tuple::uninitialized(size);
    for (int64_t i = 0; i < size; ++i) (*row)[i].initialize(None);
    if (!tuple) tuple = row;
    return row;
  }
};

}  // namespace pyassay::runtime
