// Running rebuilt frames in the interpreter.
#pragma once

#include "jit/running/rebuilding.hpp"

namespace pyassay::jit {

// The frames are the thread's innermost. Each runs to its end, and its result completes the
// instruction that its caller waits in. `result` does so for the innermost, if that is waiting; a
// failure raises there in any case.
//
// Gives what the activation returns. A host is not run: its `continuation` is left as the
// instruction to go on from, and the result then says only whether to raise there.
Result<Value> run_rebuilt(Thread& thread, Rebuilt& rebuilt, Result<Value> result);

}  // namespace pyassay::jit
