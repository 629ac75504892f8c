// What timings show as a numeric parameter grows: the order of growth, and where variants cross.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::timing {

struct SizedTime {
  double size = 0;
  double seconds = 0;
};

// The simplest order that fits "overhead + factor * order(size)", such as "O(n log n)", written
// with the parameter's name. Needs three sizes or more.
std::string growth_order(const std::vector<SizedTime>& points, const std::string& parameter);

// The sweeps in the timings and comparisons of one benchmark.
std::vector<results::Sweep> sweeps_of(const results::Results& benchmark);

}  // namespace pyassay::timing
