// The intervals hold the truth as often as they claim.
#include "results/intervals.hpp"

#include <cmath>
#include <random>

#include "testing.hpp"

namespace pyassay::results {
namespace {

struct Scatter {
  int count;
  double deviation;
};

// How many of 1,000 intervals hold the true ratio, which is 2.
int coverage(Scatter before, Scatter after, int pair_count) {
  std::seed_seq seed{before.count, after.count, pair_count};
  std::mt19937 generator(seed);
  const auto measure = [&](double truth, Scatter scatter) {
    std::lognormal_distribution<double> noise(std::log(truth), scatter.deviation);
    std::vector<double> values(static_cast<std::size_t>(scatter.count));
    for (double& value : values) value = noise(generator);
    return geometric_mean(values);
  };
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::vector<BeforeAndAfter> pairs(static_cast<std::size_t>(pair_count));
    for (auto& pair : pairs) pair = {measure(1, before), measure(2, after)};
    const Ratio ratio = mean_ratio(pairs, 0);
    if (ratio.low < 2 && 2 < ratio.high) ++held;
  }
  return held;
}

TEST_CASE("the interval of a ratio holds the truth about 95 times in 100") {
  for (const int held : {coverage({5, 0.1}, {5, 0.1}, 1), coverage({20, 0.02}, {4, 0.2}, 1),
                         coverage({8, 0.1}, {1, 0.1}, 1), coverage({4, 0.1}, {6, 0.05}, 8)}) {
    CHECK(held >= 925);
    CHECK(held <= 975);
  }
}

TEST_CASE("drift is shared, so many pairs do not average it away") {
  const Ratio ratio = mean_ratio(std::vector<BeforeAndAfter>(50, {{1, 1, 1}, {2, 2, 2}}), 0.02);
  CHECK(ratio.high == Approx(2.04));
}

TEST_CASE("an interval that reaches zero still gives finite bounds") {
  const Ratio ratio = mean_ratio({{{1, 0, 2}, {10, 9, 11}}}, 0);
  CHECK(ratio.low > 4.9);
  CHECK(std::isfinite(ratio.high));
}

}  // namespace
}  // namespace pyassay::results
