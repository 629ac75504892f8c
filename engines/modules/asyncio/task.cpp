// asyncio.Task: a future whose outcome is that of a coroutine.
// https://docs.python.org/3.12/library/asyncio-task.html#task-object
#include "modules/asyncio/asyncio.hpp"
#include "modules/contextvars.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/execution/generator.hpp"

namespace pyassay::modules::asyncio {
namespace {

int64_t& unnamed_count() {
  return interpreter.state.once([] { return int64_t{0}; });
}

Status set_name(Thread& thread, Task& self, View name) {
  self.name = TRY(to_str(thread, name));
  return {};
}

View get_name(Thread&, Task& self) {
  if (self.name.is_small_int()) self.name = make_str(fmt::format("Task-{}", self.name.small_int()));
  return self.name.or_none();
}

Status initialize(Thread& thread, Task& self, View coroutine, View loop, View name, View context,
                  bool is_eager) {
  TRY(initialize_future(thread, self, loop));
  if (&type_of(coroutine) != &coroutine_type &&
      !TRY(is_true(thread, TRY(call(thread, library().is_coroutine, coroutine))))) {
    self.reports_abandonment = false;
    return thread.raise(TypeError, "a coroutine was expected, got {}",
                        TRY(repr(thread, coroutine)));
  }
  self.context = context.is_none() ? copy_current_context(thread) : Value(context);
  self.coroutine = coroutine;
  self.awaited.reset();
  self.must_cancel = false;
  self.cancel_requests = 0;
  self.reports_abandonment = true;
  if (name.is_none()) {
    self.name = View::small(++unnamed_count());
  } else {
    TRY(set_name(thread, self, name));
  }
  if (is_eager && TRY(call_method(thread, Value(self.loop), "is_running"_name)) == True) {
    return start_eagerly(thread, self);
  }
  TRY(schedule_step(thread, self));
  self.enlist();
  return {};
}

Status finalize_task(Thread& thread, Task& self) {
  if (self.is_done() || !self.reports_abandonment) return finalize_future(thread, self);
  const Ref<Dict> details = make_dict();
  details->set("task"_name, self);
  details->set("message"_name, make_str("Task was destroyed but it is pending!"));
  return report_to_loop(thread, self, *details);
}

Result<bool> cancel(Thread& thread, Task& self, View message) {
  self.has_unseen_exception = false;
  if (self.is_done()) return false;
  ++self.cancel_requests;
  if (!TRY(cancel_awaited(thread, self, message))) {
    self.must_cancel = true;
    self.cancel_message = message;
  }
  return true;
}

int64_t count_cancel_requests(Thread&, Task& self) { return self.cancel_requests; }

int64_t uncancel(Thread&, Task& self) {
  if (self.cancel_requests > 0) --self.cancel_requests;
  return self.cancel_requests;
}

template <Literal operation>
Status refuse(Thread& thread, Task&, View) {
  return thread.raise(RuntimeError, "Task does not support {} operation", operation.characters);
}

View get_coroutine(Thread&, Task& self) { return self.coroutine.or_none(); }
View get_context(Thread&, Task& self) { return self.context.or_none(); }

Result<Value> describe(Thread& thread, Task& self) {
  return call(thread, library().describe_task, self);
}

Result<Value> get_stack(Thread& thread, Task& self, View limit) {
  return call(thread, library().get_task_stack, self, limit);
}

Result<Value> print_stack(Thread& thread, Task& self, View limit, View file) {
  return call(thread, library().print_task_stack, self, limit, file);
}

const Member members[] = {
    empty_constructor<Task>(),
    initializer<&initialize,
                "Task(coro, *, loop=None, name=None, context=None, eager_start=False)">(),
    slot<Slot::Finalize, &finalize_task>(),
    slot<Slot::Repr, &describe>(),
    method<&cancel>("cancel(msg=None)", "Ask for CancelledError to be raised in the coroutine."),
    method<&count_cancel_requests>("cancelling()", "How many requests to cancel it stand."),
    method<&uncancel>("uncancel()", "Withdraw one request to cancel it, and count the rest."),
    method<&refuse<"set_result">>("set_result(result, /)", "Refused: the coroutine decides."),
    method<&refuse<"set_exception">>("set_exception(exception, /)",
                                     "Refused: the coroutine decides."),
    method<&get_name>("get_name()", "Its name."),
    method<&set_name>("set_name(value, /)", "Rename it to str(value)."),
    method<&get_coroutine>("get_coro()", "The coroutine that it runs."),
    method<&get_context>("get_context()", "The context that the coroutine runs in."),
    method<&get_stack>("get_stack(*, limit=None)", "The frames where it is paused, or failed."),
    method<&print_stack>("print_stack(*, limit=None, file=None)",
                         "Print get_stack() as a traceback."),
    attribute<&detail::read_field<&Task::reports_abandonment>,
              &set_flag<Task, &Task::reports_abandonment>>("_log_destroy_pending"),
    shown_as_attribute(field<&Task::must_cancel>("_must_cancel")),
    shown_as_attribute(field<&Task::coroutine>("_coro")),
    shown_as_attribute(field<&Task::awaited>("_fut_waiter")),
};

}  // namespace

Type Task::type{layout_of<Task>,
                "_asyncio.Task",
                members,
                {.base = &Future::type,
                 .flags = type_flag::subclassable | type_flag::weak_referenceable,
                 .doc = "A future that runs a coroutine on an event loop."}};

}  // namespace pyassay::modules::asyncio
