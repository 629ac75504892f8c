// Sparing iterators of tuples a new tuple for each step.
#pragma once

#include "runtime/containers/tuple.hpp"

namespace pyassay::runtime {

// A loop that unpacks each row lets go of it before it asks for the next, so one tuple serves.
struct SpareRow {
  Ref<Tuple> tuple;

  // A row of `View item_at(position)`. Letting go of the former items must run no Python code.
  template <class ItemAt>
  PYASSAY_INLINE Ref<Tuple> fill(int64_t size, ItemAt item_at) {
    if (is_free()) {
      Value* const items = tuple->data();
#pragma GCC unroll 3
      for (int64_t i = 0; i < size; ++i) {
        if (const View item = item_at(i); items[i] != item) items[i] = item;
      }
      return reuse();
    }
    Ref<Tuple> row = Tuple::uninitialized(size);
#pragma GCC unroll 3
    for (int64_t i = 0; i < size; ++i) (*row)[i].initialize(item_at(i));
    if (!tuple) tuple = row;
    return row;
  }

  // A tuple that nobody else has, whose items the caller assigns to before calling keep_tracked().
  // `size` is always the same, and not 0.
  PYASSAY_INLINE Ref<Tuple> take(int64_t size) {
    return is_free() ? reuse() : fill(size, [](int64_t) { return None; });
  }

  // The collector stops watching a tuple of plain values, which a half-filled row may be.
  PYASSAY_INLINE static void keep_tracked(Tuple& row) {
    if (!is_tracked(&row)) track(&row);
  }

  bool is_free() const { return tuple && tuple->references == 1; }
  PYASSAY_INLINE Ref<Tuple> reuse() const {
    tuple->cached_hash = -1;
    keep_tracked(*tuple);
    return tuple;
  }
};

}  // namespace pyassay::runtime
