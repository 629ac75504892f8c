// Running a Python function from native code.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

// function(self, *arguments), or without `self` if that is empty.
Result<Value> run_call(Thread& thread, Function& function, View self, const Arguments& arguments);

// push_call for any arguments, without its guard for the plainest ones.
Result<Frame*> push_and_bind(Thread& thread, Function& function, View self,
                             const Arguments& arguments);

// Pushes a frame for function(self, *positional, **keywords); `self` may be empty, `keywords` null.
Result<Frame*> push_spread_call(Thread& thread, Function& function, View self, Tuple& positional,
                                Dict* keywords);

}  // namespace pyassay::runtime
