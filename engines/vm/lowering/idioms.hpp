// Runs of bytecode that the lowering treats as a whole.
#pragma once

#include "vm/lowering/flow.hpp"

namespace pyassay::vm {

using FlowInstructions = std::vector<FlowInstruction>;

// Whether a loop of SEND, YIELD_VALUE, RESUME and a jump back starts here, and is entered only
// here. The interpreter relies on that to pass values along a chain of generators.
bool is_delegation(const FlowInstructions& instructions, size_t send);

// Whether this BUILD_MAP only takes a copy of one variable, for `f(..., **variable)`.
bool only_copies_keywords(const FlowInstructions& instructions, size_t build);

}  // namespace pyassay::vm
