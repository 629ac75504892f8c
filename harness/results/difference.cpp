// Pairs the cases and timings of two runs and judges each pair.
#include "results/difference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "results/labels.hpp"

namespace pyassay::results {
namespace {

bool fails(Status status) {
  return status == Status::Fail || status == Status::Timeout || status == Status::Crash;
}
bool passes(Status status) { return status == Status::Pass || status == Status::UnexpectedPass; }

std::optional<ChangeKind> change_between(Status before, Status after) {
  if (fails(after) && !is_unexpected(before) && before != Status::ExpectedFailure) {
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

// The extremes of both intervals: wider than 95%, because neither interval holds the drift.
Ratio ratio_between(const Timing& before, const Timing& after) {
  const double value = after.seconds / before.seconds;
  return {.value = value,
          .low = std::clamp(after.low / std::max(before.high, before.seconds), 0.0, value),
          .high = std::max(value, after.high / (before.low > 0 ? before.low : before.seconds))};
}

class Comparer {
 public:
  Comparer(const Run& old_run, const Run& new_run, const Gate& gate)
      : old_(old_run),
        new_(new_run),
        gate_(gate),
        one_engine_each_(old_.results.engines.size() == 1 && new_.results.engines.size() == 1),
        difference_{.old_run = old_run.origin, .new_run = new_run.origin} {}

  Results run() && {
    pair_up(old_.results.cases, new_.results.cases);
    pair_up(old_.results.timings, new_.results.timings);
    std::stable_sort(
        difference_.changes.begin(), difference_.changes.end(),
        [](const Change& left, const Change& right) { return left.kind < right.kind; });
    add_notes();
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
        const bool failing = fails(status_of(entry));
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

  template <typename Entry>
  void judge(const Entry& before, const Entry& after) {
    if (const auto kind = change_between(status_of(before), status_of(after))) {
      auto& change = add(*kind, after);
      change.old_status = name_of(status_of(before));
      change.new_status = name_of(status_of(after));
      if (kind == ChangeKind::NewlyFailing) keep_detail(after);
    } else if constexpr (std::is_same_v<Entry, Timing>) {
      if (is_measured(before) && is_measured(after)) {
        return gate_.counts ? judge_counts(before, after) : judge_time(before, after);
      }
    }
    ++difference_.compared;
  }

  void judge_time(const Timing& before, const Timing& after) {
    const double limit = 1 + gate_.threshold.value_or(default_time_threshold);
    auto kind = ChangeKind::Unclear;
    std::optional<Ratio> ratio;
    if (before.seconds > 0 && after.seconds > 0) {
      ratio = ratio_between(before, after);
      if (ratio->value <= limit && ratio->value >= 1 / limit) {
        kind = ChangeKind::Unchanged;
      } else if (!does_no_work(before) || !does_no_work(after)) {
        if (ratio->low > limit) kind = ChangeKind::Slower;
        if (ratio->high < 1 / limit) kind = ChangeKind::Faster;
      }
    }
    add_figures(kind, after, "seconds", before.seconds, after.seconds).ratio = ratio;
    timed_ = true;
  }

  // An engine may leave out a count that is zero.
  void judge_counts(const Timing& before, const Timing& after) {
    constexpr double rounding = 1e-9;
    if (before.counts.empty() || after.counts.empty()) return;
    std::vector<std::string> names;
    std::unordered_map<std::string, std::pair<double, double>> values;
    for (const auto* timing : {&before, &after}) {
      for (const auto& [name, value] : timing->counts) {
        if (!values.contains(name)) names.push_back(name);
        (timing == &before ? values[name].first : values[name].second) = value;
      }
    }
    const double limit = 1 + gate_.threshold.value_or(0) + rounding;
    for (const auto& name : names) {
      const auto [old_value, new_value] = values[name];
      if (new_value > old_value * limit) {
        add_figures(ChangeKind::CountRose, after, name, old_value, new_value);
      } else if (new_value * limit < old_value) {
        add_figures(ChangeKind::CountFell, after, name, old_value, new_value);
      } else {
        ++difference_.compared;
      }
    }
  }

  template <typename Entry>
  Change& add(ChangeKind kind, const Entry& entry) {
    const bool lost = kind == ChangeKind::Vanished || kind == ChangeKind::NewlySkipped;
    const bool worse = kind == ChangeKind::NewlyFailing || kind == ChangeKind::Slower ||
                       kind == ChangeKind::CountRose;
    return difference_.changes.emplace_back(Change{.kind = kind,
                                                   .subject = label_of(entry),
                                                   .engine = entry.engine,
                                                   .regression = worse || (lost && gate_.strict)});
  }

  Change& add_figures(ChangeKind kind, const Timing& timing, const std::string& unit,
                      double old_value, double new_value) {
    ++difference_.compared;
    auto& change = add(kind, timing);
    change.unit = unit;
    change.old_value = old_value;
    change.new_value = new_value;
    return change;
  }

  void keep_detail(const Case& outcome) { report_.cases.push_back(outcome); }
  void keep_detail(const Timing& timing) { report_.timings.push_back(timing); }

  void add_notes() {
    auto& notes = report_.notes;
    const auto& before = old_.results;
    const auto& after = new_.results;
    if (before.machine != after.machine && before.machine != Machine{} &&
        after.machine != Machine{}) {
      notes.push_back(fmt::format("The machines differ{}. Old: {}. New: {}.",
                                  timed_ ? ", so changes in time may not come from the code" : "",
                                  label_of(before.machine), label_of(after.machine)));
    }
    for (const auto& was : before.engines) {
      for (const auto& now : after.engines) {
        const bool same = was.name == now.name && was.version == now.version &&
                          was.implementation == now.implementation;
        if (same || (was.name != now.name && !one_engine_each_)) continue;
        notes.push_back(fmt::format("The engines differ. Old: {} ({} {}). New: {} ({} {}).",
                                    was.name, was.implementation, was.version, now.name,
                                    now.implementation, now.version));
      }
    }
    for (const auto* run : {&old_, &new_}) {
      if (run->results.partial || run->results.shard) {
        notes.push_back(run->origin + " holds only part of a run.");
      }
    }
    if (timed_) {
      notes.push_back(fmt::format(
          "A time counts as changed when its whole interval is more than {:g}% away. To find "
          "smaller changes, time both in one run: pyassay bench -e OLD -e NEW.",
          100 * gate_.threshold.value_or(default_time_threshold)));
    }
  }

  const Run& old_;
  const Run& new_;
  const Gate& gate_;
  // Then the two are compared whatever their names.
  bool one_engine_each_;
  bool timed_ = false;
  Difference difference_;
  Results report_;
};

}  // namespace

bool does_no_work(const Timing& timing) {
  return std::any_of(timing.warnings.begin(), timing.warnings.end(), [](const Warning& warning) {
    return warning.kind == WarningKind::Folded || warning.kind == WarningKind::OptimizedAway;
  });
}

Results compare(const Run& old_run, const Run& new_run, const Gate& gate) {
  return Comparer(old_run, new_run, gate).run();
}

bool has_regression(const Difference& difference) {
  return std::any_of(difference.changes.begin(), difference.changes.end(),
                     [](const Change& change) { return change.regression; });
}

}  // namespace pyassay::results
