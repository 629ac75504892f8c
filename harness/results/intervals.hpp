// Intervals for figures that were measured apart from each other, and for their ratios.
#pragma once

#include <cstdint>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

// A figure with its 95% interval. That of a single measurement is the point.
struct Figure {
  double value = 0;
  double low = 0;
  double high = 0;
  std::int64_t count = 0;  // The independent measurements behind it; 0 if that is not known.
};

// The values must not be empty, and for a geometric mean must be above zero.
Figure arithmetic_mean(const std::vector<double>& values);
Figure geometric_mean(const std::vector<double>& values);
// From the mean and the standard deviation of `count` values.
Figure summarized_mean(double mean, double deviation, std::int64_t count);

Figure time_of(const Timing& timing);

struct BeforeAndAfter {
  Figure before{};
  Figure after{};
};

// The geometric mean of after over before, with Welch's 95% interval on the logarithms. Every value
// must be above zero. `drift` is the fraction by which whole runs differ, 19 times in 20, with no
// change to the code; all pairs share it, so more pairs do not narrow it.
Ratio mean_ratio(const std::vector<BeforeAndAfter>& pairs, double drift);

}  // namespace pyassay::results
