// Guards with which an engine can go straight to the heart of a common operation.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/function.hpp"

namespace pyassay::runtime {

// The position that a small int selects among `size` items, or a negative number.
PYASSAY_INLINE int64_t position_in(int64_t size, View index) {
  if (!index.is_small_int()) [[unlikely]]
    return -1;
  const int64_t position = index.small_int();
  if (static_cast<uint64_t>(position) < static_cast<uint64_t>(size)) [[likely]]
    return position;
  return position < 0 ? position + size : -1;
}

// The Python __init__ of a class that needs nothing else to be instantiated, or null.
PYASSAY_INLINE Function* python_initializer_of(View callee) {
  Type* const type = try_as<Type>(callee);
  if (type == nullptr || type->slot<Slot::New>() != &object_new ||
      (type->flags & (type_flag::heap | type_flag::abstract)) != type_flag::heap ||
      type->actual_type->slot<Slot::VectorCall>() != &call_type) {
    return nullptr;
  }
  return try_as_exactly<Function>(type->lookup("__init__"_name));
}

inline Failure reject_initializer_result(Thread& thread, View result) {
  return thread.raise(TypeError, "__init__() should return None, not '{}'", type_name(result));
}

}  // namespace pyassay::runtime
