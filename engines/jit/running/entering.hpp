// The ways between the interpreter's frames and compiled code's activations.
#pragma once

#include "jit/running/unit.hpp"
#include "jit/tiering/body.hpp"

namespace pyassay::jit {

// Compiled code calls itself on the native stack, and leaves this much of that to native code.
inline constexpr int32_t native_stack_reserve = 2 << 20;

// For so many frames, of which the first is on the thread already.
PYASSAY_INLINE bool has_room_for_compiled_code(const Thread& thread, int depth) {
  return thread.frames_left >= depth - 1 &&
         static_cast<const char*>(__builtin_frame_address(0)) - native_stack_reserve >=
             thread.native_stack_limit;
}

PYASSAY_INLINE bool can_enter(const Thread& thread, const Unit& unit, const Frame& frame) {
  if (!has_room_for_compiled_code(thread, unit.depth)) return false;
  if (unit.entry->kind == Entry::Kind::Function) return !has_object_or_locals(frame);
  // Code with a namespace of its own is compiled for the case that this is the globals.
  return (frame.code->flags & code_flag::optimized) != 0 || frame.locals.get() == frame.globals;
}

// Hides the thread's current frame, and runs the unit in its place.
vm::Detour enter(Thread& thread, const Unit& unit, Frame& frame);

// What compiled code reaches when it calls a function that has no unit, or whose unit finds that it
// cannot run. It consumes the parameters.
Result<Value> call_interpreted(Function& function, Value* parameters);

}  // namespace pyassay::jit
