// From CPython 3.12 bytecode to the register IR.
#pragma once

#include "vm/ir/routine.hpp"

namespace pyassay::vm {

// Reads only co_code, the exception table and the tuples that they index, so the same code always
// gives the same IR. Raises SystemError if the bytecode is malformed.
runtime::Result<ir::Routine> lower(runtime::Thread& thread, const runtime::Code& code);

}  // namespace pyassay::vm
