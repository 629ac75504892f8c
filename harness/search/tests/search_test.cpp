// Bisection and history on a simulated line of commits, whose true costs are known.
#include <cmath>
#include <random>

#include "results/history.hpp"
#include "search/bisection.hpp"
#include "search/survey.hpp"
#include "suite/input_error.hpp"
#include "testing.hpp"

namespace pyassay::search {
namespace {

// A cost of 0 does not build.
class Line {
 public:
  explicit Line(std::size_t count, unsigned seed = 1) : costs(count, 1), random_(seed) {
    for (std::size_t at = 0; at < count; ++at) commits.push_back({std::to_string(at)});
  }

  void scale_from(std::size_t first, double factor) {
    for (std::size_t at = first; at < costs.size(); ++at) costs[at] *= factor;
  }

  Finding examine(const Inquiry& inquiry) {
    constexpr double deviation = 0.006;
    const double before = costs[std::stoul(inquiry.before.hash)];
    const double after = costs[std::stoul(inquiry.after.hash)];
    results::Reading reading{.before = inquiry.before.hash, .after = inquiry.after.hash};
    if (before == 0 || after == 0) {
      (before == 0 ? reading.before_fault : reading.after_fault) = "does not build";
      return {.readings = {reading}, .trouble = "it does not build"};
    }
    double ratio = after / before * std::exp(std::normal_distribution(0.0, deviation)(random_));
    if (++runs == wrong_run) ratio *= 1.2;
    reading.track = {.benchmark = "work"};
    reading.ratio = {ratio, ratio * (1 - 3 * deviation), ratio * (1 + 3 * deviation)};
    return {.readings = {reading}};
  }

  results::Bisection bisection() {
    const auto no_branches = [](const auto&, const auto&) {
      return std::vector<std::vector<results::Commit>>();
    };
    return bisect(commits, no_branches, {}, [this](const Inquiry& each) { return examine(each); })
        .bisection.value_or(results::Bisection());
  }

  results::History history(results::Shard shard = {}, std::vector<results::Reading> stored = {}) {
    results::History history{
        .commits = commits, .depth = 5, .threshold = 0.03, .readings = std::move(stored)};
    survey(
        history, shard, [this](const Inquiry& each) { return examine(each); },
        [](const Finding&) {});
    return history;
  }

  std::vector<results::Commit> commits;
  std::vector<double> costs;
  int runs = 0;
  // This run is disturbed far beyond its interval.
  int wrong_run = 0;

 private:
  std::mt19937 random_;
};

std::vector<std::string> commits_of(const std::vector<results::Step>& steps) {
  std::vector<std::string> commits;
  commits.reserve(steps.size());
  for (const results::Step& step : steps) commits.push_back(step.commit);
  return commits;
}

TEST_CASE("A bisection names the commit, wherever it is") {
  for (unsigned culprit = 1; culprit <= 64; ++culprit) {
    Line line(65, culprit);
    line.scale_from(culprit, 1.1);
    CHECK(line.bisection().commit == std::to_string(culprit));
    CHECK(line.runs == 8);
  }
}

TEST_CASE("A bisection recovers from a run that misleads it") {
  for (int wrong = 2; wrong <= 7; ++wrong) {
    Line line(65);
    line.scale_from(64, 1.1);
    line.wrong_run = wrong;
    CHECK(line.bisection().commit == "64");
  }
}

TEST_CASE("The first slower commit comes before a larger one") {
  Line line(65);
  line.scale_from(9, 1.1);
  line.scale_from(40, 2);
  CHECK(line.bisection().commit == "9");
}

TEST_CASE("A gradual slowdown has no culprit") {
  Line line(33);
  for (std::size_t at = 1; at < 33; ++at) line.scale_from(at, 1.008);
  const results::Bisection found = line.bisection();
  CHECK(found.commit.empty());
  CHECK_FALSE(found.is_confirmed);
}

TEST_CASE("A bisection steps over a run of commits that do not build") {
  Line line(65);
  line.scale_from(50, 1.2);
  std::fill_n(line.costs.begin() + 20, 25, 0);
  CHECK(line.bisection().commit == "50");
  line.costs[49] = 0;
  const results::Bisection found = line.bisection();
  CHECK(found.commit.empty());
  CHECK(found.suspects.size() == 2);
}

TEST_CASE("Equal ends are nothing to bisect") {
  CHECK_THROWS_AS(Line(9).bisection(), suite::InputError);
}

TEST_CASE("A long history is sampled, and its steps are found") {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    Line line(1001, seed);
    line.scale_from(137, 1.05);
    line.scale_from(700, 1 / 1.05);
    line.scale_from(1000, 1.5);
    line.costs[251] = line.costs[0] = 0;
    line.wrong_run = 9;
    const results::History history = line.history();
    CHECK(commits_of(history.changes) == std::vector<std::string>{"137", "700", "1000"});
    CHECK(line.runs < 130);
    CHECK(results::courses_of(history).front().levels.back().value.value ==
          Approx(1.5).epsilon(0.25));
  }
}

TEST_CASE("A step beside a commit that does not build names both") {
  Line line(10);
  line.scale_from(5, 1.2);
  line.costs[5] = 0;
  const results::History history = line.history();
  REQUIRE(commits_of(history.changes) == std::vector<std::string>{"6"});
  CHECK(history.changes.front().since == "4");
}

TEST_CASE("Shards together give the whole history, and a longer range reuses it") {
  Line line(200);
  line.scale_from(30, 1.1);
  line.scale_from(120, 1.1);
  results::History all = line.history({1, 3});
  for (const int index : {2, 3}) REQUIRE(merge_into(all, line.history({index, 3})));
  CHECK(commits_of(all.changes) == std::vector<std::string>{"30", "120"});

  Line longer(203);
  longer.scale_from(30, 1.1);
  longer.scale_from(120, 1.1);
  CHECK(longer.history({}, all.readings).changes.size() == 2);
  CHECK(longer.runs <= 4);
}

}  // namespace
}  // namespace pyassay::search
