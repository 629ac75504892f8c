// Running a task's coroutine from one suspension to the next.
#include "modules/asyncio/asyncio.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/objects/descriptors.hpp"

namespace pyassay::modules::asyncio {
namespace {

Status wake(Thread& thread, Task& task, View future);
const Member wake_method =
    method<&wake>("task_wakeup(future, /)", "Continue, now that the future is done.");

// The coroutine misused `await`; it hears of that at its next step. The message's {0} is the task,
// and its {1} what was yielded.
Status complain(Thread& thread, Task& task, const char* message, View yielded) {
  const Ref<Str> task_text = TRY(repr(thread, task));
  const Ref<Str> yielded_text = TRY(repr(thread, yielded));
  const Ref<Str> text = make_str(fmt::format(fmt::runtime(message), task_text, yielded_text));
  return schedule_step(thread, task, TRY(call(thread, RuntimeError, text)));
}

// Anything may act as a future; those older than get_loop() have only the attribute.
Result<Value> loop_of(Thread& thread, View future) {
  const Value getter = TRY(get_optional_attribute(thread, future, "get_loop"_name));
  return getter ? call(thread, getter) : get_attribute(thread, future, "_loop"_name);
}

Status wait_for(Thread& thread, Task& task, View future, bool is_blocking) {
  Future* const plain = as_plain_future(future);
  const Value loop = plain != nullptr ? plain->loop : TRY(loop_of(thread, future));
  if (loop != task.loop) {
    return complain(thread, task, "Task {0} got Future {1} attached to a different loop", future);
  }
  if (!is_blocking) {
    return complain(thread, task, "yield was used instead of yield from in task {0} with {1}",
                    future);
  }
  if (future == View(task)) {
    return complain(thread, task, "Task cannot await on itself: {0}", future);
  }
  const Value callback = make<NativeFunction>(&wake_method.native, task);
  const Value context = task.context.or_none();
  if (plain != nullptr) {
    plain->is_blocking = false;
    TRY(add_done_callback(thread, *plain, callback, context));
  } else {
    TRY(set_attribute(thread, future, "_asyncio_future_blocking"_name, False));
    TRY(call_method_with_keyword<"context">(thread, "add_done_callback"_name,
                                            {future, callback, context}));
  }
  task.awaited = future;
  if (task.must_cancel && TRY(cancel_awaited(thread, task, Value(task.cancel_message)))) {
    task.must_cancel = false;
  }
  return {};
}

Status suspend(Thread& thread, Task& task, View yielded) {
  // A bare `yield` gives the rest of the loop one turn.
  if (yielded.is_none()) return schedule_step(thread, task);
  if (const Future* plain = as_plain_future(yielded)) {
    return wait_for(thread, task, yielded, plain->is_blocking);
  }
  const Value mark = TRY(get_optional_attribute(thread, yielded, "_asyncio_future_blocking"_name));
  if (!mark.is_empty_or_none()) return wait_for(thread, task, yielded, TRY(is_true(thread, mark)));
  return complain(thread, task,
                  &type_of(yielded) == &generator_type
                      ? "yield was used instead of yield from for generator in task {0} with {1}"
                      : "Task got bad yield: {1}",
                  yielded);
}

Status finish(Thread& thread, Task& task, View result) {
  if (!std::exchange(task.must_cancel, false)) return set_result(thread, task, result);
  TRY(cancel_future(thread, task, Value(task.cancel_message)));
  return {};
}

// The coroutine has ended with the pending exception.
Status finish_by_exception(Thread& thread, Task& task) {
  Ref<BaseException> exception = thread.take_exception();
  if (is_instance_of(exception, StopIteration)) {
    return finish(thread, task, Value(stop_iteration_value(*exception).or_none()));
  }
  if (is_instance_of(exception, *library().cancelled_error)) {
    task.cancellation = std::move(exception);
    TRY(cancel_future(thread, task, {}));
    return {};
  }
  TRY(set_exception(thread, task, exception));
  const bool stops_loop =
      is_instance_of(exception, KeyboardInterrupt) || is_instance_of(exception, SystemExit);
  return stops_loop ? thread.restore(std::move(exception)) : Status{};
}

// Needs the task to be the loop's current one.
Status resume(Thread& thread, Task& task, Value thrown) {
  if (task.is_done()) {
    const Ref<Str> task_text = TRY(repr(thread, task));
    return thread.raise(*library().invalid_state_error, "_step(): already done: {} {}", task_text,
                        TRY(repr(thread, thrown.or_none())));
  }
  if (std::exchange(task.must_cancel, false) &&
      !(thrown && is_instance_of(thrown, *library().cancelled_error))) {
    thrown = TRY(make_cancelled_error(thread, task));
  }
  task.awaited.reset();
  const Value coroutine = task.coroutine.or_none();
  bool finished = false;
  Result<Value> step = thrown ? call_method(thread, coroutine, "throw"_name, thrown)
                              : send(thread, coroutine, None, finished);
  if (step.failed()) return finish_by_exception(thread, task);
  const Value outcome = step.take();
  return finished ? finish(thread, task, outcome) : suspend(thread, task, outcome);
}

// try: ... finally: cleanup(), where `outcome` is how the first part ended.
template <class Cleanup>
Status finally(Thread& thread, Status outcome, Cleanup cleanup) {
  Ref<BaseException> earlier = thread.take_exception();
  if (cleanup().failed()) {
    if (earlier) thread.pending_exception->context = std::move(earlier);
    return Failure{};
  }
  return outcome.failed() ? thread.restore(std::move(earlier)) : Status{};
}

Status run_step(Thread& thread, Task& task, View thrown) {
  const Value loop = TRY(get_loop(thread, task));
  TRY(enter_task(thread, loop, task));
  return finally(thread, resume(thread, task, thrown),
                 [&] { return leave_task(thread, loop, task); });
}

// A result reaches the coroutine through the future's iterator; only a failure is passed in here.
Status wake(Thread& thread, Task& task, View future) {
  Future* const plain = as_plain_future(future);
  Result<Value> result =
      plain != nullptr ? get_result(thread, *plain) : call_method(thread, future, "result"_name);
  if (result.failed()) return run_step(thread, task, thread.take_exception());
  result.take();
  return run_step(thread, task, {});
}

Status run_first_step(Thread& thread, Task& task) { return resume(thread, task, {}); }
const Member first_step_method = method<&run_first_step>("task_start()", "Run the first step.");

// The callback that schedule_step() gives the loop.
struct Step : Object {
  static Type type;
  Ref<Task> task;
  Value thrown;
  void trace(Tracer& tracer) { tracer(task, thrown); }
};

Status call_step(Thread& thread, Step& self, const Arguments& arguments) {
  if (arguments.count != 0 || arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "function takes no {} arguments",
                        arguments.keyword_names != nullptr ? "keyword" : "positional");
  }
  return run_step(thread, *self.task, self.thrown);
}

const Member step_members[] = {
    slot<Slot::VectorCall, &call_step>(),
    // By this a loop in debug mode names the task that was slow.
    field<&Step::task>("__self__"),
};

Type Step::type{layout_of<Step>, "_asyncio.TaskStepMethWrapper", step_members};

}  // namespace

Status schedule_step(Thread& thread, Task& task, View exception) {
  return call_soon(thread, task, make<Step>(task, exception), {}, Value(task.context.or_none()));
}

Status start_eagerly(Thread& thread, Task& task) {
  const Value loop = task.loop;
  const Value interrupted = TRY(swap_current_task(thread, loop, task));
  const auto run_in_context = [&]() -> Status {
    TRY(register_eager_task(thread, task));
    const Value first_step = make<NativeFunction>(&first_step_method.native, task);
    TRY(call_method(thread, Value(task.context), "run"_name, first_step));
    return {};
  };
  return finally(thread, run_in_context(), [&]() -> Status {
    if (task.is_done()) {
      task.coroutine.reset();
    } else {
      task.enlist();
    }
    TRY(swap_current_task(thread, loop, interrupted));
    return unregister_eager_task(thread, task);
  });
}

Result<bool> cancel_awaited(Thread& thread, Task& task, View message) {
  const Value awaited = task.awaited;
  if (!awaited) return false;
  return is_true(thread, TRY(call_method_with_keyword<"msg">(thread, "cancel"_name,
                                                             {awaited, message.or_none()})));
}

}  // namespace pyassay::modules::asyncio
