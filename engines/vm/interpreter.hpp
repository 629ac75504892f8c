// Running the register form.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// Runs from `start`, or with `raising` raises the pending exception there, until its frame returns
// or yields. Frames that it calls or resumes run in the same loop.
Result<Value> interpret(Thread* thread, Site start, bool raising);

const void* handler_for(const Instruction& instruction);
// The handler of every instruction of a body that is diverted to its observed form.
const void* diverting_handler();
// The handler of an instruction that has a detour, and a number above 0 for the one it replaces.
const void* detouring_handler();
uint32_t handler_number_of(const Instruction& instruction);

// While this is set, handler_for gives a handler that counts and then runs the real one.
WorkCounts*& active_counts();

}  // namespace pyassay::vm
