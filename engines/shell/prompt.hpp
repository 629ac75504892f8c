// The >>> prompt.
#pragma once

#include "runtime/core/thread.hpp"

namespace pyassay::shell {

// Reads and runs statements until the input ends or one exits. Gives the exit status.
int run_prompt(runtime::Thread& thread);

}  // namespace pyassay::shell
