// Entering compiled code from a frame, and a frame from compiled code.
#include "jit/running/entering.hpp"

#include "jit/machine/thunks.hpp"
#include "jit/tiering/body.hpp"
#include "runtime/execution/function_call.hpp"
#include "vm/interpreter.hpp"

namespace pyassay::jit {
namespace {

bool is_left_to_interpreter(vm::Operation operation) {
  using enum vm::Operation;
  return operation == Yield || operation == YieldFrom || operation == FinishGenerator ||
         operation == Return;
}

}  // namespace

vm::Detour enter(Thread& thread, const Unit& unit, Frame& frame) {
  using Next = vm::Detour::Next;
  const void* const continuation = frame.continuation;
  frame.position = &frame;
  // Compiled code counts its frames only while it calls out.
  const int32_t left = thread.frames_left++;
  const int32_t limit = thread.recursion_limit;
  const View outcome =
      thunks().enter(frame.function.get(), frame.slots(), unit.code.data() + unit.checked_offset);
  thread.frames_left = left + thread.recursion_limit - limit;
  auto* const next = static_cast<vm::Instruction*>(
      const_cast<void*>(std::exchange(frame.continuation, continuation)));
  const bool has_failed = outcome.bits() == View::failure_bits;
  if (!frame.is_hidden()) {
    // Compiled code that gives the frame back at such an instruction would do so again.
    if (!has_failed && is_left_to_interpreter(next->operation)) bypassed_instruction() = next;
    return {has_failed ? Next::Raise : Next::Jump, {next}};
  }
  frame.position = frame.code->entry;
  for (int i = parameter_count_of(*frame.code); i-- > 0;) frame.slots()[i].leak();
  vm::Detour returned{Next::Return, {}};
  returned.value = outcome;
  return returned;
}

Result<Value> call_interpreted(Function& function, Value* parameters) {
  Thread& thread = current_thread();
  Code& code = *function.code;
  const int count = parameter_count_of(code);
  const Status room = thread.native_stack_is_low()       ? thread.raise_recursion_error()
                      : has_room_for_frame(thread, code) ? Status{}
                                                         : make_room_for_frame(thread, code);
  if (room.failed()) [[unlikely]] {
    for (int i = 0; i < count; ++i) parameters[i].reset();
    return Failure{};
  }
  for (int i = 0; i < count; ++i) next_parameters(thread)[i].initialize(std::move(parameters[i]));
  Frame& frame = push_frame(thread, function, count);
  TieredBody& body = TieredBody::of(code);
  // The interpreter takes the start of such a function for a turn of its loop.
  if (body.profile && body.profile->outline.loop_at(0) != nullptr) body.unit_for_call();
  return run_and_pop(thread, frame);
}

}  // namespace pyassay::jit
