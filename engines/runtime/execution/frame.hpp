// Frames: the activation records that both engines run on.
#pragma once

#include "runtime/core/thread.hpp"
#include "runtime/execution/executor.hpp"
#include "runtime/objects/function.hpp"

namespace pyassay::runtime {

struct FrameObject;

// code->slot_count Values follow the struct: the variables, then the engine's temporaries. A slot
// owns what it holds, so a temporary that is no longer needed must not hold an object.
struct Frame {
  Frame* previous;
  Ref<Function> function;
  Code* code;
  Dict* globals;
  // The engine's: where the frame is, and one more word for its own use.
  const void* position;
  const void* continuation;
  // Made when Python first asks for the frame.
  Ref<FrameObject> object;
  // The mapping of a module or class body; in a function, the dict that locals() last filled.
  Ref<Object> locals;

  PYASSAY_INLINE Value* slots() const {
    return reinterpret_cast<Value*>(const_cast<Frame*>(this) + 1);
  }
  // Compiled code is running in it. Its slots and position then mean nothing, and it also stands
  // for the frames of whatever that code has called or inlined.
  PYASSAY_INLINE bool is_hidden() const { return position == this; }
  Dict& builtins() const { return *function->builtins; }
  int offset() const { return code->body->offset(*this); }
  int line() const;
  void trace(Tracer& tracer) {
    tracer(function, object, locals);
    tracer.each(slots(), code->slot_count);
  }
};

// Whoever looks at frames goes by these, which make a hidden frame real. They may give null.
inline Frame* follow_link(Frame*& link) {
  if (link != nullptr && link->is_hidden()) [[unlikely]]
    link = &link->code->body->reveal(*link);
  return link;
}
inline Frame* innermost_frame(ThreadState& thread) { return follow_link(thread.frame); }
inline Frame* caller_of(Frame& frame) { return follow_link(frame.previous); }
// In every thread.
void reveal_all_frames();

PYASSAY_INLINE size_t frame_size(const Code& code) {
  return sizeof(Frame) + code.slot_count * sizeof(Value);
}

// Gives the code its body, unless it has one.
Status prepare(Thread& thread, Code& code);

PYASSAY_INLINE bool has_room_for_frame(const Thread& thread, const Code& code) {
  return thread.stack_top + frame_size(code) <= thread.stack_limit && thread.frames_left > 0;
}
// Prepares the code and grows the stack, or raises RecursionError.
Status make_room_for_frame(Thread& thread, Code& code);

// Where the next frame's parameters go.
PYASSAY_INLINE Value* next_parameters(const Thread& thread) {
  return reinterpret_cast<Frame*>(thread.stack_top)->slots();
}

// Makes a frame for prepared code current. Needs has_room_for_frame. The first `filled` slots are
// left as they are, for the caller to initialize(), before or after; the rest are emptied.
PYASSAY_INLINE Frame& push_frame(Thread& thread, Ref<Function> function, int filled) {
  Code& code = *function->code;
  Dict* const globals = function->globals.get();
  auto* const frame = new (thread.stack_top)
      Frame{thread.frame, std::move(function), &code, globals, code.entry, nullptr, {}, {}};
  Value* const end = frame->slots() + code.slot_count;
  // Four at a time, running over into the stack's unused margin.
  Value* slot = frame->slots() + filled;
  do {
    for (int i = 0; i < 4; ++i) slot[i].initialize(Value());
    slot += 4;
    // Hides the count of rounds, which is dearer to work out than to run.
    asm("" : "+r"(slot));
  } while (slot < end);
  thread.stack_top = reinterpret_cast<char*>(end);
  thread.frame = frame;
  --thread.frames_left;
  return *frame;
}

// Releases all that a frame holds, once it is off the chain. If its FrameObject lives on, that
// takes the variables over.
void release_frame(Frame& frame);

PYASSAY_INLINE bool has_object_or_locals(const Frame& frame) {
  return (reinterpret_cast<uint64_t>(frame.object.get()) |
          reinterpret_cast<uint64_t>(frame.locals.get())) != 0;
}

// Removes the current frame, of whose slots only the first `live` may hold objects.
PYASSAY_INLINE void pop_frame(Thread& thread, Frame& frame, int live) {
  const bool holds_more = has_object_or_locals(frame);
  thread.frame = frame.previous;
  ++thread.frames_left;
  if (holds_more) [[unlikely]] {
    release_frame(frame);
  } else {
    for (int i = 0; i < live; ++i) release(frame.slots()[i]);
    release(frame.function.header());
  }
  thread.stack_top = reinterpret_cast<char*>(&frame);
}

// Pushes a frame for any call of `function`, with `self` (unless empty) before the arguments.
Result<Frame*> push_call(Thread& thread, Function& function, View self, const Arguments& arguments);
// The VectorCall slot of functions.
Result<Value> call_function(Thread& thread, View function, const Arguments& arguments);
// Runs a function of no arguments with `locals` as its namespace: a module, class body or eval().
Result<Value> run_with_locals(Thread& thread, Function& function, View locals);
Result<Value> run_code(Thread& thread, Code& code, Dict& globals, View locals);

}  // namespace pyassay::runtime
