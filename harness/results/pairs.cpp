// Splits a run in two, so that it is judged by the same rules as two runs are.
#include "results/pairs.hpp"

#include <algorithm>

#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::results {
namespace {

// Stored histories have it too.
constexpr const char* failure_mark = "fails: ";

const Engine* engine_named(const Results& run, const std::string& name) {
  const auto found = std::ranges::find(run.engines, name, &Engine::name);
  return found == run.engines.end() ? nullptr : &*found;
}

// Empty for an engine that is held against none.
std::string baseline_engine_of(const Results& run, const Engine& engine) {
  if (has_revisions(run)) return engine.baseline;
  return &engine == run.engines.data() ? "" : run.engines.front().name;
}

const Comparison* comparison_of(const Results& run, const Timing& before, const Timing& after) {
  const auto found = std::ranges::find_if(run.comparisons, [&](const Comparison& each) {
    return each.candidate == Side{after.variant, after.engine} &&
           each.baseline == Side{before.variant, before.engine} &&
           each.benchmark == after.benchmark && each.params == after.params;
  });
  return found == run.comparisons.end() ? nullptr : &*found;
}

// The baselines take the names of what is held against them.
std::pair<Run, Run> sides_of(const Results& run) {
  Results shell{.partial = run.partial, .machine = run.machine, .date = run.date};
  std::pair<Run, Run> sides{{"the baseline", shell}, {"the candidate", shell}};
  Results& before = sides.first.results;
  Results& after = sides.second.results;
  for (const Engine& engine : run.engines) {
    const std::string baseline = baseline_engine_of(run, engine);
    if (baseline.empty() && run.engines.size() > 1) continue;
    before.engines.push_back(engine);
    after.engines.push_back(engine);
    for (const Case& outcome : run.cases) {
      if (outcome.engine == engine.name) after.cases.push_back(outcome);
      if (outcome.engine == baseline) before.cases.emplace_back(outcome).engine = engine.name;
    }
    if (!has_revisions(run)) continue;
    sides.first.origin = engine_named(run, baseline)->revision;
    sides.second.origin = engine.revision.empty() ? "the working tree" : engine.revision;
  }
  for (const Timing& timing : run.timings) {
    const Timing* baseline = baseline_of(run, timing);
    if (baseline == nullptr) continue;
    after.timings.push_back(timing);
    Timing& renamed = before.timings.emplace_back(*baseline);
    renamed.engine = timing.engine;
    renamed.variant = timing.variant;
  }
  return sides;
}

std::string fault_of(const Timing& timing) {
  if (!timing.skipped.empty()) return "is skipped: " + timing.skipped;
  const std::string_view cause = strings::last_line(timing.error);
  return cause.empty() ? "" : failure_mark + std::string(cause);
}

std::optional<double> score_of(const Results& run, const std::string& engine) {
  double passed = 0;
  double ran = 0;
  for (const Case& outcome : run.cases) {
    if (outcome.engine != engine || outcome.status == Status::Skip) continue;
    ++ran;
    if (outcome.status == Status::Pass || outcome.status == Status::UnexpectedPass) ++passed;
  }
  return ran > 0 ? std::optional(passed / ran) : std::nullopt;
}

void add_score(Reading& reading, const Results& run, const Engine& engine) {
  const std::optional<double> before = score_of(run, engine.baseline);
  const std::optional<double> after = score_of(run, engine.name);
  reading.track.benchmark = reading.track.variant = "conformance";
  reading.is_score = true;
  reading.before_value = before.value_or(0);
  reading.after_value = after.value_or(0);
  if (!before) reading.before_fault = "runs no case";
  if (!after) reading.after_fault = "runs no case";
  if (reading.before_value > 0) {
    const double ratio = reading.after_value / reading.before_value;
    reading.ratio = {ratio, ratio, ratio};
  }
  for (const Change& change : judge_within(run, {}).difference.value_or(Difference()).changes) {
    if (change.engine != engine.name) continue;
    if (change.regression) reading.newly_failing.push_back(change.subject);
    if (change.kind == ChangeKind::NewlyPassing) reading.newly_passing.push_back(change.subject);
  }
}

}  // namespace

bool has_revisions(const Results& run) {
  return std::ranges::any_of(run.engines,
                             [](const Engine& each) { return !each.baseline.empty(); });
}

const Timing* baseline_of(const Results& run, const Timing& timing) {
  const Engine* engine = engine_named(run, timing.engine);
  if (engine == nullptr) return nullptr;
  const bool pairs_variants = run.engines.size() == 1;
  const std::string other = pairs_variants ? timing.engine : baseline_engine_of(run, *engine);
  const auto found = std::ranges::find_if(run.timings, [&](const Timing& each) {
    return each.engine == other && each.benchmark == timing.benchmark &&
           each.params == timing.params && (pairs_variants || each.variant == timing.variant);
  });
  return found == run.timings.end() || &*found == &timing ? nullptr : &*found;
}

bool has_failed(const Reading& reading) { return reading.after_fault.starts_with(failure_mark); }

Results judge_within(const Results& run, Gate gate) {
  gate.paired = [&](const Timing& after) -> const Comparison* {
    const Timing* before = baseline_of(run, after);
    return before != nullptr ? comparison_of(run, *before, after) : nullptr;
  };
  const auto [before, after] = sides_of(run);
  Results verdict = compare(before, after, gate);
  if (!verdict.difference || !has_revisions(run)) return verdict;
  // Both revisions run the same benchmarks and tests, so only the project can have caused a skip.
  for (Change& change : verdict.difference->changes) {
    change.regression |= change.kind == ChangeKind::NewlySkipped;
  }
  return verdict;
}

std::vector<Reading> readings_of(const Results& run) {
  std::vector<Reading> readings;
  for (const Engine& engine : run.engines) {
    const Engine* baseline = engine_named(run, engine.baseline);
    if (baseline == nullptr) continue;
    const Reading blank{.before = baseline->commit,
                        .after = engine.commit,
                        .track = {.engine = name_without_revision(engine)}};
    if (!run.cases.empty()) add_score(readings.emplace_back(blank), run, engine);
    for (const Timing& after : run.timings) {
      const Timing* before = after.engine == engine.name ? baseline_of(run, after) : nullptr;
      if (before == nullptr || before->memory_only || after.memory_only) continue;
      Reading& reading = readings.emplace_back(blank);
      reading.track = {after.benchmark, after.params, after.variant, blank.track.engine};
      reading.before_value = before->seconds;
      reading.after_value = after.seconds;
      reading.before_fault = fault_of(*before);
      reading.after_fault = fault_of(after);
      if (reading.before_fault.empty() && !after.skipped.empty()) {
        reading.after_fault = failure_mark + ("it " + reading.after_fault);
      }
      const Comparison* comparison = comparison_of(run, *before, after);
      if (comparison != nullptr && comparison->p_value) reading.ratio = comparison->ratio;
      // The ratios of statements that do nothing are noise.
      if (reading.ratio && does_no_work(*before) && does_no_work(after)) reading.ratio = Ratio();
      if (!reading.ratio && reading.before_fault.empty() && reading.after_fault.empty()) {
        reading.before_fault = reading.after_fault = "gives no ratio with an interval";
      }
    }
  }
  return readings;
}

}  // namespace pyassay::results
