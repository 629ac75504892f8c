// threading.Lock and threading.RLock.
#include "modules/thread/thread.hpp"
#include "modules/time/duration.hpp"
#include "runtime/numbers/int.hpp"

namespace pyassay::modules::threading {
namespace {

Result<int64_t> waiting_time(Thread& thread, bool blocking, View timeout) {
  if (timeout == View::small(-1)) return blocking ? Lock::forever : 0;
  const int64_t nanoseconds = TRY(to_nanoseconds(thread, timeout));
  const bool is_given = nanoseconds != -nanoseconds_per_second;
  if (is_given && !blocking)
    return thread.raise(ValueError, "can't specify a timeout for a non-blocking call");
  if (is_given && nanoseconds < 0)
    return thread.raise(ValueError, "timeout value must be positive");
  return blocking ? nanoseconds : 0;
}

template <class Self>
Result<bool> enter(Thread& thread, Self& self, bool blocking, View timeout) {
  return self.lock.acquire(thread, TRY(waiting_time(thread, blocking, timeout)));
}

// A signal that came during the wait is handled here, as in CPython. At the next call it could be
// in the `finally` that was meant to cope with it.
template <class Self>
Result<bool> acquire(Thread& thread, Self& self, bool blocking, View timeout) {
  const bool is_taken = TRY(enter(thread, self, blocking, timeout));
  TRY(thread.poll());
  return is_taken;
}

template <class Self>
void reset(Thread&, Self& self) {
  self.lock = {};
}

Status release_lock(Thread& thread, LockObject& self) {
  if (!self.lock.is_locked()) return thread.raise(RuntimeError, "release unlocked lock");
  self.lock.release();
  return {};
}

Status leave_lock(Thread& thread, LockObject& self, Views) { return release_lock(thread, self); }
bool is_locked(Thread&, LockObject& self) { return self.lock.is_locked(); }

std::string describe_lock(Thread&, LockObject& self) {
  return fmt::format("<{}locked _thread.lock object at {:#x}>", self.lock.is_locked() ? "" : "un",
                     View(self).bits());
}

const Member lock_members[] = {
    slot<Slot::Repr, &describe_lock>(),
    method<&acquire<LockObject>>("acquire(blocking=True, timeout=-1)",
                                 "Take the lock, and say whether that worked."),
    method<&enter<LockObject>>("__enter__(blocking=True, timeout=-1)", "Take the lock."),
    method<&release_lock>("release()", "Give the lock up."),
    method<&leave_lock>("__exit__(*args)", "Give the lock up."),
    method<&is_locked>("locked()", "Whether the lock is taken."),
    method<&acquire<LockObject>>("acquire_lock(blocking=True, timeout=-1)",
                                 "An old name for acquire()."),
    method<&release_lock>("release_lock()", "An old name for release()."),
    method<&is_locked>("locked_lock()", "An old name for locked()."),
    method<&reset<LockObject>>("_at_fork_reinit()", "Unlock it, in the child of a fork."),
};

struct RecursiveLockObject : Object {
  static Type type;
  RecursiveLock lock = {};
};

Ref<RecursiveLockObject> create_recursive(Thread&, Type& type, const Arguments&) {
  return make_as<RecursiveLockObject>(type);
}

Failure raise_not_held(Thread& thread) {
  return thread.raise(RuntimeError, "cannot release un-acquired lock");
}

Status release_once(Thread& thread, RecursiveLockObject& self) {
  if (!self.lock.is_owned_by(thread)) return raise_not_held(thread);
  self.lock.release();
  return {};
}

Result<Ref<Tuple>> release_all(Thread& thread, RecursiveLockObject& self) {
  if (self.lock.depth == 0) return raise_not_held(thread);
  Ref<Tuple> state =
      make_tuple({make_int(std::exchange(self.lock.depth, 1)), make_unsigned_int(self.lock.owner)});
  self.lock.release();
  return state;
}

Status restore(Thread& thread, RecursiveLockObject& self, View state) {
  const int64_t depth = TRY(to_int64(thread, TRY(get_item(thread, state, View::small(0)))));
  const int64_t owner = TRY(to_int64(thread, TRY(get_item(thread, state, View::small(1)))));
  self.lock.lock.acquire_whatever_happens(thread);
  self.lock.owner = owner;
  self.lock.depth = depth;
  return {};
}

Status leave_recursive(Thread& thread, RecursiveLockObject& self, Views) {
  return release_once(thread, self);
}
bool is_owned(Thread& thread, RecursiveLockObject& self) { return self.lock.is_owned_by(thread); }
int64_t get_depth(Thread& thread, RecursiveLockObject& self) {
  return is_owned(thread, self) ? self.lock.depth : 0;
}

std::string describe_recursive(Thread&, RecursiveLockObject& self) {
  return fmt::format("<{}locked {} object owner={} count={} at {:#x}>",
                     self.lock.depth > 0 ? "" : "un", type_name(self), self.lock.owner,
                     self.lock.depth, View(self).bits());
}

const Member recursive_members[] = {
    slot<Slot::New, &create_recursive>(),
    slot<Slot::Repr, &describe_recursive>(),
    method<&acquire<RecursiveLockObject>>("acquire(blocking=True, timeout=-1)",
                                          "Take the lock once more, and say whether that worked."),
    method<&enter<RecursiveLockObject>>("__enter__(blocking=True, timeout=-1)",
                                        "Take the lock once more."),
    method<&release_once>("release()", "Undo one acquire()."),
    method<&leave_recursive>("__exit__(*args)", "Undo one acquire()."),
    method<&is_owned>("_is_owned()", "Whether this thread holds the lock."),
    method<&get_depth>("_recursion_count()", "How many times it holds it."),
    method<&release_all>("_release_save()", "Give the lock up wholly, for threading.Condition."),
    method<&restore>("_acquire_restore(state, /)", "Undo _release_save()."),
    method<&reset<RecursiveLockObject>>("_at_fork_reinit()", "Unlock it, in the child of a fork."),
};

Type RecursiveLockObject::type{layout_of<RecursiveLockObject>,
                               "_thread.RLock",
                               recursive_members,
                               {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                                .doc = "A lock that its owner may take again."}};

}  // namespace

Type LockObject::type{layout_of<LockObject>,
                      "_thread.lock",
                      lock_members,
                      {.flags = type_flag::weak_referenceable, .doc = "A lock that has no owner."}};

void add_lock_types(Module& module) {
  module.add("LockType", LockObject::type);
  module.add(RecursiveLockObject::type);
}

}  // namespace pyassay::modules::threading
