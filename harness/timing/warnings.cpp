// The thresholds and the wording of the warnings.
#include "timing/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "results/wording.hpp"
#include "strings/figures.hpp"
#include "strings/strings.hpp"
#include "timing/literals.hpp"
#include "timing/values.hpp"

namespace pyassay::timing {

namespace {

using results::Warning;
using results::WarningKind;

// The whole interval of the change must lie beyond this.
constexpr double drift_factor = 1.1;
constexpr double least_used_up_seconds = 5e-6;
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

Warning never_run(const std::string& kind) {
  std::string remedy = "Consume it, as in list(...) or 'for _ in ...: pass'.";
  if (kind == "coroutine") remedy = "Await it, or drive it with asyncio.run(...).";
  if (kind == "async generator") remedy = "Consume it with 'async for'.";
  return {WarningKind::NeverRun,
          fmt::format("it only makes {} {}, whose work is never run",
                      kind.find_first_of("aeiou") == 0 ? "an" : "a", kind),
          remedy};
}

// What an interpreter's own start can add to a first run: page faults, cold caches, and code that
// is not yet specialised.
bool is_first_run_far_dearer(const Side& side, double later) {
  constexpr double fault_seconds = 10e-6;
  constexpr double cold_factor = 3;
  constexpr double cold_short_factor = 15;
  constexpr double most_cold_seconds = 200e-6;
  constexpr double least_cold_seconds = 60e-6;
  // A JIT's first run is interpreted, and may hold all of its compiling.
  constexpr double jit_factor = 10;
  constexpr double least_jit_seconds = 300e-6;

  const VariantMeasurement& measured = side.measured();
  double first = HUGE_VAL;
  for (const Batch& run : measured.first_runs) {
    first = std::min(first,
                     run.seconds - static_cast<double>(run.reported.page_faults) * fault_seconds);
  }
  if (side.measurement().starts_cold) {
    if (!measured.second_run) return false;
    const double compiling = std::max(measured.first_runs.front().reported.compiling, 0.0);
    const double second = std::max(later, measured.second_run->seconds);
    return first > jit_factor * (second + compiling) + least_jit_seconds;
  }
  return first > cold_factor * later + std::min(cold_short_factor * later, most_cold_seconds) +
                     least_cold_seconds;
}

std::optional<Warning> first_run(const Question& question, const Side& side) {
  // The authors of other tools' benchmarks count on a warm-up.
  if (!question.variants[side.variant].adapter.empty()) return std::nullopt;
  const VariantMeasurement& measured = side.measured();
  const api::ProbedValue& probe = measured.probe();
  if (measured.first_runs.empty() || (measured.loops == 1 && measured.times_first_run)) return {};
  const double first = typical_rate(measured.first_runs);
  double later = estimate_time(measured.samples).value;
  if (measured.times_first_run) {
    const auto loops = static_cast<double>(measured.loops);
    later = std::max(later * loops - first, 0.0) / (loops - 1);
  }
  const auto& [kind, name] = probe.used_up;
  // A function may add to a dict, or import, in passing; a spent or sorted input is the work
  // itself.
  const double least = kind == "iterator" || kind == "order" ? 0 : least_used_up_seconds;
  const bool is_used_up = !kind.empty() && first > 1.5 * later + least;
  if (!is_used_up && (probe.readied_library || !is_first_run_far_dearer(side, later))) return {};

  std::string cause = "did work that they do not";
  std::string remedy = "To time that work, undo it with --prepare";
  if (kind == "iterator") {
    cause = "used up the iterator " + name;
    remedy = "Make a new one with --prepare";
  } else if (kind == "cache") {
    cause = "filled the cache " + name;
    remedy = "Clear it with --prepare";
  } else if (kind == "order") {
    cause = "left " + name + " in order";
    remedy = "Give each iteration a fresh copy with --prepare";
  } else if (kind == "loading") {
    cause = "loaded what they only look up";
    remedy = "";
  }
  return Warning{WarningKind::FirstRun,
                 fmt::format("the first run takes {} and later ones {}: it {}",
                             strings::format_time(first), strings::format_time(later), cause),
                 remedy.empty() ? "Time the first run alone with --cold."
                                : remedy + ", or time the first run alone with --cold."};
}

// A few processes can agree by chance, if the code has any and there are few values to choose from.
bool is_more_than_chance(const Question& question, const Side& side) {
  constexpr std::size_t convincing = 6;
  const std::size_t seen = side.measured().probes.size();
  const std::string code =
      question.setup_of(side.variant) + "\n" + question.variants[side.variant].statement;
  const auto has = [&](const char* name) { return code.find(name) != std::string::npos; };
  const bool is_lucky =
      side.measured().probe().preview.size() <= std::string_view("False").size() &&
      (has("rand") || has("secrets") || has("hash("));
  return seen >= (is_lucky ? convincing : 2);
}

// Against the first variant that has a value, or else against the first engine.
std::optional<Warning> results_differ(const Question& question, const Side& side) {
  const auto has_value = [](const Side& each) {
    return each.measured().is_measured() && each.measured().probe().digest.has_value();
  };
  Side rival{side.all, side.engine, 0};
  while (rival.variant < side.variant && !has_value(rival)) ++rival.variant;
  Side other_engine{side.all, 0, side.variant};
  while (other_engine.engine < side.engine && !has_value(other_engine)) ++other_engine.engine;

  for (const Side& other : {rival, other_engine}) {
    if (!values_differ(other.measured(), side.measured()) || !is_more_than_chance(question, side) ||
        !is_more_than_chance(question, other)) {
      continue;
    }
    const bool same_engine = other.engine == side.engine;
    const std::string& own = side.measured().probe().preview;
    const std::string& others = other.measured().probe().preview;
    const std::string& name =
        same_engine ? question.variants[other.variant].name : other.measurement().engine;
    return Warning{
        WarningKind::ResultsDiffer,
        own == others ? fmt::format("its result ({}) is not that of {}", own, name)
                      : fmt::format("it computes {}, but {} computes {}", own, name, others),
        same_engine ? "Check that the variants are meant to do the same work."
                    : "Check that both engines run the same code, and run it correctly."};
  }
  return std::nullopt;
}

Warning not_warm(double limit) {
  return {WarningKind::NotWarm,
          fmt::format("the JIT had not settled after {:.0f} s, so warm code may be faster", limit),
          fmt::format("Allow it longer with --warmup {:.0f}.", 3 * limit)};
}

Warning drifting(double change) {
  return {WarningKind::Drifting,
          fmt::format("it gets {} within each process, so it changes the state it works on",
                      results::format_ratio(change)),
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
  const double margin = estimate_time(samples).margin();
  if (!is_unstable(measurement, variant)) return std::nullopt;
  if (measurement.variants[variant].bursts.share() > margin) {
    return Warning{WarningKind::Unstable, "too few of its bursts were seen to know their mean",
                   "Run longer with a larger --budget."};
  }
  return Warning{WarningKind::Unstable, "the time varies widely from process to process",
                 "Stop other programs, or run more processes with a larger --budget."};
}

}  // namespace

bool is_unstable(const Measurement& measurement, std::size_t variant) {
  return estimate_time(measurement.variants[variant].samples).margin() >= unstable_time_margin &&
         !has_sharp_ratio(measurement, variant);
}

std::vector<Warning> warnings_for(const Question& question, const Side& side) {
  const VariantMeasurement& measured = side.measured();
  std::vector<Warning> warnings;
  const auto add = [&](const std::optional<Warning>& warning) {
    if (warning) warnings.push_back(*warning);
  };
  if (measured.folded) {
    add(folded(measured.probe().sole_expression));
  } else if (!measured.probe().lazy_kind.empty()) {
    add(never_run(measured.probe().lazy_kind));
  } else if (const auto warning = first_run(question, side)) {
    add(warning);
  } else if (measured.removed) {
    add(optimized_away());
  }
  add(results_differ(question, side));
  const auto change = measured.ages ? drift(measured.samples) : std::nullopt;
  if (measured.unsettled_after) {
    add(not_warm(*measured.unsettled_after));
  } else if (change && (change->low > drift_factor || change->high < 1 / drift_factor)) {
    add(drifting(change->value));
  } else if (!measured.folded && !measured.removed && !measured.depends_on_length) {
    add(instability(side.measurement(), side.variant));
  }
  return warnings;
}

}  // namespace pyassay::timing
