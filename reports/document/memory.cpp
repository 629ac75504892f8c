// The memory that statements need, beside their times or without any.
#include <fmt/format.h>

#include <algorithm>

#include "reports/document/sections.hpp"
#include "reports/text.hpp"
#include "results/intervals.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {
namespace {

using results::Timing;

Cell bytes_cell(const std::optional<double>& bytes) { return {bytes ? format_bytes(*bytes) : ""}; }

Cell spread_cell(const std::vector<double>& samples) {
  if (samples.empty()) return {};
  const results::Figure peak = results::arithmetic_mean(samples);
  if (peak.low == peak.high) return {};
  return {fmt::format("±{:.1f}%", 50 * (peak.high - peak.low) / peak.value), Tone::Muted};
}

void add_memory(Document& document, const std::vector<Timing>& timings) {
  Table table{{{"engine"},
               {"name", Content::Code},
               {"peak memory", Content::Number},
               {"95%", Content::Number},
               {"allocated", Content::Number}}};
  for (const Timing& timing : timings) {
    if (!timing.memory) continue;
    table.rows.push_back({{timing.engine},
                          {label_of(timing)},
                          bytes_cell(timing.memory->peak_bytes),
                          spread_cell(timing.memory->peak_samples),
                          bytes_cell(timing.memory->allocated_bytes)});
  }
  add_table(document, std::move(table));
}

}  // namespace

void add_measures(Document& document, const results::Results& results, const Detail& detail) {
  const auto has_no_time = [](const Timing& timing) { return timing.memory_only; };
  if (std::any_of(results.timings.begin(), results.timings.end(), has_no_time)) {
    results::Results timed = results;
    std::erase_if(timed.timings, has_no_time);
    add_benchmarks(document, timed, detail);
  } else {
    add_benchmarks(document, results, detail);
  }
  add_memory(document, results.timings);
}

}  // namespace pyassay::reports
