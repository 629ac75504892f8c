// The layouts of asyncio's futures and tasks, and what the files of _asyncio share.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules::asyncio {

// The parts of the Python package that the native code relies on.
struct Library {
  Ref<Type> cancelled_error = RuntimeError;
  Ref<Type> invalid_state_error = RuntimeError;
  Value get_event_loop_policy = None;
  Value is_coroutine = None;
  Value extract_stack = None;
  Value describe_future = None;
  Value describe_task = None;
  Value get_task_stack = None;
  Value print_task_stack = None;
};
// Filled in when the module is imported. Until then, using a part raises an exception.
Library& library();

struct Future : Object {
  enum class State : uint8_t { Pending, Cancelled, Finished };
  struct Callback {
    Value function;
    Value context;
  };

  static Type type;
  State state = State::Pending;
  // Set while the future is on its way from an `await` to the task that will wait for it.
  bool is_blocking = false;
  bool has_unseen_exception = false;
  // Empty until __init__ has run.
  Value loop = {};
  Value result = {};
  Ref<BaseException> exception = {};
  // The exception's traceback as it arrived, which keeps each `await` from lengthening it.
  Ref<Traceback> traceback = {};
  Value cancel_message = {};
  // The CancelledError that ended a task, kept for the first to ask for its result.
  Ref<BaseException> cancellation = {};
  // Where it was made, if the loop is in debug mode.
  Value creation_stack = {};
  std::vector<Callback> callbacks = {};
  Ref<Dict> dict = {};

  void trace(Tracer& tracer) {
    tracer(loop, result, exception, traceback, cancel_message, cancellation, creation_stack, dict);
    for (Callback& callback : callbacks) tracer(callback.function, callback.context);
  }
  bool is_done() const { return state != State::Pending; }
};

struct Task : Future {
  static Type type;
  // A cancellation that no awaited future took, to be thrown in at the next step.
  bool must_cancel = false;
  bool reports_abandonment = false;
  int64_t cancel_requests = 0;
  Value coroutine = {};
  Value context = {};
  // A str, or the number in "Task-7" until somebody asks.
  Value name = {};
  Value awaited = {};
  // The place in the list of scheduled tasks: the pointer that leads here (null if this task is not
  // listed), and the task that follows.
  Task** listed_at = nullptr;
  Task* next_listed = nullptr;

  ~Task() { unlist(); }
  void trace(Tracer& tracer) {
    Future::trace(tracer);
    tracer(coroutine, context, name, awaited);
  }
  void enlist();
  void unlist();
};

// Null for instances of subclasses too, whose overrides must be called.
inline Future* as_plain_future(View value) {
  return is_exactly<Future>(value) || is_exactly<Task>(value) ? &as<Future>(value) : nullptr;
}

// future.cpp. These are Future's own methods, whatever a subclass makes of them.

Status initialize_future(Thread& thread, Future& self, View loop);
Result<Value> get_loop(Thread& thread, Future& self);
Result<Value> get_result(Thread& thread, Future& self);
Status set_result(Thread& thread, Future& self, View result);
Status set_exception(Thread& thread, Future& self, View given);
Result<bool> cancel_future(Thread& thread, Future& self, View message);
Status add_done_callback(Thread& thread, Future& self, View function, View context);
Result<Value> make_cancelled_error(Thread& thread, Future& self);
Status finalize_future(Thread& thread, Future& self);
// Tells the loop's exception handler of a future that is going away, described by `details`.
Status report_to_loop(Thread& thread, Future& self, Dict& details);
// loop.call_soon(function, argument, context=context); `argument` may be empty.
Status call_soon(Thread& thread, Future& self, View function, View argument, View context);

// The setter of an attribute that can be assigned but not deleted.
Status refuse_deletion(Thread& thread, View value);
template <class T, bool T::* flag>
Status set_flag(Thread& thread, T& self, View value) {
  TRY(refuse_deletion(thread, value));
  self.*flag = TRY(is_true(thread, value));
  return {};
}

// The last value is the keyword argument `keyword`.
template <Literal keyword>
Result<Value> call_method_with_keyword(Thread& thread, Str& name,
                                       std::initializer_list<View> values) {
  Tuple* const names =
      interpreter.state.once([] { return make_tuple({intern(keyword.characters)}); }).get();
  return vectorcall_method(thread, name,
                           {values.begin(), static_cast<int64_t>(values.size()) - 1, names});
}

// stepping.cpp

// Has the loop run the task's next step, which throws `exception` in unless that is empty.
Status schedule_step(Thread& thread, Task& task, View exception = {});
// Runs the task's first step now.
Status start_eagerly(Thread& thread, Task& task);
// Whether the future that the task awaits accepts a cancellation.
Result<bool> cancel_awaited(Thread& thread, Task& task, View message);

// registries.cpp

Result<Value> get_event_loop(Thread& thread);
Status enter_task(Thread& thread, View loop, View task);
Status leave_task(Thread& thread, View loop, View task);
// Gives the task that was current, or None.
Result<Value> swap_current_task(Thread& thread, View loop, View task);
Status register_eager_task(Thread& thread, View task);
Status unregister_eager_task(Thread& thread, View task);
Status add_registries(Thread& thread, Module& module);

}  // namespace pyassay::modules::asyncio
