// Growing, filling and emptying the table of a set.
#include "runtime/containers/set_table.hpp"

#include <algorithm>
#include <span>

#include "runtime/containers/item_reader.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// Needs a key that is new, and a table without abandoned places.
PYASSAY_INLINE void place_anew(SetEntry* table, int64_t mask, int64_t hash, Value key) {
  SetEntry* place = &table[hash & mask];
  if (place->key) {
    SetProbe probe(table, mask, hash);
    while (probe.entry().key) probe.advance();
    place = &probe.entry();
  }
  place->hash = hash;
  place->key.initialize(std::move(key));
}

// The low halves of four keys, which tell all that a value's tag does.
using Tags = uint32_t __attribute__((vector_size(16)));

// Bit n is set if `test(Tags)` holds for the key of entry n.
template <class Test>
PYASSAY_INLINE uint32_t test_four(const SetEntry* entries, Test test) {
  using Quarters = float __attribute__((vector_size(16)));
  const auto load = [entries](int i) {
    Quarters entry;
    std::memcpy(&entry, entries + i, sizeof entry);
    return entry;
  };
  const Quarters low = __builtin_shufflevector(load(0), load(1), 2, 2, 6, 6);
  const Quarters high = __builtin_shufflevector(load(2), load(3), 2, 2, 6, 6);
  const auto truths = test(std::bit_cast<Tags>(__builtin_shufflevector(low, high, 0, 2, 4, 6)));
#ifdef __SSE2__
  return __builtin_ia32_movmskps(std::bit_cast<Quarters>(truths));
#else
  return (truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8);
#endif
}

// The same for a run of entries, or for the whole of a smaller table.
template <class Test>
PYASSAY_INLINE uint32_t test_run(const SetEntry* entries, int64_t mask, Test test) {
  const auto eight = [&](int first) __attribute__((always_inline)) {
    return (test_four(entries + first, test) | test_four(entries + first + 4, test) << 4) << first;
  };
  if (mask < 8) return eight(0);
  return eight(0) | eight(8) | (mask < 16 ? 0 : eight(16) | eight(24));
}

constexpr auto has_key = [](Tags keys) { return keys != static_cast<uint32_t>(View::empty_bits); };
constexpr auto has_object = [](Tags keys) { return (keys & 7) == 0; };

// Calls visit(SetEntry&) for the entries that pass the test. Nothing may change the table
// meanwhile.
template <class Test, class Visit>
PYASSAY_INLINE void visit_where(SetEntry* table, int64_t mask, Test test, Visit visit) {
  for (SetEntry* run = table; run <= table + mask; run += std::min(Set::run, mask + 1)) {
    uint32_t rest = test_run(run, mask, test);
    // Consecutive ints fill whole runs.
    if (rest == ~uint32_t{0}) [[unlikely]] {
      for (SetEntry& entry : std::span(run, Set::run)) visit(entry);
      continue;
    }
    for (; rest != 0; rest &= rest - 1) visit(run[std::countr_zero(rest)]);
  }
}

// The smallest table that has more than `places` places.
int64_t table_size_for(int64_t places) {
  return std::max(Set::smallest_table, static_cast<int64_t>(std::bit_ceil<uint64_t>(places + 1)));
}

SetEntry* try_allocate_table(int64_t size) {
  const size_t bytes = size * sizeof(SetEntry);
  return static_cast<SetEntry*>(bytes <= largest_recycled_block ? allocate(bytes)
                                                                : try_allocate(bytes));
}

// Moves the items to a table for so many places.
Status resize(Thread& thread, Set& set, int64_t places) {
  const int64_t size = table_size_for(places);
  SetEntry* table = set.small_table;
  if (size > Set::smallest_table) {
    table = try_allocate_table(size);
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
    visit_where(former.data(), std::ssize(former) - 1, has_key, [=](const SetEntry& entry) {
      place_anew(table, size - 1, entry.hash, Value::adopt(entry.key));
    });
    if (former.data() != set.small_table) deallocate(former.data(), former.size_bytes());
    return {};
  }
  Set former;
  former.swap_contents(set);
  set.table = table;
  set.mask = size - 1;
  set.length = set.used_places = former.length;
  for (int64_t position = 0; SetEntry* entry = former.next(position);) {
    place_anew(table, size - 1, entry->hash, std::move(entry->key));
  }
  return {};
}

Status grow(Thread& thread, Set& set) {
  return resize(thread, set, set.length * (set.length > 50000 ? 2 : 4));
}

PYASSAY_INLINE Status make_room(Thread& thread, Set& set, int64_t extra) {
  return set.is_crowded(extra) ? resize(thread, set, (set.length + extra) * 2) : Status{};
}

Status add_entries(Thread& thread, Set& set, const Dict& source) {
  for (int64_t position = 0; const DictEntry* entry = source.next(position);) {
    TRY(set.add(thread, Value(entry->key), entry->hash));
  }
  return {};
}

Status add_entries(Thread& thread, Set& set, const Set& source) {
  for (SetCursor cursor(source); const SetEntry* entry = cursor.next();) {
    TRY(set.add(thread, Value(entry->key), entry->hash));
  }
  return {};
}

Status add_characters(Thread& thread, Set& set, std::string_view latin1) {
  bool is_seen[256] = {};
  for (const char byte : latin1) {
    if (std::exchange(is_seen[static_cast<uint8_t>(byte)], true)) continue;
    const Str& character = *interpreter.latin1_characters[static_cast<uint8_t>(byte)];
    TRY(set.add(thread, character, character.hash()));
  }
  return {};
}

Status merge(Thread& thread, Set& set, const Set& source) {
  if (&set == &source || source.length == 0) return {};
  const int64_t size = source.mask + 1;
  const bool is_dense = source.used_places == source.length;
  if (is_dense && set.used_places == 0 && set.table == set.small_table &&
      set.is_crowded(source.length) && table_size_for(source.length * 2) == size &&
      size > Set::smallest_table) {
    // The copy below fills the whole of it.
    SetEntry* const table = try_allocate_table(size);
    if (table == nullptr) return thread.raise_no_memory();
    set.table = table;
    set.mask = source.mask;
  } else {
    TRY(make_room(thread, set, source.length));
  }
  if (set.used_places != 0) return add_entries(thread, set, source);
  SetEntry* const table = set.table;
  const int64_t mask = set.mask;
  if (mask == source.mask && is_dense) {
    // A size that the compiler knows needs no call.
    if (size == Set::smallest_table) {
      std::memcpy(static_cast<void*>(table), source.table, sizeof set.small_table);
    } else {
      std::memcpy(static_cast<void*>(table), source.table, size * sizeof(SetEntry));
    }
    visit_where(source.table, mask, has_object,
                [](const SetEntry& entry) { retain(entry.key.object()); });
  } else {
    visit_where(source.table, source.mask, has_key,
                [=](const SetEntry& entry) { place_anew(table, mask, entry.hash, entry.key); });
  }
  set.length = set.used_places = source.length;
  return {};
}

[[gnu::noinline]] Result<bool> hash_and_search(Thread& thread, Set& set, View item) {
  return set.contains(thread, item, TRY(hash_item(thread, item)));
}

}  // namespace

Set::~Set() {
  if (length != 0) {
    visit_where(table, mask, has_object,
                [](const SetEntry& entry) { release(entry.key.object()); });
  }
  if (table != small_table) deallocate(table, (mask + 1) * sizeof(SetEntry));
}

void Set::trace(Tracer& tracer) {
  visit_where(table, mask, has_object, [&](SetEntry& entry) { tracer(entry.key); });
}

uint32_t Set::keys_from(int64_t first) const { return test_run(table + first, mask, has_key); }

// A key's __eq__ may change the set; if it disturbs what the search has seen, the search starts
// over.
Result<SetEntry*> Set::locate_by_comparing(Thread& thread, View key, int64_t hash) {
  for (;;) {
    SetEntry* reusable = nullptr;
    for (SetProbe probe(table, mask, hash);; probe.advance()) {
      SetEntry& entry = probe.entry();
      if (entry.key == key) return &entry;
      if (probe.is_at_end()) return reusable != nullptr ? reusable : &entry;
      if (entry.hash == SetEntry::abandoned) reusable = &entry;
      if (entry.hash != hash) continue;
      const SetEntry* const former_table = table;
      const int64_t former_mask = mask;
      const View candidate = entry.key;
      const bool is_equal = TRY(items_equal(thread, candidate, key));
      if (table != former_table || mask != former_mask || entry.key != candidate) break;
      if (is_equal) return &entry;
      if (reusable != nullptr && reusable->hash != SetEntry::abandoned) break;
    }
  }
}

Status Set::grow_after_adding(Thread& thread, SetEntry& added) {
  if (!grow(thread, *this).failed()) return {};
  // A table that cannot grow must not fill up, or searches would never end.
  added = {};
  --length;
  --used_places;
  return Failure{};
}

Status Set::update(Thread& thread, View iterable) {
  if (const Set* source = try_as_set(iterable)) return merge(thread, *this, *source);
  return add_items(thread, iterable);
}

[[gnu::noinline]] Status Set::add_items(Thread& thread, View iterable) {
  if (const Dict* dict = try_as_exactly<Dict>(iterable)) {
    TRY(make_room(thread, *this, dict->size()));
    return add_entries(thread, *this, *dict);
  }
  if (const Str* text = try_as_exactly<Str>(iterable); text != nullptr && text->width == 1) {
    return add_characters(thread, *this, text->latin1());
  }
  ItemReader reader;
  TRY(reader.open(thread, iterable));
  const auto try_add = [this](View item) __attribute__((always_inline)) {
    const int64_t hash = ready_hash(item);
    SetEntry* const entry = hash != -1 ? try_locate(item, hash) : nullptr;
    if (entry == nullptr || entry->key) return entry != nullptr;
    if (entry->hash != 0 || is_crowded(1)) return false;
    entry->hash = hash;
    entry->key.initialize(item);
    ++length;
    ++used_places;
    return true;
  };
  for (;;) {
    const Value item = TRY(reader.read_past(thread, try_add));
    if (!item) return {};
    TRY(add(thread, item, TRY(hash_item(thread, item))));
  }
}

Value Set::pop() {
  const auto is_filled = [](const SetEntry& entry) { return !entry.key.empty(); };
  SetEntry* const end = table + mask + 1;
  SetEntry* entry = std::find_if(table + (pop_position & mask), end, is_filled);
  if (entry == end) entry = std::find_if(table, end, is_filled);
  pop_position = entry - table + 1;
  return take(*entry);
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
  Ref<Set> set = type.has(type_flag::heap) ? make_as<Set>(type) : make_empty_set(type);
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
  const int64_t hash = ready_hash(item);
  const SetEntry* const entry = hash != -1 ? as<Set>(set).try_locate(item, hash) : nullptr;
  return entry != nullptr ? !entry->key.empty() : hash_and_search(thread, as<Set>(set), item);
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
