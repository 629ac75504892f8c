// The end of an attribute's look-up, for a cache that has done the rest.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

// get_attribute(), where neither the object nor its type has the name.
Result<Value> get_missing_attribute(Thread& thread, View object, Str& name);

}  // namespace pyassay::runtime
