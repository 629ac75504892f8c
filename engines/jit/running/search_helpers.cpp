// Most searches end at an identical key or a vacant place, and need no stack frame.
#include "jit/running/search_helpers.hpp"

#include "jit/running/attempt.hpp"
#include "runtime/containers/dict_probe.hpp"
#include "runtime/containers/dict_table.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/containers/tuple_hash.hpp"

namespace pyassay::jit {
namespace {

using dict_storage::Probe;

// Beyond this, the runtime's search of a str is faster.
constexpr int64_t longest_scanned = 16;

struct Absence {
  int64_t hash = 0;
  View key, value;
};
static_assert(offsetof(Absence, value) == offsetof(DictEntry, value));
constexpr Absence absence;
const DictEntry* no_entry() { return reinterpret_cast<const DictEntry*>(&absence); }

bool hashes_natively(View key, int depth) {
  if (!key.is_object() || is_exactly<Str>(key) || is_exactly<Bytes>(key)) return true;
  if (!is_exactly<Tuple>(key)) return type_of(key).slot(Slot::Hash) == object_type.slot(Slot::Hash);
  for (const View item : as<Tuple>(key)) {
    if (item.is_object() && (depth == 0 || !hashes_natively(item, depth - 1))) return false;
  }
  return true;
}

[[gnu::noinline]] int64_t compute_hash(View key) {
  if (is_exactly<Str>(key)) return as<Str>(key).hash();
  if (is_exactly<Tuple>(key)) {
    if (const int64_t ready = ready_tuple_hash(as<Tuple>(key)); ready != -1)
      return as<Tuple>(key).cached_hash = ready;
  }
  constexpr int deepest = 3;
  if (!hashes_natively(key, deepest)) return -1;
  const Quiet quiet;
  Result<int64_t> hash = hash_item(current_thread(), key);
  if (hash.failed()) current_thread().take_exception();
  return hash.failed() ? -1 : hash.take();
}

// -1 if that might take Python code.
PYASSAY_INLINE int64_t try_hash(View key) {
  const int64_t ready = ready_hash(key);
  return ready != -1 ? ready : compute_hash(key);
}

// Two such items are equal only if they are identical, or strs of the same text.
PYASSAY_INLINE bool is_plain_item(View item) {
  return item.is_small_int() || item.is_none() || is_exactly<Str>(item);
}

std::optional<bool> try_compare_others(View left, View right);

PYASSAY_INLINE std::optional<bool> try_compare_keys(View left, View right) {
  if (left == right || are_plainly_equal(left, right)) return true;
  return try_compare_others(left, right);
}

// Whether the key equals a tuple of the items, if that takes no Python code to tell.
PYASSAY_INLINE std::optional<bool> try_compare_keys(View key, Views items) {
  if (!is_exactly<Tuple>(key)) return std::nullopt;
  const Tuple& tuple = as<Tuple>(key);
  for (int64_t i = 0; i < items.size(); ++i) {
    if (i == tuple.size()) return false;
    const std::optional<bool> is_equal = try_compare_keys(tuple[i], items[i]);
    if (is_equal != true) return is_equal;
  }
  return tuple.size() == items.size();
}

std::optional<bool> try_compare_others(View left, View right) {
  if (is_exactly<Bytes>(left) && is_exactly<Bytes>(right))
    return as<Bytes>(left).view() == as<Bytes>(right).view();
  if (is_plain_item(left) && is_plain_item(right)) return false;
  if (!is_exactly<Tuple>(right) || current_thread().native_stack_is_low()) return std::nullopt;
  return try_compare_keys(left, Views(as<Tuple>(right)));
}

// Of a tuple of the items.
[[gnu::noinline]] int64_t compute_hash(Views items) {
  uint64_t mixed = first_tuple_hash;
  for (const View item : items) {
    const int64_t hash = try_hash(item);
    if (hash == -1) return -1;
    mixed = mix_tuple_hash(mixed, hash);
  }
  return finish_tuple_hash(items.size(), mixed);
}

PYASSAY_INLINE int64_t try_hash(Views items) {
  const int64_t ready = ready_tuple_hash(items);
  return ready != -1 ? ready : compute_hash(items);
}

template <class Key>
PYASSAY_INLINE const DictEntry* locate_equal(const Dict& dict, Key key) {
  const int64_t hash = try_hash(key);
  if (hash == -1) return nullptr;
  if (dict.length == 0) return no_entry();
  for (Probe probe(dict, hash); probe.place() != dict_storage::vacant; probe.advance()) {
    DictEntry* entry = nullptr;
    if (!probe.try_candidate(entry) || entry->hash != hash) continue;
    const std::optional<bool> is_equal = try_compare_keys(entry->key, key);
    if (is_equal != false) return is_equal ? entry : nullptr;
  }
  return no_entry();
}

[[gnu::noinline]] const DictEntry* locate_equal_key(const Dict& dict, View key) {
  return locate_equal(dict, key);
}

// The key's entry, or else the place to add it. Null if that might take Python code.
template <class Key>
PYASSAY_INLINE SetEntry* locate_equal(const Set& set, Key key, int64_t hash) {
  if (hash == -1) return nullptr;
  SetEntry* reusable = nullptr;
  for (SetProbe probe(set.table, set.mask, hash);; probe.advance()) {
    SetEntry& entry = probe.entry();
    if (probe.is_at_end()) return reusable != nullptr ? reusable : &entry;
    if (entry.hash == SetEntry::abandoned) reusable = &entry;
    if (entry.hash != hash) continue;
    const std::optional<bool> is_equal = try_compare_keys(entry.key, key);
    if (is_equal != false) return is_equal ? &entry : nullptr;
  }
}

PYASSAY_INLINE Result<Value> presence_of(const SetEntry* entry) {
  if (entry == nullptr) return Failure{};
  return boolean(!entry->key.empty());
}

[[gnu::noinline]] Result<Value> find_equal_in_set(View set, View item) {
  return presence_of(locate_equal(as<Set>(set), item, try_hash(item)));
}

}  // namespace

const DictEntry* locate_key(const Dict& dict, View key) {
  DictEntry* entry = nullptr;
  if (!dict_storage::try_locate_identical(dict, key, ready_hash(key), entry))
    return locate_equal_key(dict, key);
  return entry != nullptr ? entry : no_entry();
}

template <int count>
const DictEntry* locate_items(const Dict& dict, const View* items) {
  return locate_equal(dict, Views(items, count));
}
template const DictEntry* locate_items<2>(const Dict&, const View*);
template const DictEntry* locate_items<3>(const Dict&, const View*);

Result<Value> add_key(Dict& dict, View key, View value) {
  return attempt([&](Thread& thread) -> Result<Value> {
    TRY(append_entry(thread, dict, key, TRY(hash_item(thread, key)), value));
    release(value);
    return None;
  });
}

Result<Value> find_in_set(View set, View item) {
  const int64_t hash = ready_hash(item);
  if (hash == -1) return find_equal_in_set(set, item);
  for (SetProbe probe(as<Set>(set).table, as<Set>(set).mask, hash);; probe.advance()) {
    if (probe.entry().key == item) return True;
    if (probe.is_at_end()) return False;
    if (probe.entry().hash == hash) return find_equal_in_set(set, item);
  }
}

template <int count>
Result<Value> find_items_in_set(View set, const View* items) {
  const Views key(items, count);
  return presence_of(locate_equal(as<Set>(set), key, try_hash(key)));
}
template Result<Value> find_items_in_set<2>(View, const View*);
template Result<Value> find_items_in_set<3>(View, const View*);

Result<Value> add_to_set(View set, View item) {
  const int64_t hash = try_hash(item);
  SetEntry* const entry = locate_equal(as<Set>(set), item, hash);
  if (entry == nullptr) return Failure{};
  if (entry->key) return None;
  return attempt([&](Thread& thread) -> Result<Value> {
    TRY(as<Set>(set).fill(thread, *entry, item, hash));
    return None;
  });
}

Result<Value> find_in_sequence(View container, View item) {
  if (is_exactly<Str>(container)) {
    if (!is_exactly<Str>(item)) return Failure{};
    const Str& text = as<Str>(container);
    if (as<Str>(item).size() == 1 && text.size() <= longest_scanned) {
      const char32_t wanted = as<Str>(item)[0];
      for (int64_t i = 0; i < text.size(); ++i) {
        if (text[i] == wanted) return True;
      }
      return False;
    }
    return attempt([=](Thread& thread) -> Result<Value> {
      return boolean(TRY(Str::type.slot<Slot::Contains>()(thread, container, item)));
    });
  }
  if (!is_plain_item(item)) return Failure{};
  for (const View each :
       is_exactly<List>(container) ? Views(as<List>(container)) : Views(as<Tuple>(container))) {
    if (each == item) return True;
    if (!is_plain_item(each)) return Failure{};
    if (each.is_object() && item.is_object() && as<Str>(each).equals(as<Str>(item))) return True;
  }
  return False;
}

}  // namespace pyassay::jit
