// Compares digests, and leaves out values that are not the same each time.
#include "timing/values.hpp"

#include <algorithm>
#include <cmath>

namespace pyassay::timing {

namespace {

bool is_repeatable(const VariantMeasurement& variant) {
  const std::optional<api::ValueDigest>& first = variant.probe().digest;
  return first && std::all_of(variant.probes.begin(), variant.probes.end(), [&](const auto& probe) {
           // Exactly: two readings of a clock are as close as two roundings.
           return !probe.uses_chance && probe.digest && !surely_differ(*first, *probe.digest) &&
                  probe.digest->sums == first->sums;
         });
}

}  // namespace

bool surely_differ(const api::ValueDigest& left, const api::ValueDigest& right) {
  if (left.classes != right.classes || left.sums.size() != right.sums.size()) return false;
  if (left.shape != right.shape) return true;
  const double tolerance = std::max(left.tolerance, right.tolerance);
  if (tolerance == 0) return left.integers != right.integers;
  const double rounding = tolerance * std::max(left.magnitude, right.magnitude);
  return !std::equal(left.sums.begin(), left.sums.end(), right.sums.begin(),
                     [&](double one, double other) { return std::abs(one - other) <= rounding; });
}

bool values_differ(const VariantMeasurement& left, const VariantMeasurement& right) {
  const auto& one = left.probe().digest;
  const auto& other = right.probe().digest;
  return one && other && surely_differ(*one, *other) && is_repeatable(left) && is_repeatable(right);
}

}  // namespace pyassay::timing
