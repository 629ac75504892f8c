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
        start_(unused_bits_ & mask_),
        position_(start_) {}

  PYASSAY_INLINE SetEntry& entry() const { return table_[position_]; }
  PYASSAY_INLINE bool is_at_end() const { return !entry().key && entry().hash == 0; }
  PYASSAY_INLINE void advance() {
    if (start_ + neighbours <= mask_ && position_++ < start_ + neighbours) return;
    unused_bits_ >>= 5;
    position_ = start_ = (start_ * 5 + 1 + unused_bits_) & mask_;
  }

 private:
  static constexpr uint64_t neighbours = 9;
  SetEntry* table_;
  uint64_t mask_;
  uint64_t unused_bits_;
  uint64_t start_;
  uint64_t position_;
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
  // In a union, so that the destructor alone decides which keys to release.
  union {
    SetEntry small_table[smallest_table];
  };

  // NOLINTNEXTLINE(modernize-use-equals-default): leaves the header for make() to fill in.
  Set() {
#pragma GCC unroll 8
    for (SetEntry& entry : small_table) new (&entry) SetEntry;
  }
  ~Set();
  Set(const Set&) = delete;
  Set& operator=(const Set&) = delete;
  void trace(Tracer& tracer);

  int64_t size() const { return length; }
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
    SetEntry* reusable = nullptr;
    for (SetProbe probe(table, mask, hash);; probe.advance()) {
      SetEntry& entry = probe.entry();
      if (entry.key == key) return &entry;
      if (!entry.key) {
        if (entry.hash == 0) return reusable != nullptr ? reusable : &entry;
        reusable = &entry;
      } else if (entry.hash == hash) [[unlikely]] {
        return are_plainly_equal(key, entry.key) ? &entry : nullptr;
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
};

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
