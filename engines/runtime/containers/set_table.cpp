#include "runtime/containers/set_table.hpp"

#include <algorithm>
#include <span>

#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// The places where a hash may be: a few neighbours, which share cache lines, and then a jump.
class Probe {
 public:
  PYASSAY_INLINE Probe(const Set& set, int64_t hash)
      : table_(set.table),
        mask_(static_cast<uint64_t>(set.mask)),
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

// The key's entry, or else the place to add it. A key's __eq__ may change the set; if it disturbs
// what the search has seen, the search starts over.
PYASSAY_INLINE Result<SetEntry*> locate(Thread& thread, Set& set, View key, int64_t hash) {
  for (;;) {
    SetEntry* reusable = nullptr;
    for (Probe probe(set, hash);; probe.advance()) {
      SetEntry& entry = probe.entry();
      if (entry.key == key) return &entry;
      if (probe.is_at_end()) return reusable != nullptr ? reusable : &entry;
      if (entry.hash == SetEntry::abandoned) reusable = &entry;
      if (entry.hash != hash) continue;
      const SetEntry* const table = set.table;
      const int64_t mask = set.mask;
      const View candidate = entry.key;
      const bool is_equal = TRY(items_equal(thread, candidate, key));
      if (set.table != table || set.mask != mask || entry.key != candidate) break;
      if (is_equal) return &entry;
      if (reusable != nullptr && reusable->hash != SetEntry::abandoned) break;
    }
  }
}

// Needs a key that is new, and a table without abandoned places.
PYASSAY_INLINE void place_anew(Set& set, int64_t hash, Value key) {
  Probe probe(set, hash);
  while (probe.entry().key) probe.advance();
  probe.entry().hash = hash;
  probe.entry().key.initialize(std::move(key));
}

void blank(SetEntry* table, int64_t size) { std::uninitialized_default_construct_n(table, size); }

// Moves the items to the smallest table that has more than `places` places.
Status resize(Thread& thread, Set& set, int64_t places) {
  const auto size =
      std::max(Set::smallest_table, static_cast<int64_t>(std::bit_ceil<uint64_t>(places + 1)));
  const size_t bytes = size * sizeof(SetEntry);
  SetEntry* table = set.small_table;
  if (size > Set::smallest_table) {
    table = static_cast<SetEntry*>(bytes <= largest_recycled_block ? allocate(bytes)
                                                                   : try_allocate(bytes));
    if (table == nullptr) return thread.raise_no_memory();
    blank(table, size);
  } else if (set.table == table && set.used_places == set.length) {
    return {};
  }
  if (table != set.small_table) {
    const std::span<SetEntry> former(set.table, set.mask + 1);
    set.table = table;
    set.mask = size - 1;
    set.used_places = set.length;
    for (SetEntry& entry : former) {
      if (entry.key) place_anew(set, entry.hash, std::move(entry.key));
      entry.hash = 0;
    }
    if (former.data() != set.small_table) deallocate(former.data(), former.size_bytes());
    return {};
  }
  Set former;
  former.swap_contents(set);
  set.table = table;
  set.mask = size - 1;
  set.length = set.used_places = former.length;
  for (int64_t position = 0; SetEntry* entry = former.next(position);) {
    place_anew(set, entry->hash, std::move(entry->key));
  }
  return {};
}

bool is_crowded(const Set& set, int64_t extra) {
  return (set.used_places + extra) * 5 >= set.mask * 3;
}

Status grow(Thread& thread, Set& set) {
  return resize(thread, set, set.length * (set.length > 50000 ? 2 : 4));
}

Status make_room(Thread& thread, Set& set, int64_t extra) {
  return is_crowded(set, extra) ? resize(thread, set, (set.length + extra) * 2) : Status{};
}

// `source` is a Set or a Dict, whose entries know their hashes.
template <class Source>
Status add_entries(Thread& thread, Set& set, const Source& source) {
  for (int64_t position = 0; const auto* entry = source.next(position);) {
    TRY(set.add(thread, Value(entry->key), entry->hash));
  }
  return {};
}

Status merge(Thread& thread, Set& set, const Set& source) {
  if (&set == &source || source.length == 0) return {};
  TRY(make_room(thread, set, source.length));
  if (set.used_places != 0) return add_entries(thread, set, source);
  if (set.mask == source.mask && source.used_places == source.length) {
    std::memcpy(static_cast<void*>(set.table), source.table, (set.mask + 1) * sizeof(SetEntry));
    for (const SetEntry& entry : std::span(set.table, set.mask + 1)) retain(entry.key);
  } else {
    for (const SetEntry& entry : std::span(source.table, source.mask + 1)) {
      if (entry.key) place_anew(set, entry.hash, entry.key);
    }
  }
  set.length = set.used_places = source.length;
  return {};
}

PYASSAY_INLINE Result<bool> holds_key(Thread& thread, Set& set, View key, int64_t hash) {
  return !TRY(locate(thread, set, key, hash))->key.empty();
}

Value take(Set& set, SetEntry& entry) {
  entry.hash = SetEntry::abandoned;
  --set.length;
  return std::move(entry.key);
}

}  // namespace

Set::~Set() {
  if (table == small_table) return;
  for (const SetEntry& entry : std::span(table, mask + 1)) release(entry.key);
  deallocate(table, (mask + 1) * sizeof(SetEntry));
}

void Set::trace(Tracer& tracer) {
  for (int64_t i = 0; i <= mask; ++i) tracer(table[i].key);
}

Result<bool> Set::contains(Thread& thread, View key, int64_t hash) {
  return holds_key(thread, *this, key, hash);
}

Status Set::add(Thread& thread, View key, int64_t hash) {
  SetEntry& entry = *TRY(locate(thread, *this, key, hash));
  if (entry.key) return {};
  const bool is_reused = entry.hash == SetEntry::abandoned;
  entry.hash = hash;
  entry.key.initialize(key);
  ++length;
  if (is_reused) return {};
  ++used_places;
  if (!is_crowded(*this, 0) || !grow(thread, *this).failed()) [[likely]]
    return {};
  // A table that cannot grow must not fill up, or searches would never end.
  entry = {};
  --length;
  --used_places;
  return Failure{};
}

Result<bool> Set::discard(Thread& thread, View key, int64_t hash) {
  SetEntry& entry = *TRY(locate(thread, *this, key, hash));
  return entry.key && take(*this, entry);
}

Status Set::update(Thread& thread, View iterable) {
  if (const Dict* dict = try_as_exactly<Dict>(iterable)) {
    TRY(make_room(thread, *this, dict->size()));
    return add_entries(thread, *this, *dict);
  }
  if (const Set* source = try_as_set(iterable)) return merge(thread, *this, *source);
  return read_each(thread, iterable, [&](const Value& item) -> Status {
    return add(thread, item, TRY(hash_item(thread, item)));
  });
}

Value Set::pop() {
  int64_t position = pop_position & mask;
  while (!table[position].key) position = (position + 1) & mask;
  pop_position = position + 1;
  return take(*this, table[position]);
}

void Set::clear() {
  // Finalizers see this set empty while the other one lets the items go.
  Set former;
  swap_contents(former);
}

void Set::swap_contents(Set& other) {
  std::swap(table, other.table);
  if (table == other.small_table) table = small_table;
  if (other.table == small_table) other.table = other.small_table;
  for (int64_t i = 0; i < smallest_table; ++i) {
    std::swap(small_table[i].hash, other.small_table[i].hash);
    std::swap<View>(small_table[i].key, other.small_table[i].key);
  }
  std::swap(mask, other.mask);
  std::swap(length, other.length);
  std::swap(used_places, other.used_places);
}

Status Set::tidy(Thread& thread) {
  return used_places - length > mask / 4 ? grow(thread, *this) : Status{};
}

Result<Ref<Set>> make_set_as(Thread& thread, Type& type, View iterable) {
  Ref<Set> set = make_as<Set>(type);
  if (iterable) TRY(set->update(thread, iterable));
  return set;
}

Result<Value> make_set(Thread& thread, View iterable) {
  return make_set_as(thread, set_type, iterable);
}

Result<Value> make_frozenset(Thread& thread, View iterable) {
  return make_set_as(thread, frozenset_type, iterable);
}

Status set_add(Thread& thread, View set, View item) {
  return as<Set>(set).add(thread, item, TRY(hash_item(thread, item)));
}

Status set_update(Thread& thread, View set, View iterable) {
  return as<Set>(set).update(thread, iterable);
}

Result<bool> set_contains(Thread& thread, View set, View item) {
  return holds_key(thread, as<Set>(set), item, TRY(hash_item(thread, item)));
}

Result<bool> set_discard(Thread& thread, View set, View item) {
  return as<Set>(set).discard(thread, item, TRY(hash_item(thread, item)));
}

int64_t set_size(View set) { return as<Set>(set).size(); }

View set_next(View set, int64_t& position) {
  const SetEntry* const entry = as<Set>(set).next(position);
  return entry != nullptr ? static_cast<View>(entry->key) : View();
}

}  // namespace pyassay::runtime
