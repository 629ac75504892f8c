// What a set of comparisons shows as a whole.
#pragma once

#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// Each comparison must have a ratio above zero, here and below.
using Comparisons = std::vector<const Comparison*>;

// The geometric mean of these very ratios, with the interval that their own intervals leave it.
Ratio mean_ratio(const Comparisons& comparisons);

// Among many comparisons, some are called faster or slower by chance. These are the ones that
// remain when the chance of naming any wrongly is held to 5%, the widest gap first.
Comparisons clear_differences(Comparisons comparisons);

}  // namespace pyassay::results
