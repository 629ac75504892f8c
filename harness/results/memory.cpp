// Intervals, ratios and verdicts for memory.
#include "results/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "results/labels.hpp"
#include "results/pairs.hpp"

namespace pyassay::results {
namespace {

using Timings = std::vector<const Timing*>;

// The warnings that leave a figure true, but not of the work that the user had in mind.
std::string misleading_warning(const Timing& timing) {
  for (const Warning& warning : timing.warnings) {
    if (warning.kind == WarningKind::NeverRun || warning.kind == WarningKind::FirstRun) {
      return fmt::format("see the warning {}", name_of(warning.kind));
    }
  }
  return {};
}

MemoryVerdict verdict_on_bytes(const Ratio& ratio) {
  switch (verdict_of(ratio)) {
    case Verdict::Faster: return MemoryVerdict::Less;
    case Verdict::Slower: return MemoryVerdict::More;
    case Verdict::Same: return MemoryVerdict::Same;
    case Verdict::Unclear: break;
  }
  return MemoryVerdict::Unclear;
}

void judge(MemoryComparison& comparison, bool has_resolution) {
  const Figure& before = comparison.baseline_bytes;
  const Figure& after = comparison.candidate_bytes;
  if (before.low > 0 && after.low > 0) {
    // A resolution is a bound, and two of them do not partly cancel as scatter does.
    comparison.ratio = has_resolution ? Ratio{after.value / before.value, after.low / before.high,
                                              after.high / before.low}
                                      : mean_ratio({{before, after}}, 0);
    comparison.verdict = verdict_on_bytes(*comparison.ratio);
  } else if (after.low > before.high) {
    comparison.verdict = MemoryVerdict::More;
  } else if (after.high < before.low) {
    comparison.verdict = MemoryVerdict::Less;
  } else if (before.high == 0 && after.high == 0) {
    comparison.verdict = MemoryVerdict::Same;
  } else {
    comparison.note = "below the method's resolution";
  }
}

void add_pair(std::vector<MemoryComparison>& comparisons, const Timing& baseline,
              const Timing& candidate) {
  if (&baseline == &candidate || !baseline.memory || !candidate.memory) return;
  for (const MemoryMeasure& measure : memory_measures) {
    const auto before = figure_of(baseline, measure);
    const auto after = figure_of(candidate, measure);
    if (!before || !after) continue;
    MemoryComparison& comparison = comparisons.emplace_back(
        MemoryComparison{.benchmark = candidate.benchmark,
                         .params = candidate.params,
                         .baseline = {baseline.variant, baseline.engine},
                         .candidate = {candidate.variant, candidate.engine},
                         .unit = measure.unit,
                         .baseline_bytes = *before,
                         .candidate_bytes = *after,
                         .note = obstacle_between(*baseline.memory, *candidate.memory)});
    if (!comparison.note.empty()) continue;
    const bool has_resolution =
        baseline.memory->resolution_bytes > 0 || candidate.memory->resolution_bytes > 0;
    judge(comparison, has_resolution);
    std::string doubt = misleading_warning(baseline);
    if (doubt.empty()) doubt = misleading_warning(candidate);
    if (!has_resolution && before->count == 1 && after->count == 1) doubt = "measured only once";
    if (!doubt.empty()) {
      comparison.verdict = MemoryVerdict::Unclear;
      comparison.note = doubt;
    }
  }
}

// The timings are of one benchmark with one set of parameters.
void add_question(std::vector<MemoryComparison>& comparisons, const Results& results,
                  const Timings& timings) {
  const auto first = [&](auto matches) {
    return *std::find_if(timings.begin(), timings.end(), matches);
  };
  Timings measured;
  std::copy_if(timings.begin(), timings.end(), std::back_inserter(measured),
               [](const Timing* timing) { return timing->memory.has_value(); });
  for (const Timing* timing : measured) {
    add_pair(comparisons,
             *first([&](const Timing* other) { return other->engine == timing->engine; }), *timing);
  }
  for (const Timing* timing : measured) {
    const auto is_same_variant = [&](const Timing* other) {
      return other->memory && other->variant == timing->variant;
    };
    if (has_revisions(results)) {
      const Timing* baseline = baseline_of(results, *timing);
      if (baseline != nullptr) add_pair(comparisons, *baseline, *timing);
      continue;
    }
    const Timing* alike = first([&](const Timing* other) {
      return is_same_variant(other) && other->memory->method == timing->memory->method;
    });
    add_pair(comparisons, *(alike == timing ? first(is_same_variant) : alike), *timing);
  }
}

}  // namespace

std::optional<Figure> figure_of(const Timing& timing, const MemoryMeasure& measure) {
  if (!timing.memory) return std::nullopt;
  const Memory& memory = *timing.memory;
  const std::optional<double>& bytes = memory.*measure.bytes;
  if (!bytes) return std::nullopt;
  const std::vector<double>& samples = memory.*measure.samples;
  Figure figure = samples.empty() ? Figure{*bytes, *bytes, *bytes} : arithmetic_mean(samples);
  if (memory.resolution_bytes > 0 && figure.value <= memory.resolution_bytes) {
    return Figure{0, 0, figure.value + memory.resolution_bytes, figure.count};
  }
  figure.low = std::max(0.0, figure.low - memory.resolution_bytes);
  figure.high += memory.resolution_bytes;
  return figure;
}

std::string obstacle_between(const Memory& one, const Memory& other) {
  if (!one.method.empty() && !other.method.empty() && one.method != other.method) {
    return fmt::format("methods differ: {} and {}", one.method, other.method);
  }
  if ((one.uneven || other.uneven) && one.iterations != other.iterations) {
    return "iterations vary, and their numbers differ";
  }
  return {};
}

std::string_view name_of(MemoryVerdict verdict) {
  constexpr std::array<std::string_view, 4> names{"less", "more", "same", "unclear"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::vector<MemoryComparison> memory_comparisons(const Results& results,
                                                 const std::vector<const Timing*>& timings) {
  std::vector<Timings> questions;
  std::unordered_map<std::string, std::size_t> places;
  for (const Timing* timing : timings) {
    const auto [place, is_new] =
        places.try_emplace(label_of(timing->benchmark, timing->params), questions.size());
    if (is_new) questions.emplace_back();
    questions[place->second].push_back(timing);
  }
  std::vector<MemoryComparison> comparisons;
  for (const Timings& question : questions) add_question(comparisons, results, question);
  return comparisons;
}

std::vector<MemoryComparison> memory_comparisons(const Results& results) {
  Timings timings;
  timings.reserve(results.timings.size());
  for (const Timing& timing : results.timings) timings.push_back(&timing);
  return memory_comparisons(results, timings);
}

}  // namespace pyassay::results
