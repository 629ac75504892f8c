// The share of a gap, and its words, from profiles whose answers can be worked out by hand.
#include <cmath>

#include "reports/gap_text.hpp"
#include "testing.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;

struct Line {
  std::string function;
  int number;
  std::string source;
  std::int64_t samples;
};

// A sample stands for a microsecond.
Timing profiled(const std::string& file, const std::vector<Line>& lines) {
  Timing timing;
  results::Profiling profiling{.samples = {0}};
  for (const auto& [function, number, source, samples] : lines) {
    const double seconds = static_cast<double>(samples) * 1e-6;
    timing.profile.push_back({.function = function,
                              .file = file,
                              .line = number,
                              .seconds = seconds,
                              .module = "table",
                              .source = source,
                              .samples = {samples}});
    profiling.calls.push_back({.function = function, .module = "table", .seconds = seconds});
    profiling.samples.front() += samples;
    timing.low = timing.high = timing.seconds += seconds;
  }
  timing.profiling = std::move(profiling);
  return timing;
}

std::string words_for(const Timing& baseline, const Timing& candidate) {
  return describe_gap(attribute_gap(baseline, candidate));
}

TEST_CASE("lines are matched by their text, in either direction") {
  const Timing before = profiled("old/table.py", {{"probe", 4, "at = hash(key)", 50000},
                                                  {"probe", 5, "return key in members", 10000},
                                                  {"main", 9, "probe(key)", 40000}});
  const Timing after = profiled("new/table.py", {{"probe", 5, "at = hash(key)", 50000},
                                                 {"probe", 6, "return key in items", 102000},
                                                 {"main", 12, "probe(key)", 48000}});
  CHECK(words_for(before, after) == "92% of the gap is in `probe`, line 6 (±1 point)");
  CHECK(words_for(after, before) == words_for(before, after));
  const results::Gap gap = attribute_gap(after, before);
  CHECK_FALSE(gap.candidate_is_slower);
  CHECK(std::abs(gap.functions.front().lines.back().share) < 1e-9);
}

TEST_CASE("a function is matched with the one that is called in its place") {
  const Timing before = profiled("a.py", {{"with_set", 2, "seen.add(x)", 90000}});
  const Timing after = profiled("a.py", {{"with_list", 7, "seen.append(x)", 120000}});
  const results::Gap gap = attribute_gap(before, after);
  REQUIRE(gap.functions.size() == 1);
  CHECK(gap.functions.front().counterpart == "with_set");
  CHECK(std::abs(gap.functions.front().share - 1) < 1e-9);
}

TEST_CASE("a gap that is everywhere, or too small for its samples, names no culprit") {
  const auto evenly = [](std::int64_t first, std::int64_t others) {
    return profiled("a.py", {{"a", 1, "x", first}, {"b", 2, "y", others}, {"c", 3, "z", others}});
  };
  CHECK(words_for(evenly(9000, 9000), evenly(18000, 18000)).starts_with("The gap is spread out"));
  CHECK(words_for(evenly(100, 100), evenly(110, 100)).starts_with("The gap is too small"));
  CHECK(words_for(evenly(100, 100), Timing{.seconds = 1}).empty());
}

}  // namespace
}  // namespace pyassay::reports
