// What changed between two runs, and whether that is a regression.
#pragma once

#include <functional>

#include "results/merge.hpp"
#include "results/results.hpp"

namespace pyassay::results {

// Runs made at different times drift apart with no change to the code, which neither run's interval
// can see. The interval of a ratio of times allows for the usual drift, and the default threshold
// for the worst.
inline constexpr double usual_drift = 0.02;
inline constexpr double default_threshold = 0.10;

struct Gate {
  // Time and memory regress when the whole interval of new over old lies this far above 1; a count,
  // when it rises by more than this. By default `default_threshold`, and 0 for counts.
  std::optional<double> threshold{};
  // A timing's own threshold, if it has one.
  std::function<std::optional<double>(const Timing&)> threshold_for{};
  bool counts = false;  // Judge exact counts in place of time and memory.
  bool strict = false;  // What vanished or is newly skipped regresses too.
  // Set when both sides come from one run: the comparison whose candidate is this timing, if any.
  std::function<const Comparison*(const Timing&)> paired{};

  [[nodiscard]] double threshold_of(const Timing& timing) const;
};

// Results that hold the `difference`, and the detail of each newly failing case.
Results compare(const Run& old_run, const Run& new_run, const Gate& gate);

// Folded or optimised away. Such a statement takes about a clock cycle, and its ratios are noise.
bool does_no_work(const Timing& timing);

}  // namespace pyassay::results
