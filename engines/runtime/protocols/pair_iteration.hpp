// `for a, b in ...` over enumerate, zip and dict.items(), without a tuple for each pair.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// Fills two empty values, or gives false at the end.
using PairSource = Result<bool> (*)(Thread& thread, View iterator, Value& first, Value& second);

// Each gives null for an iterator of any other kind.
PairSource pair_source_of_dict_iterator(View iterator);
PairSource pair_source_of(View iterator);

}  // namespace pyassay::runtime
