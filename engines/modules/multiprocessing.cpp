// _multiprocessing and _posixshmem: the semaphores and the memory that processes share.
// https://docs.python.org/3.12/library/multiprocessing.html#synchronization-primitives
#include <fcntl.h>
#include <semaphore.h>
#include <sys/mman.h>

#include <algorithm>
#include <climits>

#include "modules/time/duration.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

// The library's numbers.
constexpr int recursive_kind = 0, counting_kind = 1;

struct Semaphore : Object {
  static Type type;
  sem_t* handle;
  int kind;
  int largest_value;
  // Empty once the name has been removed from the system.
  Value name;
  // Acquisitions less releases in this process, and the thread that acquired it last.
  int count = 0;
  uint64_t taker = 0;

  Semaphore(sem_t* opened, int chosen_kind, int largest, Value known_as)
      : handle(opened), kind(chosen_kind), largest_value(largest), name(std::move(known_as)) {}
  ~Semaphore() { sem_close(handle); }
};

Result<Ref<Semaphore>> create(Thread& thread, Type& type, int kind, int value, int largest,
                              const std::string& name, bool unlinks) {
  if (kind != recursive_kind && kind != counting_kind)
    return thread.raise(ValueError, "unrecognized kind");
  sem_t* const handle = sem_open(name.c_str(), O_CREAT | O_EXCL, 0600, value);
  if (handle == SEM_FAILED) return raise_os_error(thread, errno);
  Ref<Semaphore> made =
      make_as<Semaphore>(type, handle, kind, largest, unlinks ? Value() : Value(make_str(name)));
  if (unlinks) TRY(check(thread, sem_unlink(name.c_str())));
  return made;
}

// A handle means nothing in the process that it was pickled for, so only the name is of use.
Result<Ref<Semaphore>> reopen(Thread& thread, Type& type, View, int kind, int largest,
                              const std::string& name) {
  sem_t* const handle = sem_open(name.c_str(), 0);
  if (handle == SEM_FAILED) return raise_os_error(thread, errno);
  return make_as<Semaphore>(type, handle, kind, largest, make_str(name));
}

bool is_mine(Thread& thread, Semaphore& self) {
  return self.count > 0 && self.taker == thread.identity;
}

Result<bool> wait_for(Thread& thread, sem_t* handle, std::optional<double> seconds) {
  constexpr double longest = 1e9;
  const Deadline deadline(
      seconds ? static_cast<int64_t>((*seconds > 0 ? std::min(*seconds, longest) : 0) * 1e9) : -1);
  const timespec end = deadline.end();
  const Result<int64_t> outcome = blocking(thread, [&] {
    return seconds ? sem_clockwait(handle, CLOCK_MONOTONIC, &end) : sem_wait(handle);
  });
  if (outcome.failed() && !deadline.has_passed()) return Failure{};
  if (outcome.failed() && !thread.catch_exception(TimeoutError)) return Failure{};
  return !outcome.failed();
}

Result<bool> acquire(Thread& thread, Semaphore& self, bool blocks, std::optional<double> seconds) {
  const bool is_deeper = self.kind == recursive_kind && is_mine(thread, self);
  if (!is_deeper && sem_trywait(self.handle) != 0 &&
      !(blocks && TRY(wait_for(thread, self.handle, seconds)))) {
    return false;
  }
  ++self.count;
  self.taker = thread.identity;
  return true;
}

Result<int> get_value(Thread& thread, Semaphore& self) {
  int value = 0;
  TRY(check(thread, sem_getvalue(self.handle, &value)));
  return std::max(value, 0);
}

Status release_one(Thread& thread, Semaphore& self) {
  if (self.kind == recursive_kind && !is_mine(thread, self))
    return thread.raise(AssertionError, "attempt to release recursive lock not owned by thread");
  if (self.kind != recursive_kind && TRY(get_value(thread, self)) >= self.largest_value)
    return thread.raise(ValueError, "semaphore or lock released too many times");
  if (self.kind != recursive_kind || self.count == 1) TRY(check(thread, sem_post(self.handle)));
  --self.count;
  return {};
}

Result<bool> enter(Thread& thread, Semaphore& self) { return acquire(thread, self, true, {}); }
Status leave(Thread& thread, Semaphore& self, Views) { return release_one(thread, self); }
Result<bool> is_zero(Thread& thread, Semaphore& self) { return TRY(get_value(thread, self)) == 0; }
int get_count(Thread&, Semaphore& self) { return self.count; }
void reset_count(Thread&, Semaphore& self) { self.count = 0; }
int64_t get_handle(Thread&, Semaphore& self) { return reinterpret_cast<intptr_t>(self.handle); }

const Member members[] = {
    constructor<&create, "SemLock(kind, value, maxvalue, name, unlink)">(),
    method<&acquire>("acquire(block=True, timeout=None)", "Take it, and say whether that worked."),
    method<&release_one>("release()", "Give it up."),
    method<&enter>("__enter__()", "Take it."),
    method<&leave>("__exit__(*args)", "Give it up."),
    method<&get_count>("_count()", "How many times this process holds it."),
    method<&is_mine>("_is_mine()", "Whether this thread holds it."),
    method<&get_value>("_get_value()", "The semaphore's value."),
    method<&is_zero>("_is_zero()", "Whether taking it would mean waiting."),
    method<&reset_count>("_after_fork()", "Forget what the parent process held."),
    class_method<&reopen>("_rebuild(handle, kind, maxvalue, name, /)",
                          "Open the semaphore of another process."),
    attribute<&get_handle>("handle"),
    field<&Semaphore::kind>("kind"),
    field<&Semaphore::largest_value>("maxvalue"),
    field<&Semaphore::name>("name"),
};

Type Semaphore::type{layout_of<Semaphore>,
                     "_multiprocessing.SemLock",
                     members,
                     {.flags = type_flag::subclassable,
                      .doc = "A semaphore or a recursive lock that processes share."}};

Status remove_semaphore(Thread& thread, const std::string& name) {
  return check(thread, sem_unlink(name.c_str()));
}

const Member semaphore_functions[] = {
    function<&remove_semaphore>("sem_unlink(name, /)", "Remove a semaphore's name.")};

Status populate(Thread&, Module& module) {
  module.add(Semaphore::type);
  Semaphore::type.dict().set("SEM_VALUE_MAX"_name, make_int(SEM_VALUE_MAX));
  module.add("flags", make_dict());
  return {};
}

Result<int64_t> open_memory(Thread& thread, Str& path, int flags, int mode) {
  const std::string name = TRY(to_system_text(thread, path));
  return blocking(thread, [&] { return shm_open(name.c_str(), flags, mode); }, path);
}

Status remove_memory(Thread& thread, Str& path) {
  const std::string name = TRY(to_system_text(thread, path));
  return check(thread, shm_unlink(name.c_str()), path);
}

const Member memory_functions[] = {
    function<&open_memory>("shm_open(path, flags, mode=511)",
                           "Open shared memory, and return its descriptor."),
    function<&remove_memory>("shm_unlink(path)", "Remove the name of shared memory."),
};

}  // namespace

extern const NativeModule multiprocessing_module{
    "_multiprocessing", "Semaphores that processes share.", semaphore_functions, &populate};
extern const NativeModule shared_memory_module{"_posixshmem", "Memory that processes share.",
                                               memory_functions};

}  // namespace pyassay::modules
