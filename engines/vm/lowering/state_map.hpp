// The map between a frame's state as the bytecode has it and as the register IR has it.
#pragma once

#include "vm/ir/routine.hpp"
#include "vm/lowering/flow.hpp"

namespace pyassay::vm {

// The moment before one instruction of the bytecode runs.
struct BytecodeState {
  // Where a jump to it arrives in the IR.
  int arrival = 0;
  // The IR's next instruction. The few between the two only move values into place.
  int next = 0;
  // The input by which each entry of the bytecode's stack is read, deepest first.
  std::vector<ir::Input> stack;
};

struct StateMap {
  Flow flow;
  // One for each of the flow's instructions. That of one which cannot be reached has no stack.
  std::vector<BytecodeState> states;
};

}  // namespace pyassay::vm
