// The estimators on seeded synthetic data, with the kinds of noise that real processes have.
#include "timing/statistics.hpp"

#include <cmath>
#include <random>

#include "results/results.hpp"
#include "testing.hpp"

namespace pyassay::timing {
namespace {

constexpr int trials = 300;

struct Pair {
  Samples baseline;
  Samples candidate;
};

// Each process has a speed and a bias between the statements, and so has the whole run; the machine
// slows whole rounds; one batch in ten is interrupted.
Pair simulate(std::mt19937& random, double ratio, int processes = 16) {
  std::normal_distribution<double> normal;
  std::bernoulli_distribution interrupted(0.1);
  const double shared_bias = 0.002 * normal(random);
  Pair pair;
  for (int process = 0; process < processes; ++process) {
    const double speed = 1e-7 * std::exp(0.03 * normal(random));
    const double bias = std::exp(shared_bias + 0.0055 * normal(random));
    pair.baseline.emplace_back();
    pair.candidate.emplace_back();
    for (int round = 0; round < 30; ++round) {
      const double load = 1 + 0.1 * std::abs(normal(random));
      const auto batch = [&] {
        return speed * load * std::exp(0.01 * normal(random)) * (interrupted(random) ? 15 : 1);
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

TEST_CASE("the interval of three processes is Student's, widened for their correlation") {
  // Logarithms -1, 0, 1: standard error 1/sqrt(3), and t(0.975, 2) = 4.302653. Two pairs are
  // neighbours and one is not.
  const double correlation = 0.12 * (2 * std::exp(-1.0 / 64) + std::exp(-2.0 / 64)) / 3;
  const double widening = std::sqrt((1 + 2 * correlation) / (1 - correlation));
  const Estimate time = estimate_time({{std::exp(-1.0)}, {1.0}, {std::exp(1.0)}});
  CHECK(std::abs(time.value - 1) < 1e-12);
  CHECK(std::abs(std::log(time.high) - widening * 4.302653 / std::sqrt(3.0)) < 1e-5);
}

TEST_CASE("equal work is seldom called different") {
  const int alarms = count_trials(1, 16, [](const Pair& pair) {
    const results::Verdict verdict = verdict_on(pair);
    return verdict == results::Verdict::Faster || verdict == results::Verdict::Slower;
  });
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
    const Estimate ratio =
        unpaired_ratio(simulate(random, 1, 16).baseline, simulate(random, 2, 4).candidate);
    covered += ratio.low <= 2 && 2 <= ratio.high;
  }
  CHECK(covered >= trials * 91 / 100);
}

TEST_CASE("one wild process changes little") {
  std::mt19937 random(3);
  Pair pair = simulate(random, 1);
  for (double& seconds : pair.candidate.front()) seconds *= 3;
  CHECK(verdict_on(pair) == results::Verdict::Same);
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
