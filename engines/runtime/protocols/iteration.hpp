// The iterator protocol.
#pragma once

#include "runtime/core/thread.hpp"
#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// iter(iterable)
Result<Value> iterate(Thread& thread, View iterable);
inline bool is_iterator(View value) { return type_of(value).slot<Slot::Next>() != nullptr; }
// Whether iterate() has anything to try.
bool is_iterable(View value);

// Turns a pending StopIteration into the empty value.
Result<Value> end_of_iteration(Thread& thread);

// The next item, or empty at the end. `iterator` came from iterate() or passed is_iterator().
PYASSAY_INLINE Result<Value> next(Thread& thread, View iterator) {
  const auto advance = type_of(iterator).slot<Slot::Next>();
  if (advance == nullptr) [[unlikely]] {
    extern Failure raise_not_an_iterator(Thread&, View);
    return raise_not_an_iterator(thread, iterator);
  }
  const Result<Value> item = advance(thread, iterator);
  return item.failed() ? end_of_iteration(thread) : item;
}

// Calls `Status visit(Value item)` for each item.
template <class Visit>
Status for_each(Thread& thread, View iterable, Visit visit) {
  const Value iterator = TRY(iterate(thread, iterable));
  while (Value item = TRY(next(thread, iterator))) {
    TRY(visit(std::move(item)));
    TRY(thread.poll());
  }
  return {};
}

// An assignment to `count` targets, of which the one at `star` (or none, if -1) is starred. Fills
// the empty `targets` in order; on failure they are empty again.
Status unpack(Thread& thread, View iterable, Value* targets, int count, int star = -1);

}  // namespace pyassay::runtime
