// Which variants are compared with which.
#include "timing/measurement.hpp"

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
  for (std::size_t variant = 0; variant < variants; ++variant) {
    const Measurement* first = nullptr;
    for (const Measurement* engine : measurements) {
      if (!engine->variants[variant].is_measured()) continue;
      if (first != nullptr) rivals.push_back({*first, variant, *engine, variant});
      if (first == nullptr) first = engine;
    }
  }
  return rivals;
}

}  // namespace pyassay::timing
