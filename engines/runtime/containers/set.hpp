// Making and reading sets and frozensets without knowing their table.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

extern Type set_type, frozenset_type;

inline bool is_any_set(View value) {
  return is_instance_of(value, set_type) || is_instance_of(value, frozenset_type);
}

// Filled from `iterable` unless that is empty.
Result<Value> make_set(Thread& thread, View iterable = {});
Result<Value> make_frozenset(Thread& thread, View iterable = {});

// These need is_any_set(set); a frozenset may be added to only while it is being built.
Status set_add(Thread& thread, View set, View item);
Status set_update(Thread& thread, View set, View iterable);
Result<bool> set_contains(Thread& thread, View set, View item);
Result<bool> set_discard(Thread& thread, View set, View item);
int64_t set_size(View set);
// The item at or after `position`, which it advances; empty at the end.
View set_next(View set, int64_t& position);

}  // namespace pyassay::runtime
