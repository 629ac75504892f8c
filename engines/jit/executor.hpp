// The jit engine, as the runtime sees it.
#pragma once

#include <memory>

#include "runtime/execution/executor.hpp"

namespace pyassay::jit {

// It has the vm's switches, and those of settings.hpp.
std::unique_ptr<runtime::Executor> make_executor();

}  // namespace pyassay::jit
