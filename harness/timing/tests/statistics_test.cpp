// The estimators on seeded synthetic data, with the kinds of noise that real processes have.
#include "timing/statistics.hpp"

#include <cmath>
#include <random>

#include "results/results.hpp"
#include "testing.hpp"
#include "timing/stopping.hpp"

namespace pyassay::timing {
namespace {

constexpr int trials = 300;

struct Pair {
  Samples baseline;
  Samples candidate;
};

// Each process has a speed and a bias between the statements, of which it keeps `memory` for the
// next; the machine slows whole turns; one batch in ten is interrupted.
Pair simulate(std::mt19937& random, double ratio, int processes = 16, double memory = 0) {
  std::normal_distribution<double> normal;
  std::bernoulli_distribution interrupted(0.1);
  double state = normal(random);
  Pair pair;
  for (int process = 0; process < processes; ++process) {
    const double speed = 1e-7 * std::exp(0.03 * normal(random));
    state = memory * state + std::sqrt(1 - memory * memory) * normal(random);
    const double bias = std::exp(0.008 * state);
    pair.baseline.emplace_back();
    pair.candidate.emplace_back();
    for (int round = 0; round < 30; ++round) {
      const double load = 1 + 0.1 * std::abs(normal(random));
      const auto batch = [&] {
        return speed * load * std::exp(0.01 * normal(random)) * (interrupted(random) ? 1.1 : 1);
      };
      pair.baseline.back().push_back(batch());
      pair.candidate.back().push_back(batch() * ratio * bias);
    }
  }
  return pair;
}

template <typename Predicate>
int count_trials(double ratio, int processes, Predicate holds) {
  std::mt19937 random(7);
  int count = 0;
  for (int trial = 0; trial < trials; ++trial) count += holds(simulate(random, ratio, processes));
  return count;
}

results::Verdict verdict_on(const Pair& pair) {
  const Estimate ratio = paired_ratio(pair.baseline, pair.candidate);
  return results::verdict_of({ratio.value, ratio.low, ratio.high});
}

TEST_CASE("the median of an even count lies between the middle values") {
  CHECK(median({3, 1, 2}) == 2);
  CHECK(median({4, 1, 3, 2}) == 2.5);
}

TEST_CASE("a time is the mean of all, with Student's interval") {
  // Means 1, 2 and 3: a standard error of 1/sqrt(3) on 2, and t(0.975, 2) = 4.302653.
  const Estimate time = estimate_time({{1, 1}, {0.5, 3.5}, {3, 3}});
  CHECK(std::abs(time.value - 2) < 1e-12);
  CHECK(std::abs(std::log(time.high / 2) - 4.302653 / std::sqrt(3.0) / 2) < 1e-5);
}

TEST_CASE("rounds that resemble their neighbours widen the interval") {
  std::mt19937 random(5);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Pair pair = simulate(random, 1, 64, 0.5);
    const Estimate ratio = paired_ratio(pair.baseline, pair.candidate);
    covered += ratio.low <= 1 && 1 <= ratio.high;
  }
  // Taken as independent, they would cover 75 in 100.
  CHECK(covered >= trials * 88 / 100);
}

TEST_CASE("sixteen times the processes give under a third of the interval") {
  std::mt19937 random(5);
  const auto margin = [&](int processes) {
    std::vector<double> margins;
    for (int trial = 0; trial < 21; ++trial) {
      const Pair pair = simulate(random, 1, processes);
      margins.push_back(paired_ratio(pair.baseline, pair.candidate).margin());
    }
    return median(margins);
  };
  CHECK(margin(256) < margin(16) / 3);
}

TEST_CASE("equal work is seldom called different") {
  const int alarms = count_trials(1, 16, [](const Pair& pair) {
    const results::Verdict verdict = verdict_on(pair);
    return verdict == results::Verdict::Faster || verdict == results::Verdict::Slower;
  });
  CHECK(alarms <= trials * 2 / 100);
}

TEST_CASE("looking after every round raises no more alarms than one look") {
  std::mt19937 random(13);
  std::normal_distribution<double> normal;
  int alarms = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Measurement measurement;
    measurement.variants.resize(2);
    // Noise this large leaves the rule of 1% no say.
    while (measurement.rounds.size() < 25 && decide({&measurement}, 1) != Decision::Reached) {
      for (auto& variant : measurement.variants)
        variant.samples.push_back({1 + 0.03 * normal(random)});
      measurement.rounds.push_back(measurement.rounds.size());
    }
    const Estimate ratio =
        estimate_ratio(measurement.variants[0].samples, measurement.rounds,
                       measurement.variants[1].samples, measurement.rounds, sequential_error_rate);
    alarms += ratio.low > 1 || ratio.high < 1;
  }
  CHECK(alarms <= trials * 2 / 100);
}

TEST_CASE("a difference of 2% is found") {
  const int found = count_trials(
      1.02, 16, [](const Pair& pair) { return verdict_on(pair) == results::Verdict::Slower; });
  CHECK(found >= trials * 95 / 100);
}

TEST_CASE("intervals cover the true ratio about 95 times in 100") {
  const int processes = GENERATE(3, 6, 16);
  const int covered = count_trials(1.5, processes, [](const Pair& pair) {
    const Estimate ratio = paired_ratio(pair.baseline, pair.candidate);
    return ratio.low <= 1.5 && 1.5 <= ratio.high;
  });
  CHECK(covered >= trials * 91 / 100);
  CHECK(covered <= trials * 99 / 100);
}

TEST_CASE("ratios between unequal numbers of separate processes are covered too") {
  std::mt19937 random(11);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Estimate ratio = estimate_ratio(simulate(random, 1, 8).baseline, {0, 1, 2, 3, 4, 5, 6, 7},
                                          simulate(random, 2, 4).candidate, {8, 9, 10, 11});
    covered += ratio.low <= 2 && 2 <= ratio.high;
  }
  CHECK(covered >= trials * 91 / 100);
}

TEST_CASE("work that only one process met counts, and widens the interval") {
  std::mt19937 random(3);
  Pair pair = simulate(random, 1);
  for (double& seconds : pair.candidate.front()) seconds *= 9;
  CHECK(paired_ratio(pair.baseline, pair.candidate).value > 1.4);
  CHECK(verdict_on(pair) == results::Verdict::Unclear);
}

TEST_CASE("drift is the end of a process over its start") {
  const Samples growing(4, {1, 1, 2, 2, 3, 3});
  CHECK(std::abs(drift(growing)->value - 3) < 1e-9);
  CHECK_FALSE(drift({{1, 2}, {1, 2}, {1, 2}}));
}

TEST_CASE("batches that read as zero leave the figures finite") {
  const Estimate ratio = paired_ratio({{0, 0}, {0, 1e-6}}, {{0, 0}, {1e-6, 0}});
  CHECK(std::isfinite(ratio.low));
  CHECK(std::isfinite(ratio.high));
}

}  // namespace
}  // namespace pyassay::timing
