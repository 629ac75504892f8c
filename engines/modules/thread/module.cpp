// _thread: starting threads, and what they know of themselves.
// https://docs.python.org/3.12/library/_thread.html
#include <unistd.h>

#include "modules/thread/thread.hpp"
#include "modules/time/duration.hpp"
#include "runtime/errors/display.hpp"
#include "runtime/io/io.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/import/locks.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/signals.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::modules::threading {
namespace {

struct State {
  int64_t stack_size = 0;
  int64_t running_count = 0;
};
State& state() { return interpreter.state.of<State>(); }

// What Thread.join() waits for.
Ref<LockObject>& sentinel() {
  return current_thread().state.once([] { return Ref<LockObject>(); });
}

struct Call {
  Value function;
  Ref<Tuple> positional;
  Ref<Dict> keywords;
};

void make_call(Thread& thread, const Call call) {
  Result<Value> outcome =
      call_with_tuple(thread, call.function, *call.positional, call.keywords.get());
  if (!outcome.failed()) {
    outcome.take();
  } else if (!thread.catch_exception(SystemExit)) {
    report_unraisable(thread, call.function, "Exception ignored in thread started by");
  }
}

void run(Thread& thread, Call& call) {
  ++state().running_count;
  make_call(thread, std::move(call));
  // Once a thread has been joined, its local data is gone.
  const Ref<LockObject> joined = std::move(sentinel());
  thread.state.clear();
  --state().running_count;
  if (joined && joined->lock.is_locked()) joined->lock.release();
}

Result<Value> start(Thread& thread, View function, View positional, View keywords) {
  if (!is_callable(function)) return thread.raise(TypeError, "first arg must be callable");
  if (!is<Tuple>(positional)) return thread.raise(TypeError, "2nd arg must be a tuple");
  if (keywords && !is<Dict>(keywords))
    return thread.raise(TypeError, "optional 3rd arg must be a dictionary");
  if (interpreter.is_finalizing)
    return thread.raise(RuntimeError, "can't create new thread at interpreter shutdown");
  TRY(importing::prepare_for_threads(thread));
  Call call{function, as<Tuple>(positional), keywords ? &as<Dict>(keywords) : nullptr};
  auto body = [call = std::move(call)](Thread& started) mutable { run(started, call); };
  return make_unsigned_int(TRY(start_thread(thread, state().stack_size, std::move(body))));
}

Ref<LockObject> allocate_lock(Thread&) { return make<LockObject>(); }
Ref<LockObject> set_sentinel(Thread&) { return sentinel() = make<LockObject>(); }

Value get_identity(Thread& thread) { return make_unsigned_int(thread.identity); }
int get_native_identity(Thread&) { return gettid(); }
int64_t count_running(Thread&) { return state().running_count; }
bool always(Thread&) { return true; }
Status exit_thread(Thread& thread) { return thread.raise_with(SystemExit); }

Status interrupt_main(Thread& thread, int number) {
  if (number < 1 || number >= NSIG) return thread.raise(ValueError, "signal number out of range");
  if (is_callable(signal_handler(number))) note_signal(number);
  return thread.poll();
}

Result<int64_t> stack_size(Thread& thread, int64_t size) {
  constexpr int64_t smallest = 0x8000;
  if (size < 0) return thread.raise(ValueError, "size must be 0 or a positive value");
  if (size != 0 && size < smallest)
    return thread.raise(ValueError, "size not valid: {} bytes", size);
  return std::exchange(state().stack_size, size);
}

StructSequenceType failure_type{"_thread._ExceptHookArgs",
                                "What threading.excepthook is told.",
                                {"exc_type", "exc_value", "exc_traceback", "thread"}};

Status report_failure(Thread& thread, View details) {
  if (&type_of(details) != &failure_type)
    return thread.raise(TypeError, "_thread.excepthook argument type must be ExceptHookArgs");
  const Tuple& fields = as<Tuple>(details);
  const View type = fields[0], exception = fields[1], traceback = fields[2], failed = fields[3];
  if (type == View(SystemExit)) return {};
  Value file = sys_dict().find("stderr"_name);
  // A thread remembers the stream that it started with.
  if (file.is_empty_or_none() && !failed.is_none())
    file = TRY(get_attribute(thread, failed, "_stderr"_name));
  if (file.is_empty_or_none()) return {};
  Value name =
      failed.is_none() ? Value() : TRY(get_optional_attribute(thread, failed, "name"_name));
  if (!name) name = get_identity(thread);
  if (is<BaseException>(exception) && is<Traceback>(traceback) &&
      !as<BaseException>(exception).traceback) {
    as<BaseException>(exception).traceback = as<Traceback>(traceback);
  }
  const std::string heading = fmt::format("Exception in thread {}:\n", TRY(to_str(thread, name)));
  TRY(write_text(thread, file, *make_str(heading + format_exception(thread, exception))));
  TRY(call_method(thread, file, "flush"_name));
  return {};
}

const Member functions[] = {
    function<&start>("start_new_thread(function, args, kwargs=?, /)",
                     "Call the function in a new thread, and return that thread's identity."),
    function<&allocate_lock>("allocate_lock()", "A new lock."),
    function<&set_sentinel>("_set_sentinel()", "A lock that is released when this thread ends."),
    function<&get_identity>("get_ident()", "The number that identifies this thread."),
    function<&get_native_identity>("get_native_id()", "The system's number for this thread."),
    function<&count_running>("_count()", "How many threads are running, besides the main one."),
    function<&always>("daemon_threads_allowed()", "Always True."),
    function<&always>("_is_main_interpreter()", "Always True."),
    function<&exit_thread>("exit()", "Raise SystemExit."),
    function<&interrupt_main>("interrupt_main(signum=2, /)", "Act as if the signal had arrived."),
    function<&stack_size>("stack_size(size=0, /)",
                          "Set the least stack size for new threads; return the old."),
    function<&report_failure>("_excepthook(args, /)", "Show the exception that ended a thread."),
    function<&start>("start_new(function, args, kwargs=?, /)",
                     "An old name for start_new_thread()."),
    function<&allocate_lock>("allocate()", "An old name for allocate_lock()."),
    function<&exit_thread>("exit_thread()", "An old name for exit()."),
};

Status populate(Thread&, Module& module) {
  add_lock_types(module);
  add_local_type(module);
  module.add(failure_type);
  module.add("error", RuntimeError);
  constexpr int64_t longest_wait = INT64_MAX / nanoseconds_per_second;
  module.add("TIMEOUT_MAX", make_float(longest_wait));
  return {};
}

}  // namespace
}  // namespace pyassay::modules::threading

namespace pyassay::modules {

extern const NativeModule thread_module{"_thread", "Threads, locks and thread-local data.",
                                        threading::functions, &threading::populate};

}  // namespace pyassay::modules
