// What extending a list needs of the list's storage.
#pragma once

#include "runtime/containers/list.hpp"

namespace pyassay::runtime {

// Gives back the room that a list which has stopped growing is unlikely to need.
void trim(List& list);

}  // namespace pyassay::runtime
