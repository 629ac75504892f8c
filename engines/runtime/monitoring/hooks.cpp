// Turns monitoring events into calls of a thread's trace and profile functions.
#include "runtime/monitoring/hooks.hpp"

#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime::monitoring {
namespace {

constexpr Events entries = set_of(Event::Start, Event::Resume, Event::Throw);
constexpr Events exits = set_of(Event::Return, Event::Yield, Event::Unwind);
constexpr Events traced_events =
    entries | exits | set_of(Event::Line, Event::Jump, Event::Raise, Event::StopIteration);
constexpr Events profiled_events = entries | exits | set_of(Event::Call);

struct Demand {
  // How many threads have each hook.
  int tracers = 0;
  int profilers = 0;
  bool wants_instructions = false;
};
Demand& demand() { return interpreter.state.of<Demand>(); }

void follow_demand() {
  const Events traced =
      traced_events | (demand().wants_instructions ? set_of(Event::Instruction) : 0);
  watch(trace_tool, demand().tracers > 0 ? traced : 0);
  watch(profile_tool, demand().profilers > 0 ? profiled_events : 0);
}

using Hook = Value ThreadHooks::*;

// Gives the old function. Releasing that may run code, so it must wait until all is in order.
Value exchange_hook(ThreadHooks& hooks, Hook hook, View function) {
  Value& place = hooks.*hook;
  Value old = std::exchange(place, function.is_none() ? Value() : Value(function));
  (hook == &ThreadHooks::tracer ? demand().tracers : demand().profilers) +=
      (place ? 1 : 0) - (old ? 1 : 0);
  follow_demand();
  return old;
}

template <Hook hook>
void set_hook(Thread& thread, View function) {
  exchange_hook(hooks_of(thread), hook, function);
}

template <Hook hook>
void set_hook_everywhere(Thread&, View function) {
  std::vector<Value> old;
  for (ThreadState* each : all_threads())
    old.push_back(exchange_hook(hooks_of(*each), hook, function));
}

template <Hook hook>
View get_hook(Thread& thread) {
  return (hooks_of(thread).*hook).or_none();
}

Result<Value> call_tracing(Thread& thread, View callee, Tuple& arguments) {
  const bool was_in_callback = std::exchange(hooks_of(thread).is_in_callback, false);
  const Result<Value> result = call_with_tuple(thread, callee, arguments, nullptr);
  hooks_of(thread).is_in_callback = was_in_callback;
  return result;
}

// What the hook leaves in f_locals goes back to the variables.
Result<Value> call_hook(Thread& thread, const Value hook, FrameObject& frame, Str& event,
                        View argument) {
  if (frame.has_lent_locals) TRY(frame.locals(thread));
  const Result<Value> result = call(thread, hook, frame, event, argument);
  if (frame.has_lent_locals) frame.take_locals_back(thread);
  return result;
}

bool is_in(Events events, const Occurrence& occurrence) {
  return (set_of(occurrence.event) & events) != 0;
}

View result_of(const Occurrence& exit) {
  return exit.event == Event::Unwind ? None : exit.details[0];
}

Result<Value> call_local_tracer(Thread& thread, FrameObject& frame, const Occurrence& occurrence) {
  const auto tell = [&](Str& event, View argument) {
    return call_hook(thread, frame.trace_function, frame, event, argument);
  };
  if (is_in(exits, occurrence)) return tell("return"_name, result_of(occurrence));
  if (occurrence.event == Event::Instruction)
    return frame.traces_opcodes ? tell("opcode"_name, None) : Result<Value>(None);
  if (is_in(set_of(Event::Raise, Event::StopIteration), occurrence)) {
    const auto& exception = as<BaseException>(occurrence.details[0]);
    return tell("exception"_name,
                make_tuple({*exception.actual_type, exception, exception.traceback.or_none()}));
  }
  if (occurrence.line < 0 || !frame.traces_lines) return None;
  frame.traced_line = occurrence.line;
  const Result<Value> result = tell("line"_name, None);
  frame.traced_line = -1;
  return result;
}

constexpr Hook tracer = &ThreadHooks::tracer, profiler = &ThreadHooks::profiler;

constexpr Member functions[] = {
    function<&get_hook<tracer>>("gettrace()", "This thread's trace function, or None."),
    function<&get_hook<profiler>>("getprofile()", "This thread's profile function, or None."),
    function<&set_hook<tracer>>("settrace(function, /)",
                                "Have function(frame, event, arg) follow this thread."),
    function<&set_hook<profiler>>("setprofile(function, /)",
                                  "Tell function(frame, event, arg) of this thread's calls."),
    function<&set_hook_everywhere<tracer>>("_settraceallthreads(function, /)",
                                           "settrace() in every running thread."),
    function<&set_hook_everywhere<profiler>>("_setprofileallthreads(function, /)",
                                             "setprofile() in every running thread."),
    function<&call_tracing>("call_tracing(func, args, /)",
                            "Call func(*args) with tracing on, even from a trace function."),
};

}  // namespace

constinit const Members hook_functions = functions;

Status pass_to_tracer(Thread& thread, Frame& frame, const Occurrence& occurrence) {
  const Value& global = hooks_of(thread).tracer;
  const bool is_entry = is_in(entries, occurrence);
  const bool has_local = frame.object && !frame.object->trace_function.is_empty_or_none();
  if (!global || !(is_entry || has_local)) return {};
  const Ref<FrameObject> object = frame_object_of(frame);
  Result<Value> answer = is_entry ? call_hook(thread, global, *object, "call"_name, None)
                                  : call_local_tracer(thread, *object, occurrence);
  if (answer.failed()) {
    Ref<BaseException> exception = thread.take_exception();
    set_hook<tracer>(thread, None);
    object->trace_function.reset();
    return thread.restore(std::move(exception));
  }
  if (Value next = answer.take(); !next.is_none()) object->trace_function = std::move(next);
  return {};
}

Status pass_to_profiler(Thread& thread, Frame& frame, const Occurrence& occurrence) {
  const Value& hook = hooks_of(thread).profiler;
  if (!hook) return {};
  Str* event = &"call"_name;
  Value argument = None;
  if (is_in(exits, occurrence)) {
    event = &"return"_name;
    argument = result_of(occurrence);
  } else if (!is_in(entries, occurrence)) {
    event = occurrence.event == Event::Call           ? &"c_call"_name
            : occurrence.event == Event::NativeReturn ? &"c_return"_name
                                                      : &"c_exception"_name;
    argument = native_function_of(occurrence.details[0], occurrence.details[1]);
    if (!argument) return {};
  }
  Result<Value> answer = call_hook(thread, hook, *frame_object_of(frame), *event, argument);
  if (!answer.failed()) {
    answer.take();
    return {};
  }
  Ref<BaseException> exception = thread.take_exception();
  set_hook<profiler>(thread, None);
  return thread.restore(std::move(exception));
}

void trace_instructions() {
  demand().wants_instructions = true;
  follow_demand();
}

ThreadHooks::~ThreadHooks() {
  for (const Hook hook : {&ThreadHooks::tracer, &ThreadHooks::profiler})
    exchange_hook(*this, hook, None);
}

Value native_function_of(View callee, View first) {
  if (const auto* const bound = try_as_exactly<BoundMethod>(callee)) {
    callee = bound->function;
    first = bound->self;
  }
  if (is_exactly<NativeFunction>(callee)) return callee;
  // vm leaves a class method unbound, with the class as the first argument.
  if (&type_of(callee) == &native_class_method_type && is<Type>(first))
    return make<NativeFunction>(as<NativeMethod>(callee).native, first);
  const auto* const method = try_as_exactly<NativeMethod>(callee);
  if (method == nullptr || first == missing_marker() || !is_instance_of(first, *method->owner))
    return {};
  return make<NativeFunction>(method->native, first);
}

}  // namespace pyassay::runtime::monitoring
