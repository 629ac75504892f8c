// What changed between two runs, and whether that is a regression.
#pragma once

#include "results/merge.hpp"
#include "results/results.hpp"

namespace pyassay::results {

// Runs made at different times drift apart by several percent with no change to the code.
inline constexpr double default_time_threshold = 0.10;

struct Gate {
  // A time regresses when the whole interval of new over old lies this far above 1; a count, when
  // it rises by more than this. By default `default_time_threshold`, and 0 for counts.
  std::optional<double> threshold{};
  bool counts = false;  // Judge exact counts in place of times.
  bool strict = false;  // What vanished or is newly skipped regresses too.
};

// Results that hold the `difference`, and the detail of each newly failing case.
Results compare(const Run& old_run, const Run& new_run, const Gate& gate);

bool has_regression(const Difference& difference);

// Folded or optimised away. Such a statement takes about a clock cycle, and its ratios are noise.
bool does_no_work(const Timing& timing);

}  // namespace pyassay::results
