// Nodes at which a generator stops and goes on.
#include "runtime/errors/exceptions.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/monitoring/events.hpp"
#include "tree/body.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"

namespace pyassay::tree {
namespace {

PYASSAY_INLINE Flow suspend(const Suspension& node, Frame& frame, Value yielded) {
  node.mark(frame);
  frame.continuation = reinterpret_cast<const void*>(yielded.leak().bits());
  return Flow::Suspended;
}

struct GeneratorStart : Suspension {
  PYASSAY_INLINE Flow run(Frame& frame) const {
    mark(frame);
    return Flow(make_generator(current_thread(), frame));
  }
  static Flow wake(Frame&, View sent) { return sent ? Flow::Normal : Flow::Raised; }
};

struct Yield : Suspension {
  Operand source;
  int32_t result_slot;
  bool is_async;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    return suspend(*this, frame, is_async ? wrap_async_yield(std::move(value)) : std::move(value));
  }

  PYASSAY_INLINE Flow wake(Frame& frame, View sent) const {
    if (!sent) return Failure{};
    if (result_slot >= 0) frame.slots()[result_slot] = sent;
    return Flow::Normal;
  }
};

template <bool is_observed>
struct Delegation : Suspension {
  Expression* source;
  bool ends_loop;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Result<Value> delegate = (*source)(frame);
    if (delegate.failed()) return fail(frame);
    frame.slots()[delegate_slot] = delegate.take();
    mark(frame);
    return wake(frame, None);
  }

  PYASSAY_INLINE Flow wake(Frame& frame, View sent) const {
    Thread& thread = current_thread();
    Value& slot = frame.slots()[delegate_slot];
    if (!sent) {
      if (!thread.pending_is(StopIteration)) return fail(frame);
      if (is_observed) record_error(frame, Flow::Raised, true);
      if (is_observed && !thread.pending_is(StopIteration)) return Flow::Reraised;
      slot = stop_iteration_value(*thread.take_exception()).or_none();
      return Flow::Normal;
    }
    bool finished = false;
    Result<Value> step = is_observed
                             ? monitoring::observed_send(thread, frame, slot, sent, finished)
                             : send(thread, slot, sent, finished);
    if (step.failed()) return fail(frame);
    if (!finished) return suspend(*this, frame, step.take());
    slot = step.take();
    return Flow::Normal;
  }

  Flow fail(Frame& frame) const {
    frame.slots()[delegate_slot].reset();
    Thread& thread = current_thread();
    if (!ends_loop || !thread.pending_is(StopAsyncIteration)) return Flow::Raised;
    if (is_observed) record_error(frame, Flow::Raised, true);
    return thread.catch_exception(StopAsyncIteration) ? Flow::Exhausted : Flow::Reraised;
  }
};

Statement* delegating_in(int slot, Suspension* suspension) {
  suspension->delegate_slot = slot;
  return suspension;
}

}  // namespace

Statement* make_generator_start(Site site) {
  auto* const start = site.make<GeneratorStart>();
  start->is_start = true;
  return delegating_in(-1, start);
}

Statement* make_yield(Site site, Expression* value, int result_slot, bool is_async) {
  return delegating_in(-1, site.make<Yield>(Operand(value), result_slot, is_async));
}

Statement* make_delegation(Site site, Expression* delegate, int slot, bool ends_loop) {
  if (site.is_observed)
    return delegating_in(slot, site.make<Delegation<true>>(delegate, ends_loop));
  return delegating_in(slot, site.make<Delegation<false>>(delegate, ends_loop));
}

}  // namespace pyassay::tree
