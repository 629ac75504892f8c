// Destroying objects: finalizers, weak references and the limit on nesting.
#include "runtime/core/allocation.hpp"

#include <vector>

#include "runtime/core/quiet.hpp"
#include "runtime/core/watcher.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/objects/weak_references.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

namespace {

std::vector<Object*>& postponed() {
  return current_thread().state.once([] { return std::vector<Object*>(); });
}

// Returns false if the finalizer stored a new reference to the object.
bool stays_dead_after_finalizer(Object* object) {
  object->references = 1;
  finalize(current_thread(), *object);
  return --object->references == 0;
}

// A native finalizer, such as a generator's, releases objects as a destructor does, so it too nests
// only so deep.
bool stays_dead_after_native_finalizer(Object* object) {
  Teardown& teardown = current_thread().teardown;
  if (teardown.depth >= Teardown::deepest) {
    object->references = 1;
    postpone_destruction(object);
    return false;
  }
  ++teardown.depth;
  const bool stays_dead = stays_dead_after_finalizer(object);
  // For a dead object, the teardown that follows does this.
  if (--teardown.depth == 0 && teardown.has_postponed && !stays_dead) destroy_postponed();
  return stays_dead;
}

void notify_weak_references(Object& object) {
  std::vector<Value> with_callbacks;
  clear_weak_references(object, with_callbacks);
  for (const Value& reference : with_callbacks) {
    run_weak_reference_callback(current_thread(), reference);
  }
}

}  // namespace

void destroy(Object* object) { object->actual_type->destroy_instance(object); }

void adopt_into_class(Object* object) {
  Type& type = *object->actual_type;
  retain(&type);
  for (auto offset = -static_cast<int32_t>(type.prefix_size); offset < 0; offset += sizeof(Value)) {
    prefix_value(*object, offset).initialize(Value());
  }
  track(object);
}

void postpone_destruction(Object* object) {
  postponed().push_back(object);
  current_thread().teardown.has_postponed = true;
}

void destroy_postponed() {
  Teardown& teardown = current_thread().teardown;
  ++teardown.depth;
  while (!postponed().empty()) {
    Object* const object = postponed().back();
    postponed().pop_back();
    // One that waits for its finalizer has been kept alive.
    object->references != 0 ? release(object) : destroy(object);
  }
  teardown.has_postponed = false;
  --teardown.depth;
}

void finalize(Thread& thread, Object& object) {
  const auto finalizer = object.actual_type->slot<Slot::Finalize>();
  if (finalizer == nullptr || (object.collector_word & Object::finalized) != 0) return;
  object.collector_word |= Object::finalized;
  Ref<BaseException> pending = thread.take_exception();
  if (finalizer(thread, object).failed()) {
    Type& type = *object.actual_type;
    const Value method = type.has(type_flag::heap) ? type.lookup("__del__"_name) : View();
    report_unraisable(thread, method ? static_cast<View>(method) : View(object));
  }
  thread.pending_exception = std::move(pending);
}

void destroy_generally(Object* object) {
  const bool has_finalizer = object->actual_type->slot(Slot::Finalize) &&
                             (object->collector_word & Object::finalized) == 0;
  if (current_thread().is_quiet &&
      (has_finalizer || (object->collector_word & Object::announces_death) != 0)) {
    object->references = 1;
    return defer([object] { release(object); });
  }
  if ((object->collector_word & Object::watched) != 0) {
    // Revealing frames may give it references.
    object->references = 1;
    announce(*object, Change::Death);
    if (--object->references != 0) return;
  }
  if (has_finalizer) {
    const bool is_native = !object->actual_type->has(type_flag::heap);
    if (!(is_native ? stays_dead_after_native_finalizer : stays_dead_after_finalizer)(object))
      return;
  }
  untrack(object);
  if ((object->collector_word & Object::weakly_referenced) != 0) notify_weak_references(*object);
  tear_down(object, [object] {
    Type& type = *object->actual_type;
    const auto prefix = static_cast<int32_t>(type.prefix_size);
    for (int32_t offset = 0; offset > -prefix;) {
      offset -= sizeof(Value);
      release(prefix_value(*object, offset));
    }
    const size_t size = type.layout->destruct(object);
    deallocate(reinterpret_cast<char*>(object) - prefix, size + prefix);
    if (type.has(type_flag::heap)) release(&type);
  });
}

}  // namespace pyassay::runtime
