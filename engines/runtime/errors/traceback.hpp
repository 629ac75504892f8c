// Reading the entries of a traceback.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/execution/frame_object.hpp"

namespace pyassay::runtime {

// tb_lineno, or -1 if the instruction has no line.
int line_of(Traceback& entry);

}  // namespace pyassay::runtime
