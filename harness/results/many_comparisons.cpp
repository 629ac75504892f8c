// Independent errors add in squares, and Holm's procedure allows for the number of comparisons.
#include "results/many_comparisons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pyassay::results {
namespace {

constexpr double error_rate = 0.05;
constexpr double errors_in_interval = 1.96;

double gap_of(const Comparison& comparison) { return std::abs(std::log(comparison.ratio->value)); }

double reach_of(const Comparison& comparison) {
  return std::log(comparison.ratio->high / comparison.ratio->low) / 2;
}

// Results that do not give it have only their interval to go by.
double p_value_of(const Comparison& comparison) {
  if (comparison.p_value) return *comparison.p_value;
  if (!(reach_of(comparison) > 0)) return 1;
  const double errors = gap_of(comparison) / reach_of(comparison) * errors_in_interval;
  return std::erfc(errors / std::numbers::sqrt2);
}

}  // namespace

Ratio mean_ratio(const Comparisons& comparisons) {
  double sum = 0;
  double squares = 0;
  for (const Comparison* comparison : comparisons) {
    sum += std::log(comparison->ratio->value);
    squares += std::pow(reach_of(*comparison), 2);
  }
  const auto count = static_cast<double>(comparisons.size());
  const double reach = std::sqrt(squares);
  return {std::exp(sum / count), std::exp((sum - reach) / count), std::exp((sum + reach) / count)};
}

Comparisons clear_differences(Comparisons comparisons) {
  std::ranges::sort(comparisons, {}, [](const Comparison* each) { return p_value_of(*each); });
  Comparisons clear;
  for (std::size_t at = 0; at < comparisons.size(); ++at) {
    const Comparison& comparison = *comparisons[at];
    if (p_value_of(comparison) * static_cast<double>(comparisons.size() - at) > error_rate) break;
    if (comparison.verdict == Verdict::Faster || comparison.verdict == Verdict::Slower) {
      clear.push_back(&comparison);
    }
  }
  std::ranges::sort(clear, {}, [](const Comparison* each) { return -gap_of(*each); });
  return clear;
}

}  // namespace pyassay::results
