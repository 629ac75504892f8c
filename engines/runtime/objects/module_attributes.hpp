// Asking modules about their attributes.
#pragma once

#include <string>

#include "runtime/core/member.hpp"

namespace pyassay::runtime {

// The module's attribute, or what its __getattr__ gives, or empty.
Result<Value> module_find_attribute(Thread& thread, View module, Str& name);
// The name of the native module that defines this function, or "".
std::string defining_module_of(const Native& function);

}  // namespace pyassay::runtime
