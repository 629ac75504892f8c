// What the results of __bool__ and __len__ must be.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/numbers/int.hpp"

namespace pyassay::runtime {

inline Result<bool> truth_from(Thread& thread, View result) {
  if (result.is_bool()) return result == True;
  return thread.raise(TypeError, "__bool__ should return bool, returned {}", type_name(result));
}

inline Result<int64_t> length_from(Thread& thread, Value result) {
  if (result.is_small_int() && result.small_int() >= 0) return result.small_int();
  result = TRY(to_index(thread, result));
  if (sign_of_int(result) < 0) return thread.raise(ValueError, "__len__() should return >= 0");
  return to_size(thread, result, &OverflowError);
}

}  // namespace pyassay::runtime
