// Starts frames, and resumes those of generators.
#include "tree/body.hpp"

#include "runtime/execution/generator.hpp"

namespace pyassay::tree {
namespace {

// After the suspension has ended with `flow`.
PYASSAY_INLINE Result<Value> go_on(Thread& thread, Frame& frame, const Statement* statement,
                                   Flow flow) {
  flow = run_on(frame, statement, flow);
  if (frame.object) [[unlikely]]
    return conclude(thread, frame, flow);
  if (flow.is(Flow::Suspended)) {
    Generator::of(frame).state = Generator::State::Suspended;
    return Value::adopt(View::from_bits(reinterpret_cast<uint64_t>(frame.continuation)));
  }
  return flow.is_error() ? conclude(thread, frame, flow) : flow.take();
}

// The frame's delegate, if that is a generator or coroutine which can simply be entered.
PYASSAY_INLINE Generator* suspended_delegate(const Thread& thread, const Frame& frame) {
  const int slot = suspension_of(frame).delegate_slot;
  if (slot < 0) return nullptr;
  const View delegate = frame.slots()[slot];
  const Type& type = type_of(delegate);
  const bool can_enter = (&type == &generator_type || &type == &coroutine_type) &&
                         as<Generator>(delegate).state == Generator::State::Suspended &&
                         as<Generator>(delegate).code->body->watched_events == 0 &&
                         thread.frames_left > 0;
  return can_enter ? &as<Generator>(delegate) : nullptr;
}

// Gives a frame the result, or the failure, with which its delegate has finished.
[[gnu::noinline]] Result<Value> end_delegation(Thread& thread, Frame& frame,
                                               Result<Value> outcome) {
  Suspension& suspension = suspension_of(frame);
  if (outcome.failed())
    return go_on(thread, frame, &suspension, suspension.wake_function(suspension, frame, {}));
  frame.slots()[suspension.delegate_slot] = outcome.take();
  return go_on(thread, frame, &suspension, Flow::Normal);
}

}  // namespace

Result<Value> TreeBody::run(Thread& thread, Frame& frame) {
  if (!thread.safe_point().failed()) [[likely]] {
    const Flow ending = run_frame(frame);
    return ending.is_error() || frame.object ? conclude(thread, frame, ending) : ending.take();
  }
  add_traceback(thread, frame);
  return Failure{};
}

// A chain of `yield from` or `await` is entered and left in two loops, with no recursion.
Result<Value> TreeBody::resume(Thread& thread, Frame& frame, View sent) {
  // What is thrown in before the start leaves as it came, even a StopIteration.
  if (!sent && suspension_of(frame).is_start) [[unlikely]] {
    record_error(frame, Flow::Raised, false);
    return Failure{};
  }
  if (watched_events != 0) [[unlikely]]
    return resume_observably(thread, frame, sent);
  Frame* current = &frame;
  while (Generator* const inner = sent ? suspended_delegate(thread, *current) : nullptr) {
    inner->enter(thread);
    current = &inner->frame();
  }
  Suspension& suspension = suspension_of(*current);
  Result<Value> outcome =
      go_on(thread, *current, &suspension, suspension.wake_function(suspension, *current, sent));
  while (current != &frame) {
    Generator& inner = Generator::of(*current);
    current = current->previous;
    inner.leave(thread);
    if (inner.state == Generator::State::Suspended) {
      Generator::of(*current).state = Generator::State::Suspended;
    } else {
      inner.finish();
      outcome = end_delegation(thread, *current, outcome);
    }
  }
  return outcome;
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
