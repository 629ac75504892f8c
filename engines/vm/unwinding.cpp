// Finding the handler of an exception, through the frames of one loop.
#include "vm/unwinding.hpp"

#include "runtime/errors/exceptions.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/monitoring/events.hpp"
#include "vm/body.hpp"

namespace pyassay::vm {
namespace {

using monitoring::Event;

[[gnu::noinline]] void report_passage(Thread& thread, Frame& frame, bool is_reraised,
                                      bool is_handled) {
  monitoring::report_exception(thread, frame, is_reraised ? Event::Reraise : Event::Raise);
  monitoring::report_exception(thread, frame, is_handled ? Event::Handled : Event::Unwind);
}

// What a handler is told of where the exception arose. In the observed form it is the offset, as in
// CPython. In the plain form it is the complement of the unit, which is quicker to go back to.
int64_t encode_position(LoweredBody& body, const Instruction* position) {
  return body.holds(position) ? ~(position - body.stream.data()) : body.origin_of(position).offset;
}

const Instruction* decode_position(const LoweredBody& body, int64_t saved) {
  if (saved >= 0) return body.observed_instruction_at(saved);
  return ~saved < std::ssize(body.stream) ? &body.stream[~saved] : nullptr;
}

// Pops the frame that the exception has left, for a caller in the same loop.
void abandon(Thread& thread, Frame& frame) {
  const Continuation continuation = continuation_of(frame);
  if (continuation == Continuation::Iterate || continuation == Continuation::Send) {
    Generator& generator = Generator::of(frame);
    generator.leave(thread);
    generator.finish();
  } else {
    pop_frame(thread, frame, frame.code->variable_count);
  }
}

Status restore_from(Thread& thread, Value exception) {
  if (!is<BaseException>(exception))
    return thread.raise(SystemError, "no exception to raise again");
  thread.pending_exception = as_ref<BaseException>(std::move(exception));
  return {};
}

// Consumes the operand. Gives the exception if it is of this type, or else makes it pending again.
Value take_if_stop(Thread& thread, Site site, Operand operand, Type& stop) {
  Value exception = site.take(operand);
  if (exception && is_instance_of(exception, stop)) return exception;
  restore_from(thread, std::move(exception)).take();
  return {};
}

}  // namespace

Site unwind(Thread& thread, Site site, bool is_reraised) {
  for (;; is_reraised = false) {
    Frame& frame = *site.frame;
    LoweredBody& plain = LoweredBody::of(frame);
    LoweredBody& body = plain.form_with(site.ip);
    const int index = body.origins[site.ip - body.stream.data()].handler;
    const ExceptionHandler* const handler = index >= 0 ? &body.handlers[index] : nullptr;
    if (plain.watched_events != 0) [[unlikely]]
      report_passage(thread, frame, is_reraised, handler != nullptr);
    const int depth = handler != nullptr ? handler->depth : 0;
    Value* const temporaries = frame.slots() + frame.code->variable_count;
    for (int i = body.stack_size; i-- > depth;) temporaries[i].reset();

    if (handler != nullptr) {
      Value* top = temporaries + depth;
      if (handler->wants_position)
        (top++)->initialize(View::small(encode_position(plain, position_of(frame))));
      top->initialize(thread.take_exception());
      return {&frame, &body.stream[handler->target]};
    }
    if (continuation_of(frame) == Continuation::Native) return {&frame, nullptr};
    abandon(thread, frame);
    site = {thread.frame, position_of(*thread.frame)};
    add_traceback(thread, *site.frame);
  }
}

Status prepare_raise_handled(Thread& thread, Site /*site*/) {
  thread.pending_exception = TRY(exception_to_reraise(thread));
  return {};
}

Status prepare_reraise(Thread& thread, Site site) {
  // The frame goes back to where the exception first arose, for its line number.
  if (const View saved = site.read(site.ip->b); saved.is_small_int()) {
    if (const Instruction* const position =
            decode_position(LoweredBody::of(*site.frame), saved.small_int())) {
      site.frame->position = position;
    }
  }
  return restore_from(thread, site.take(site.ip->a));
}

bool end_async_for(Thread& thread, Site site) {
  const Value stop = take_if_stop(thread, site, site.ip->b, StopAsyncIteration);
  if (stop) site.drop(site.ip->a);
  return static_cast<bool>(stop);
}

bool clean_up_throw(Thread& thread, Site site) {
  const Value stop = take_if_stop(thread, site, site.ip->c, StopIteration);
  if (!stop) return false;
  site.drop(site.ip->a);
  site.drop(site.ip->b);
  site.store_result(stop_iteration_value(as<BaseException>(stop)).or_none());
  return true;
}

}  // namespace pyassay::vm
