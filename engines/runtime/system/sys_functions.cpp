// The functions of the sys module. https://docs.python.org/3.12/library/sys.html
#include <algorithm>

#include "runtime/errors/display.hpp"
#include "runtime/execution/coroutine_settings.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

View handled_exception(Thread& thread) { return View(thread.handled_exception()).or_none(); }

Ref<Tuple> exception_details(Thread& thread) {
  const BaseException* const handled = thread.handled_exception();
  if (handled == nullptr) return make_tuple({None, None, None});
  return make_tuple({*handled->actual_type, *handled, handled->traceback.or_none()});
}

Status exit(Thread& thread, View status) {
  if (is_instance_of(status, SystemExit)) return thread.raise(as<BaseException>(status));
  if (!is<Tuple>(status)) return thread.raise_with(SystemExit, status.is_none() ? View() : status);
  return thread.raise(
      as_ref<BaseException>(TRY(call_with_tuple(thread, SystemExit, as<Tuple>(status), nullptr))));
}

void show_exception(Thread& thread, View, View exception, View traceback) {
  if (auto* raised = try_as<BaseException>(exception); raised != nullptr && !raised->traceback) {
    raised->traceback = try_as<Traceback>(traceback);
  }
  display_exception(thread, exception);
}

Result<Value> enter_debugger(Thread& thread, const Arguments& arguments) {
  const char* const setting = environment_setting("PYTHONBREAKPOINT");
  const std::string name = setting != nullptr ? setting : "pdb.set_trace";
  if (name == "0") return None;
  const size_t dot = name.rfind('.');
  Result<Value> hook =
      import_attribute(thread, dot == std::string::npos ? "builtins" : name.substr(0, dot),
                       intern(name.substr(dot + 1)));
  if (!hook.failed()) return vectorcall(thread, hook.take(), arguments);
  if (!thread.catch_exception(ImportError) && !thread.catch_exception(AttributeError))
    return Failure{};
  TRY(warn(thread, RuntimeWarning,
           fmt::format("Ignoring unimportable $PYTHONBREAKPOINT: \"{}\"", name), 0));
  return None;
}

Frame* frame_at(Thread& thread, int depth) {
  Frame* frame = innermost_frame(thread);
  for (; depth > 0 && frame != nullptr; --depth) frame = caller_of(*frame);
  return frame;
}

Result<Value> get_frame(Thread& thread, int depth) {
  Frame* const frame = frame_at(thread, depth);
  if (frame == nullptr) return thread.raise(ValueError, "call stack is not deep enough");
  return frame_object_of(*frame);
}

View get_frame_module(Thread& thread, int depth) {
  const Frame* const frame = frame_at(thread, depth);
  return frame != nullptr ? frame->function->module.or_none() : None;
}

Result<Ref<Dict>> current_frames(Thread& thread) {
  reveal_all_frames();
  Ref<Dict> frames = make_dict();
  for (const ThreadState* each : all_threads()) {
    if (each->frame != nullptr)
      TRY(frames->set(thread, make_unsigned_int(each->identity), frame_object_of(*each->frame)));
  }
  return frames;
}

Result<Ref<Dict>> current_exceptions(Thread& thread) {
  Ref<Dict> exceptions = make_dict();
  for (const ThreadState* each : all_threads()) {
    BaseException* const handled = each->handled_exception();
    TRY(exceptions->set(thread, make_unsigned_int(each->identity),
                        handled != nullptr ? Value(*handled) : Value(None)));
  }
  return exceptions;
}

int get_recursion_limit(Thread& thread) { return thread.recursion_limit; }
Status set_recursion_limit(Thread& thread, int limit) {
  if (limit < 1) return thread.raise(ValueError, "recursion limit must be greater or equal than 1");
  const int depth = thread.recursion_limit - thread.frames_left;
  if (depth >= limit) {
    return thread.raise(
        RecursionError,
        "cannot set the recursion limit to {} at the recursion depth {}: the limit is too low",
        limit, depth);
  }
  // Compiled code has checked beforehand that its frames will fit.
  reveal_all_frames();
  for (ThreadState* each : all_threads()) each->frames_left += limit - thread.recursion_limit;
  thread.recursion_limit = limit;
  return {};
}

// Bytecode passes a variable without the reference that CPython takes for the call. Any other
// argument is waiting in one of the caller's temporaries. Compiled code takes that reference.
bool is_lent_by_caller(const Thread& thread, View value) {
  if (thread.frame == nullptr || thread.frame->is_hidden() || !thread.executor->has_bytecode())
    return false;
  const Value* const variables = thread.frame->slots();
  const Value* const temporaries = variables + thread.frame->code->variable_count;
  const Value* const end = variables + thread.frame->code->slot_count;
  return std::find(variables, temporaries, value) != temporaries &&
         std::find(temporaries, end, value) == end;
}

// Values without a count of their own report what CPython's immortal objects do.
int64_t get_reference_count(Thread& thread, View value) {
  const bool is_counted = value.is_object() && value.object()->references < Object::immortal / 2;
  if (!is_counted) return UINT32_MAX;
  const bool is_lent = is_lent_by_caller(thread, value);
  reveal_all_frames();
  return int64_t{value.object()->references} + (is_lent ? 1 : 0);
}

Result<int64_t> measure(Thread& thread, View value) {
  const Value size = TRY(call_special(thread, value, "__sizeof__"_name));
  if (!size) return thread.raise(TypeError, "Type {} doesn't define __sizeof__", type_name(value));
  if (!is_int(size)) return thread.raise(TypeError, "an integer is required");
  const int64_t bytes = TRY(to_int64(thread, size));
  if (bytes < 0) return thread.raise(ValueError, "__sizeof__() should return >= 0");
  return bytes;
}

Result<Value> get_size(Thread& thread, View value, View fallback) {
  Result<int64_t> size = measure(thread, value);
  if (size.failed() && fallback && thread.catch_exception(TypeError)) return fallback;
  return make_unsigned_int(static_cast<uint64_t>(TRY(size)) + type_of(value).prefix_size);
}

Result<Value> intern_text(Thread& thread, Str& text) {
  if (!is_exactly<Str>(text))
    return thread.raise(TypeError, "can't intern subclass {}", type_name(text));
  return intern(text);
}

template <Literal text>
Str& constant(Thread&) {
  return operator""_name < text>();
}

int get_digit_limit(Thread&) { return interpreter.int_digit_limit; }
Status set_digit_limit(Thread& thread, int limit) {
  if (limit != 0 && limit < smallest_int_digit_limit) {
    return thread.raise(ValueError, "maxdigits must be 0 or larger than {}",
                        smallest_int_digit_limit);
  }
  interpreter.int_digit_limit = limit;
  return {};
}

double get_switch_interval(Thread&) { return switch_interval(); }
Status change_switch_interval(Thread& thread, double interval) {
  if (!(interval > 0)) return thread.raise(ValueError, "switch interval must be strictly positive");
  set_switch_interval(interval);
  return {};
}

List& audit_hooks() {
  return *interpreter.state.once([] { return make_list(); });
}
Status audit(Thread& thread, Str& event, Views details) {
  for (int64_t i = 0; i < audit_hooks().size(); ++i) {
    TRY(call(thread, audit_hooks()[i], event, make_tuple(details)));
  }
  return {};
}
Status add_audit_hook(Thread& thread, View hook) {
  if (!audit(thread, "sys.addaudithook"_name, {}).failed())
    return audit_hooks().append(thread, hook);
  return thread.catch_exception(Exception) ? Status{} : Failure{};
}

StructSequenceType generator_hooks_type{
    "asyncgen_hooks", "The hooks of asynchronous generators.", {"firstiter", "finalizer"}};

Ref<Tuple> get_generator_hooks(Thread&) {
  const CoroutineSettings& settings = coroutine_settings();
  return generator_hooks_type.make(
      {settings.first_iteration_hook.or_none(), settings.finalizer_hook.or_none()});
}

Status set_hook(Thread& thread, Value& hook, View given, const char* name) {
  if (!given.is_empty_or_none() && !is_callable(given)) {
    return thread.raise(TypeError, "callable {} expected, got {}", name, type_name(given));
  }
  if (given) hook = given.is_none() ? View() : given;
  return {};
}
Status set_generator_hooks(Thread& thread, View first_iteration, View finalizer) {
  TRY(set_hook(thread, coroutine_settings().finalizer_hook, finalizer, "finalizer"));
  return set_hook(thread, coroutine_settings().first_iteration_hook, first_iteration, "firstiter");
}

int get_origin_depth(Thread&) { return coroutine_settings().origin_tracking_depth; }
Status set_origin_depth(Thread& thread, int depth) {
  if (depth < 0) return thread.raise(ValueError, "depth must be >= 0");
  coroutine_settings().origin_tracking_depth = depth;
  return {};
}

bool get_finalizing(Thread&) { return is_finalizing(); }
void clear_type_cache(Thread&) { forget_all_versions(); }

constexpr Member functions[] = {
    function<&handled_exception>("exception()", "The exception being handled, or None."),
    function<&exception_details>("exc_info()", "Its type, itself and its traceback."),
    function<&exit>("exit(status=None, /)", "Raise SystemExit."),
    function<&show_exception>("excepthook(exctype, value, traceback, /)",
                              "Print an uncaught exception."),
    function<&display_unraisable>("unraisablehook(unraisable, /)",
                                  "Print an exception that was ignored."),
    function<&display_value>("displayhook(object, /)", "Print a value and keep it in builtins._."),
    function<&enter_debugger>("breakpointhook(*args, **kws)", "Call what PYTHONBREAKPOINT names."),
    function<&get_frame>("_getframe(depth=0, /)", "The frame that many calls up."),
    function<&get_frame_module>("_getframemodulename(depth=0)",
                                "The module of that frame, or None."),
    function<&current_frames>("_current_frames()", "The innermost frame, by thread."),
    function<&current_exceptions>("_current_exceptions()",
                                  "The exception being handled, by thread."),
    function<&get_recursion_limit>("getrecursionlimit()", "How deep calls may nest."),
    function<&set_recursion_limit>("setrecursionlimit(limit, /)", "Set how deep calls may nest."),
    function<&get_reference_count>("getrefcount(object, /)", "The count of references, plus one."),
    function<&get_size>("getsizeof(object, default=?)", "The bytes that the object itself takes."),
    function<&intern_text>("intern(string, /)", "The one shared string with this text."),
    function<&constant<"utf-8">>("getdefaultencoding()", "The default of str.encode()."),
    function<&constant<"utf-8">>("getfilesystemencoding()", "The encoding of file names."),
    function<&constant<"surrogateescape">>("getfilesystemencodeerrors()",
                                           "The error handler for file names."),
    function<&get_digit_limit>("get_int_max_str_digits()",
                               "The most digits in a conversion of an int."),
    function<&set_digit_limit>("set_int_max_str_digits(maxdigits)",
                               "Set that limit; 0 removes it."),
    function<&get_switch_interval>("getswitchinterval()", "What setswitchinterval() was given."),
    function<&change_switch_interval>("setswitchinterval(interval, /)",
                                      "How long a thread may keep another waiting."),
    function<&audit>("audit(event, /, *args)", "Pass an event to the audit hooks."),
    function<&add_audit_hook>("addaudithook(hook)",
                              "Add a hook for the events that audit() is given."),
    function<&get_generator_hooks>("get_asyncgen_hooks()", "The hooks of asynchronous generators."),
    function<&set_generator_hooks>("set_asyncgen_hooks(firstiter=?, finalizer=?)",
                                   "Set those hooks."),
    function<&get_origin_depth>("get_coroutine_origin_tracking_depth()",
                                "How many frames cr_origin records."),
    function<&set_origin_depth>("set_coroutine_origin_tracking_depth(depth)",
                                "Set how many frames cr_origin records."),
    function<&get_finalizing>("is_finalizing()", "Whether the interpreter is shutting down."),
    function<&clear_type_cache>("_clear_type_cache()", "Forget what is cached about types."),
};

}  // namespace

constinit const Members sys_functions = functions;

}  // namespace pyassay::runtime
