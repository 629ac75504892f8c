// A dict's storage. One block holds the places, a Ledger and the entries.
#include "runtime/containers/dict_table.hpp"

#include <algorithm>
#include <span>

#include "runtime/containers/dict_probe.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

using namespace dict_storage;

constexpr int smallest_order = 3, largest_order = 31;

constexpr int64_t capacity_of(int order) { return (int64_t{2} << order) / 3; }
constexpr size_t places_size(int order) { return sizeof(Place) << order; }
constexpr size_t block_size(int order) {
  return places_size(order) + sizeof(Ledger) + capacity_of(order) * sizeof(DictEntry);
}

int order_for(int64_t capacity) {
  const int order = 64 - std::countl_zero(static_cast<uint64_t>(capacity + (capacity + 1) / 2 - 1));
  return capacity <= capacity_of(smallest_order) ? smallest_order : order;
}

PYASSAY_INLINE void enter_in_table(const Table& table, const DictEntry& entry, int64_t hash) {
  Probe probe(table, hash);
  while (probe.place() > abandoned) probe.advance();
  probe.place() = probe.name_of(entry);
}

PYASSAY_INLINE void abandon_place(Dict& dict, const DictEntry& entry) {
  Probe probe(dict, entry.hash);
  for (const Place name = probe.name_of(entry); probe.place() != name;) probe.advance();
  probe.place() = abandoned;
}

PYASSAY_INLINE void* try_allocate_block(int order) {
  if (order > largest_order) return nullptr;
  const size_t size = block_size(order);
  return size <= largest_recycled_block ? allocate(size) : try_allocate(size);
}

void adopt_block(Dict& dict, void* block, int order) {
  dict.entries =
      reinterpret_cast<DictEntry*>(static_cast<char*>(block) + places_size(order) + sizeof(Ledger));
  dict.table_order = static_cast<uint8_t>(order);
  dict.keys_version = 0;
}

PYASSAY_INLINE void fill(DictEntry& entry, int64_t hash, Value key, Value value) {
  entry.hash = hash;
  entry.key.initialize(std::move(key));
  entry.value.initialize(std::move(value));
}

// Moves the live entries into `block`, after `gap` deleted ones.
void rebuild(Dict& dict, void* block, int order, int64_t gap = 0) {
  announce(dict, Change::Move);
  DictEntry* const old_entries = dict.entries;
  const int64_t old_count = dict.entry_count;
  void* const old_block = old_entries != nullptr ? places_of(dict) : nullptr;
  const size_t old_size = table_size_of(dict);
  adopt_block(dict, block, order);
  std::memset(block, 0, places_size(order));
  // A copy that the compiler can see no store change.
  const Table table = dict;
  DictEntry* target = dict.entries;
  for (int64_t i = 0; i < gap; ++i) fill(*target++, 0, Value(), Value());
  for (int64_t i = 0; i < old_count; ++i) {
    if (!old_entries[i].key) continue;
    std::memcpy(static_cast<void*>(target), old_entries + i, sizeof(DictEntry));
    enter_in_table(table, *target++, old_entries[i].hash);
  }
  dict.entry_count = gap + dict.length;
  ledger_of(dict) = {static_cast<uint32_t>(capacity_of(order) - dict.entry_count),
                     static_cast<uint32_t>(gap)};
  if (old_block != nullptr) deallocate(old_block, old_size);
}

// Most dicts never have any other table than this.
PYASSAY_INLINE bool try_start_small(Dict& dict, int64_t capacity) {
  if (dict.entries != nullptr || capacity > capacity_of(smallest_order)) return false;
  void* const block = allocate(block_size(smallest_order));
  std::memset(block, 0, places_size(smallest_order));
  adopt_block(dict, block, smallest_order);
  ledger_of(dict) = {capacity_of(smallest_order), 0};
  return true;
}

Status resize(Thread& thread, Dict& dict, int64_t capacity) {
  if (try_start_small(dict, capacity)) return {};
  const int order = order_for(capacity);
  void* const block = try_allocate_block(order);
  if (block == nullptr) return thread.raise_no_memory();
  rebuild(dict, block, order);
  return {};
}

// For sizes that no Python program chooses.
void resize(Dict& dict, int64_t capacity) {
  const int order = order_for(capacity);
  rebuild(dict, allocate(block_size(order)), order);
}

int64_t room_in(const Dict& dict) { return dict.entries != nullptr ? ledger_of(dict).room : 0; }
// Small tables grow fourfold, since rebuilding them costs more than their memory.
int64_t grown_capacity(const Dict& dict) { return dict.length * (dict.length < 4096 ? 4 : 2); }

// Needs room.
PYASSAY_INLINE void append(Dict& dict, int64_t hash, Value key, Value value) {
  announce(dict, Change::Assignment, key);
  if (!is_exactly<Str>(key)) dict.has_only_str_keys = false;
  const Table table = dict;
  --ledger_of(dict).room;
  DictEntry& entry = table.entries[dict.entry_count++];
  fill(entry, hash, std::move(key), std::move(value));
  enter_in_table(table, entry, hash);
  ++dict.length;
  dict.keys_version = 0;
}

// A key's __eq__ may change the dict; if it disturbs the entry in question, the search starts over.
[[gnu::noinline]] Result<DictEntry*> locate_generally(Thread& thread, Dict& dict, View key,
                                                      int64_t hash) {
  for (bool is_disturbed = true; is_disturbed && dict.length != 0;) {
    is_disturbed = false;
    for (Probe probe(dict, hash); probe.place() != vacant; probe.advance()) {
      DictEntry* entry = nullptr;
      if (!probe.try_candidate(entry) || entry->hash != hash) continue;
      const DictEntry* const entries = dict.entries;
      const int order = dict.table_order;
      const View candidate = entry->key;
      const bool is_equal = TRY(items_equal(thread, candidate, key));
      is_disturbed = dict.entries != entries || dict.table_order != order ||
                     probe.place() != probe.name_of(*entry) || entry->key != candidate;
      if (is_disturbed) break;
      if (is_equal) return entry;
    }
  }
  return nullptr;
}

PYASSAY_INLINE Result<DictEntry*> locate(Thread& thread, Dict& dict, View key, int64_t hash) {
  if (dict.length == 0) return nullptr;
  for (Probe probe(dict, hash); probe.place() != vacant; probe.advance()) {
    DictEntry* entry = nullptr;
    if (!probe.try_candidate(entry)) continue;
    if (entry->key == key) [[likely]]
      return entry;
    if (entry->hash != hash) continue;
    return are_plainly_equal(key, entry->key) ? entry : locate_generally(thread, dict, key, hash);
  }
  return nullptr;
}

PYASSAY_INLINE Result<View> find_value(Thread& thread, Dict& dict, View key, int64_t hash) {
  const DictEntry* const entry = TRY(locate(thread, dict, key, hash));
  return entry != nullptr ? static_cast<View>(entry->value) : View();
}

PYASSAY_INLINE Status grow_and_append(Thread& thread, Dict& dict, View key, int64_t hash,
                                      Value value) {
  if (room_in(dict) == 0) [[unlikely]]
    TRY(resize(thread, dict, grown_capacity(dict)));
  append(dict, hash, key, std::move(value));
  return {};
}

PYASSAY_INLINE Status assign(Thread& thread, Dict& dict, View key, int64_t hash, Value value) {
  DictEntry* const entry = TRY(locate(thread, dict, key, hash));
  if (entry == nullptr) return grow_and_append(thread, dict, key, hash, std::move(value));
  announce(dict, Change::Assignment, entry->key);
  entry->value = std::move(value);
  return {};
}

[[gnu::noinline]] Result<View> hash_and_find(Thread& thread, Dict& dict, View key) {
  return find_value(thread, dict, key, TRY(hash_item(thread, key)));
}

// Needs a dict without a block, and a source with one.
PYASSAY_INLINE void clone(Dict& dict, const Dict& source, void* block) {
  const size_t used =
      places_size(source.table_order) + sizeof(Ledger) + source.entry_count * sizeof(DictEntry);
  // A size that the compiler knows needs no call.
  if (source.table_order == smallest_order) {
    std::memcpy(block, places_of(source), block_size(smallest_order));
  } else {
    std::memcpy(block, places_of(source), used);
  }
  adopt_block(dict, block, source.table_order);
  dict.entry_count = source.entry_count;
  dict.length = source.length;
  dict.has_only_str_keys = source.has_only_str_keys;
#pragma GCC unroll 2
  for (const DictEntry& entry : std::span(source.entries, source.entry_count)) {
    retain(entry.key);
    retain(entry.value);
  }
}

PYASSAY_INLINE DictEntry take(Dict& dict, DictEntry& entry) {
  announce(dict, Change::Removal, entry.key);
  abandon_place(dict, entry);
  --dict.length;
  dict.keys_version = 0;
  return std::move(entry);
}

bool is_worth_cloning(const Dict& source) {
  return source.table_order == smallest_order ||
         (source.length * 8 >= capacity_of(source.table_order) &&
          source.length * 3 >= source.entry_count * 2);
}

}  // namespace

size_t table_size_of(const Dict& dict) {
  return dict.entries != nullptr ? block_size(dict.table_order) : 0;
}

Result<DictEntry*> locate_entry(Thread& thread, Dict& dict, View key, int64_t hash) {
  return locate(thread, dict, key, hash);
}

Status append_entry(Thread& thread, Dict& dict, View key, int64_t hash, Value value) {
  return grow_and_append(thread, dict, key, hash, std::move(value));
}

DictEntry take_entry(Dict& dict, DictEntry& entry) { return take(dict, entry); }

DictEntry& first_entry(Dict& dict) {
  uint32_t& first = ledger_of(dict).first;
  while (!dict.entries[first].key) ++first;
  return dict.entries[first];
}

DictEntry& last_entry(Dict& dict) {
  while (!dict.entries[dict.entry_count - 1].key) --dict.entry_count;
  return dict.entries[dict.entry_count - 1];
}

Status move_entry_to_back(Thread& thread, Dict& dict, DictEntry& entry) {
  if (&entry == dict.entries + dict.entry_count - 1) return {};
  const int order = order_for(dict.length * 2 + 1);
  void* const block = room_in(dict) == 0 ? try_allocate_block(order) : nullptr;
  if (room_in(dict) == 0 && block == nullptr) return thread.raise_no_memory();
  DictEntry moved = take_entry(dict, entry);
  if (block != nullptr) rebuild(dict, block, order);
  append(dict, moved.hash, std::move(moved.key), std::move(moved.value));
  return {};
}

Status move_entry_to_front(Thread& thread, Dict& dict, DictEntry& entry) {
  if (&entry == &first_entry(dict)) return {};
  const bool has_gap = ledger_of(dict).first > 0;
  const int order = order_for(dict.length * 2 + 1);
  void* const block = has_gap ? nullptr : try_allocate_block(order);
  if (!has_gap && block == nullptr) return thread.raise_no_memory();
  // The key takes up the place it has just left, or an earlier one, so the table gets no fuller.
  DictEntry moved = take_entry(dict, entry);
  if (!has_gap) rebuild(dict, block, order, dict.length / 2 + 1);
  DictEntry& front = dict.entries[--ledger_of(dict).first];
  fill(front, moved.hash, std::move(moved.key), std::move(moved.value));
  enter_in_table(dict, front, moved.hash);
  ++dict.length;
  return {};
}

Status merge_entries(Thread& thread, Dict& dict, Dict& source) {
  if (&dict == &source || source.length == 0) return {};
  if (dict.entries == nullptr && is_worth_cloning(source)) {
    void* const block = try_allocate_block(source.table_order);
    if (block == nullptr) return thread.raise_no_memory();
    announce(dict, Change::Anything);
    clone(dict, source, block);
    return {};
  }
  if (dict.entries == nullptr || capacity_of(dict.table_order) < source.length) {
    TRY(resize(thread, dict, dict.length + source.length));
  }
  const int64_t count = source.entry_count;
  for (int64_t position = 0; const DictEntry* entry = source.next(position);) {
    const Value key = entry->key;
    TRY(dict.set(thread, key, entry->hash, entry->value));
    if (source.entry_count != count)
      return thread.raise(RuntimeError, "dict mutated during update");
  }
  return {};
}

Dict::~Dict() {
  if (entries == nullptr) return;
#pragma GCC unroll 2
  for (const DictEntry& entry : std::span(entries, entry_count)) {
    release(entry.key);
    release(entry.value);
  }
  deallocate(places_of(*this), block_size(table_order));
}

void Dict::trace(Tracer& tracer) {
  for (int64_t i = 0; i < entry_count; ++i) {
    if (!has_only_str_keys) tracer(entries[i].key);
    tracer(entries[i].value);
  }
}

uint32_t Dict::ensure_keys_version() {
  // The caches keep ~0 for "no version".
  if (keys_version == 0 && interpreter.latest_keys_version < ~uint32_t{0} - 1)
    keys_version = ++interpreter.latest_keys_version;
  return keys_version;
}

Result<View> Dict::find(Thread& thread, View key) {
  DictEntry* entry = nullptr;
  if (!try_locate_identical(*this, key, ready_hash(key), entry)) {
    return hash_and_find(thread, *this, key);
  }
  return entry != nullptr ? static_cast<View>(entry->value) : View();
}

Result<View> Dict::find(Thread& thread, View key, int64_t hash) {
  return find_value(thread, *this, key, hash);
}

Status Dict::set(Thread& thread, View key, Value value) {
  return assign(thread, *this, key, TRY(hash_item(thread, key)), std::move(value));
}

Status Dict::set(Thread& thread, View key, int64_t hash, Value value) {
  return assign(thread, *this, key, hash, std::move(value));
}

Result<Value> Dict::remove(Thread& thread, View key) {
  DictEntry* const entry = TRY(locate(thread, *this, key, TRY(hash_item(thread, key))));
  return entry != nullptr ? take(*this, *entry).value : Value();
}

DictEntry* Dict::find_entry(Str& name) {
  if (length == 0) return nullptr;
  const int64_t hash = name.hash();
  for (Probe probe(*this, hash); probe.place() != vacant; probe.advance()) {
    DictEntry* entry = nullptr;
    if (!probe.try_candidate(entry)) continue;
    if (entry->key == View(name)) [[likely]]
      return entry;
    if (entry->hash == hash && is<Str>(entry->key) && as<Str>(entry->key).equals(name))
      return entry;
  }
  return nullptr;
}

void Dict::set(Str& name, Value value) {
  if (DictEntry* const entry = find_entry(name)) {
    announce(*this, Change::Assignment, name);
    entry->value = std::move(value);
    return;
  }
  if (room_in(*this) == 0) resize(*this, length * 2);
  append(*this, name.hash(), name, std::move(value));
}

Value Dict::remove(Str& name) {
  DictEntry* const entry = find_entry(name);
  return entry != nullptr ? take_entry(*this, *entry).value : Value();
}

void Dict::clear() {
  announce(*this, Change::Anything);
  // Finalizers see this dict empty while the other one lets the entries go.
  Dict former;
  former.entries = std::exchange(entries, nullptr);
  former.entry_count = std::exchange(entry_count, 0);
  former.table_order = std::exchange(table_order, 0);
  length = 0;
  keys_version = 0;
  has_only_str_keys = true;
}

Ref<Dict> Dict::copy() {
  if (length > 0 && is_worth_cloning(*this)) {
    Ref<Dict> twin = make<Dict>();
    clone(*twin, *this, allocate(block_size(table_order)));
    return twin;
  }
  Ref<Dict> compact = make_dict(length);
  for (int64_t position = 0; const DictEntry* entry = next(position);) {
    append(*compact, entry->hash, entry->key, entry->value);
  }
  return compact;
}

Ref<List> Dict::keys() {
  Ref<List> list = make_list();
  if (length == 0) return list;
  list->items = static_cast<Value*>(allocate(length * sizeof(Value)));
  list->capacity = length;
  for (int64_t position = 0; const DictEntry* entry = next(position);) {
    list->items[list->length++].initialize(entry->key);
  }
  return list;
}

Ref<Dict> make_dict(int64_t size) {
  Ref<Dict> dict = make<Dict>();
  if (size > 0 && !try_start_small(*dict, size)) resize(*dict, size);
  return dict;
}

}  // namespace pyassay::runtime
