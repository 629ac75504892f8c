// Finding the handler of an exception, through the frames of one loop.
#include "vm/unwinding.hpp"

#include "runtime/errors/exceptions.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "vm/body.hpp"

namespace pyassay::vm {
namespace {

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

Site unwind(Thread& thread, Site site) {
  for (;;) {
    Frame& frame = *site.frame;
    LoweredBody& body = LoweredBody::of(frame);
    const int index = body.origin_of(site.ip).handler;
    const ExceptionHandler* const handler = index >= 0 ? &body.handlers[index] : nullptr;
    const int depth = handler != nullptr ? handler->depth : 0;
    Value* const temporaries = frame.slots() + frame.code->variable_count;
    for (int i = body.stack_size; i-- > depth;) temporaries[i].reset();

    if (handler != nullptr) {
      Value* top = temporaries + depth;
      if (handler->wants_position)
        (top++)->initialize(View::small(position_of(frame) - body.stream.data()));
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
    const std::span<Instruction> stream = LoweredBody::of(*site.frame).stream;
    if (static_cast<size_t>(saved.small_int()) < stream.size())
      site.frame->position = &stream[saved.small_int()];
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
