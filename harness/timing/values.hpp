// Whether two variants compute the same, going by the digests of their values.
#pragma once

#include "timing/measurement.hpp"

namespace pyassay::timing {

// A list may stand for a tuple or an array, and floats may differ by rounding.
bool surely_differ(const api::ValueDigest& left, const api::ValueDigest& right);

// Each has had one value in every process so far, and not the other's. A value that changes from
// run to run, like the time, says nothing about the variants.
bool values_differ(const VariantMeasurement& left, const VariantMeasurement& right);

}  // namespace pyassay::timing
