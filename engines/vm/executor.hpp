// The vm engine, as the runtime sees it.
#pragma once

#include <memory>

#include "runtime/execution/executor.hpp"

namespace pyassay::vm {

// Its switches are fold=on|off, specialize=on|off and calls=vector|tuple.
std::unique_ptr<runtime::Executor> make_executor();

}  // namespace pyassay::vm
