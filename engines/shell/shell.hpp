// python's command line, for any executor.
#pragma once

#include <memory>

#include "runtime/execution/executor.hpp"

namespace pyassay::shell {

// Does what the arguments ask, and ends the process.
[[noreturn]] void run(int argument_count, char** arguments,
                      std::unique_ptr<runtime::Executor> executor);

}  // namespace pyassay::shell
