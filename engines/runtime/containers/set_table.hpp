// The hash table of sets and frozensets. Programs print sets and so come to depend on their order:
// the probing and the growth here put every item where CPython would.
#pragma once

#include "runtime/containers/items.hpp"
#include "runtime/containers/set.hpp"

namespace pyassay::runtime {

struct SetEntry {
  // No hash has this value.
  static constexpr int64_t abandoned = -1;
  // Without a key: `abandoned`, or 0 for a place that has never been used.
  int64_t hash = 0;
  Value key;
};

// The places where a hash may be: a few neighbours, which share cache lines, and then a jump.
class SetProbe {
 public:
  PYASSAY_INLINE SetProbe(SetEntry* table, int64_t mask, int64_t hash)
      : table_(table),
        mask_(static_cast<uint64_t>(mask)),
        unused_bits_(static_cast<uint64_t>(hash)),
        start_(unused_bits_ & mask_) {
    begin_run();
  }

  PYASSAY_INLINE SetEntry& entry() const { return *entry_; }
  PYASSAY_INLINE bool is_at_end() const { return !entry().key && entry().hash == 0; }
  PYASSAY_INLINE void advance() {
    if (entry_++ != last_) [[likely]]
      return;
    unused_bits_ >>= 5;
    start_ = (start_ * 5 + 1 + unused_bits_) & mask_;
    begin_run();
  }

 private:
  PYASSAY_INLINE void begin_run() {
    entry_ = table_ + start_;
    last_ = start_ + neighbours <= mask_ ? entry_ + neighbours : entry_;
  }

  static constexpr uint64_t neighbours = 9;
  SetEntry* table_;
  uint64_t mask_;
  uint64_t unused_bits_;
  uint64_t start_;
  SetEntry* entry_ = nullptr;
  SetEntry* last_ = nullptr;
};

// Makes the places unused, whatever they held.
PYASSAY_INLINE void blank(SetEntry* table, int64_t size) {
  using Words = uint64_t __attribute__((vector_size(sizeof(SetEntry))));
  const Words unused{0, View::empty_bits};
  for (SetEntry* eight = table; eight != table + size; eight += 8) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) std::memcpy(static_cast<void*>(eight + i), &unused, sizeof unused);
  }
}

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
  // In a union, so that the destructor alone decides which keys to release. What it holds means
  // nothing while `table` is another.
  union {
    SetEntry small_table[smallest_table];
  };

  // Leaves the header for make() to fill in.
  Set() { blank(small_table, smallest_table); }
  ~Set();
  Set(const Set&) = delete;
  Set& operator=(const Set&) = delete;
  void trace(Tracer& tracer);

  int64_t size() const { return length; }
  // Bit n is set if the place at `first` + n has a key. `first` is a multiple of `run`.
  static constexpr int64_t run = 32;
  uint32_t keys_from(int64_t first) const;
  // As Dict::next.
  SetEntry* next(int64_t& position) const {
    for (int64_t at = position; at <= mask; ++at) {
      if (!table[at].key) continue;
      position = at + 1;
      return table + at;
    }
    return nullptr;
  }

  bool is_crowded(int64_t extra) const { return (used_places + extra) * 5 >= mask * 3; }

  // The key's entry, or else the place to add it. Null if that may take Python code to tell.
  PYASSAY_INLINE SetEntry* try_locate(View key, int64_t hash) const {
    // Most searches end at the first place, and need no probe.
    if (SetEntry& first = table[hash & mask]; first.key == key || (!first.key && first.hash == 0))
      return &first;
    SetEntry* reusable = nullptr;
    for (SetProbe probe(table, mask, hash);; probe.advance()) {
      SetEntry& entry = probe.entry();
      if (entry.hash == SetEntry::abandoned) {
        reusable = &entry;
      } else if (!entry.key) {
        return reusable != nullptr ? reusable : &entry;
      } else if (entry.hash == hash) {
        return entry.key == key || are_plainly_equal(key, entry.key) ? &entry : nullptr;
      }
    }
  }
  Result<SetEntry*> locate_by_comparing(Thread& thread, View key, int64_t hash);
  PYASSAY_INLINE Result<SetEntry*> locate(Thread& thread, View key, int64_t hash) {
    if (SetEntry* const entry = try_locate(key, hash)) [[likely]]
      return entry;
    return locate_by_comparing(thread, key, hash);
  }

  // The caller keeps `key` alive.
  PYASSAY_INLINE Result<bool> contains(Thread& thread, View key, int64_t hash) {
    return !TRY(locate(thread, key, hash))->key.empty();
  }
  PYASSAY_INLINE Status add(Thread& thread, View key, int64_t hash) {
    SetEntry& entry = *TRY(locate(thread, key, hash));
    return entry.key ? Status{} : fill(thread, entry, key, hash);
  }
  PYASSAY_INLINE Result<bool> discard(Thread& thread, View key, int64_t hash) {
    SetEntry& entry = *TRY(locate(thread, key, hash));
    return entry.key && take(entry);
  }
  // These two take what locate() has just given.
  PYASSAY_INLINE Status fill(Thread& thread, SetEntry& place, View key, int64_t hash) {
    const bool is_reused = place.hash == SetEntry::abandoned;
    place.hash = hash;
    place.key.initialize(key);
    ++length;
    if (is_reused) return {};
    ++used_places;
    return is_crowded(0) ? grow_after_adding(thread, place) : Status{};
  }
  PYASSAY_INLINE Value take(SetEntry& entry) {
    entry.hash = SetEntry::abandoned;
    --length;
    return std::move(entry.key);
  }
  Status grow_after_adding(Thread& thread, SetEntry& added);

  Status update(Thread& thread, View iterable);
  // Needs a set that is not empty.
  Value pop();
  void clear();
  void swap_contents(Set& other);
  // Rebuilds the table if many of its places are abandoned.
  Status tidy(Thread& thread);

 private:
  // update(), for anything but a set.
  Status add_items(Thread& thread, View iterable);
};

// Goes through the entries that have keys, with no guessing at which places are empty. It is safe
// under mutation, but an entry is good only until the set changes.
class SetCursor {
 public:
  PYASSAY_INLINE explicit SetCursor(const Set& set) : set_(set), ahead_(set.keys_from(0)) {}

  // Null at the end.
  PYASSAY_INLINE const SetEntry* next() {
    for (;;) {
      while (ahead_ == 0) {
        first_ += Set::run;
        if (first_ > set_.mask) return nullptr;
        ahead_ = set_.keys_from(first_);
      }
      const int64_t position = first_ + std::countr_zero(ahead_);
      ahead_ &= ahead_ - 1;
      if (position <= set_.mask && set_.table[position].key) [[likely]]
        return set_.table + position;
    }
  }

 private:
  const Set& set_;
  int64_t first_ = 0;
  uint32_t ahead_;
};

// For set or frozenset itself.
PYASSAY_INLINE Ref<Set> make_empty_set(Type& type) {
  return construct_in<Set>(allocate(sizeof(Set)), type, false);
}

inline Set* try_as_exact_set(View value) {
  const Type& type = type_of(value);
  return &type == &set_type || &type == &frozenset_type ? &as<Set>(value) : nullptr;
}
inline Set* try_as_set(View value) {
  if (Set* const exact = try_as_exact_set(value)) return exact;
  return type_of(value).has(type_flag::heap) && is_any_set(value) ? &as<Set>(value) : nullptr;
}

// Filled from `iterable` unless that is empty.
Result<Ref<Set>> make_set_as(Thread& thread, Type& type, View iterable = {});

}  // namespace pyassay::runtime
