// Finding the handler of an exception, through the frames of one loop.
#include "vm/unwinding.hpp"

#include "compiler/opcodes.hpp"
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

Status restore_from(Thread& thread, Value& slot) {
  if (!is<BaseException>(slot)) return thread.raise(SystemError, "no exception to raise again");
  thread.pending_exception = as_ref<BaseException>(std::move(slot));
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

Status prepare_reraise(Thread& thread, Site site) {
  if (static_cast<compiler::Opcode>(site.ip->detail) == compiler::Opcode::RaiseVarargs) {
    thread.pending_exception = TRY(exception_to_reraise(thread));
    return {};
  }
  Value* const top = &site.slot(site.ip->a);
  // The frame goes back to where the exception first arose, for its line number.
  if (const int below = site.ip->b.bits; below != 0) {
    const View saved = top[-1 - below];
    LoweredBody& body = LoweredBody::of(*site.frame);
    if (saved.is_small_int() && static_cast<size_t>(saved.small_int()) < body.stream.size()) {
      site.frame->position = &body.stream[saved.small_int()];
    }
  }
  return restore_from(thread, top[-1]);
}

bool handle_stop(Thread& thread, Site site) {
  Value* const top = &site.slot(site.ip->a);
  const bool ends_loop =
      static_cast<compiler::Opcode>(site.ip->detail) == compiler::Opcode::EndAsyncFor;
  if (!top[-1] || !is_instance_of(top[-1], ends_loop ? StopAsyncIteration : StopIteration)) {
    restore_from(thread, top[-1]).take();
    return false;
  }
  if (ends_loop) {
    top[-2].reset();
  } else {
    top[-3] = None;
    top[-2] = stop_iteration_value(as<BaseException>(top[-1])).or_none();
  }
  top[-1].reset();
  return true;
}

}  // namespace pyassay::vm
