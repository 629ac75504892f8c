// Which variants are compared with which.
#include "timing/measurement.hpp"

#include <algorithm>

namespace pyassay::timing {

std::vector<Rivals> rivals_in(const std::vector<const Measurement*>& measurements) {
  std::vector<Rivals> rivals;
  const std::size_t variants = measurements.empty() ? 0 : measurements.front()->variants.size();
  for (const Measurement* engine : measurements) {
    for (std::size_t variant = 1; variant < variants; ++variant) {
      if (engine->variants.front().is_measured() && engine->variants[variant].is_measured()) {
        rivals.push_back({*engine, 0, *engine, variant});
      }
    }
  }
  const bool has_pairs = std::any_of(measurements.begin(), measurements.end(),
                                     [](const auto* engine) { return !engine->baseline.empty(); });
  for (std::size_t variant = 0; variant < variants; ++variant) {
    for (auto engine = measurements.begin(); engine != measurements.end(); ++engine) {
      const auto baseline = std::find_if(measurements.begin(), engine, [&](const auto* other) {
        return other->variants[variant].is_measured() &&
               (!has_pairs || other->engine == (*engine)->baseline);
      });
      if (baseline != engine && (*engine)->variants[variant].is_measured()) {
        rivals.push_back({**baseline, variant, **engine, variant});
      }
    }
  }
  return rivals;
}

}  // namespace pyassay::timing
