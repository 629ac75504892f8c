// The geometric mean, and which differences survive the number of comparisons.
#include "results/many_comparisons.hpp"

#include <cmath>

#include "testing.hpp"

namespace pyassay::results {
namespace {

Comparison comparison_of(double ratio, double p_value) {
  const Ratio interval{ratio, ratio / 1.02, ratio * 1.02};
  return {.ratio = interval, .verdict = verdict_of(interval), .p_value = p_value};
}

TEST_CASE("the mean of four ratios is known twice as well as each") {
  const Comparison half = comparison_of(0.5, 0);
  const Comparison eightfold = comparison_of(8, 0);
  const Ratio mean = mean_ratio(Comparisons{&half, &half, &eightfold, &eightfold});
  CHECK(std::abs(mean.value - 2) < 1e-12);
  CHECK(std::abs(mean.high / mean.value - std::sqrt(1.02)) < 1e-12);
}

TEST_CASE("a difference that would do alone is not named among twenty") {
  const Comparison marginal = comparison_of(1.025, 0.02);
  const Comparison slower = comparison_of(1.1, 0.0001);
  const Comparison faster = comparison_of(0.5, 0.002);
  const Comparison equal = comparison_of(1, 0.9);
  CHECK(clear_differences({&marginal}) == Comparisons{&marginal});
  Comparisons many(17, &equal);
  many.insert(many.end(), {&marginal, &slower, &faster});
  CHECK(clear_differences(many) == Comparisons{&faster, &slower});
}

}  // namespace
}  // namespace pyassay::results
