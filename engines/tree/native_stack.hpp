// More native stack for deep Python recursion, which on this engine is also C++ recursion.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::tree {

// Calls the function on a further stack segment, so that only the recursion limit bounds depth.
runtime::Result<runtime::Value> call_on_new_stack(runtime::Thread& thread,
                                                  runtime::Function& function,
                                                  const runtime::Arguments& arguments);

}  // namespace pyassay::tree
