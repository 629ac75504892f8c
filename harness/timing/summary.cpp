// Fills in timings and comparisons.
#include "timing/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "strings/strings.hpp"
#include "timing/warnings.hpp"

namespace pyassay::timing {

namespace {

constexpr double fewest_clock_steps = 3;
// The empty loop is shown when it makes up about this share of a timing, or more.
constexpr double notable_loop_share = 0.05;

// With `prepare` the clock is read around each iteration, and otherwise around each batch.
double loops_per_reading(const Question& question, const VariantMeasurement& measured) {
  return question.prepare.empty() ? static_cast<double>(measured.loops) : 1;
}

bool is_resolved(const Question& question, const Measurement& measurement, std::size_t variant) {
  const VariantMeasurement& measured = measurement.variants[variant];
  return estimate_time(measured.samples).value * loops_per_reading(question, measured) >=
         fewest_clock_steps * measurement.clock_step;
}

// As in timeit, a repetition is what follows one run of the setup.
void add_best_repetition(results::Timing& timing, const VariantMeasurement& measured,
                         const Settings& settings) {
  std::vector<double> repetitions;
  std::vector<double> batches_per_process;
  for (const auto& process : measured.samples) {
    if (settings.loops) {
      repetitions.insert(repetitions.end(), process.begin(), process.end());
    } else {
      repetitions.push_back(median(process));
    }
    batches_per_process.push_back(settings.loops ? 1 : static_cast<double>(process.size()));
  }
  timing.loops = static_cast<std::int64_t>(measured.loops) *
                 static_cast<std::int64_t>(median(batches_per_process));
  timing.repeats = static_cast<std::int64_t>(repetitions.size());
  timing.best = *std::min_element(repetitions.begin(), repetitions.end());
}

// A full run stores a million samples, and further digits would only double its file.
Samples to_five_digits(Samples samples) {
  for (auto& process : samples) {
    for (double& seconds : process)
      seconds = *strings::parse_number(fmt::format("{:.4e}", seconds));
  }
  return samples;
}

// The median of readings of zero or one step says nothing, but their mean does.
void bound_by_clock(results::Timing& timing, double step_per_loop) {
  double total = 0;
  double count = 0;
  for (const auto& process : timing.samples) {
    total = std::accumulate(process.begin(), process.end(), total);
    count += static_cast<double>(process.size());
  }
  timing.seconds = total / count;
  timing.low = std::max(0.0, timing.seconds - step_per_loop);
  timing.high = timing.seconds + step_per_loop;
}

results::Timing timing_of(const Question& question, const Settings& settings,
                          const Measurement& measurement, std::size_t variant) {
  const VariantMeasurement& measured = measurement.variants[variant];
  results::Timing timing = blank_timing(question, variant, measurement.engine);
  timing.error = measured.error;
  if (!measured.is_measured()) return timing;

  const Estimate time = estimate_time(measured.samples);
  timing.seconds = time.value;
  timing.low = time.low;
  timing.high = time.high;
  timing.samples = to_five_digits(measured.samples);
  add_best_repetition(timing, measured, settings);
  if (!measurement.empty_loop.empty()) {
    const double empty = median(measurement.empty_loop);
    if (empty >= notable_loop_share * time.value) timing.empty_loop = empty;
  }
  for (const api::IterationCount& count : measured.explanation.counts) {
    timing.counts.push_back({count.name, count.per_iteration});
  }
  timing.notes = measurement.notes;
  if (is_resolved(question, measurement, variant)) {
    timing.warnings = warnings_for(question, measurement, variant);
  } else {
    bound_by_clock(timing, measurement.clock_step / loops_per_reading(question, measured));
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
          .setup = question.setup};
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
  const Estimate ratio = &baseline_measurement == &candidate_measurement
                             ? paired_ratio(below, above)
                             : unpaired_ratio(below, above);
  comparison.ratio = {ratio.value, ratio.low, ratio.high};
  if (below.size() > 1 && above.size() > 1) {
    comparison.verdict = results::verdict_of(*comparison.ratio);
  }
  return comparison;
}

void summarize(const Question& question, const Settings& settings,
               const std::vector<Measurement>& measurements, results::Results& results) {
  for (const Measurement& measurement : measurements) {
    for (std::size_t variant = 0; variant < question.variants.size(); ++variant) {
      const VariantMeasurement& measured = measurement.variants[variant];
      // An interruption can leave a variant with neither figures nor an error.
      if (measured.samples.empty() && measured.error.empty()) continue;
      results.timings.push_back(timing_of(question, settings, measurement, variant));
      if (!measured.is_measured()) continue;
      if (variant > 0 && measurement.variants.front().is_measured()) {
        results.comparisons.push_back(compare(question, measurement, 0, measurement, variant));
      }
    }
  }
  for (std::size_t variant = 0; variant < question.variants.size(); ++variant) {
    const Measurement* first = nullptr;
    for (const Measurement& measurement : measurements) {
      if (!measurement.variants[variant].is_measured()) continue;
      if (first == nullptr) {
        first = &measurement;
      } else {
        results.comparisons.push_back(compare(question, *first, variant, measurement, variant));
      }
    }
  }
}

}  // namespace pyassay::timing
