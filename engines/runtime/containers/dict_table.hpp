// What other containers need of a dict's table, beyond its public methods.
#pragma once

#include "runtime/containers/dict.hpp"

namespace pyassay::runtime {

// The entry for a key, or null. It is good until the dict changes.
Result<DictEntry*> locate_entry(Thread& thread, Dict& dict, View key, int64_t hash);
// Adds a key that locate_entry has just failed to find.
Status append_entry(Thread& thread, Dict& dict, View key, int64_t hash, Value value);
// Removes an entry and hands its contents over.
DictEntry take_entry(Dict& dict, DictEntry& entry);

// These two need a dict that is not empty, and take amortised constant time.
DictEntry& first_entry(Dict& dict);
DictEntry& last_entry(Dict& dict);
// As do these.
Status move_entry_to_back(Thread& thread, Dict& dict, DictEntry& entry);
Status move_entry_to_front(Thread& thread, Dict& dict, DictEntry& entry);

// Adds the entries of `source`, without regard to a subclass's methods.
Status merge_entries(Thread& thread, Dict& dict, Dict& source);
// The bytes that the table and the entries take.
size_t table_size_of(const Dict& dict);

}  // namespace pyassay::runtime
