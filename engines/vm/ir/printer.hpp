// The register IR as text.
#pragma once

#include <string>

#include "vm/ir/routine.hpp"

namespace pyassay::vm::ir {

// Such as "%0 = Binary left=total right=%1! binary=+". A temporary is a number after "%", "!" marks
// an owned input, and "@" comes before the index of an instruction.
runtime::Result<std::string> print(runtime::Thread& thread, const Routine& routine,
                                   const Instruction& instruction);

// Such as "reads, raises".
std::string print(Effects effects);

}  // namespace pyassay::vm::ir
