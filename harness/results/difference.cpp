// Pairs the cases and timings of two runs and judges each pair.
#include "results/difference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "results/circumstances.hpp"
#include "results/gate.hpp"
#include "results/intervals.hpp"
#include "results/labels.hpp"
#include "results/many_comparisons.hpp"
#include "results/memory.hpp"

namespace pyassay::results {
namespace {

constexpr double rounding = 1e-9;

bool fails(Status status) {
  return status == Status::Fail || status == Status::Timeout || status == Status::Crash;
}
bool passes(Status status) { return status == Status::Pass || status == Status::UnexpectedPass; }

std::optional<ChangeKind> change_between(Status before, Status after) {
  if (fails(after) && !is_unexpected(before) && before != Status::ExpectedFailure) {
    return ChangeKind::NewlyFailing;
  }
  // An expectation that excuses a wrong answer does not excuse a crash, and nor does a gate.
  if (after != before && (after == Status::Crash || after == Status::Timeout)) {
    return ChangeKind::NewlyFailing;
  }
  if (passes(before) && after == Status::Skip) return ChangeKind::NewlySkipped;
  if (passes(before) && !passes(after)) return ChangeKind::NewlyFailing;
  if (passes(after) && !passes(before)) return ChangeKind::NewlyPassing;
  if (before != Status::Skip && after == Status::Skip) return ChangeKind::NewlySkipped;
  return std::nullopt;
}

// Tells apart entries of the same name.
std::string qualifier(const Case& outcome) { return outcome.section; }
std::string qualifier(const Timing& timing) { return timing.statement; }

// A quantity of which more is worse.
struct Measure {
  const char* unit;
  ChangeKind rise;
  ChangeKind fall;
  double drift;
};

constexpr Measure time_taken{"seconds", ChangeKind::Slower, ChangeKind::Faster, usual_drift};

// For a figure of zero, which gives no ratio. No bytes are a fact, but no time is only a clock's
// limit, which bounds nothing unless it has an interval.
bool is_far_below(const Measure& measure, const Figure& zero, const Figure& other, double limit) {
  return (zero.high > 0 || measure.drift == 0) && zero.high * limit < other.low;
}

// What the figures alone say.
Change weigh(const Measure& measure, const BeforeAndAfter& figures, double threshold) {
  const auto& [before, after] = figures;
  // A rise of exactly the threshold is allowed, however the division rounds.
  const double limit = 1 + threshold + rounding;
  Change change{.unit = measure.unit,
                .old_value = before.value,
                .new_value = after.value,
                .threshold = threshold};
  if (before.value > 0 && after.value > 0) change.ratio = mean_ratio({figures}, measure.drift);
  const auto& ratio = change.ratio;
  if (after.value > before.value * limit) {
    change.regression = ratio ? ratio->low > limit : is_far_below(measure, before, after, limit);
    change.undecided = !change.regression;
    change.kind = change.regression ? measure.rise : ChangeKind::Unclear;
  } else if (after.value * limit < before.value) {
    const bool sure = ratio ? ratio->high * limit < 1 : is_far_below(measure, after, before, limit);
    change.kind = sure ? measure.fall : ChangeKind::Unclear;
  }
  return change;
}

RunFacts facts_of(const Results& run) {
  return {run.engines, run.machine, run.command, run.date, run.tool_version};
}

class Comparer {
 public:
  Comparer(const Run& old_run, const Run& new_run, const Gate& gate)
      : old_(old_run),
        new_(new_run),
        gate_(gate),
        one_engine_each_(old_.results.engines.size() == 1 && new_.results.engines.size() == 1),
        circumstances_(old_run, new_run),
        difference_{.old_run = old_run.origin, .new_run = new_run.origin} {}

  Results run() && {
    pair_up(old_.results.cases, new_.results.cases);
    pair_up(old_.results.timings, new_.results.timings);
    std::stable_sort(
        difference_.changes.begin(), difference_.changes.end(),
        [](const Change& left, const Change& right) { return left.kind < right.kind; });
    add_means();
    add_gaps();
    if (!gate_.paired) {
      add_notes();
      difference_.old_facts = facts_of(old_.results);
      difference_.new_facts = facts_of(new_.results);
    }
    report_.engines = new_.results.engines;
    report_.machine = new_.results.machine;
    report_.date = new_.results.date;
    report_.tool_version = new_.results.tool_version;
    report_.difference = std::move(difference_);
    return std::move(report_);
  }

 private:
  template <typename Entry>
  std::string name_key(const Entry& entry) const {
    return (one_engine_each_ ? "" : entry.engine) + '\0' + label_of(entry);
  }

  template <typename Entry>
  void pair_up(const std::vector<Entry>& before, const std::vector<Entry>& after) {
    std::unordered_set<std::string> ambiguous;
    for (const auto* entries : {&before, &after}) {
      std::unordered_set<std::string> seen;
      for (const auto& entry : *entries) {
        if (!seen.insert(name_key(entry)).second) ambiguous.insert(name_key(entry));
      }
    }
    const auto key = [&](const Entry& entry) {
      const auto name = name_key(entry);
      return ambiguous.contains(name) ? name + '\0' + qualifier(entry) : name;
    };

    std::unordered_map<std::string, std::vector<std::size_t>> waiting;
    for (auto i = before.size(); i-- > 0;) waiting[key(before[i])].push_back(i);
    std::vector<bool> paired(before.size());
    for (const auto& entry : after) {
      auto& candidates = waiting[key(entry)];
      if (candidates.empty()) {
        // What an incomplete run lacks may have failed in it too.
        const bool failing =
            fails(status_of(entry)) && !old_.results.partial && old_.results.left_out == 0;
        add(failing ? ChangeKind::NewlyFailing : ChangeKind::Added, entry).new_status =
            name_of(status_of(entry));
        if (failing) keep_detail(entry);
        continue;
      }
      paired[candidates.back()] = true;
      judge(before[candidates.back()], entry);
      candidates.pop_back();
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!paired[i])
        add(ChangeKind::Vanished, before[i]).old_status = name_of(status_of(before[i]));
    }
  }

  // True if the status changed.
  template <typename Entry>
  bool judge_status(const Entry& before, const Entry& after) {
    const auto kind = change_between(status_of(before), status_of(after));
    if (!kind) return false;
    auto& change = add(*kind, after);
    change.old_status = name_of(status_of(before));
    change.new_status = name_of(status_of(after));
    if (kind == ChangeKind::NewlyFailing) keep_detail(after);
    return true;
  }

  void judge(const Case& before, const Case& after) {
    judge_status(before, after);
    ++difference_.compared;
    if (before.status != Status::Skip && after.status != Status::Skip) judged_cases_ = true;
  }

  void judge(const Timing& before, const Timing& after) {
    const std::size_t first = difference_.changes.size();
    if (judge_status(before, after) || !before.error.empty() || !before.skipped.empty() ||
        !after.error.empty()) {
      ++difference_.compared;
    } else if (gate_.counts) {
      judge_counts(before, after);
    } else {
      if (is_measured(before) && is_measured(after)) judge_time(before, after);
      for (const MemoryMeasure& measure : memory_measures) judge_memory(before, after, measure);
    }
    if (status_of(before) == Status::Skip || status_of(after) == Status::Skip) return;
    const std::string note = gate_.paired ? "" : circumstances_.compare(before, after);
    for (auto i = first; i < difference_.changes.size(); ++i) {
      Change& change = difference_.changes[i];
      change.note += (change.note.empty() || note.empty() ? "" : ", ") + note;
      if (!gate_.paired && !change.unit.empty() && (change.regression || change.undecided)) {
        change.timings = {before, after};
      }
    }
  }

  // Such sides do not drift apart, and were timed until the verdict was clear. So a pass, too,
  // takes a whole interval on its side of the threshold.
  void judge_paired_time(const Timing& before, const Timing& after) {
    const Comparison* comparison = gate_.paired(after);
    const double limit = 1 + gate_.threshold_of(after) + rounding;
    Change change{.unit = time_taken.unit,
                  .old_value = before.seconds,
                  .new_value = after.seconds,
                  .ratio = comparison != nullptr ? comparison->ratio : std::nullopt,
                  .threshold = gate_.threshold_of(after)};
    const bool has_interval = change.ratio && comparison->p_value;
    const Ratio ratio = has_interval ? *change.ratio : Ratio{1, 0, HUGE_VAL};
    if (!does_no_work(before) || !does_no_work(after)) {
      change.regression = ratio.low > limit;
      change.undecided = !change.regression && ratio.high > limit;
      if (change.regression) change.kind = ChangeKind::Slower;
      if (change.undecided) change.kind = ChangeKind::Unclear;
      if (ratio.high * limit < 1) change.kind = ChangeKind::Faster;
    }
    if (has_interval && !does_no_work(before) && !does_no_work(after)) {
      paired_ratios_[after.engine].push_back(comparison);
    }
    add_figures(std::move(change), after);
  }

  void judge_time(const Timing& before, const Timing& after) {
    if (gate_.paired) return judge_paired_time(before, after);
    const BeforeAndAfter figures{time_of(before), time_of(after)};
    Change change = weigh(time_taken, figures, gate_.threshold_of(after));
    const bool idle = does_no_work(before) && does_no_work(after);
    if (idle || measure_different_things(before, after)) {
      if (change.kind != ChangeKind::Unchanged) change.kind = ChangeKind::Unclear;
      change.undecided = !idle && (change.undecided || change.regression);
      change.regression = false;
    } else if (change.ratio) {
      // One statement that stops being folded would swamp the mean.
      if (!does_no_work(before) && !does_no_work(after)) {
        ratios_[{after.engine, change.unit}].push_back(figures);
      }
      const bool open = change.ratio->high > 1 + gate_.threshold_of(after);
      if (open && !change.regression && !change.undecided) ++not_ruled_out_;
    }
    timed_ = true;
    add_figures(std::move(change), after);
  }

  void judge_memory(const Timing& before, const Timing& after, const MemoryMeasure& measure) {
    const auto old_bytes = figure_of(before, measure);
    const auto new_bytes = figure_of(after, measure);
    if (!old_bytes || !before.memory) return;
    if (!after.memory) {
      lacks_memory_ = true;
      return;
    }
    const BeforeAndAfter figures{*old_bytes, new_bytes.value_or(Figure{})};
    std::string obstacle = obstacle_between(*before.memory, *after.memory);
    if (obstacle.empty() && !new_bytes) obstacle = "the new run has no figure";
    Change change = weigh({measure.unit, ChangeKind::MemoryRose, ChangeKind::MemoryFell, 0},
                          figures, gate_.threshold_of(after));
    if (!obstacle.empty()) {
      change.kind = ChangeKind::Unclear;
      change.ratio.reset();
      change.regression = false;
      change.undecided = true;
      change.note = obstacle;
    } else if (is_below_resolution(figures.before) || is_below_resolution(figures.after)) {
      change.note = "0 B stands for less than the method resolves";
    }
    if (change.ratio) ratios_[{after.engine, change.unit}].push_back(figures);
    add_figures(std::move(change), after);
  }

  // An engine may leave out a count that is zero.
  void judge_counts(const Timing& before, const Timing& after) {
    if (before.counts.empty() || after.counts.empty()) return;
    std::vector<std::string> names;
    std::unordered_map<std::string, std::pair<double, double>> values;
    for (const auto* timing : {&before, &after}) {
      for (const auto& [name, value] : timing->counts) {
        if (!values.contains(name)) names.push_back(name);
        (timing == &before ? values[name].first : values[name].second) = value;
      }
    }
    judged_timings_ = true;
    const double threshold = gate_.threshold_of(after);
    const double limit = 1 + threshold + rounding;
    for (const auto& name : names) {
      const auto [old_value, new_value] = values[name];
      const bool rose = new_value > old_value * limit;
      if (!rose && new_value * limit >= old_value) {
        ++difference_.compared;
        continue;
      }
      add_figures({.kind = rose ? ChangeKind::CountRose : ChangeKind::CountFell,
                   .unit = name,
                   .old_value = old_value,
                   .new_value = new_value,
                   .regression = rose,
                   .threshold = threshold},
                  after);
    }
  }

  template <typename Entry>
  Change& add(ChangeKind kind, const Entry& entry) {
    const bool lost = kind == ChangeKind::Vanished || kind == ChangeKind::NewlySkipped;
    const bool worse = kind == ChangeKind::NewlyFailing;
    return difference_.changes.emplace_back(Change{.kind = kind,
                                                   .subject = label_of(entry),
                                                   .engine = entry.engine,
                                                   .regression = worse || (lost && gate_.strict)});
  }

  void add_figures(Change change, const Timing& timing) {
    ++difference_.compared;
    judged_timings_ = true;
    change.subject = label_of(timing);
    change.engine = timing.engine;
    difference_.changes.push_back(std::move(change));
  }

  void keep_detail(const Case& outcome) { report_.cases.push_back(outcome); }
  void keep_detail(const Timing& timing) { report_.timings.push_back(timing); }

  void add_means() {
    for (const auto& [engine, comparisons] : paired_ratios_) {
      difference_.geometric_means.push_back(
          {engine, time_taken.unit, std::ssize(comparisons), mean_ratio(comparisons)});
    }
    for (const auto& [key, pairs] : ratios_) {
      const auto& [engine, unit] = key;
      difference_.geometric_means.push_back(
          {engine, unit, std::ssize(pairs),
           mean_ratio(pairs, unit == time_taken.unit ? time_taken.drift : 0)});
    }
  }

  void add_gaps() {
    auto& gaps = difference_.gaps;
    gaps = gaps_in(old_.results, old_.origin);
    if (new_.origin != old_.origin) {
      for (auto& gap : gaps_in(new_.results, new_.origin)) gaps.push_back(std::move(gap));
    }
    if (!gaps.empty()) return;
    if (!judged_cases_ && !old_.results.cases.empty() && !new_.results.cases.empty()) {
      gaps.emplace_back("No case ran in both runs.");
    }
    if (!judged_timings_ && !old_.results.timings.empty() && !new_.results.timings.empty()) {
      gaps.emplace_back("No timing has figures in the same unit in both runs.");
    }
  }

  void add_notes() {
    auto& notes = report_.notes = circumstances_.notes(one_engine_each_);
    if (lacks_memory_) {
      notes.push_back(
          fmt::format("Some memory in {} was not judged, since {} has none for it. "
                      "Run with --measure memory.",
                      old_.origin, new_.origin));
    }
    if (not_ruled_out_ > 0) {
      notes.push_back(
          fmt::format("For {} of the times the estimate is within the threshold, but the interval "
                      "reaches past it.",
                      not_ruled_out_));
    }
    if (timed_) {
      notes.push_back(fmt::format(
          "A time counts as changed when its whole interval is more than {:g}% away{}. To find "
          "smaller changes, time both in one run: pyassay bench -e OLD -e NEW.",
          100 * gate_.threshold.value_or(default_threshold),
          gate_.threshold_for ? ", or past its own threshold" : ""));
    }
  }

  const Run& old_;
  const Run& new_;
  const Gate& gate_;
  // Then the two are compared whatever their names.
  bool one_engine_each_;
  Circumstances circumstances_;
  Difference difference_;
  Results report_;
  // By engine and unit.
  std::map<std::pair<std::string, std::string>, std::vector<BeforeAndAfter>> ratios_;
  std::map<std::string, Comparisons> paired_ratios_;
  bool timed_ = false;
  bool judged_cases_ = false;
  bool judged_timings_ = false;
  bool lacks_memory_ = false;
  int not_ruled_out_ = 0;
};

}  // namespace

double Gate::threshold_of(const Timing& timing) const {
  const auto own = threshold_for ? threshold_for(timing) : std::nullopt;
  return own.value_or(threshold.value_or(counts ? 0 : default_threshold));
}

bool does_no_work(const Timing& timing) {
  return std::any_of(timing.warnings.begin(), timing.warnings.end(), [](const Warning& warning) {
    return warning.kind == WarningKind::Folded || warning.kind == WarningKind::OptimizedAway;
  });
}

Results compare(const Run& old_run, const Run& new_run, const Gate& gate) {
  return Comparer(old_run, new_run, gate).run();
}

}  // namespace pyassay::results
