// Where variants trade places, from timings whose true crossing is known.
#include <cmath>
#include <functional>

#include "testing.hpp"
#include "timing/sweep.hpp"

namespace pyassay::timing {
namespace {

void add_timings(results::Results& results, const char* variant, const std::vector<int>& sizes,
                 const std::function<double(double)>& cost, double margin = 0.01) {
  for (const int size : sizes) {
    results.timings.push_back({.variant = variant,
                               .engine = "e",
                               .params = {{"n", std::to_string(size)}},
                               .seconds = cost(size),
                               .low = cost(size) * (1 - margin),
                               .high = cost(size) * (1 + margin)});
  }
}

std::vector<results::Crossover> crossovers_of(const results::Results& results) {
  const auto sweeps = sweeps_of(results);
  return sweeps.empty() ? std::vector<results::Crossover>() : sweeps.front().crossovers;
}

TEST_CASE("a crossover reaches from one measured size to the next") {
  results::Results results;
  add_timings(results, "scan", {2, 1000}, [](double n) { return 2 * n; });
  add_timings(results, "index", {2, 1000}, [](double n) { return 31 + n; });
  const auto found = crossovers_of(results);
  REQUIRE(found.size() == 1);
  CHECK(found[0].low == 2);
  CHECK(found[0].high == 1000);
  CHECK(std::abs(found[0].at - 31) < 1e-6);
  CHECK(found[0].faster_below == "scan");
  CHECK(found[0].faster_above == "index");
}

TEST_CASE("variants cross each other while neither crosses the baseline") {
  results::Results results;
  const std::vector<int> sizes{1, 10, 100, 1000};
  add_timings(results, "baseline", sizes, [](double n) { return 1000 * n * n; });
  add_timings(results, "linear", sizes, [](double n) { return 100 * n; });
  add_timings(results, "square", sizes, [](double n) { return n * n; });
  const auto found = crossovers_of(results);
  REQUIRE(found.size() == 1);
  // They tie at 100, so that size bounds nothing.
  CHECK(found[0].low == 10);
  CHECK(found[0].high == 1000);
  CHECK(std::abs(found[0].at - 100) < 1e-6);
  CHECK(found[0].faster_below == "square");
}

TEST_CASE("times whose intervals overlap, or that have none, do not cross") {
  for (const double margin : {0.2, 0.0}) {
    results::Results results;
    add_timings(results, "flat", {1, 3}, [](double) { return 10; }, margin);
    add_timings(results, "rising", {1, 3}, [](double n) { return 8 + n; }, margin);
    CHECK(crossovers_of(results).empty());
  }
}

TEST_CASE("the run's own verdicts count for more than the intervals of the times") {
  results::Results results;
  add_timings(results, "flat", {1, 3}, [](double) { return 10; }, 0.2);
  add_timings(results, "rising", {1, 3}, [](double n) { return 8 + n; }, 0.2);
  results.timings[1].params = results.timings[3].params = {{"n", "3**1"}};
  for (const auto& [size, verdict] :
       {std::pair{"3**1", results::Verdict::Slower}, {"1", results::Verdict::Faster}}) {
    results.comparisons.push_back({.params = {{"n", size}},
                                   .baseline = {"flat", "e"},
                                   .candidate = {"rising", "e"},
                                   .verdict = verdict});
  }
  const auto found = crossovers_of(results);
  REQUIRE(found.size() == 1);
  CHECK(found[0].faster_below == "rising");
  CHECK(found[0].high == 3);
}

}  // namespace
}  // namespace pyassay::timing
