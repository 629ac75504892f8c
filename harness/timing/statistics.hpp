// Estimates and intervals. The process is the unit of replication: batches within one share its
// memory layout and hash seed, so they are summarised first and never counted as independent.
#pragma once

#include <optional>
#include <vector>

namespace pyassay::timing {

// Seconds per iteration: a list for each process, with an entry for each round of batches.
using Samples = std::vector<std::vector<double>>;

// A positive quantity with its 95% interval. From a single process the interval is the point.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  // The interval's reach on either side, as a fraction.
  [[nodiscard]] double margin() const;
};

// The values must not be empty, here and below.
double median(std::vector<double> values);

Estimate estimate_time(const Samples& samples);

// Candidate over baseline, when both ran in the same rounds of the same processes.
Estimate paired_ratio(const Samples& baseline, const Samples& candidate);

// Candidate over baseline, when they ran in different processes.
Estimate unpaired_ratio(const Samples& baseline, const Samples& candidate);

// The time at the end of a process over the time at its start. Absent with too few rounds.
std::optional<Estimate> drift(const Samples& samples);

}  // namespace pyassay::timing
