// The types of _collections that have files of their own.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules {

void add_deque_types(Module& module);
void add_ordered_dict_type(Module& module);

}  // namespace pyassay::modules
