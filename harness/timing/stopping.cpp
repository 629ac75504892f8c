// A verdict is decided when it is clear and its ratio is known well enough to quote.
#include "timing/stopping.hpp"

#include <algorithm>
#include <cmath>

#include "results/results.hpp"

namespace pyassay::timing {

namespace {

constexpr std::size_t fewest_rounds = 5;
// The margin that is good enough: a third of the difference, within these bounds.
constexpr double least_margin = 0.01;
constexpr double most_margin = 0.03;
constexpr double least_promising_difference = 0.02;
constexpr double promising_p_value = 0.25;

Decision decide_on(const Rivals& rivals, std::size_t questions) {
  const auto& [baseline, below, candidate, above] = rivals;
  const Estimate ratio =
      estimate_ratio(baseline.variants[below].samples, baseline.rounds,
                     candidate.variants[above].samples, candidate.rounds, sequential_error_rate);
  const double difference = std::abs(std::log(ratio.value));
  const bool stands_out = ratio.p_value * static_cast<double>(questions) < sequential_error_rate;
  if (!stands_out && difference > least_promising_difference && ratio.p_value < promising_p_value) {
    return Decision::Near;
  }
  const bool is_same =
      results::verdict_of({ratio.value, ratio.low, ratio.high}) == results::Verdict::Same;
  const bool is_sharp = ratio.margin() < std::clamp(difference / 3, least_margin, most_margin);
  const bool has_enough =
      std::min(baseline.rounds.size(), candidate.rounds.size()) >= fewest_rounds;
  return has_enough && (is_same || (stands_out && is_sharp)) ? Decision::Reached : Decision::Open;
}

}  // namespace

Decision decide(const std::vector<const Measurement*>& measurements, std::size_t questions) {
  std::vector<Decision> decisions;
  for (const Measurement* measurement : measurements) {
    for (const VariantMeasurement& measured : measurement->variants) {
      if (measured.error.empty() && measured.samples.empty()) return Decision::Open;
    }
  }
  for (const Rivals& rivals : rivals_in(measurements))
    decisions.push_back(decide_on(rivals, questions));
  const auto count = [&](Decision each) {
    return std::count(decisions.begin(), decisions.end(), each);
  };
  if (count(Decision::Near) > 0) return Decision::Near;
  return decisions.empty() || count(Decision::Open) > 0 ? Decision::Open : Decision::Reached;
}

}  // namespace pyassay::timing
