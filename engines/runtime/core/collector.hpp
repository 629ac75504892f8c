// The cycle collector's table of container objects, and the visitor by which it sees into them.
#pragma once

#include "runtime/core/interpreter.hpp"

namespace pyassay::runtime {

// An object that can hold references defines `void trace(Tracer& tracer) { tracer(a, b); }` over
// every field that it owns. The collector uses that one function both to follow references and to
// empty the fields of garbage, so a destructor must accept emptied fields.
class Tracer {
 public:
  template <class... Fields>
  void operator()(Fields&... fields) {
    (visit(fields), ...);
  }
  void each(Value* values, int64_t count) {
    for (int64_t i = 0; i < count; ++i) visit(values[i]);
  }

 protected:
  // Returns true if it has taken the reference over.
  using Visitor = bool (*)(Tracer&, Object*);
  explicit Tracer(Visitor visitor) : visitor_(visitor) {}

 private:
  void visit(Value& field) {
    if (field.is_object() && visitor_(*this, field.object())) field.leak();
  }
  template <class T>
  void visit(Ref<T>& field) {
    if (field && visitor_(*this, field.header())) field.leak();
  }

  Visitor visitor_;
};

void make_room_for_tracking();

PYASSAY_INLINE bool is_tracked(const Object* object) {
  return object->collector_word >> Object::flag_bits != 0;
}

PYASSAY_INLINE void track(Object* object) {
  TrackedObjects& table = interpreter.tracked_objects;
  if (table.size >= table.limit) [[unlikely]]
    make_room_for_tracking();
  const uint32_t entry = table.size++;
  Object** const entries = table.entries;
  object->collector_word |= entry << Object::flag_bits;
  entries[entry] = object;
}

// Harmless on an untracked object, whose entry is 0.
PYASSAY_INLINE void untrack(Object* object) {
  TrackedObjects& table = interpreter.tracked_objects;
  table.entries[object->collector_word >> Object::flag_bits] = nullptr;
  object->collector_word &= (1U << Object::flag_bits) - 1;
}

}  // namespace pyassay::runtime
