// The built-in functions and types that need nothing of the interpreter as a whole.
#pragma once

#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

extern const Members object_functions, iteration_functions;
extern Type enumerate_type, filter_type, map_type, reversed_type, zip_type;

// Adds all of the above, and dict, frozenset, list, range, set, slice and tuple.
void add_functions_and_containers(Module& builtins);

}  // namespace pyassay::runtime
