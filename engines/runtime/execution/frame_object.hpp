// Frames as Python sees them.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

Ref<FrameObject> frame_object_of(Frame& frame);
// Tells the frame's object, if it has one, that the frame has been moved to this address.
void frame_has_moved(Frame& frame);
// What locals() returns there.
Result<Value> frame_locals(Thread& thread, Frame& frame);

}  // namespace pyassay::runtime
