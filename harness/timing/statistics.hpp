// Estimates and intervals. The process is the unit of replication: batches within one share its
// memory layout and hash seed, so they are summed first and never counted as independent.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace pyassay::timing {

// Seconds per iteration: a list for each process, with an entry for each equal part of its loop.
using Samples = std::vector<std::vector<double>>;
// For each process, the number of the round that it ran in; rising.
using Rounds = std::vector<std::size_t>;

inline constexpr double usual_error_rate = 0.05;
// Looking at a ratio after every round gives chance many tries. At this rate for each look, they
// add up to less than the usual one.
inline constexpr double sequential_error_rate = 0.005;

// A positive quantity with its interval. From a single process the interval is the point.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
  // For a ratio: how often equal sides would give one so far from 1.
  double p_value = 1;

  // The interval's reach on either side, as a fraction.
  [[nodiscard]] double margin() const;
};

// The values must not be empty, here and below.
double mean(const std::vector<double>& values);
double median(std::vector<double> values);

// The mean over all processes.
Estimate estimate_time(const Samples& samples);

// The candidate's mean over the baseline's. Processes of one round are paired, so that whatever
// slowed both of them cancels.
Estimate estimate_ratio(const Samples& baseline, const Rounds& baseline_rounds,
                        const Samples& candidate, const Rounds& candidate_rounds,
                        double error_rate = usual_error_rate);

// The same, when both ran in all the same rounds.
Estimate paired_ratio(const Samples& baseline, const Samples& candidate);

// The time at the end of a process over the time at its start. Absent with too few parts.
std::optional<Estimate> drift(const Samples& samples);

}  // namespace pyassay::timing
