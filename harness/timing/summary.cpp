// Fills in timings and comparisons.
#include "timing/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "strings/strings.hpp"
#include "timing/notes.hpp"
#include "timing/warnings.hpp"

namespace pyassay::timing {

namespace {

constexpr double fewest_clock_steps = 3;
// The empty loop is shown when it makes up about this share of a timing, or more.
constexpr double notable_loop_share = 0.05;

// With `prepare` the clock is read around each iteration, and otherwise around each batch.
double loops_per_reading(const Question& question, const VariantMeasurement& measured) {
  return question.prepare.empty() ? static_cast<double>(measured.batch_loops) : 1;
}

bool is_resolved(const Question& question, const Measurement& measurement, std::size_t variant) {
  const VariantMeasurement& measured = measurement.variants[variant];
  return estimate_time(measured.samples).value * loops_per_reading(question, measured) >=
         fewest_clock_steps * measurement.clock_step;
}

// As in timeit, a repetition is what follows one run of the setup.
void add_best_repetition(results::Timing& timing, const VariantMeasurement& measured) {
  timing.loops = static_cast<std::int64_t>(measured.loops);
  timing.repeats = static_cast<std::int64_t>(measured.samples.size());
  timing.best = HUGE_VAL;
  for (const auto& process : measured.samples) timing.best = std::min(timing.best, mean(process));
}

// A full run stores a million samples, and further digits would only double its file.
Samples to_five_digits(Samples samples) {
  for (auto& process : samples) {
    for (double& seconds : process)
      seconds = *strings::parse_number(fmt::format("{:.4e}", seconds));
  }
  return samples;
}

void add_method(results::Timing& timing, const VariantMeasurement& measured,
                const Settings& settings) {
  timing.method = "mean";
  const bool mostly_waits = measured.wall_seconds > measured.bursts.total_seconds / 2;
  timing.clock = mostly_waits && !settings.process_time ? "wall" : "processor";
  timing.collector = measured.probe().collector;
  timing.collector_share = measured.collector_share;
  if (measured.bursts.total_loops > 0 && !settings.loops) {
    timing.burst_share = measured.bursts.share();
  }
  if (!measured.first_runs.empty()) timing.first_run = typical_rate(measured.first_runs);
  timing.depends_on_length = measured.depends_on_length;
  for (const auto& [name, file, passed_over] : measured.probe().imports) {
    timing.imports.push_back({name, file, passed_over});
  }
}

results::Timing timing_of(const Question& question, const Settings& settings, const Side& side) {
  const Measurement& measurement = side.measurement();
  const VariantMeasurement& measured = side.measured();
  results::Timing timing = blank_timing(question, side.variant, measurement.engine);
  (measured.is_skipped ? timing.skipped : timing.error) = measured.error;
  if (!measured.is_measured()) return timing;

  const Estimate time = estimate_time(measured.samples);
  timing.seconds = time.value;
  timing.low = time.low;
  timing.high = time.high;
  timing.samples = to_five_digits(measured.samples);
  add_best_repetition(timing, measured);
  add_method(timing, measured, settings);
  if (measurement.empty_loop.value_or(0) >= notable_loop_share * time.value) {
    timing.empty_loop = measurement.empty_loop;
  }
  for (const api::IterationCount& count : measured.explanation.counts) {
    timing.counts.push_back({count.name, count.per_iteration});
  }
  timing.notes = notes_for(side);
  if (is_resolved(question, measurement, side.variant)) {
    timing.warnings = warnings_for(question, side);
  } else {
    const double step = measurement.clock_step / loops_per_reading(question, measured);
    timing.low = std::max(0.0, timing.seconds - step);
    timing.high = timing.seconds + step;
    timing.notes.push_back(fmt::format(
        "too short for this clock, which steps by {:.0f} ns; {}", measurement.clock_step * 1e9,
        question.prepare.empty() ? "use a larger -n" : "do more work per iteration"));
  }
  return timing;
}

}  // namespace

results::Timing blank_timing(const Question& question, std::size_t variant,
                             const std::string& engine) {
  return {.benchmark = question.benchmark,
          .variant = question.variants[variant].name,
          .engine = engine,
          .params = question.params,
          .statement = question.variants[variant].statement,
          .setup = question.setup_of(variant),
          .prepare = question.prepare};
}

results::Comparison compare(const Question& question, const Measurement& baseline_measurement,
                            std::size_t baseline, const Measurement& candidate_measurement,
                            std::size_t candidate) {
  results::Comparison comparison{
      .benchmark = question.benchmark,
      .params = question.params,
      .baseline = {question.variants[baseline].name, baseline_measurement.engine},
      .candidate = {question.variants[candidate].name, candidate_measurement.engine}};
  if (!is_resolved(question, baseline_measurement, baseline) ||
      !is_resolved(question, candidate_measurement, candidate)) {
    comparison.note = "below the clock's resolution";
    return comparison;
  }
  const Samples& below = baseline_measurement.variants[baseline].samples;
  const Samples& above = candidate_measurement.variants[candidate].samples;
  const double error_rate = baseline_measurement.error_rate;
  const Estimate ratio = estimate_ratio(below, baseline_measurement.rounds, above,
                                        candidate_measurement.rounds, error_rate);
  comparison.ratio = {ratio.value, ratio.low, ratio.high};
  if (below.size() > 1 && above.size() > 1) {
    comparison.verdict = results::verdict_of(*comparison.ratio);
    comparison.p_value = std::min(1.0, ratio.p_value * usual_error_rate / error_rate);
  }
  return comparison;
}

void summarize(const Question& question, const Settings& settings,
               const std::vector<Measurement>& measurements, results::Results& results) {
  for (std::size_t engine = 0; engine < measurements.size(); ++engine) {
    const Measurement& measurement = measurements[engine];
    for (std::size_t variant = 0; variant < question.variants.size(); ++variant) {
      const VariantMeasurement& measured = measurement.variants[variant];
      // An interruption can leave a variant with neither figures nor an error.
      if (measured.samples.empty() && measured.error.empty()) continue;
      results.timings.push_back(timing_of(question, settings, {measurements, engine, variant}));
    }
  }
  std::vector<const Measurement*> engines;
  for (const Measurement& measurement : measurements) engines.push_back(&measurement);
  for (const auto& [baseline, below, candidate, above] : rivals_in(engines)) {
    results.comparisons.push_back(compare(question, baseline, below, candidate, above));
  }
}

}  // namespace pyassay::timing
