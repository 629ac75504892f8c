// When the verdicts of a question are decided, so that its rounds can end early or must go on.
#pragma once

#include <vector>

#include "timing/measurement.hpp"
#include "timing/question.hpp"

namespace pyassay::timing {

enum class Decision {
  Open,
  // Some ratio looks like a difference, or may hide one, and a few more rounds should tell.
  Near,
  // Every verdict stands, and more rounds would only sharpen a ratio.
  Clear,
  Reached
};

// Over every ratio that the results will hold. A difference must stand out among all `questions`.
Decision decide(const std::vector<const Measurement*>& measurements, std::size_t questions);

// For a gate: Near while any of its ratios may lie on either side of the boundary.
Decision decide(const std::vector<const Measurement*>& measurements, const Question& question,
                const Boundary& boundary);

}  // namespace pyassay::timing
