// Adds up what the sampler found in several processes, and scales it to a timing.
#pragma once

#include <cstdint>
#include <vector>

#include "api/timing.hpp"
#include "results/results.hpp"

namespace pyassay::timing {

std::int64_t samples_in(const api::ProfileReadings& readings);

// Gives the timing its `profile` and `profiling`, in place of any that it had.
void set_profile(results::Timing& timing, const std::vector<api::ProfileReadings>& processes);

}  // namespace pyassay::timing
