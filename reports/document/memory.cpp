// The memory that statements need, beside their times or without any.
#include "reports/document/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/document/tracked.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {
namespace {

using results::label_of;
using results::MemoryComparison;
using results::MemoryVerdict;
using results::Timing;
using Timings = std::vector<const Timing*>;

void add_figure(std::vector<Cell>& row, const std::optional<results::Figure>& bytes) {
  row.push_back({bytes ? format_memory(*bytes) : ""});
  row.push_back({bytes ? format_spread(bytes->value, bytes->low, bytes->high) : "", Tone::Muted});
}

void add_figures(Document& document, const Timings& timings) {
  Table table{{{"engine"},
               {"with"},
               {"variant", Content::Code},
               {"peak memory", Content::Number},
               {"95%", Content::Number},
               {"allocated", Content::Number},
               {"95%", Content::Number},
               {"method"}}};
  for (const auto& group : group_by(timings, engine_of)) {
    for (const Timing* timing : group.second) {
      if (!timing->memory) continue;
      auto& row = table.rows.emplace_back(
          std::vector<Cell>{{timing->engine}, {label_of(timing->params)}, {timing->variant}});
      for (const auto& measure : results::memory_measures) {
        add_figure(row, figure_of(*timing, measure));
      }
      row.push_back({timing->memory->method, Tone::Muted});
    }
  }
  add_table(document, std::move(table));
}

Tone tone_of(MemoryVerdict verdict) {
  switch (verdict) {
    case MemoryVerdict::Less: return Tone::Good;
    case MemoryVerdict::More: return Tone::Bad;
    case MemoryVerdict::Unclear: return Tone::Caution;
    case MemoryVerdict::Same: break;
  }
  return Tone::Plain;
}

bool is_between_engines(const MemoryComparison& comparison) {
  return comparison.baseline.engine != comparison.candidate.engine;
}

void add_ratios(Document& document, const std::vector<MemoryComparison>& comparisons,
                bool between_engines) {
  const auto compared = between_engines ? Content::Words : Content::Code;
  Table table{{between_engines ? Column{"variant", Content::Code} : Column{"engine"},
               {"with"},
               {"memory"},
               {"of", compared},
               {"over", compared},
               {"ratio", Content::Number},
               {"95% interval", Content::Number},
               {"verdict"},
               {"note"}}};
  const auto shared = between_engines ? &results::Side::variant : &results::Side::engine;
  const auto differing = between_engines ? &results::Side::engine : &results::Side::variant;
  const auto shared_part = [&](const MemoryComparison& each) { return each.candidate.*shared; };
  for (const auto& [name, group] : group_by(addresses(comparisons), shared_part)) {
    for (const MemoryComparison* each : group) {
      if (is_between_engines(*each) != between_engines) continue;
      const bool has_spread = each->ratio && each->ratio->low < each->ratio->high;
      table.rows.push_back({{name},
                            {label_of(each->params)},
                            {each->unit == results::peak_measure.unit ? "peak" : "allocated"},
                            {each->candidate.*differing},
                            {each->baseline.*differing},
                            ratio_cell(each->ratio, results::of_size),
                            has_spread ? interval_cell(each->ratio, results::of_size) : Cell{},
                            {std::string(name_of(each->verdict)), tone_of(each->verdict)},
                            {each->note, Tone::Muted}});
    }
  }
  add_table(document, std::move(table));
}

// Infinite where one side needs nothing.
double width_of_gap(const MemoryComparison& comparison) {
  if (comparison.verdict == MemoryVerdict::Unclear) return -1;
  if (comparison.ratio) return std::abs(std::log(comparison.ratio->value));
  return comparison.verdict == MemoryVerdict::Same ? 0 : HUGE_VAL;
}

}  // namespace

std::string format_memory(const results::Figure& bytes) {
  return is_below_resolution(bytes) ? "under " + format_bytes(bytes.high)
                                    : format_bytes(bytes.value);
}

std::string in_prose(const MemoryComparison& comparison) {
  const bool engines = is_between_engines(comparison);
  const auto differing = engines ? &results::Side::engine : &results::Side::variant;
  const std::string subject = in_prose(comparison.candidate.*differing);
  const std::string object = in_prose(comparison.baseline.*differing);
  const std::string measure = name_of_measure(comparison.unit);
  std::string place = engines ? "For " + in_prose(comparison.candidate.variant)
                              : "On " + in_prose(comparison.candidate.engine);
  if (!comparison.params.empty()) place += " with " + label_of(comparison.params);
  if (comparison.verdict == MemoryVerdict::Same) {
    return fmt::format("{}, {} and {} have the same {}", place, subject, object, measure);
  }
  if (comparison.verdict == MemoryVerdict::Unclear) {
    return fmt::format("{}, it is unclear whether {} or {} has less {}{}", place, subject, object,
                       measure, comparison.note.empty() ? "" : " (" + comparison.note + ")");
  }
  const std::string figures = format_memory(comparison.candidate_bytes) + " against " +
                              format_memory(comparison.baseline_bytes);
  if (comparison.ratio) {
    return fmt::format("{}, the {} of {} is {} than that of {}: {}", place, measure, subject,
                       format_ratio(comparison.ratio->value, results::of_size), object, figures);
  }
  return fmt::format("{}, {} has {} {} than {}: {}", place, subject, name_of(comparison.verdict),
                     measure, object, figures);
}

void add_memory(Document& document, const results::Results& results, const Timings& timings) {
  add_tracked(document, timings);
  if (std::none_of(timings.begin(), timings.end(),
                   [](const Timing* timing) { return timing->memory.has_value(); })) {
    return;
  }
  add_figures(document, timings);
  const std::vector<MemoryComparison> comparisons = results::memory_comparisons(results, timings);
  add_ratios(document, comparisons, false);
  add_ratios(document, comparisons, true);
}

// Only peaks are spelled out, unless none is known; of many, only the widest gaps.
void conclude_memory(Bullets& sentences, const results::Results& results) {
  constexpr std::size_t most_sentences = 4;
  const auto& timings = results.timings;
  std::vector<MemoryComparison> comparisons = results::memory_comparisons(results);
  const auto is_not_peak = [](const auto& each) { return each.unit != results::peak_measure.unit; };
  if (!std::all_of(comparisons.begin(), comparisons.end(), is_not_peak)) {
    std::erase_if(comparisons, is_not_peak);
  }
  if (comparisons.size() > most_sentences) {
    std::erase_if(comparisons, [](const auto& each) { return width_of_gap(each) <= 0; });
    std::stable_sort(comparisons.begin(), comparisons.end(),
                     [](const auto& left, const auto& right) {
                       return width_of_gap(left) > width_of_gap(right);
                     });
    comparisons.resize(std::min(comparisons.size(), most_sentences));
  }
  const bool several = std::any_of(timings.begin(), timings.end(), [&](const Timing& timing) {
    return timing.benchmark != timings.front().benchmark;
  });
  for (const MemoryComparison& comparison : comparisons) {
    const std::string where = several ? " (in " + in_prose(comparison.benchmark) + ")" : "";
    sentences.items.push_back({in_prose(comparison) + where + "."});
  }
}

}  // namespace pyassay::reports
