// How a program ends: its uncaught exception, its exit functions, and the release of its modules.
#include <algorithm>

#include "runtime/core/collection.hpp"
#include "runtime/errors/display.hpp"
#include "runtime/io/base.hpp"
#include "runtime/io/io.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/weak_references.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

constexpr int oldest_generation = 2;
constexpr int status_for_lost_output = 120;

int exit_status_of(Thread& thread, BaseException& request) {
  Result<Value> found = get_attribute(thread, request, "code"_name);
  thread.take_exception();
  const Value code = found.failed() ? Value(request) : found.take();
  if (code.is_none()) return 0;
  if (is_int(code)) return static_cast<int>(int_as_int64(code).value_or(-1));
  flush_quietly(thread, "stdout"_name);
  write_error(thread, text_or(thread, to_str(thread, code), "") + "\n");
  return 1;
}

// Drops what sys holds of the program.
void reset_sys() {
  builtins_dict().remove("_"_name);
  for (const char* name : {"path", "argv", "ps1", "ps2", "last_exc", "last_type", "last_value",
                           "last_traceback", "path_hooks", "path_importer_cache", "meta_path"}) {
    sys_dict().set(intern(name), None);
  }
  for (const char* name : {"stdin", "stdout", "stderr"}) {
    sys_dict().set(intern(name), sys_dict().find(intern(fmt::format("__{}__", name))).or_none());
  }
}

// Private names go first, so that their finalizers can still use the public ones.
void clear_variables(Dict& variables) {
  for (const bool only_private : {true, false}) {
    const Ref<List> names = variables.keys();
    for (const View key : *names) {
      Str* const name = try_as<Str>(key);
      if (name == nullptr || name->equals("__builtins__")) continue;
      const bool is_private =
          name->size() > 0 && (*name)[0] == '_' && (name->size() == 1 || (*name)[1] != '_');
      if (is_private || !only_private) variables.set(*name, None);
    }
  }
}

// Whether freeing the program's objects could run any of its code. Native files do not count, since
// they are closed either way.
bool is_end_observable() {
  const Ref<List>& callbacks = collector_state().callbacks;
  if (is_any_object_watched() || (callbacks && callbacks->size() > 0)) return true;
  return std::any_of(interpreter.tracked_objects.entries + 1,
                     interpreter.tracked_objects.entries + interpreter.tracked_objects.size,
                     [](Object* object) {
                       if (object == nullptr || !object->actual_type->slot(Slot::Finalize))
                         return false;
                       return object->actual_type->has(type_flag::heap) || !is<io::Stream>(object);
                     });
}

// Modules that nothing else holds are collected whole, so their finalizers see intact globals.
void release_modules(Thread& thread) {
  std::vector<Value> references;
  for (int64_t position = 0; const DictEntry* entry = loaded_modules().next(position);) {
    if (is_exactly<Module>(entry->value))
      references.push_back(make_weak_reference(thread, entry->value).take());
  }
  loaded_modules().remove("__main__"_name);
  loaded_modules().clear();
  collector_state().abandons_garbage = true;
  collect_garbage(thread, oldest_generation);
  bool cleared_any = false;
  for (; !references.empty(); references.pop_back()) {
    const Ref<Module> module = try_as<Module>(referent_of(references.back()));
    if (!module || module->dict.get() == &sys_dict() || module->dict.get() == &builtins_dict())
      continue;
    clear_variables(*module->dict);
    cleared_any = true;
  }
  if (cleared_any) collect_garbage(thread, oldest_generation);
}

}  // namespace

bool is_finalizing() { return interpreter.is_finalizing; }

int report_uncaught_exception(Thread& thread) {
  const Ref<BaseException> exception = thread.take_exception();
  if (is_instance_of(exception, SystemExit) && configuration().inspect == 0) {
    return exit_status_of(thread, *exception);
  }
  const Value type = type_of(exception);
  const Value traceback = exception->traceback.or_none();
  sys_dict().set("last_exc"_name, exception);
  sys_dict().set("last_type"_name, type);
  sys_dict().set("last_value"_name, exception);
  sys_dict().set("last_traceback"_name, traceback);
  flush_quietly(thread, "stdout"_name);
  const Value hook = sys_dict().find("excepthook"_name);
  if (!hook) {
    write_error(thread, "sys.excepthook is missing\n" + format_exception(thread, exception));
    return 1;
  }
  Result<Value> outcome = call(thread, hook, type, exception, traceback);
  if (!outcome.failed()) {
    outcome.take();
    return 1;
  }
  const Ref<BaseException> failure = thread.take_exception();
  if (is_instance_of(failure, SystemExit)) return exit_status_of(thread, *failure);
  write_error(thread, "Error in sys.excepthook:\n" + format_exception(thread, failure));
  write_error(thread, "\nOriginal exception was:\n" + format_exception(thread, exception));
  return 1;
}

void wait_for_threading(Thread& thread) {
  const Value threading = loaded_modules().find("threading"_name);
  if (threading.is_empty_or_none()) return;
  Result<Value> outcome = call_method(thread, threading, "_shutdown"_name);
  if (outcome.failed()) return report_unraisable(thread, threading);
  outcome.take();
}

int finish_interpreter(Thread& thread, int status) {
  wait_for_threading(thread);
  run_exit_functions(thread);
  interpreter.is_finalizing = true;
  const bool flushed = flush_standard_streams(thread);
  // Only now, since a daemon may have been in the middle of writing what others had printed.
  stop_other_threads();
  reset_sys();
  if (is_end_observable()) release_modules(thread);
  // This also flushes what finalizers have printed.
  close_remaining_files(thread);
  return flushed ? status : status_for_lost_output;
}

}  // namespace pyassay::runtime
