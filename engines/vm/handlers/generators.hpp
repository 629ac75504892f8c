// Handlers that make, resume, suspend and finish generators without leaving the loop.
#pragma once

#include "runtime/execution/generator.hpp"
#include "vm/handlers/calls.hpp"
#include "vm/handlers/loops.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step return_generator(Machine& m) {
  m.save_position();
  Result<Value> generator = make_generator(m.thread, *m.frame);
  return generator.failed() ? Step::Failed : return_value(m, generator.take(), 0);
}

// Any other state is an error or an end, which the runtime reports.
PYASSAY_INLINE bool can_resume(const Machine& m, const Generator& generator, View sent) {
  return m.thread.frames_left > 0 &&
         (generator.state == Generator::State::Suspended ||
          (generator.state == Generator::State::Created && sent.is_none()));
}

// The generator or coroutine in this slot, if the loop can resume it.
PYASSAY_INLINE Generator* resumable_delegate(const Machine& m, Operand slot, View sent) {
  const View delegate = m.slot(slot);
  const bool is_native =
      delegate.is_object() && (delegate.object()->actual_type == &generator_type ||
                               delegate.object()->actual_type == &coroutine_type);
  return is_native && can_resume(m, as<Generator>(delegate), sent) ? &as<Generator>(delegate)
                                                                   : nullptr;
}

// Goes on down a chain of `yield from` or `await`, since each link would only send the value on.
PYASSAY_INLINE Step resume(Machine& m, Generator& outermost, Value sent,
                           Continuation continuation) {
  for (Generator* generator = &outermost;; continuation = Continuation::Send) {
    m.save_position();
    // What a delegate yields would only be passed up to the same consumer.
    if (continuation == Continuation::Send) generator->sink = Generator::of(*m.frame).sink;
    generator->enter(m.thread);
    m.frame = &generator->frame();
    set_continuation(*m.frame, continuation);
    m.ip = position_of(*m.frame);
    if (m.ip->operation != Operation::YieldFrom) break;
    generator = resumable_delegate(m, m.ip->b, sent);
    if (generator == nullptr) break;
    --m.ip;
  }
  m.store_or_discard_result(std::move(sent));
  return m.advance();
}

PYASSAY_INLINE Step iterate_generator(Machine& m) {
  const View iterator = m.slot(m.ip->a);
  if (&type_of(iterator) != &generator_type || !can_resume(m, as<Generator>(iterator), None))
      [[unlikely]] {
    return Step::Miss;
  }
  return resume(m, as<Generator>(iterator), None, Continuation::Iterate);
}

PYASSAY_INLINE Step start_awaiting(Machine& m) {
  const View value = m.read(m.a);
  if (&type_of(value) == &coroutine_type &&
      as<Generator>(value).state == Generator::State::Created) {
    return m.finish(m.take(m.a));
  }
  return general<get_awaitable_generally>(m);
}

PYASSAY_INLINE Step send_to_delegate(Machine& m) {
  Value& value = m.slot(m.b);
  if (Generator* const generator = resumable_delegate(m, m.a, value)) {
    return resume(m, *generator, std::move(value), Continuation::Send);
  }
  m.save_position();
  bool finished = false;
  Result<Value> result = send(m.thread, m.slot(m.a), value, finished);
  if (result.failed()) return Step::Failed;
  value = result.take();
  return m.branch(finished);
}

// Goes on up a chain of `yield from` or `await` likewise.
template <bool has_delegate>
PYASSAY_INLINE Step yield(Machine& m) {
  if (const ItemSink* const sink = Generator::of(*m.frame).sink; sink != nullptr && !has_delegate) {
    m.save_position();
    if (sink->accept(sink->consumer, m.read(m.a))) {
      m.drop(m.a);
      m.store_or_discard_result(None);
      return m.advance();
    }
  }
  Value value = m.take(m.a);
  for (;; ++m.ip) {
    Generator& generator = Generator::of(*m.frame);
    Frame* const resumer = m.frame->previous;
    const Continuation continuation = continuation_of(*m.frame);
    m.save_position();
    generator.state = Generator::State::Suspended;
    if (continuation == Continuation::Native) return m.leave(std::move(value));
    generator.leave(m.thread);
    m.frame = resumer;
    m.ip = position_of(*resumer);
    if (continuation == Continuation::Iterate) return continue_loop(m, std::move(value));
    generator.sink = nullptr;
  }
}

PYASSAY_INLINE Step finish_generator(Machine& m) {
  Value value = m.take(m.ip->a);
  Generator& generator = Generator::of(*m.frame);
  const Continuation continuation = continuation_of(*m.frame);
  m.save_position();
  if (continuation == Continuation::Native) return m.leave(std::move(value));
  generator.leave(m.thread);
  generator.finish();
  m.return_to_caller();
  if (continuation == Continuation::Iterate) return end_loop(m);
  m.slot(m.ip->b).initialize(std::move(value));
  return m.jump_to(m.ip->target);
}

}  // namespace pyassay::vm::handlers
