// Medians within a process, then a trimmed mean of logarithms with Student's t across processes.
#include "timing/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace pyassay::timing {

namespace {

// A batch too short for the clock reads as zero, which has no logarithm.
double logarithm(double seconds) { return std::log(std::max(seconds, 1e-15)); }

struct Location {
  double center = 0;
  double variance = 0;  // Of the center.
  double freedom = 0;
};

// Processes that follow each other share the machine's state, such as what else its host is doing,
// and that favours one statement over another for seconds on end. No single run can see this, so
// the correlation is one that was measured across runs.
constexpr double neighbour_correlation = 0.12;
constexpr double processes_per_fading = 64;

// How many times the variance of a mean exceeds what independent processes would suggest.
double dependence_factor(std::size_t processes) {
  const auto count = static_cast<double>(processes);
  double mean_correlation = 0;
  for (std::size_t lag = 1; lag < processes; ++lag) {
    const auto distance = static_cast<double>(lag);
    const double share_of_pairs = 2 * (count - distance) / (count * (count - 1));
    mean_correlation +=
        share_of_pairs * neighbour_correlation * std::exp(-distance / processes_per_fading);
  }
  return (1 + (count - 1) * mean_correlation) / (1 - mean_correlation);
}

// Tukey and McLaughlin's trimmed mean: one disturbed process in eight, on either side, neither
// moves the estimate nor widens its interval.
Location locate(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  const std::size_t trimmed = values.size() / 8;
  const auto first = values.begin() + static_cast<std::ptrdiff_t>(trimmed);
  const auto last = values.end() - static_cast<std::ptrdiff_t>(trimmed);
  const auto kept = static_cast<double>(last - first);
  const double center = std::accumulate(first, last, 0.0) / kept;
  if (kept < 2) return {center, 0, 0};

  std::fill(values.begin(), first, *first);
  std::fill(last, values.end(), *(last - 1));
  const double mean =
      std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {center, dependence_factor(values.size()) * squares / (kept * (kept - 1)), kept - 1};
}

Estimate exponentiate(const Location& location) {
  double reach = 0;
  if (location.variance > 0) {
    const boost::math::students_t distribution(location.freedom);
    reach = quantile(distribution, 0.975) * std::sqrt(location.variance);
  }
  return {std::exp(location.center), std::exp(location.center - reach),
          std::exp(location.center + reach)};
}

Location locate_time(const Samples& samples) {
  std::vector<double> logarithms;
  for (const auto& process : samples) logarithms.push_back(logarithm(median(process)));
  return locate(std::move(logarithms));
}

}  // namespace

double Estimate::margin() const { return std::sqrt(high / low) - 1; }

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Estimate estimate_time(const Samples& samples) { return exponentiate(locate_time(samples)); }

Estimate paired_ratio(const Samples& baseline, const Samples& candidate) {
  std::vector<double> per_process;
  for (std::size_t process = 0; process < baseline.size(); ++process) {
    std::vector<double> per_round;
    for (std::size_t round = 0; round < baseline[process].size(); ++round) {
      per_round.push_back(logarithm(candidate[process][round]) -
                          logarithm(baseline[process][round]));
    }
    per_process.push_back(median(std::move(per_round)));
  }
  return exponentiate(locate(std::move(per_process)));
}

Estimate unpaired_ratio(const Samples& baseline, const Samples& candidate) {
  const Location below = locate_time(baseline);
  const Location above = locate_time(candidate);
  const double variance = below.variance + above.variance;
  // Welch and Satterthwaite's degrees of freedom.
  double weight = 0;
  for (const Location& side : {below, above}) {
    if (side.variance > 0) weight += side.variance * side.variance / side.freedom;
  }
  return exponentiate(
      {above.center - below.center, variance, weight > 0 ? variance * variance / weight : 0});
}

std::optional<Estimate> drift(const Samples& samples) {
  std::vector<double> changes;
  for (const auto& process : samples) {
    if (process.size() < 3) continue;
    const auto third = static_cast<std::ptrdiff_t>(process.size() / 3);
    changes.push_back(logarithm(median({process.end() - third, process.end()})) -
                      logarithm(median({process.begin(), process.begin() + third})));
  }
  if (changes.size() < 3) return std::nullopt;
  return exponentiate(locate(std::move(changes)));
}

}  // namespace pyassay::timing
