// Which loop is running, which task each loop is in, and which tasks exist.
#include "modules/asyncio/asyncio.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::asyncio {
namespace {

struct Registries {
  // From loops to tasks.
  Ref<Dict> current_tasks = make_dict();
  // The set of those that are in an eager first step.
  Value eager_tasks;
  // Native tasks link themselves into a list, which spares each a weak reference and its callback.
  Task* first_listed = nullptr;
  // A WeakSet of the scheduled tasks of other classes.
  Value foreign_tasks;
};

Registries& registries() { return interpreter.state.of<Registries>(); }

// Empty when there is none.
Value& running_loop() {
  return current_thread().state.once([] { return Value(); });
}

View find_running_loop(Thread&) { return running_loop().or_none(); }

void set_running_loop(Thread&, View loop) { running_loop() = loop.is_none() ? View() : loop; }

Result<Value> get_running_loop(Thread& thread) {
  if (const View loop = running_loop()) return loop;
  return thread.raise(RuntimeError, "no running event loop");
}

Result<Value> current_task(Thread& thread, View loop) {
  const Value chosen = loop.is_none() ? TRY(get_running_loop(thread)) : Value(loop);
  return TRY(registries().current_tasks->find(thread, chosen)).or_none();
}

Status raise_about_tasks(Thread& thread, const char* message, View task, const Value& current) {
  const Ref<Str> task_text = TRY(repr(thread, task));
  return thread.raise(RuntimeError, message, task_text, TRY(repr(thread, current)));
}

Status register_task(Thread& thread, View task) {
  if (is<Task>(task)) {
    as<Task>(task).enlist();
  } else {
    TRY(call_method(thread, registries().foreign_tasks, "add"_name, task));
  }
  return {};
}

Status unregister_task(Thread& thread, View task) {
  if (is<Task>(task)) {
    as<Task>(task).unlist();
  } else {
    TRY(call_method(thread, registries().foreign_tasks, "discard"_name, task));
  }
  return {};
}

// _scheduled_tasks shows both kinds of task as one weak set.

Result<Ref<List>> list_scheduled(Thread& thread) {
  Ref<List> tasks = TRY(to_list(thread, registries().foreign_tasks));
  for (Task* task = registries().first_listed; task != nullptr; task = task->next_listed) {
    // One that is being freed or collected stays listed until its destructor runs.
    const bool is_dying = task->references == 0 || (task->collector_word & Object::finalized) != 0;
    if (!is_dying) TRY(tasks->append(thread, *task));
  }
  return tasks;
}

Result<Value> iterate_scheduled(Thread& thread, View) {
  return iterate(thread, TRY(list_scheduled(thread)));
}
Result<int64_t> count_scheduled(Thread& thread, View) {
  return TRY(list_scheduled(thread))->size();
}
Status add_scheduled(Thread& thread, View, View task) { return register_task(thread, task); }
Status discard_scheduled(Thread& thread, View, View task) { return unregister_task(thread, task); }

Status clear_scheduled(Thread& thread, View) {
  while (Task* const task = registries().first_listed) task->unlist();
  TRY(call_method(thread, registries().foreign_tasks, "clear"_name));
  return {};
}

const Member scheduled_members[] = {
    slot<Slot::Iterate, &iterate_scheduled>(),
    slot<Slot::Length, &count_scheduled>(),
    method<&add_scheduled>("add(task, /)", "Add a task, without keeping it alive."),
    method<&discard_scheduled>("discard(task, /)", "Remove a task if it is there."),
    method<&clear_scheduled>("clear()", "Remove all tasks."),
};
Type scheduled_type{layout_of<Object>, "_asyncio.ScheduledTasks", scheduled_members};

const Member functions[] = {
    function<&find_running_loop>("_get_running_loop()", "The running event loop, or None."),
    function<&set_running_loop>("_set_running_loop(loop, /)", "Say which loop runs, or None."),
    function<&get_running_loop>("get_running_loop()", "The running event loop, or RuntimeError."),
    function<&get_event_loop>("get_event_loop()", "The running event loop, or else the policy's."),
    function<&current_task>("current_task(loop=None)", "The task that the loop is in, or None."),
    function<&enter_task>("_enter_task(loop, task)", "Make a task the loop's current one."),
    function<&leave_task>("_leave_task(loop, task)", "Undo _enter_task()."),
    function<&swap_current_task>("_swap_current_task(loop, task)",
                                 "Replace the loop's current task, and return the old one."),
    function<&register_task>("_register_task(task)", "Show a task in all_tasks()."),
    function<&unregister_task>("_unregister_task(task)", "Undo _register_task()."),
    function<&register_eager_task>("_register_eager_task(task)",
                                   "Show a task in all_tasks() during its eager start."),
    function<&unregister_eager_task>("_unregister_eager_task(task)",
                                     "Undo _register_eager_task()."),
};

}  // namespace

void Task::enlist() {
  if (listed_at != nullptr) return;
  listed_at = &registries().first_listed;
  next_listed = std::exchange(*listed_at, this);
  if (next_listed != nullptr) next_listed->listed_at = &next_listed;
}

void Task::unlist() {
  if (listed_at == nullptr) return;
  if (next_listed != nullptr) next_listed->listed_at = listed_at;
  *std::exchange(listed_at, nullptr) = next_listed;
}

Result<Value> get_event_loop(Thread& thread) {
  if (const View loop = running_loop()) return loop;
  const Value policy = TRY(call(thread, library().get_event_loop_policy));
  return call_method(thread, policy, "get_event_loop"_name);
}

Status enter_task(Thread& thread, View loop, View task) {
  Dict& tasks = *registries().current_tasks;
  if (const View current = TRY(tasks.find(thread, loop))) {
    return raise_about_tasks(thread,
                             "Cannot enter into task {} while another task {} is being executed.",
                             task, current);
  }
  return tasks.set(thread, loop, task);
}

Status leave_task(Thread& thread, View loop, View task) {
  Dict& tasks = *registries().current_tasks;
  if (const View current = TRY(tasks.find(thread, loop)); current != task) {
    return raise_about_tasks(thread, "Leaving task {} does not match the current task {}.", task,
                             current.or_none());
  }
  TRY(tasks.remove(thread, loop));
  return {};
}

Result<Value> swap_current_task(Thread& thread, View loop, View task) {
  Dict& tasks = *registries().current_tasks;
  Value previous = TRY(tasks.find(thread, loop)).or_none();
  TRY(task.is_none() ? delete_item(thread, tasks, loop) : tasks.set(thread, loop, task));
  return previous;
}

Status register_eager_task(Thread& thread, View task) {
  return set_add(thread, registries().eager_tasks, task);
}

Status unregister_eager_task(Thread& thread, View task) {
  TRY(set_discard(thread, registries().eager_tasks, task));
  return {};
}

Status add_registries(Thread& thread, Module& module) {
  Registries& all = registries();
  if (!all.foreign_tasks) {
    all.eager_tasks = TRY(make_set(thread));
    all.foreign_tasks = TRY(call(thread, TRY(import_attribute(thread, "weakref", "WeakSet"_name))));
  }
  module.add(functions);
  module.add("_current_tasks", all.current_tasks);
  module.add("_eager_tasks", all.eager_tasks);
  module.add("_scheduled_tasks", make_plain_object(scheduled_type));
  return {};
}

}  // namespace pyassay::modules::asyncio
