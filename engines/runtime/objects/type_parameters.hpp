// The objects that `def f[T]`, `class C[T]` and `type X = ...` create.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

// The bound or the constraints, if either is not empty, are functions that are called on first use.
Result<Value> make_type_variable(Thread& thread, View name, View bound = {}, View constraints = {});
Result<Value> make_parameter_specification(Thread& thread, View name);
Result<Value> make_type_variable_tuple(Thread& thread, View name);
// Generic[*parameters]
Result<Value> subscript_generic(Thread& thread, View parameters);
// `parameters` is a tuple or None.
Result<Value> make_type_alias(Thread& thread, View name, View parameters, View compute_value);

}  // namespace pyassay::runtime
