// Compares digests, and leaves out values that are not the same each time.
#include "timing/values.hpp"

#include <algorithm>
#include <cmath>

namespace pyassay::timing {

namespace {

// The first two processes had the same random input.
bool is_repeatable(const VariantMeasurement& variant) {
  if (variant.probes.size() < 2) return true;
  const auto& first = variant.probes[0].digest;
  const auto& second = variant.probes[1].digest;
  // Exactly: two readings of a clock are as close as two roundings.
  return first && second && !surely_differ(*first, *second) && first->sums == second->sums;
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
  const std::size_t rounds = std::min(left.probes.size(), right.probes.size());
  for (std::size_t round = 0; round < rounds; ++round) {
    const api::ProbedValue& one = left.probes[round];
    const api::ProbedValue& other = right.probes[round];
    if (one.uses_chance || other.uses_chance || !one.digest || !other.digest ||
        !surely_differ(*one.digest, *other.digest)) {
      return false;
    }
  }
  return rounds > 0 && is_repeatable(left) && is_repeatable(right);
}

}  // namespace pyassay::timing
