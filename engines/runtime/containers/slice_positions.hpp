// Slices of sequences that may be longer than a machine integer counts.
#pragma once

#include "runtime/containers/slice.hpp"

namespace pyassay::runtime {

// slice.indices(length) for an exact int that is not negative: start, stop and step.
Result<Ref<Tuple>> slice_positions(Thread& thread, const Slice& slice, View length);

}  // namespace pyassay::runtime
