// Preparing code, and running a frame from native code.
#include "runtime/execution/frame.hpp"

#include "runtime/execution/function_call.hpp"
#include "runtime/monitoring/tools.hpp"
#include "runtime/threads/stacks.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE Result<Frame*> push(Thread& thread, Function& function, View self,
                                   const Arguments& arguments) {
  const Code& code = *function.code;
  const int64_t count = arguments.count;
  if (count + (self ? 1 : 0) != code.direct_argument_count || arguments.keyword_names != nullptr ||
      !has_room_for_frame(thread, code)) [[unlikely]] {
    return push_and_bind(thread, function, self, arguments);
  }
  const View* const values = arguments.values;
  Frame& frame = push_frame(thread, function, code.direct_argument_count);
  Value* slot = frame.slots();
  if (self) (slot++)->initialize(self);
  for (int64_t i = 0; i < count; ++i) slot[i].initialize(values[i]);
  return &frame;
}

PYASSAY_INLINE Result<Value> push_and_run(Thread& thread, Function& function, View self,
                                          const Arguments& arguments) {
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error();
  return run_and_pop(thread, *TRY(push(thread, function, self, arguments)));
}

}  // namespace

int Frame::line() const {
  const int at = offset();
  return at < 0 ? code->first_line : code->location_at(at).line;
}

void reveal_all_frames() {
  if (interpreter.watcher == nullptr) return;
  for (ThreadState* each : all_threads()) {
    for (Frame* frame = innermost_frame(*each); frame != nullptr;) frame = caller_of(*frame);
  }
}

Status prepare(Thread& thread, Code& code) {
  if (code.body) return {};
  TRY(unpack(thread, code));
  code.body = TRY(thread.executor->make_body(thread, code));
  code.slot_count = code.variable_count + code.body->temporary_count;
  code.entry = code.body->entry;
  code.version = ++interpreter.latest_code_version;
  const bool is_plain = (code.flags & (code_flag::var_positional | code_flag::var_keyword)) == 0 &&
                        code.keyword_only_count == 0 && (code.flags & code_flag::optimized) != 0;
  code.direct_argument_count = is_plain ? code.argument_count : -1;
  monitoring::welcome(*code.body);
  return {};
}

Status make_room_for_frame(Thread& thread, Code& code) {
  if (thread.frames_left <= 0) return thread.raise_recursion_error();
  TRY(prepare(thread, code));
  return has_room_for_frame(thread, code) ? Status{} : grow_frame_stack(thread, frame_size(code));
}

Result<Frame*> push_call(Thread& thread, Function& function, View self,
                         const Arguments& arguments) {
  return push(thread, function, self, arguments);
}

Result<Value> run_call(Thread& thread, Function& function, View self, const Arguments& arguments) {
  return push_and_run(thread, function, self, arguments);
}

Result<Value> call_function(Thread& thread, View function, const Arguments& arguments) {
  return push_and_run(thread, as<Function>(function), View(), arguments);
}

Result<Value> run_with_locals(Thread& thread, Function& function, View locals) {
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error();
  Frame& frame = *TRY(push_call(thread, function, View(), {}));
  if (locals.is_object()) frame.locals = locals.object();
  return run_and_pop(thread, frame);
}

Result<Value> run_code(Thread& thread, Code& code, Dict& globals, View locals) {
  const Ref<Function> function = make_function(thread, code, globals);
  return run_with_locals(thread, *function, locals ? locals : View(globals));
}

}  // namespace pyassay::runtime
