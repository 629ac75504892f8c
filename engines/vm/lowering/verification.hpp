// Proves that each instruction gets the kinds of value that its handler takes for granted.
#pragma once

#include "vm/lowering/flow.hpp"

namespace pyassay::vm {

// Returns what is wrong, or null. A LOAD_FAST of a variable that may be unbound is not wrong: it
// becomes a LOAD_FAST_CHECK. The flow's structure has been checked.
const char* verify_values(const runtime::Code& code, Flow& flow);

}  // namespace pyassay::vm
