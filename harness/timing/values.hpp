// Whether two variants compute the same, going by the digests of their values.
#pragma once

#include "timing/measurement.hpp"

namespace pyassay::timing {

// A list may stand for a tuple or an array, and floats may differ by rounding.
bool surely_differ(const api::ValueDigest& left, const api::ValueDigest& right);

// Their values have differed in every round so far. A value that changes although the input does
// not, like the time, says nothing about the variants.
bool values_differ(const VariantMeasurement& left, const VariantMeasurement& right);

}  // namespace pyassay::timing
