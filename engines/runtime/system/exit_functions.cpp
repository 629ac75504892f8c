// atexit: functions to call when the program ends. https://docs.python.org/3.12/library/atexit.html
#include "runtime/native.hpp"
#include "runtime/system/builtins.hpp"

namespace pyassay::runtime {
namespace {

// Tuples of a function, its arguments, and its keywords or None.
List& registered() {
  return *interpreter.state.once([] { return make_list(); });
}

Result<Value> register_function(Thread& thread, const Arguments& arguments) {
  if (arguments.count == 0)
    return thread.raise(TypeError, "register() takes at least 1 argument (0 given)");
  if (!is_callable(arguments[0]))
    return thread.raise(TypeError, "the first argument must be callable");
  const Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
  TRY(registered().append(
      thread,
      make_tuple({arguments[0], make_tuple(arguments.positional().from(1)), keywords.or_none()})));
  return arguments[0];
}

Status unregister_function(Thread& thread, View function) {
  for (int64_t i = 0; i < registered().size();) {
    const Value entry = registered()[i];
    if (TRY(identical_or_equal(thread, as<Tuple>(entry)[0], function)) && i < registered().size() &&
        registered()[i] == entry) {
      registered().remove_at(i);
    } else {
      ++i;
    }
  }
  return {};
}

void clear(Thread&) { registered().clear(); }
int64_t count(Thread&) { return registered().size(); }

const Member functions[] = {
    function<&register_function>("register(*args, **kwargs)",
                                 "Call a function at exit, with these arguments."),
    function<&unregister_function>("unregister(func, /)", "Cancel every call of the function."),
    function<&run_exit_functions>("_run_exitfuncs()", "Make the calls now."),
    function<&clear>("_clear()", "Cancel all the calls."),
    function<&count>("_ncallbacks()", "How many calls are registered."),
};

}  // namespace

const NativeModule atexit_module{"atexit", "Functions to call when the program ends.", functions};

void run_exit_functions(Thread& thread) {
  // Calls that are registered from now on are not made.
  for (int64_t left = registered().size(); (left = std::min(left, registered().size())) > 0;) {
    const Ref<Tuple> entry = as_ref<Tuple>(registered().remove_at(--left));
    const Tuple& parts = *entry;
    Result<Value> outcome =
        call_with_tuple(thread, parts[0], as<Tuple>(parts[1]), try_as<Dict>(parts[2]));
    if (outcome.failed()) {
      report_unraisable(thread, parts[0], "Exception ignored in atexit callback");
    } else {
      outcome.take();
    }
  }
  registered().clear();
}

}  // namespace pyassay::runtime
