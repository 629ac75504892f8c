// Frames as Python sees them.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

// Room for the code's variables follows the struct, for when the object outlives its frame.
struct FrameObject : Object {
  static Type type;
  // Null once the frame has gone.
  Frame* live;
  Ref<Function> function;
  Ref<Code> code;
  // These four are set when the frame goes.
  Ref<FrameObject> caller;
  Ref<Object> last_locals;
  int32_t last_offset = -1;
  int32_t kept_count = 0;
  Value trace_function;
  bool traces_lines = true;
  bool traces_opcodes = false;
  // f_locals has been read since a trace function last returned.
  bool has_lent_locals = false;
  // These three are the engine's, while the frame is monitored.
  uint8_t departure = 0;
  uint32_t next_statement = 0;
  const void* latest_waypoint = nullptr;
  // While a trace function is told of a line, that line.
  int32_t traced_line = -1;

  explicit FrameObject(Frame& frame);
  ~FrameObject();
  void trace(Tracer& tracer);
  size_t allocation_size() const {
    return sizeof(FrameObject) + code->variable_count * sizeof(Value);
  }

  Value* kept_variables() const {
    return reinterpret_cast<Value*>(const_cast<FrameObject*>(this) + 1);
  }
  Dict& globals() const { return *function->globals; }
  // Comes before any look at a live frame's position or slots.
  void reveal() const {
    if (live != nullptr && live->is_hidden()) reveal_all_frames();
  }
  int offset() const {
    reveal();
    return live != nullptr ? live->offset() : last_offset;
  }
  // -1 if the position has none.
  int line() const;
  // f_back, or null.
  Ref<FrameObject> back() const;
  // f_locals
  Result<Value> locals(Thread& thread);
  // Assigns to the variables what f_locals now holds. Needs a frame that is at an event.
  void take_locals_back(Thread& thread);
};

Ref<FrameObject> frame_object_of(Frame& frame);
// Tells the frame's object, if it has one, that the frame has been moved to this address.
void frame_has_moved(Frame& frame);
// What locals() returns there.
Result<Value> frame_locals(Thread& thread, Frame& frame);

}  // namespace pyassay::runtime
