// Means within and across processes, with Student's t on what each round adds to the error.
#include "timing/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "results/student_t.hpp"

namespace pyassay::timing {

namespace {

// A loop too short for the clock reads as zero, which has no logarithm.
constexpr double least_seconds = 1e-15;
constexpr double least_error = 1e-12;

// Given what each of some independent parts adds to the error of the value's logarithm.
Estimate from_errors(double value, const std::vector<double>& errors, std::size_t parts,
                     double error_rate) {
  if (parts < 2) return {value, value, value};
  const auto count = static_cast<double>(parts);
  const double squares = std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0);
  const double error = std::max(std::sqrt(squares * count / (count - 1)), least_error);
  const double reach = results::reach_in_errors(count - 1, error_rate) * error;
  return {value, value * std::exp(-reach), value * std::exp(reach),
          results::chance_of_errors(count - 1, std::log(value) / error)};
}

// How much wider the interval is if each round's likeness to the next is taken into account.
double widening_by_neighbours(const std::vector<double>& errors) {
  constexpr std::size_t fewest = 6;
  constexpr double most_correlation = 0.5;
  const double squares = std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0);
  if (errors.size() < fewest || squares == 0) return 1;
  const double products = std::inner_product(errors.begin() + 1, errors.end(), errors.begin(), 0.0);
  // Errors that add up to nothing seem to alternate, by this much.
  const double correlation = products / squares + 1 / static_cast<double>(errors.size());
  return std::sqrt(1 + 2 * std::clamp(correlation, 0.0, most_correlation));
}

// The same if stretches of rounds are taken as the independent parts.
double widening_by_stretches(const std::vector<double>& errors, std::size_t processes) {
  const auto stretches = static_cast<std::size_t>(std::round(1.5 * std::sqrt(errors.size())));
  if (stretches < 5 || 2 * stretches > processes) return 1;
  std::vector<double> sums(stretches);
  for (std::size_t at = 0; at < errors.size(); ++at) {
    sums[at * stretches / errors.size()] += errors[at];
  }
  // At the usual rate, since at a lower one few stretches would always be wider.
  return std::log(from_errors(1, sums, stretches, usual_error_rate).high) /
         std::log(from_errors(1, errors, processes, usual_error_rate).high);
}

// Rounds that follow each other may share a state of the machine that favours one statement.
Estimate with_interval(double value, std::vector<double> errors, std::size_t processes,
                       double error_rate) {
  const double widening =
      std::max(widening_by_neighbours(errors), widening_by_stretches(errors, processes));
  for (double& error : errors) error *= widening;
  return from_errors(value, errors, processes, error_rate);
}

// The mean of all processes, and each one's deviation from it as a share of their sum.
struct Deviations {
  double mean = 0;
  std::vector<double> shares;
};

Deviations deviations_of(const Samples& samples) {
  Deviations found;
  for (const auto& process : samples)
    found.shares.push_back(std::max(mean(process), least_seconds));
  found.mean = mean(found.shares);
  for (double& share : found.shares) {
    share = (share / found.mean - 1) / static_cast<double>(samples.size());
  }
  return found;
}

}  // namespace

double Estimate::margin() const { return std::sqrt(high / low) - 1; }

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Estimate estimate_time(const Samples& samples) {
  const Deviations found = deviations_of(samples);
  return with_interval(found.mean, found.shares, samples.size(), usual_error_rate);
}

Estimate estimate_ratio(const Samples& baseline, const Rounds& baseline_rounds,
                        const Samples& candidate, const Rounds& candidate_rounds,
                        double error_rate) {
  const Deviations below = deviations_of(baseline);
  const Deviations above = deviations_of(candidate);
  std::map<std::size_t, double> by_round;
  for (std::size_t at = 0; at < baseline.size(); ++at) {
    by_round[baseline_rounds[at]] -= below.shares[at];
  }
  for (std::size_t at = 0; at < candidate.size(); ++at) {
    by_round[candidate_rounds[at]] += above.shares[at];
  }
  std::vector<double> errors;
  for (const auto& [round, error] : by_round) errors.push_back(error);
  return with_interval(above.mean / below.mean, errors, std::min(baseline.size(), candidate.size()),
                       error_rate);
}

Estimate paired_ratio(const Samples& baseline, const Samples& candidate) {
  Rounds rounds(std::max(baseline.size(), candidate.size()));
  std::iota(rounds.begin(), rounds.end(), 0);
  return estimate_ratio(baseline, rounds, candidate, rounds);
}

std::optional<Estimate> drift(const Samples& samples) {
  Samples starts;
  Samples ends;
  for (const auto& process : samples) {
    if (process.size() < 3) continue;
    const auto third = static_cast<std::ptrdiff_t>(process.size() / 3);
    starts.push_back({median({process.begin(), process.begin() + third})});
    ends.push_back({median({process.end() - third, process.end()})});
  }
  if (starts.size() < 3) return std::nullopt;
  return paired_ratio(starts, ends);
}

}  // namespace pyassay::timing
