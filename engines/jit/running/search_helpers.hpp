// Searches of dicts, sets and sequences. They are quiet helpers: see quiet_helpers.hpp.
//
// Those that take items look for a tuple of them, which need not exist. They come for two and
// three.
#pragma once

#include "jit/settings.hpp"
#include "runtime/containers/dict.hpp"

namespace pyassay::jit {

// The key's entry, or one whose value is empty. Null declines.
const DictEntry* locate_key(const Dict& dict, View key);
template <int count>
const DictEntry* locate_items(const Dict& dict, const View* items);
// For a key that has just been missed. It consumes the value.
Result<Value> add_key(Dict& dict, View key, View value);

Result<Value> find_in_set(View set, View item);
template <int count>
Result<Value> find_items_in_set(View set, const View* items);
Result<Value> add_to_set(View set, View item);
// `item in container` for a str, list or tuple.
Result<Value> find_in_sequence(View container, View item);

}  // namespace pyassay::jit
