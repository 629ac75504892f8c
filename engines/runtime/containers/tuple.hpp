// The tuple type's layout.
#pragma once

#include <initializer_list>

#include "runtime/core/allocation.hpp"

namespace pyassay::runtime {

// The items follow the struct.
struct Tuple : Object {
  static Type type;
  int64_t length;
  // -1 until computed, and for good unless the items' hashes can never change.
  int64_t cached_hash = -1;

  explicit Tuple(int64_t size) : length(size) {}
  ~Tuple() {
    for (int64_t i = length; i-- > 0;) release(data()[i]);
  }

  // The caller must initialize() every item before anything can fail or run. Needs size > 0, and a
  // size that memory already holds once.
  PYASSAY_INLINE static Ref<Tuple> uninitialized(int64_t size) {
    return construct_in<Tuple>(allocate(sizeof(Tuple) + size * sizeof(Value)), type, false, size);
  }
  // An instance of `tuple_type` whose items are all empty.
  static Result<Ref<Tuple>> of_size(Thread& thread, int64_t size, Type& tuple_type = type);

  int64_t size() const { return length; }
  Value* data() const { return reinterpret_cast<Value*>(const_cast<Tuple*>(this) + 1); }
  Value* begin() const { return data(); }
  Value* end() const { return data() + length; }
  Value& operator[](int64_t index) const { return data()[index]; }
  void trace(Tracer& tracer) { tracer.each(data(), length); }
  size_t allocation_size() const { return sizeof(Tuple) + length * sizeof(Value); }
};

struct TupleIterator : Object {
  static Type type;
  // Null once exhausted.
  Ref<Tuple> tuple;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(tuple); }
};

Tuple& empty_tuple();
Ref<Tuple> make_tuple(Views items);
inline Ref<Tuple> make_tuple(std::initializer_list<View> items) {
  return make_tuple(Views(items.begin(), static_cast<int64_t>(items.size())));
}
// tuple(iterable)
Result<Ref<Tuple>> to_tuple(Thread& thread, View iterable);

inline int64_t Arguments::keyword_count() const {
  return keyword_names != nullptr ? keyword_names->size() : 0;
}
inline Str& Arguments::keyword_name(int64_t index) const {
  return *reinterpret_cast<Str*>((*keyword_names)[index].object());
}

}  // namespace pyassay::runtime
