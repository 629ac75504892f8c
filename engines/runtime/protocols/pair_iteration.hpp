// `for a, b in ...` over enumerate, zip and dict.items(), without a tuple for each pair.
#pragma once

#include "runtime/builtins/functions.hpp"
#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// Fills two empty values, or gives false at the end.
using PairSource = Result<bool> (*)(Thread& thread, View iterator, Value& first, Value& second);

// The sources of dict.items() and enumerate.
extern Type& dict_item_iterator_type;
Result<bool> next_dict_item(Thread& thread, View iterator, Value& key, Value& value);
Result<bool> next_enumerated(Thread& thread, View iterator, Value& count, Value& item);
// Null for a zip that is strict or not of two.
PairSource pair_source_of_zip(View iterator);

// Null for an iterator of any other kind.
PYASSAY_INLINE PairSource pair_source_of(View iterator) {
  const Type* const type = &type_of(iterator);
  if (type == &enumerate_type) return &next_enumerated;
  if (type == &dict_item_iterator_type) return &next_dict_item;
  return type == &zip_type ? pair_source_of_zip(iterator) : nullptr;
}

}  // namespace pyassay::runtime
