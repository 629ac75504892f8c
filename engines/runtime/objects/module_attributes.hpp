// Probing a module for an attribute without the cost of an error message.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

// The module's attribute, or what its __getattr__ gives, or empty.
Result<Value> module_find_attribute(Thread& thread, View module, Str& name);

}  // namespace pyassay::runtime
