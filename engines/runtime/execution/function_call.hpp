// Running a Python function from native code.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

// function(self, *arguments), or without `self` if that is empty.
Result<Value> run_call(Thread& thread, Function& function, View self, const Arguments& arguments);

}  // namespace pyassay::runtime
