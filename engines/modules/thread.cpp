// _thread: locks and thread-local data for an interpreter that has one thread.
// https://docs.python.org/3.12/library/_thread.html
#include <unistd.h>

#include "modules/time/duration.hpp"
#include "runtime/system/signals.hpp"
#include "runtime/system/startup.hpp"

namespace pyassay::modules {
namespace {

// Negative for no limit.
Result<int64_t> waiting_time(Thread& thread, bool blocking, View timeout) {
  if (timeout == View::small(-1)) return blocking ? -1 : 0;
  const int64_t nanoseconds = TRY(to_nanoseconds(thread, timeout));
  const bool is_given = nanoseconds != -nanoseconds_per_second;
  if (is_given && !blocking)
    return thread.raise(ValueError, "can't specify a timeout for a non-blocking call");
  if (is_given && nanoseconds < 0)
    return thread.raise(ValueError, "timeout value must be positive");
  return blocking ? nanoseconds : 0;
}

struct Lock : Object {
  static Type type;
  bool is_locked = false;
};

// Only a signal handler can release the lock meanwhile.
Result<bool> acquire(Thread& thread, Lock& self, bool blocking, View timeout) {
  const int64_t nanoseconds = TRY(waiting_time(thread, blocking, timeout));
  if (self.is_locked) {
    for (Deadline deadline(nanoseconds); self.is_locked && !deadline.has_passed();)
      TRY(deadline.sleep(thread));
  }
  return !std::exchange(self.is_locked, true);
}

Status release_lock(Thread& thread, Lock& self) {
  if (!std::exchange(self.is_locked, false))
    return thread.raise(RuntimeError, "release unlocked lock");
  return {};
}

Status leave_lock(Thread& thread, Lock& self, Views) { return release_lock(thread, self); }
bool is_locked(Thread&, Lock& self) { return self.is_locked; }
void reset_lock(Thread&, Lock& self) { self.is_locked = false; }

std::string describe_lock(Thread&, Lock& self) {
  return fmt::format("<{}locked _thread.lock object at {:#x}>", self.is_locked ? "" : "un",
                     View(self).bits());
}

const Member lock_members[] = {
    slot<Slot::Repr, &describe_lock>(),
    method<&acquire>("acquire(blocking=True, timeout=-1)",
                     "Take the lock, and say whether that worked."),
    method<&acquire>("__enter__(blocking=True, timeout=-1)", "Take the lock."),
    method<&release_lock>("release()", "Give the lock up."),
    method<&leave_lock>("__exit__(*args)", "Give the lock up."),
    method<&is_locked>("locked()", "Whether the lock is taken."),
    method<&reset_lock>("_at_fork_reinit()", "Unlock it, in the child of a fork."),
};

Type Lock::type{layout_of<Lock>,
                "_thread.lock",
                lock_members,
                {.flags = type_flag::weak_referenceable, .doc = "A lock that has no owner."}};

struct RecursiveLock : Object {
  static Type type;
  int64_t depth = 0;
  int64_t owner() const { return depth > 0 ? main_thread_identity : 0; }
};

Ref<RecursiveLock> create_recursive(Thread&, Type& type, const Arguments&) {
  return make_as<RecursiveLock>(type);
}

Result<bool> deepen(Thread& thread, RecursiveLock& self, bool blocking, View timeout) {
  TRY(waiting_time(thread, blocking, timeout));
  ++self.depth;
  return true;
}

Status require_held(Thread& thread, RecursiveLock& self) {
  return self.depth > 0 ? Status{} : thread.raise(RuntimeError, "cannot release un-acquired lock");
}

Status release_once(Thread& thread, RecursiveLock& self) {
  TRY(require_held(thread, self));
  --self.depth;
  return {};
}

Result<Ref<Tuple>> release_all(Thread& thread, RecursiveLock& self) {
  TRY(require_held(thread, self));
  return make_tuple({make_int(std::exchange(self.depth, 0)), make_int(main_thread_identity)});
}

Status restore_depth(Thread& thread, RecursiveLock& self, View state) {
  self.depth = TRY(to_int32(thread, TRY(get_item(thread, state, View::small(0)))));
  return {};
}

Status leave_recursive(Thread& thread, RecursiveLock& self, Views) {
  return release_once(thread, self);
}
bool is_owned(Thread&, RecursiveLock& self) { return self.depth > 0; }
int64_t get_depth(Thread&, RecursiveLock& self) { return self.depth; }
void reset_recursive(Thread&, RecursiveLock& self) { self.depth = 0; }

std::string describe_recursive(Thread&, RecursiveLock& self) {
  return fmt::format("<{}locked {} object owner={} count={} at {:#x}>", self.depth > 0 ? "" : "un",
                     type_name(self), self.owner(), self.depth, View(self).bits());
}

const Member recursive_members[] = {
    slot<Slot::New, &create_recursive>(),
    slot<Slot::Repr, &describe_recursive>(),
    method<&deepen>("acquire(blocking=True, timeout=-1)", "Take the lock once more."),
    method<&deepen>("__enter__(blocking=True, timeout=-1)", "Take the lock once more."),
    method<&release_once>("release()", "Undo one acquire()."),
    method<&leave_recursive>("__exit__(*args)", "Undo one acquire()."),
    method<&is_owned>("_is_owned()", "Whether this thread holds the lock."),
    method<&get_depth>("_recursion_count()", "How many times it holds it."),
    method<&release_all>("_release_save()", "Give the lock up wholly, for threading.Condition."),
    method<&restore_depth>("_acquire_restore(state, /)", "Undo _release_save()."),
    method<&reset_recursive>("_at_fork_reinit()", "Unlock it, in the child of a fork."),
};

Type RecursiveLock::type{layout_of<RecursiveLock>,
                         "_thread.RLock",
                         recursive_members,
                         {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                          .doc = "A lock that its owner may take again."}};

struct Local : Object {
  static Type type;
  Ref<Dict> dict = make_dict();
  void trace(Tracer& tracer) { tracer(dict); }
};

Result<Ref<Local>> create_local(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.count + arguments.keyword_count() > 0 &&
      type.lookup("__init__"_name) == object_type.lookup("__init__"_name)) {
    return thread.raise(TypeError, "Initialization arguments are not supported");
  }
  return make_as<Local>(type);
}

const Member local_members[] = {slot<Slot::New, &create_local>(), field<&Local::dict>("__dict__")};

Type Local::type{layout_of<Local>,
                 "_thread._local",
                 local_members,
                 {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                  .doc = "Attributes that each thread has for itself.",
                  .dict_offset = dict_offset_of(&Local::dict)}};

Ref<Lock> allocate_lock(Thread&) { return make<Lock>(); }

Status refuse_thread(Thread& thread, View, View, View) {
  return thread.raise(RuntimeError,
                      "can't start new thread: pyassay's engines run only one thread");
}

template <auto value>
auto constant(Thread&) {
  return value;
}

int get_native_identity(Thread&) { return getpid(); }
Status exit_thread(Thread& thread) { return thread.raise_with(SystemExit); }

Status interrupt_main(Thread& thread, int number) {
  if (number < 1 || number >= NSIG) return thread.raise(ValueError, "signal number out of range");
  note_signal(number);
  return thread.poll();
}

Result<int64_t> stack_size(Thread& thread, int64_t size) {
  int64_t& chosen = interpreter.state.once([] { return int64_t{0}; });
  constexpr int64_t smallest = 0x8000;
  if (size < 0) return thread.raise(ValueError, "size must be 0 or a positive value");
  if (size != 0 && size < smallest)
    return thread.raise(ValueError, "size not valid: {} bytes", size);
  return std::exchange(chosen, size);
}

const Member functions[] = {
    function<&allocate_lock>("allocate_lock()", "A new lock."),
    function<&allocate_lock>("_set_sentinel()",
                             "A lock that would be released when the thread ends."),
    function<&refuse_thread>("start_new_thread(function, args, kwargs=?, /)",
                             "Raise RuntimeError."),
    function<&constant<main_thread_identity>>("get_ident()",
                                              "The number that identifies this thread."),
    function<&get_native_identity>("get_native_id()", "The system's number for this thread."),
    function<&constant<0>>("_count()", "How many other threads there are."),
    function<&constant<true>>("daemon_threads_allowed()", "Always True."),
    function<&constant<true>>("_is_main_interpreter()", "Always True."),
    function<&exit_thread>("exit()", "Raise SystemExit."),
    function<&interrupt_main>("interrupt_main(signum=2, /)", "Act as if the signal had arrived."),
    function<&stack_size>("stack_size(size=0, /)",
                          "Set the stack size for new threads; return the old."),
};

Status populate(Thread&, Module& module) {
  module.add("LockType", Lock::type);
  module.add(RecursiveLock::type);
  module.add(Local::type);
  module.add("error", RuntimeError);
  constexpr int64_t longest_wait = INT64_MAX / nanoseconds_per_second;
  module.add("TIMEOUT_MAX", make_float(longest_wait));
  return {};
}

}  // namespace

extern const NativeModule thread_module{"_thread", "Locks and thread-local data.", functions,
                                        &populate};

}  // namespace pyassay::modules
