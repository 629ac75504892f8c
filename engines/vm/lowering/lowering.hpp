// From CPython 3.12 bytecode to the register IR.
#pragma once

#include "vm/ir/routine.hpp"

namespace pyassay::vm {

struct StateMap;

// Reads only co_code, the exception table and the tuples that they index, so the same code always
// gives the same IR. Raises SystemError if the bytecode is malformed. Fills `map` unless it is
// null.
runtime::Result<ir::Routine> lower(runtime::Thread& thread, const runtime::Code& code,
                                   StateMap* map = nullptr);

}  // namespace pyassay::vm
