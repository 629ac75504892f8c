// A verdict is decided when it is clear and its ratio is known well enough to quote.
#include "timing/stopping.hpp"

#include <algorithm>
#include <cmath>

#include "results/results.hpp"
#include "timing/summary.hpp"

namespace pyassay::timing {

namespace {

constexpr std::size_t fewest_rounds = 5;
// The margin that is good enough: a third of the difference, within these bounds.
constexpr double least_margin = 0.01;
constexpr double most_margin = 0.03;
constexpr double least_promising_difference = 0.02;
constexpr double promising_p_value = 0.25;
// A verdict stands once the margin is under this share of the difference, and this in all.
constexpr double clear_share = 0.7;
constexpr double most_clear_margin = 0.06;
// The rounds go on while a difference of this much is neither found nor ruled out.
constexpr double notable_difference = 0.05;

Decision decide_on(const Rivals& rivals, std::size_t questions) {
  const auto& [baseline, below, candidate, above] = rivals;
  const Samples& baseline_samples = baseline.variants[below].samples;
  const Samples& candidate_samples = candidate.variants[above].samples;
  const auto ratio_at = [&](double error_rate) {
    return estimate_ratio(baseline_samples, rivals.baseline_engine.rounds, candidate_samples,
                          rivals.candidate_engine.rounds, error_rate);
  };
  const Estimate ratio = ratio_at(sequential_error_rate);
  const double difference = std::abs(std::log(ratio.value));
  const bool stands_out = ratio.p_value * static_cast<double>(questions) < sequential_error_rate;
  const bool is_promising =
      difference > least_promising_difference && ratio.p_value < promising_p_value;
  const bool may_hide = difference + ratio_at(usual_error_rate).margin() > notable_difference;
  if (!stands_out && (is_promising || may_hide)) return Decision::Near;
  const bool is_same =
      results::verdict_of({ratio.value, ratio.low, ratio.high}) == results::Verdict::Same;
  const bool is_sharp = ratio.margin() < std::clamp(difference / 3, least_margin, most_margin);
  const bool has_enough =
      std::min(baseline.rounds.size(), candidate.rounds.size()) >= fewest_rounds;
  if (!has_enough) return Decision::Open;
  if (is_same || (stands_out && is_sharp)) return Decision::Reached;
  const bool is_clear = ratio.margin() < std::min(clear_share * difference, most_clear_margin);
  return stands_out && is_clear ? Decision::Clear : Decision::Open;
}

bool awaits_first_round(const std::vector<const Measurement*>& measurements) {
  return std::ranges::any_of(measurements, [](const Measurement* measurement) {
    return std::ranges::any_of(measurement->variants, [](const VariantMeasurement& measured) {
      return measured.error.empty() && measured.samples.empty();
    });
  });
}

bool is_clear_of(const Boundary& boundary, const Rivals& rivals, const Question& question) {
  const auto& [baseline, below, candidate, above] = rivals;
  if (std::min(baseline.rounds.size(), candidate.rounds.size()) < boundary.fewest_rounds)
    return false;
  const Estimate ratio =
      estimate_ratio(baseline.variants[below].samples, baseline.rounds,
                     candidate.variants[above].samples, candidate.rounds, boundary.error_rate);
  const auto holds = [&](double limit) { return ratio.low <= limit && limit <= ratio.high; };
  const double limit = 1 + boundary.threshold(blank_timing(question, above, candidate.engine));
  return !holds(limit) && (!boundary.both_ways || !holds(1 / limit));
}

}  // namespace

Decision decide(const std::vector<const Measurement*>& measurements, const Question& question,
                const Boundary& boundary) {
  if (awaits_first_round(measurements)) return Decision::Open;
  for (const Rivals& rivals : rivals_in(measurements)) {
    const bool is_between_engines = &rivals.baseline_engine != &rivals.candidate_engine;
    if (is_between_engines == boundary.is_between_engines &&
        !is_clear_of(boundary, rivals, question))
      return Decision::Near;
  }
  return Decision::Reached;
}

Decision decide(const std::vector<const Measurement*>& measurements, std::size_t questions) {
  if (awaits_first_round(measurements)) return Decision::Open;
  std::vector<Decision> decisions;
  for (const Rivals& rivals : rivals_in(measurements))
    decisions.push_back(decide_on(rivals, questions));
  const auto count = [&](Decision each) {
    return std::count(decisions.begin(), decisions.end(), each);
  };
  if (count(Decision::Near) > 0) return Decision::Near;
  if (decisions.empty() || count(Decision::Open) > 0) return Decision::Open;
  return count(Decision::Clear) > 0 ? Decision::Clear : Decision::Reached;
}

}  // namespace pyassay::timing
