// What the thunks call when compiled code hands over to the interpreter.
#pragma once

#include "jit/running/rebuilding.hpp"

namespace pyassay::jit {

// The thunk removes the activation's frame, and returns `value` for it.
struct Departure {
  uint64_t value;
  int64_t frame_size;
};

// `stack` is the activation's stack pointer.
Departure take_exit(Unit& unit, uint32_t number, const SavedRegisters& registers, uint64_t* stack);
// The call of an activation that has been revealed meanwhile has returned `result`.
Departure resume_revealed(Result<Value> result, uint64_t* stack);

// Under the stress switch, how many more guards are passed before one leaves.
int32_t& stress_countdown();

}  // namespace pyassay::jit
