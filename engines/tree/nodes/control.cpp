// Nodes for branches, loops and jumps.
#include "runtime/containers/list.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/protocols/iteration.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/simple_conditions.hpp"
#include "tree/observing/nodes.hpp"

namespace pyassay::tree {
namespace {

struct Discard : Statement {
  Expression* value;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    TRY((*value)(frame));
    return Flow::Normal;
  }
};

template <class Source>
struct Return : Statement {
  Source source;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value value = TRY(source(frame));
    mark(frame);
    return Flow(std::move(value));
  }
};

struct Jump : Statement {
  Flow::Signal signal;

  PYASSAY_INLINE Flow run(Frame&) const { return signal; }
};

template <class Test>
struct If : Compound {
  Test test;
  Block body;
  Block otherwise;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    if (TRY(test(frame))) return run_block(body, frame);
    return run_block(otherwise, frame);
  }
  static Flow proceed(Frame&, int, Flow ending) { return ending; }
};

PYASSAY_INLINE Status poll_at(const Node& node, Frame& frame) {
  if (current_thread().attention == 0) [[likely]]
    return {};
  node.mark(frame);
  return current_thread().attend();
}

struct While : Compound {
  Condition* condition;
  Block body;
  Block otherwise;

  Flow run(Frame& frame) const {
    while (condition == nullptr || TRY((*condition)(frame))) {
      if (const Flow flow = run_block(body, frame); !repeats(flow))
        return leave_loop(frame, flow, otherwise);
      TRY(poll_at(*this, frame));
    }
    return run_block(otherwise, frame);
  }

  PYASSAY_INLINE Flow proceed(Frame& frame, int part, Flow ending) const {
    if (part == loop_part::otherwise) return ending;
    if (!repeats(ending)) return leave_loop(frame, ending, otherwise);
    TRY(poll_at(*this, frame));
    return run(frame);
  }
};

// Each gives an iterator's next item, or the empty value.
PYASSAY_INLINE Result<Value> advance(RangeIterator& range, const Node&, Frame&) {
  if (range.remaining <= 0) return Value();
  --range.remaining;
  const int64_t number = range.next;
  range.next += range.step;
  return Value::adopt(View::small(number));
}

PYASSAY_INLINE Result<Value> advance(Object& iterator, const Node& loop, Frame& frame) {
  loop.mark(frame);
  return next(current_thread(), iterator);
}

PYASSAY_INLINE Result<Value> advance(ListIterator& iterator, const Node& loop, Frame& frame) {
  if (iterator.list && static_cast<uint64_t>(iterator.index) <
                           static_cast<uint64_t>(iterator.list->size())) [[likely]] {
    return (*iterator.list)[iterator.index++];
  }
  return advance(static_cast<Object&>(iterator), loop, frame);
}

struct For : Compound {
  Expression* source;
  LoopSlots slots;
  Block body;
  Block otherwise;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value iterator = TRY((*source)(frame));
    frame.slots()[slots.iterator] = std::move(iterator);
    return repeat(frame);
  }

  PYASSAY_INLINE Flow proceed(Frame& frame, int part, Flow ending) const {
    if (part == loop_part::otherwise) return ending;
    return repeats(ending) ? repeat(frame) : finish(frame, ending);
  }

  Flow repeat(Frame& frame) const {
    const View iterator = frame.slots()[slots.iterator];
    if (is_exactly<RangeIterator>(iterator))
      return finish(frame, repeat_over(as<RangeIterator>(iterator), frame));
    if (is_exactly<ListIterator>(iterator))
      return finish(frame, repeat_over(as<ListIterator>(iterator), frame));
    if (iterator.is_object()) return finish(frame, repeat_over(*iterator.object(), frame));
    // Only a generator expression's code, called by hand, gets a number for its iterator.
    mark(frame);
    return Flow(runtime::next(current_thread(), iterator));
  }

  template <class Iterator>
  PYASSAY_INLINE Flow repeat_over(Iterator& iterator, Frame& frame) const {
    while (true) {
      TRY(poll_at(*this, frame));
      Value item = TRY(advance(iterator, *this, frame));
      if (!item) return Flow::Exhausted;
      frame.slots()[slots.item] = std::move(item);
      if (const Flow flow = run_block(body, frame); !repeats(flow)) return flow;
    }
  }

  PYASSAY_INLINE Flow finish(Frame& frame, Flow ending) const {
    if (ending.is(Flow::Suspended)) return ending;
    frame.slots()[slots.iterator].reset();
    return leave_loop(frame, ending, otherwise);
  }
};

struct IteratorOf : Expression {
  Operand iterable;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    const Value value = TRY(iterable(frame));
    mark(frame);
    return iterate(current_thread(), value);
  }
};

struct Shadowing : Compound {
  Sequence<int32_t> slots;
  int32_t first_spare;
  Block body;

  PYASSAY_INLINE Flow run(Frame& frame) const {
    Value* spare = frame.slots() + first_spare;
    for (const int32_t slot : slots) *spare++ = std::move(frame.slots()[slot]);
    return proceed(frame, loop_part::body, run_block(body, frame));
  }

  PYASSAY_INLINE Flow proceed(Frame& frame, int, Flow ending) const {
    if (ending.is(Flow::Suspended)) return ending;
    Value* spare = frame.slots() + first_spare;
    for (const int32_t slot : slots) frame.slots()[slot] = std::move(*spare++);
    return ending;
  }
};

struct Sequenced : Expression {
  Block prelude;
  Expression* value;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    if (run_block(prelude, frame).is_error()) return Failure{};
    return (*value)(frame);
  }
};

}  // namespace

Statement* make_discard(Site site, Expression* value) { return site.make<Discard>(value); }

Statement* make_return(Site site, Expression* value) {
  return with_local_or_constant(value, [&](auto source) -> Statement* {
    return site.make<Return<decltype(source)>>(source);
  });
}

Statement* make_jump(Site site, Flow::Signal signal) { return site.make<Jump>(signal); }

Statement* make_if(Site site, Condition* condition, Block body, Block otherwise) {
  if (condition->shape == Condition::Shape::Negation)
    return make_if(site, static_cast<Negation*>(condition)->inner, otherwise, body);
  return with_test(condition, [&](auto test) {
    return with_blocks(site.make<If<decltype(test)>>(test, body, otherwise), body, otherwise);
  });
}

Statement* make_while(Site site, Condition* condition, Block body, Block otherwise) {
  if (site.is_observed) return make_observed_while(site, condition, body, otherwise);
  return with_blocks(site.make<While>(condition, body, otherwise), body, otherwise);
}

Statement* make_for(Site site, Expression* iterator, LoopSlots slots, Block body, Block otherwise) {
  if (site.is_observed) return make_observed_for(site, iterator, slots, body, otherwise);
  return with_blocks(site.make<For>(iterator, slots, body, otherwise), body, otherwise);
}

Expression* make_iterator(Site site, Expression* iterable) {
  return site.make<IteratorOf>(Operand(iterable));
}

Statement* make_shadowing(Site site, const Slots& slots, int first_spare, Block body) {
  return with_blocks(
      site.make<Shadowing>(site.arena.copy(slots.data(), slots.size()), first_spare, body), body);
}

Expression* make_sequenced(Site site, Block prelude, Expression* value) {
  return site.make<Sequenced>(prelude, value);
}

}  // namespace pyassay::tree
