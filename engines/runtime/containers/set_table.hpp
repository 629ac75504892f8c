// The hash table of sets and frozensets. Programs print sets and so come to depend on their order:
// the probing and the growth here put every item where CPython would.
#pragma once

#include "runtime/containers/set.hpp"

namespace pyassay::runtime {

struct SetEntry {
  // No hash has this value.
  static constexpr int64_t abandoned = -1;
  // Without a key: `abandoned`, or 0 for a place that has never been used.
  int64_t hash = 0;
  Value key;
};

struct Set : Object {
  static constexpr int64_t smallest_table = 8;

  SetEntry* table = small_table;
  int64_t mask = smallest_table - 1;
  int64_t length = 0;
  // Items and abandoned places.
  int64_t used_places = 0;
  // Where pop() goes on looking.
  int64_t pop_position = 0;
  // A frozenset's; -1 until computed.
  int64_t cached_hash = -1;
  SetEntry small_table[smallest_table];

  Set() {}  // NOLINT(modernize-use-equals-default): leaves the header for make() to fill in.
  ~Set();
  Set(const Set&) = delete;
  Set& operator=(const Set&) = delete;
  void trace(Tracer& tracer);

  int64_t size() const { return length; }
  // As Dict::next.
  SetEntry* next(int64_t& position) const {
    while (position <= mask) {
      if (SetEntry& entry = table[position++]; entry.key) return &entry;
    }
    return nullptr;
  }

  // The caller keeps `key` alive.
  Result<bool> contains(Thread& thread, View key, int64_t hash);
  Status add(Thread& thread, View key, int64_t hash);
  Result<bool> discard(Thread& thread, View key, int64_t hash);
  Status update(Thread& thread, View iterable);
  // Needs a set that is not empty.
  Value pop();
  void clear();
  void swap_contents(Set& other);
  // Rebuilds the table if many of its places are abandoned.
  Status tidy(Thread& thread);
};

inline Set* try_as_set(View value) { return is_any_set(value) ? &as<Set>(value) : nullptr; }
inline Set* try_as_exact_set(View value) {
  const Type& type = type_of(value);
  return &type == &set_type || &type == &frozenset_type ? &as<Set>(value) : nullptr;
}

// Filled from `iterable` unless that is empty.
Result<Ref<Set>> make_set_as(Thread& thread, Type& type, View iterable = {});

}  // namespace pyassay::runtime
