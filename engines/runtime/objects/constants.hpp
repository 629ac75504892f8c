// When one constant of a code object may stand for another.
#pragma once

#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

// Stricter than equality: 1, 1.0 and True differ, and so do 0.0 and -0.0.
Result<bool> is_same_constant(Thread& thread, View left, View right);

}  // namespace pyassay::runtime
