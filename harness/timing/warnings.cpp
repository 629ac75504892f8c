// The thresholds and the wording of the warnings.
#include "timing/warnings.hpp"

#include <fmt/format.h>

#include "strings/strings.hpp"
#include "timing/literals.hpp"

namespace pyassay::timing {

namespace {

using results::Warning;
using results::WarningKind;

// The whole interval of the change must lie beyond this.
constexpr double drift_factor = 1.1;
constexpr double unstable_time_margin = 0.15;
constexpr double unstable_ratio_margin = 0.05;

Warning folded(const std::string& expression) {
  std::string remedy = "Put an operand in a variable";
  if (const auto rewrite = with_variable(expression)) {
    remedy += ": " + strings::shell_command({"-s", rewrite->setup, rewrite->expression});
  }
  return {WarningKind::Folded,
          fmt::format("the compiler folds {} to a constant, so only the loop is timed", expression),
          remedy};
}

Warning optimized_away() {
  return {WarningKind::OptimizedAway,
          "the engine removed the work, or did it once beforehand, so it is not what is timed",
          "Change the input on each iteration and keep the result, as in "
          "-s 'i = 0; out = [0]' 'i += 1; out[0] = f(i)'"};
}

Warning results_differ(const Question& question, const Measurement& measurement,
                       std::size_t variant, std::size_t other) {
  const std::string& own = measurement.variants[variant].value.preview;
  const std::string& others = measurement.variants[other].value.preview;
  const std::string& name = question.variants[other].name;
  return {WarningKind::ResultsDiffer,
          own == others ? fmt::format("its result ({}) is not that of {}", own, name)
                        : fmt::format("it computes {}, but {} computes {}", own, name, others),
          "Check that the variants are meant to do the same work."};
}

Warning drifting(double change) {
  return {WarningKind::Drifting,
          fmt::format("it gets {:.1f}x {} within each process, so it changes the state it works on",
                      change > 1 ? change : 1 / change, change > 1 ? "slower" : "faster"),
          "Rebuild the input before each iteration with --prepare, or undo the change in the "
          "statement."};
}

// Noise that hits all variants alike leaves their ratio sharp, and then nothing is wrong.
bool has_sharp_ratio(const Measurement& measurement, std::size_t variant) {
  const VariantMeasurement& own = measurement.variants[variant];
  for (const VariantMeasurement& other : measurement.variants) {
    if (&other != &own && other.is_measured() &&
        paired_ratio(other.samples, own.samples).margin() < unstable_ratio_margin) {
      return true;
    }
  }
  return false;
}

std::optional<Warning> instability(const Measurement& measurement, std::size_t variant) {
  const Samples& samples = measurement.variants[variant].samples;
  if (measurement.unsteady_processes * 2 > samples.size()) {
    return Warning{WarningKind::Unstable, "the JIT was still speeding up when the warm-up ended",
                   "Allow a longer warm-up with --budget 10."};
  }
  const double margin = estimate_time(samples).margin();
  if (margin < unstable_time_margin || has_sharp_ratio(measurement, variant)) return std::nullopt;
  return Warning{WarningKind::Unstable, "the time varies widely from process to process",
                 "Stop other programs, or run more processes with a larger --budget."};
}

}  // namespace

std::vector<Warning> warnings_for(const Question& question, const Measurement& measurement,
                                  std::size_t variant) {
  const VariantMeasurement& measured = measurement.variants[variant];
  std::vector<Warning> warnings;
  if (measured.folded) {
    warnings.push_back(folded(measured.value.sole_expression));
  } else if (measured.removed) {
    warnings.push_back(optimized_away());
  }
  if (const auto other = measured.value.differs_from; other && *other < variant) {
    warnings.push_back(results_differ(question, measurement, variant, *other));
  }
  const auto change = drift(measured.samples);
  if (change && (change->low > drift_factor || change->high < 1 / drift_factor)) {
    warnings.push_back(drifting(change->value));
  } else if (!measured.folded && !measured.removed) {
    if (const auto warning = instability(measurement, variant)) warnings.push_back(*warning);
  }
  return warnings;
}

}  // namespace pyassay::timing
