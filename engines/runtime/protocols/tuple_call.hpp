// The tuple+dict protocol for callables whose implementation takes an array of arguments.
#pragma once

#include "runtime/core/slots.hpp"

namespace pyassay::runtime {

// entry(callee, *positional, **keywords); `keywords` may be null.
Result<Value> call_spreading(Thread& thread, SlotTraits<Slot::VectorCall>::Function entry,
                             View callee, Tuple& positional, Dict* keywords);

// `entry` as a TupleCall slot.
template <SlotTraits<Slot::VectorCall>::Function entry>
Result<Value> through_tuple(Thread& thread, View callee, Tuple& positional, Dict* keywords) {
  return call_spreading(thread, entry, callee, positional, keywords);
}

}  // namespace pyassay::runtime
