// Weak references, as freeing and collecting need them. They are kept in a side table, for objects
// whose header says Object::weakly_referenced.
#pragma once

#include <vector>

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

// weakref.ref(object, callback)
Result<Value> make_weak_reference(Thread& thread, View object, View callback = {});
// The borrowed referent of a reference or proxy, or empty if it is dead.
View referent_of(View weak_reference);

// Kills the references to `object`, clears its flag, and appends those that have a callback.
void clear_weak_references(Object& object, std::vector<Value>& with_callbacks);
// Keeps any pending exception, and reports a failure as unraisable.
void run_weak_reference_callback(Thread& thread, View weak_reference);
// If `object` is itself a reference or proxy, kills it without running its callback.
void disarm_if_weak_reference(Object& object);
// Whether a callback waits for the end of an object that the collector cannot see.
bool is_any_untracked_object_watched();
// Whether one waits for the end of any object.
bool is_any_object_watched();

}  // namespace pyassay::runtime
