// Times one question on several engines, whose processes take turns so that all see one machine.
#pragma once

#include <vector>

#include "timing/sampler.hpp"

namespace pyassay::timing {

// A measurement for each subject, as far as it got if interrupted.
std::vector<Measurement> measure(const std::vector<Subject>& subjects, const Question& question,
                                 const Settings& settings, Random& random);

}  // namespace pyassay::timing
