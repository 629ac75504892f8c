// From the register IR to the interpreter's own, mutable form.
#pragma once

#include "vm/body.hpp"
#include "vm/ir/routine.hpp"

namespace pyassay::vm {

// Packs the instructions, and fuses neighbours that one handler can do together. Raises MemoryError
// if they do not fit the interpreter's operands.
Result<Draft> fuse(Thread& thread, const ir::Routine& routine);

}  // namespace pyassay::vm
