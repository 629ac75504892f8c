// Native finalizers that the destruction of an object can do without.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

// A Finalize slot that only cancels the base's.
Status finalize_nothing(Thread& thread, View self);
// Type::destroy_instance for generators, most of which die with no code left to run.
void destroy_generator(Object* object);

}  // namespace pyassay::runtime
