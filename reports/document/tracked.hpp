// Values that benchmarks report themselves, such as those of asv's track_ functions.
#pragma once

#include <vector>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// It has no time, and its one count is the value, named by its unit.
bool is_tracked(const results::Timing& timing);

// Each value, and its ratio to that of the first engine.
void add_tracked(Document& document, const std::vector<const results::Timing*>& timings);

}  // namespace pyassay::reports
