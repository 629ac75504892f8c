// The events of sys.monitoring, and how an engine reports them.
// https://docs.python.org/3.12/library/sys.monitoring.html
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime::monitoring {

// In the order of the bits of sys.monitoring.events.
enum class Event : uint8_t {
  // These belong to a place in the code, where a tool can switch them off.
  Start,
  Resume,
  Return,
  Yield,
  Call,
  Line,
  Instruction,
  Jump,
  Branch,
  StopIteration,
  // These can happen anywhere.
  Raise,
  Handled,
  Unwind,
  Throw,
  Reraise,
  // These go to whoever watches Call.
  NativeReturn,
  NativeRaise,
};

using Events = uint32_t;
template <class... Each>
constexpr Events set_of(Each... events) {
  return ((Events{1} << static_cast<int>(events)) | ...);
}

PYASSAY_INLINE bool is_watched(const Frame& frame) { return frame.code->body->watched_events != 0; }
PYASSAY_INLINE bool is_watched(const Frame& frame, Event event) {
  return (frame.code->body->watched_events & set_of(event)) != 0;
}
// What a tool's callback does is not reported.
bool is_in_callback(Thread& thread);

struct Occurrence {
  Event event;
  // As f_lasti.
  int offset;
  // What a callback gets after the code and the offset.
  Views details = {};
  // Of a Line, and of a Jump back within one line, which settrace shows as that line again.
  int line = -1;
};

// All of these need the thread's current frame, and do nothing if nobody watches.
Status report(Thread& thread, Frame& frame, const Occurrence& occurrence);
// At the frame's position, with at most one detail.
Status report(Thread& thread, Frame& frame, Event event, View detail = {});
// About the pending exception. One that a callback raises takes its place.
void report_exception(Thread& thread, Frame& frame, Event event);
// That a generator which the frame was driving has returned `result`.
Status report_stop(Thread& thread, Frame& frame, View result);

// Before and after any call. `first` is the first argument, if there is one.
Status report_call(Thread& thread, Frame& frame, View callee, View first);
Result<Value> report_outcome(Thread& thread, Frame& frame, View callee, View first,
                             Result<Value> outcome);

// These do as vectorcall(), call_with_tuple(), next() and send(), and report what happens.
Result<Value> observed_call(Thread& thread, Frame& frame, View callee, const Arguments& arguments);
Result<Value> observed_call(Thread& thread, Frame& frame, View callee, Tuple& positional,
                            Dict* keywords);
Result<Value> observed_next(Thread& thread, Frame& frame, View iterator);
Result<Value> observed_send(Thread& thread, Frame& frame, View delegate, View value,
                            bool& finished);

}  // namespace pyassay::runtime::monitoring
