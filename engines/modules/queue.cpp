// _queue: the queue that a finalizer or a signal handler may put into.
// https://docs.python.org/3.12/library/queue.html#simplequeue-objects
#include <deque>

#include "modules/time/duration.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/threads/lock.hpp"

namespace pyassay::modules {
namespace {

constexpr ExceptionClass<"_queue.Empty"> empty_error;

struct SimpleQueue : Object {
  static Type type;
  std::deque<Value> items = {};
  // A thread that finds no item waits for this, and anyone who leaves an item releases it.
  Lock arrival = {};

  void trace(Tracer& tracer) {
    for (Value& item : items) tracer(item);
  }
  void announce_any_item() {
    if (!items.empty() && arrival.is_locked()) arrival.release();
  }
};

Result<Ref<SimpleQueue>> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (type.lookup("__init__"_name) == object_type.lookup("__init__"_name)) {
    if (arguments.count > 0)
      return thread.raise(TypeError, "SimpleQueue() takes no positional arguments");
    if (arguments.keyword_count() > 0)
      return thread.raise(TypeError, "SimpleQueue() takes no keyword arguments");
  }
  return make_as<SimpleQueue>(type);
}

void put_at_once(Thread&, SimpleQueue& self, View item) {
  self.items.emplace_back(item);
  self.announce_any_item();
}

void put(Thread& thread, SimpleQueue& self, View item, View, View) {
  put_at_once(thread, self, item);
}

Result<Value> get(Thread& thread, SimpleQueue& self, bool blocks, View timeout) {
  int64_t nanoseconds = blocks ? Lock::forever : 0;
  if (blocks && !timeout.is_none()) {
    nanoseconds = TRY(to_nanoseconds(thread, timeout));
    if (nanoseconds < 0) return thread.raise(ValueError, "'timeout' must be a non-negative number");
  }
  for (Deadline deadline(self.items.empty() ? nanoseconds : Lock::forever); self.items.empty();) {
    const timespec* const left = deadline.remaining();
    if (!TRY(self.arrival.acquire(thread, left != nullptr ? nanoseconds_of(*left) : Lock::forever)))
      return thread.raise_with(*empty_error);
  }
  Value item = std::move(self.items.front());
  self.items.pop_front();
  self.announce_any_item();
  return item;
}

Result<Value> get_at_once(Thread& thread, SimpleQueue& self) {
  return get(thread, self, false, None);
}
bool is_empty(Thread&, SimpleQueue& self) { return self.items.empty(); }
int64_t count_items(Thread&, SimpleQueue& self) { return std::ssize(self.items); }

const Member members[] = {
    slot<Slot::New, &create>(),
    method<&put>("put(item, block=True, timeout=None)", "Add an item. This never waits."),
    method<&put_at_once>("put_nowait(item)", "Add an item."),
    method<&get>("get(block=True, timeout=None)",
                 "Remove and return the oldest item, or raise Empty if none comes in time."),
    method<&get_at_once>("get_nowait()", "Remove and return the oldest item, or raise Empty."),
    method<&is_empty>("empty()", "Whether there are no items just now."),
    method<&count_items>("qsize()", "How many items there are just now."),
    class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint for such a queue."),
};

Type SimpleQueue::type{layout_of<SimpleQueue>,
                       "_queue.SimpleQueue",
                       members,
                       {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                        .doc = "A first-in, first-out queue of any length."}};

Status populate(Thread& thread, Module& module) {
  module.add(SimpleQueue::type);
  return empty_error.add_to(thread, module, Exception);
}

}  // namespace

extern const NativeModule queue_module{"_queue", "A simple queue between threads.", {}, &populate};

}  // namespace pyassay::modules
