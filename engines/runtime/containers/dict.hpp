// The dict type's layout: entries in insertion order behind a table of indices.
#pragma once

#include "runtime/core/allocation.hpp"

namespace pyassay::runtime {

struct DictEntry {
  int64_t hash;
  // Both are empty in a deleted entry.
  Value key;
  Value value;
};

struct Dict : Object {
  static Type type;
  DictEntry* entries = nullptr;
  // Entries in use, deleted ones included.
  int64_t entry_count = 0;
  int64_t length = 0;
  // 0, or a tag that no other dict has had. Adding, removing or moving an entry resets it to 0, so
  // while it stands a cache may keep the address of a value, or the absence of a key.
  uint32_t keys_version = 0;
  // The index table has 2**table_order places and sits just before the entries, in one block.
  uint8_t table_order = 0;
  bool has_only_str_keys = true;

  Dict() {}  // Leaves the header for make() to fill in.
  ~Dict();
  void trace(Tracer& tracer);

  int64_t size() const { return length; }
  // 0 if the tags have run out.
  uint32_t ensure_keys_version();

  // The borrowed value, or empty. The methods here ignore a subclass's overrides.
  Result<View> find(Thread& thread, View key);
  Result<View> find(Thread& thread, View key, int64_t hash);
  Status set(Thread& thread, View key, Value value);
  Status set(Thread& thread, View key, int64_t hash, Value value);
  // The removed value, or empty.
  Result<Value> remove(Thread& thread, View key);

  // For namespaces. These match str keys by their text and never run a key's __eq__.
  DictEntry* find_entry(Str& name);
  View find(Str& name) {
    const DictEntry* entry = find_entry(name);
    return entry != nullptr ? static_cast<View>(entry->value) : View();
  }
  void set(Str& name, Value value);
  Value remove(Str& name);

  // `for (int64_t position = 0; const DictEntry* entry = dict.next(position);)` is safe under
  // mutation, but `entry` is good only until the dict changes.
  DictEntry* next(int64_t& position) const {
    while (position < entry_count) {
      if (DictEntry& entry = entries[position++]; entry.key) return &entry;
    }
    return nullptr;
  }

  void clear();
  Ref<Dict> copy();
  // dict.update(other), for a mapping or an iterable of pairs.
  Status update(Thread& thread, View other);
  // The same for a mapping alone; something without keys() raises AttributeError.
  Status merge(Thread& thread, View mapping);
  Ref<List> keys();
};

// With room for `size` entries.
Ref<Dict> make_dict(int64_t size = 0);
// A read-only view, types.MappingProxyType.
Value make_mapping_proxy(View mapping);

}  // namespace pyassay::runtime
