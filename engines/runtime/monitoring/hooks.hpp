// sys.settrace and sys.setprofile, as two tools of sys.monitoring.
#pragma once

#include "runtime/core/member.hpp"
#include "runtime/monitoring/tools.hpp"

namespace pyassay::runtime::monitoring {

struct ThreadHooks {
  ~ThreadHooks();

  // Empty where there is none.
  Value tracer;
  Value profiler;
  bool is_in_callback = false;
};
inline ThreadHooks& hooks_of(ThreadState& thread) { return thread.state.of<ThreadHooks>(); }

Status pass_to_tracer(Thread& thread, Frame& frame, const Occurrence& occurrence);
Status pass_to_profiler(Thread& thread, Frame& frame, const Occurrence& occurrence);
// Once some frame has asked for them, tracers get instruction events.
void trace_instructions();

// What a profiler is told of a call: the built-in function, bound if need be, or else empty.
Value native_function_of(View callee, View first);

extern const Members hook_functions;

}  // namespace pyassay::runtime::monitoring
