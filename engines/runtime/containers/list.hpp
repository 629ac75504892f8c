// The list type's layout.
#pragma once

#include "runtime/core/allocation.hpp"

namespace pyassay::runtime {

// Whether none of four values is an object, as far as one test can tell: it sees four of a kind.
PYASSAY_INLINE bool are_four_immediates(const View* values) {
  return (values[0].bits() & values[1].bits() & values[2].bits() & values[3].bits() & 7) != 0;
}

// From the last to the first.
PYASSAY_INLINE void release_each(Views values) {
  const View* end = values.end();
  while (end - values.begin() >= 4 && are_four_immediates(end - 4)) end -= 4;
  while (end != values.begin()) release(*--end);
}

struct List : Object {
  static Type type;
  // `capacity` Values from allocate() or try_allocate(), of which `length` are initialised.
  Value* items = nullptr;
  int64_t length = 0;
  int64_t capacity = 0;

  List() {}  // Leaves the header for make() to fill in.
  ~List() {
    release_each({items, length});
    if (items != nullptr) deallocate(items, capacity * sizeof(Value));
  }

  int64_t size() const { return length; }
  Value* data() const { return items; }
  // Only for loops that run no Python code: anything else may resize the list.
  Value* begin() const { return items; }
  Value* end() const { return items + length; }
  Value& operator[](int64_t index) const { return items[index]; }
  void trace(Tracer& tracer) { tracer.each(items, length); }

  // Makes room for at least `size` items, and some more so that growth is amortised.
  Status reserve(Thread& thread, int64_t size);
  PYASSAY_INLINE Status append(Thread& thread, Value item) {
    if (length >= capacity) [[unlikely]]
      TRY(reserve(thread, length + 1));
    items[length++].initialize(std::move(item));
    return {};
  }
  Status extend(Thread& thread, View iterable);
  Status insert(Thread& thread, int64_t index, Value item);
  // Needs a valid index.
  Value remove_at(int64_t index);
  void clear();
  Status sort(Thread& thread, View key = {}, bool reverse = false);
};

struct ListIterator : Object {
  static Type type;
  // Null once exhausted.
  Ref<List> list;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(list); }
};

Ref<List> make_list(Views items = {});
// list(iterable)
Result<Ref<List>> to_list(Thread& thread, View iterable);

}  // namespace pyassay::runtime
