// Calling the slots of native types as methods.
#pragma once

#include "runtime/objects/special_methods.hpp"

namespace pyassay::runtime {

// call_with_tuple() for an unbound wrapper and no keywords.
Result<Value> call_wrapper(Thread& thread, const SlotWrapper& wrapper, Tuple& arguments);

}  // namespace pyassay::runtime
