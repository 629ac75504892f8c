// The tree engine, as the runtime sees it.
#pragma once

#include <memory>

#include "runtime/execution/executor.hpp"

namespace pyassay::tree {

// It has no switches.
std::unique_ptr<runtime::Executor> make_executor();

}  // namespace pyassay::tree
