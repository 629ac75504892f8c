// _asyncio: the futures and tasks that the asyncio package prefers to its own.
#include "modules/asyncio/asyncio.hpp"
#include "runtime/errors/layouts.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules {
namespace asyncio {
namespace {

Result<Ref<Type>> import_error_class(Thread& thread, Str& name) {
  Value found = TRY(import_attribute(thread, "asyncio.exceptions", name));
  if (is_exception_class(found)) return as_ref<Type>(std::move(found));
  return thread.raise(TypeError, "asyncio.exceptions.{} is not an exception class", name);
}

// Not left until first use, because a task may be described at exit, when importing has stopped.
Status load_library(Thread& thread) {
  struct Source {
    Value Library::* part;
    const char* module;
    const char* name;
  };
  static constexpr Source sources[] = {
      {&Library::get_event_loop_policy, "asyncio.events", "get_event_loop_policy"},
      {&Library::is_coroutine, "asyncio.coroutines", "iscoroutine"},
      {&Library::extract_stack, "traceback", "extract_stack"},
      {&Library::describe_future, "asyncio.base_futures", "_future_repr"},
      {&Library::describe_task, "asyncio.base_tasks", "_task_repr"},
      {&Library::get_task_stack, "asyncio.base_tasks", "_task_get_stack"},
      {&Library::print_task_stack, "asyncio.base_tasks", "_task_print_stack"},
  };
  library().cancelled_error = TRY(import_error_class(thread, "CancelledError"_name));
  library().invalid_state_error = TRY(import_error_class(thread, "InvalidStateError"_name));
  for (const auto& [part, module, name] : sources) {
    library().*part = TRY(import_attribute(thread, module, intern(name)));
  }
  return {};
}

// The package imports this module in turn, so the module is complete before the package is loaded.
Status populate(Thread& thread, Module& module) {
  module.add(Future::type);
  module.add(Task::type);
  TRY(add_registries(thread, module));
  return load_library(thread);
}

}  // namespace

Library& library() { return interpreter.state.of<Library>(); }

}  // namespace asyncio

extern const NativeModule asyncio_module{
    "_asyncio", "Futures and tasks for asyncio.", {}, &asyncio::populate};

}  // namespace pyassay::modules
