// The nodes of one code object, and running them in a frame.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "tree/nodes/node.hpp"

namespace pyassay::tree {

// A new frame's position.
struct Start : Node {
  Block statements;  // They end in a `return`.
};

// Lists the frame in the pending exception's traceback, unless that has been done, and reports the
// exception to any tools.
void record_error(Frame& frame, Flow error, bool is_handled);

// Gives the result of a frame that has stopped with `ending`. It is needed after an error, and for
// a frame that has an object, which may have stopped only to move to the observed nodes.
Result<Value> conclude(Thread& thread, Frame& frame, Flow ending);

// Runs a frame that has just been pushed.
PYASSAY_INLINE Flow run_frame(Frame& frame) {
  Block statement = static_cast<const Start*>(frame.position)->statements;
  Flow flow = (*statement)(frame);
  while (flow.is(Flow::Normal)) {
    statement = statement->next;
    flow = (*statement)(frame);
  }
  return flow;
}

// Works outwards from a statement that has ended with `flow`: first the rest of its block, then
// what follows that block.
PYASSAY_INLINE Flow run_on(Frame& frame, const Statement* statement, Flow flow) {
  for (; !flow.is(Flow::Suspended); statement = statement->parent) {
    if (flow.is(Flow::Normal)) flow = run_block(statement->next, frame);
    if (flow.is(Flow::Suspended) || statement->parent == nullptr) break;
    flow = statement->parent->proceed_function(*statement->parent, frame, statement->part, flow);
  }
  return flow;
}

inline Suspension& suspension_of(const Frame& frame) {
  return *static_cast<Suspension*>(static_cast<Node*>(const_cast<void*>(frame.position)));
}

// The observed form of a statement.
struct Twin {
  // The first of the statements that report its events, or else the statement itself.
  Statement* lead;
  Statement* statement;
};

// What observing changes in a plain statement.
struct Replaced {
  decltype(Statement::function) function = nullptr;
  Statement* block_end = nullptr;
};

class TreeBody final : public Body {
 public:
  Result<Value> run(Thread& thread, Frame& frame) override;
  Result<Value> resume(Thread& thread, Frame& frame, View sent) override;
  View delegate(const Frame& frame) const override;
  bool is_guarded(const Frame& frame) const override;
  int offset(const Frame& frame) const override;
  int sampled_offset(const Frame& frame, NativeStack& stack) const override;
  // See observing/moving.cpp.
  void start_observing() override;
  void stop_observing();

  syntax::Arena arena;
  std::vector<Location> locations;
  std::vector<Value> constants;  // Those that the nodes borrow.
  // By the statements' numbers. The last two are empty until the code is monitored.
  std::vector<Statement*> statements;
  std::vector<Twin> twins;
  std::vector<Replaced> replaced;

 private:
  Result<Value> resume_observably(Thread& thread, Frame& frame, View sent);

  bool is_diverted_ = false;
};

}  // namespace pyassay::tree
