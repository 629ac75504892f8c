// Starts frames, and resumes those of generators.
#include "tree/body.hpp"

#include "runtime/execution/generator.hpp"

namespace pyassay::tree {
namespace {

Suspension& suspension_of(const Frame& frame) {
  return *static_cast<Suspension*>(static_cast<Node*>(const_cast<void*>(frame.position)));
}

}  // namespace

Result<Value> TreeBody::run(Thread& thread, Frame& frame) {
  if (!thread.poll().failed()) [[likely]]
    return run_frame(frame);
  add_traceback(thread, frame);
  return Failure{};
}

// Works outwards from the suspension: first the rest of its block, then what follows that block.
Result<Value> TreeBody::resume(Thread& thread, Frame& frame, View sent) {
  Suspension& suspension = suspension_of(frame);
  Flow flow = suspension.wake_function(suspension, frame, sent);
  for (const Statement* statement = &suspension; !flow.is(Flow::Suspended);
       statement = statement->parent) {
    if (flow.is(Flow::Normal)) flow = run_block(statement->next, frame);
    if (flow.is(Flow::Suspended) || statement->parent == nullptr) break;
    flow = statement->parent->proceed_function(*statement->parent, frame, statement->part, flow);
  }
  if (flow.is(Flow::Suspended)) {
    Generator::of(frame).state = Generator::State::Suspended;
    return Value::adopt(View::from_bits(reinterpret_cast<uint64_t>(frame.continuation)));
  }
  if (!flow.is_error()) return flow.take();
  record_error(frame, flow);
  return thread.restore(convert_escaping_stop(thread, frame, thread.take_exception()));
}

View TreeBody::delegate(const Frame& frame) const {
  const int slot = suspension_of(frame).delegate_slot;
  return slot >= 0 ? static_cast<View>(frame.slots()[slot]) : View();
}

bool TreeBody::is_guarded(const Frame& frame) const {
  for (const Compound* outer = suspension_of(frame).parent; outer != nullptr;
       outer = outer->parent) {
    if (outer->catches_errors) return true;
  }
  return false;
}

int TreeBody::offset(const Frame& frame) const {
  return 2 * static_cast<int>(static_cast<const Node*>(frame.position)->place);
}

}  // namespace pyassay::tree
