// Running the observed form, and moving frames into it. Each of these gives the instruction to go
// on with, or null if an exception has arisen at the frame's position.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// For an instruction of the plain form whose body is diverted. Gives the same one if the frame is
// to stay.
Instruction* divert(Thread& thread, Site site);
// For an Observe. Leads back to the plain form once nobody watches.
Instruction* observe(Thread& thread, Site site);
// For an Intercept. It may do the next instruction itself.
Instruction* intercept(Thread& thread, Site site);

}  // namespace pyassay::vm
