// Every commit is paired with the good one, and timed until it is clearly on one side of the
// threshold. The answer is then paired with its parent, which catches a wrong turn.
#include "search/bisection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>

#include "results/labels.hpp"
#include "results/pairs.hpp"
#include "suite/input_error.hpp"

namespace pyassay::search {
namespace {

using results::Commit;
using results::Ratio;
using results::Reading;
using Line = std::vector<Commit>;

constexpr double usual_threshold = 0.05;
// Less than this between the ends is not looked for, unless the user gives a threshold.
constexpr double least_slowdown = 0.02;
// Of the slowdown up to a commit, the share that makes it the culprit.
constexpr double share_of_a_culprit = 0.6;
constexpr int attempts = 2;

// Code that cannot even be loaded says nothing of a fault in what it does.
bool is_failure_to_load(const std::string& message) {
  constexpr std::array<std::string_view, 6> kinds{
      "SyntaxError:", "IndentationError:", "TabError:",
      "ImportError:", "ImportError while", "ModuleNotFoundError:"};
  return std::ranges::any_of(kinds,
                             [&](auto kind) { return message.find(kind) != std::string::npos; });
}

enum class Outcome { Good, Bad, Skipped };

// Two commits of a line, between which every commit was skipped.
struct Bracket {
  std::size_t good = 0;
  std::size_t bad = 0;
  // Of the bad one against the line's start.
  Ratio ratio{};
};

class Bisector {
 public:
  Bisector(const Branches& branches, std::optional<double> threshold, const Examiner& examine)
      : branches_(branches), given_threshold_(threshold), examine_(examine) {}

  results::Results run(const Line& line) && {
    found_.good = line.front();
    found_.bad = line.back();
    found_.commits = std::ssize(line) - 1;
    try {
      compare_ends(line);
      search(line, found_.total.value_or(Ratio()));
    } catch (const Interrupted&) {
      found_.commit.clear();
    }
    if (found_.commit.empty()) shown_ = {.engines = shown_.engines};
    shown_.cases = failures_in(shown_);
    shown_.bisection = std::move(found_);
    return std::move(shown_);
  }

 private:
  [[nodiscard]] bool seeks_failure() const { return !found_.total; }

  void compare_ends(const Line& line) {
    const double least = given_threshold_.value_or(least_slowdown);
    Finding finding = examine_({.before = line.front(),
                                .after = line.back(),
                                .threshold = least,
                                .care = Care::Thorough,
                                .stage = "comparing the ends"});
    if (!finding.trouble.empty()) throw suite::InputError(finding.trouble);
    const auto badness = [&](const Reading& reading) {
      if (!reading.before_fault.empty()) return 0.0;
      if (!reading.newly_failing.empty() || results::has_failed(reading)) return HUGE_VAL;
      const Ratio ratio = reading.is_score ? Ratio() : reading.ratio.value_or(Ratio());
      return ratio.low > 1 && ratio.value > 1 + least ? ratio.value : 0;
    };
    const auto worst = std::ranges::max_element(finding.readings, {}, badness);
    if (worst == finding.readings.end() || badness(*worst) == 0) refuse(finding.readings, least);
    found_.track = worst->track;
    found_.failing = worst->newly_failing;
    for (const Reading& reading : finding.readings) {
      if (&reading != &*worst && badness(reading) > 0) found_.others.push_back(reading.track);
    }
    if (badness(*worst) < HUGE_VAL) found_.total = worst->ratio;
    cases_ = failures_in(finding.results);
    ends_failing_to_load_ = fails_to_load(*worst, cases_);
    shown_ = std::move(finding.results);
  }

  [[noreturn]] void refuse(const std::vector<Reading>& readings, double least) const {
    const std::string good = results::label_of(found_.good);
    const std::string bad = results::label_of(found_.bad);
    if (!readings.empty() && std::ranges::none_of(readings, &Reading::has_figures)) {
      const Reading& first = readings.front();
      const bool is_good = !first.before_fault.empty();
      throw suite::InputError(fmt::format("there is nothing to bisect: at {} it {}",
                                          is_good ? good : bad,
                                          is_good ? first.before_fault : first.after_fault));
    }
    const bool has_times = std::ranges::none_of(readings, &Reading::is_score);
    throw suite::InputError(
        has_times ? fmt::format("there is nothing to bisect: {} is not over {:g}% slower than {}",
                                bad, 100 * least, good)
                  : fmt::format("there is nothing to bisect: nothing that passes at {} fails at {}",
                                good, bad));
  }

  // Of the cases that newly fail at the bad end, those that newly fail here.
  [[nodiscard]] std::vector<results::Case> failures_in(const results::Results& results) const {
    const std::set<std::string> sought(found_.failing.begin(), found_.failing.end());
    std::vector<results::Case> cases = results::judge_within(results, {}).cases;
    std::erase_if(cases,
                  [&](const auto& each) { return !sought.contains(results::label_of(each)); });
    return cases;
  }

  static bool fails_to_load(const Reading& reading, const std::vector<results::Case>& failures) {
    if (!reading.is_score) return is_failure_to_load(reading.after_fault);
    if (reading.newly_failing.empty()) return false;
    return std::ranges::all_of(failures, [](const results::Case& each) {
      return is_failure_to_load(each.message) || is_failure_to_load(each.actual);
    });
  }

  // Runs the pair, and records the trial of its later commit.
  Outcome try_commit(Inquiry inquiry, results::Results* kept = nullptr) {
    inquiry.cases = cases_;
    if (cases_.empty()) inquiry.tracks = {found_.track};
    Finding finding = examine_(inquiry);
    const auto reading = std::ranges::find_if(finding.readings, [&](const Reading& each) {
      return each.track == found_.track || each.track.benchmark.empty();
    });
    results::Trial trial{.commit = inquiry.after, .against = inquiry.before.hash};
    Outcome outcome = Outcome::Skipped;
    if (reading == finding.readings.end() || !reading->before_fault.empty()) {
      trial.note = "gives no result";
    } else if (!seeks_failure() && reading->has_figures()) {
      trial.ratio = reading->ratio;
      outcome = trial.ratio.value_or(Ratio()).value > 1 + inquiry.threshold ? Outcome::Bad
                                                                            : Outcome::Good;
    } else if (seeks_failure() && (reading->has_figures() || results::has_failed(*reading))) {
      const std::vector<results::Case> failures = failures_in(finding.results);
      if (fails_to_load(*reading, failures) && !ends_failing_to_load_) {
        trial.note = "cannot be loaded";
      } else {
        outcome = failures.empty() && reading->has_figures() ? Outcome::Good : Outcome::Bad;
      }
    } else {
      trial.note = reading->after_fault;
    }
    trial.outcome = outcome == Outcome::Good ? "good" : outcome == Outcome::Bad ? "bad" : "skipped";
    found_.trials.push_back(std::move(trial));
    if (kept != nullptr) *kept = std::move(finding.results);
    return outcome;
  }

  // For a failure, anything slower will do: no ratio has to be settled.
  [[nodiscard]] double threshold_within(const Ratio& total) const {
    if (seeks_failure()) return HUGE_VAL;
    return std::min(std::sqrt(total.value) - 1, given_threshold_.value_or(usual_threshold));
  }

  Bracket narrow(const Line& line, const Ratio& total, Care care) {
    Bracket bracket{0, line.size() - 1, total};
    std::set<std::size_t> skipped;
    for (;;) {
      std::vector<std::size_t> open;
      for (std::size_t at = bracket.good + 1; at < bracket.bad; ++at) {
        if (!skipped.contains(at)) open.push_back(at);
      }
      if (open.empty()) return bracket;
      // Broken commits come in runs, so after one the next try keeps away from it.
      const auto next = skipped.upper_bound(bracket.good);
      const bool has_skips = next != skipped.end() && *next < bracket.bad;
      const std::size_t quarters = !has_skips ? 2 : skipped.size() % 2 == 0 ? 1 : 3;
      const std::size_t middle = open[open.size() * quarters / 4];
      const Outcome outcome =
          try_commit({.before = line.front(),
                      .after = line[middle],
                      .threshold = threshold_within(total),
                      .care = care,
                      .stage = fmt::format("{} commits left, about {} steps", open.size() + 1,
                                           std::bit_width(open.size()) + 1)});
      if (outcome == Outcome::Skipped) skipped.insert(middle);
      if (outcome == Outcome::Good) bracket.good = middle;
      if (outcome == Outcome::Bad) {
        bracket.bad = middle;
        bracket.ratio = found_.trials.back().ratio.value_or(Ratio());
      }
    }
  }

  // Whether the step between the two is the slowdown up to there, or the failure.
  bool confirm(const Line& line, const Bracket& bracket) {
    const double threshold =
        seeks_failure() ? HUGE_VAL : std::pow(bracket.ratio.value, share_of_a_culprit) - 1;
    const Outcome outcome = try_commit({.before = line[bracket.good],
                                        .after = line[bracket.bad],
                                        .threshold = threshold,
                                        .care = Care::Thorough,
                                        .explain = !seeks_failure(),
                                        .stage = "confirming against the parent"},
                                       &shown_);
    found_.ratio = found_.trials.back().ratio;
    const bool is_slower = seeks_failure() || found_.ratio.value_or(Ratio()).low > 1;
    // A step past the threshold is the first slower commit, even on top of a smaller drift.
    const bool is_step =
        found_.ratio && found_.ratio->low > 1 + given_threshold_.value_or(usual_threshold);
    return is_slower && (outcome == Outcome::Bad || is_step);
  }

  void search(const Line& line, const Ratio& total) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const Bracket bracket = narrow(line, total, attempt == 0 ? Care::Rough : Care::Thorough);
      found_.suspects.assign(line.begin() + static_cast<long>(bracket.good) + 1,
                             line.begin() + static_cast<long>(bracket.bad) + 1);
      found_.is_confirmed = confirm(line, bracket);
      if (!found_.is_confirmed) continue;
      if (found_.suspects.size() > 1) return;
      found_.commit = line[bracket.bad].hash;
      return enter_merge(line[bracket.bad], line[bracket.good]);
    }
  }

  // The merge stays the answer unless one commit of a branch shows the same.
  void enter_merge(const Commit& merge, const Commit& parent) {
    const Ratio step = found_.ratio.value_or(Ratio());
    for (const Line& branch : branches_(merge, parent)) {
      const Outcome outcome =
          try_commit({.before = branch.front(),
                      .after = branch.back(),
                      .threshold = seeks_failure() ? HUGE_VAL : std::sqrt(step.value) - 1,
                      .care = Care::Thorough,
                      .stage = "trying the merged branch"});
      if (outcome != Outcome::Bad) continue;
      results::Bisection at_merge = found_;
      results::Results shown_at_merge = shown_;
      found_.commit.clear();
      found_.merge = found_.merge.value_or(merge);
      search(branch, found_.trials.back().ratio.value_or(Ratio()));
      if (!found_.commit.empty()) return;
      at_merge.trials = std::move(found_.trials);
      found_ = std::move(at_merge);
      shown_ = std::move(shown_at_merge);
    }
  }

  const Branches& branches_;
  std::optional<double> given_threshold_;
  const Examiner& examine_;
  results::Bisection found_;
  results::Results shown_;
  // Those that newly fail at the bad end.
  std::vector<results::Case> cases_;
  bool ends_failing_to_load_ = false;
};

}  // namespace

results::Results bisect(const Line& line, const Branches& branches, std::optional<double> threshold,
                        const Examiner& examine) {
  return Bisector(branches, threshold, examine).run(line);
}

}  // namespace pyassay::search
