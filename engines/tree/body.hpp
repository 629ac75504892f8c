// The nodes of one code object, and running them in a frame.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "tree/nodes/node.hpp"

namespace pyassay::tree {

// A new frame's position.
struct Start : Node {
  Block statements;  // They end in a `return`.
};

// Lists the frame in the pending exception's traceback, unless that has been done.
inline void record_error(Frame& frame, Flow error) {
  if (error.is(Flow::Raised)) add_traceback(current_thread(), frame);
}

// Runs a frame that has just been pushed.
PYASSAY_INLINE Result<Value> run_frame(Frame& frame) {
  Block statement = static_cast<const Start*>(frame.position)->statements;
  Flow flow = (*statement)(frame);
  while (flow.is(Flow::Normal)) {
    statement = statement->next;
    flow = (*statement)(frame);
  }
  if (!flow.is_error()) [[likely]]
    return flow.take();
  record_error(frame, flow);
  return Failure{};
}

class TreeBody final : public Body {
 public:
  Result<Value> run(Thread& thread, Frame& frame) override;
  Result<Value> resume(Thread& thread, Frame& frame, View sent) override;
  View delegate(const Frame& frame) const override;
  bool is_guarded(const Frame& frame) const override;
  int offset(const Frame& frame) const override;
  int sampled_offset(const Frame& frame, NativeStack& stack) const override;

  syntax::Arena arena;
  std::vector<Location> locations;
  std::vector<Value> constants;  // Those that the nodes borrow.
};

}  // namespace pyassay::tree
