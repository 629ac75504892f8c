// Timings, comparisons and warnings, benchmark by benchmark.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "reports/document/answers.hpp"
#include "reports/document/memory.hpp"
#include "reports/document/profiles.hpp"
#include "reports/document/remarks.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/verdicts.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::label_of;
using results::Timing;
using Timings = std::vector<const Timing*>;

std::string titled(const std::string& title, const std::string& code) {
  if (code.empty() || code == "pass") return "";
  return "# " + title + "\n" + strings::join(strings::split_lines(code), "\n") + "\n";
}

void add_timeit_lines(Document& document, const Timings& timings, const Detail& detail) {
  std::vector<std::pair<std::string, const Timing*>> lines;
  int widest = 0;
  for (const auto* timing : timings) {
    if (!is_measured(*timing) || timing->loops <= 0) continue;
    lines.emplace_back(format_timeit_line(*timing, detail.time_unit), timing);
    widest = std::max(widest, display_width(lines.back().first));
  }
  std::string text;
  for (const auto& [line, timing] : lines) {
    text += line;
    if (timings.size() > 1) {
      text += repeat(" ", widest + 2 - display_width(line)) +
              label_of(first_line(timing->variant), timing->params) + " on " + timing->engine;
    }
    text += '\n';
  }
  if (!text.empty()) document.emplace_back(Verbatim{text, false});
}

std::vector<Cell> timing_row(const Timing& timing, const Detail& detail) {
  std::vector<Cell> row{{timing.engine},
                        {label_of(timing.params)},
                        {timing.variant},
                        time_cell(timing, detail.time_unit)};
  if (!is_measured(timing)) {
    row.resize(row.size() + 4);
    return row;
  }
  row.push_back({format_spread(timing.seconds, timing.low, timing.high), Tone::Muted});
  const double empty_loop = timing.empty_loop.value_or(0);
  row.push_back(
      {is_near_empty_loop(timing) ? format_time(empty_loop, detail.time_unit) : "", Tone::Muted});
  row.push_back(histogram_cell(timing));
  row.push_back({strings::join(warning_names(timing), ", "), Tone::Caution});
  return row;
}

void add_timings(Document& document, const Timings& timings, const Detail& detail) {
  Table table{{{"engine"},
               {"with"},
               {"variant", Content::Code},
               {"time", Content::Number},
               {"95%", Content::Number},
               {"empty loop", Content::Number},
               {"samples", Content::Plot},
               {"warnings"}}};
  for (const auto& group : group_by(timings, engine_of)) {
    for (const auto* timing : group.second) {
      if (timing->memory_only && status_of(*timing) == results::Status::Pass) continue;
      table.rows.push_back(timing_row(*timing, detail));
    }
  }
  add_table(document, std::move(table));
}

// A baseline that every row shares moves into the ratio's title, which leaves room for the plot.
void hoist_baseline(Table& table) {
  constexpr std::size_t baseline = 3;
  constexpr std::size_t ratio = 4;
  constexpr std::size_t longest = 16;
  if (table.rows.empty()) return;
  const std::string name = table.rows.front()[baseline].text;
  const auto differs = [&](const std::vector<Cell>& row) { return row[baseline].text != name; };
  if (name.size() > longest || std::any_of(table.rows.begin(), table.rows.end(), differs)) return;
  for (auto& row : table.rows) row[baseline].text.clear();
  table.columns[ratio].title = "vs " + name;
}

// Either the comparisons between variants on one engine, or those between engines.
void add_comparisons(Document& document, const std::vector<const Comparison*>& comparisons,
                     bool between_engines) {
  const auto compared = between_engines ? Content::Words : Content::Code;
  Table table{{between_engines ? Column{"variant", Content::Code} : Column{"engine"},
               {"with"},
               {between_engines ? "engine" : "variant", compared},
               {"against", compared},
               {"ratio", Content::Number},
               {"95% interval", Content::Number},
               {"verdict"},
               {"log scale", Content::Plot},
               {"note"}}};
  const auto shared_part = [&](const Comparison& comparison) {
    return between_engines ? comparison.candidate.variant : comparison.candidate.engine;
  };
  for (const auto& [shared, group] : group_by(comparisons, shared_part)) {
    for (const auto* comparison : group) {
      const auto& [benchmark, params, baseline, candidate, ratio, verdict, note, p_value] =
          *comparison;
      if ((baseline.engine != candidate.engine) != between_engines) continue;
      auto over = between_engines ? baseline.engine : baseline.variant;
      if (between_engines && baseline.variant != candidate.variant) over += ": " + baseline.variant;
      table.rows.push_back(
          {{shared},
           {label_of(params)},
           {between_engines ? candidate.engine : candidate.variant},
           {over},
           ratio_cell(ratio),
           interval_cell(ratio),
           {std::string(name_of(verdict)), tone_of(verdict)},
           plot_cell(ratio, tone_of(verdict)),
           {ratio || !note.empty() ? note : "below the clock's resolution", Tone::Muted}});
    }
  }
  hoist_baseline(table);
  share_ratio_scale(table);
  add_table(document, std::move(table));
}

void add_remarks(Document& document, const Timings& timings) {
  if (Bullets remarks = remarks_on(timings); !remarks.items.empty()) {
    document.emplace_back(std::move(remarks));
  }
}

void add_raw_times(Document& document, const Timings& timings, const Detail& detail) {
  for (const auto* timing : timings) {
    std::vector<std::string> times;
    for (const auto& process : timing->samples) {
      if (process.empty()) continue;
      const double sum = std::accumulate(process.begin(), process.end(), 0.0);
      times.push_back(format_time(sum / static_cast<double>(process.size()), detail.time_unit));
    }
    if (times.empty()) continue;
    document.emplace_back(Paragraph{fmt::format("raw times: {} (the mean of each process; {})",
                                                strings::join(times, ", "), subject_of(*timing)),
                                    Tone::Muted});
  }
}

}  // namespace

// What is not shared stands above each variant's statement.
std::string code_of(const Timings& timings) {
  const auto variants = group_by(timings, variant_of);
  const auto& setup = timings.front()->setup;
  const bool is_shared = std::all_of(variants.begin(), variants.end(), [&](const auto& group) {
    return group.second.front()->setup == setup;
  });
  std::string code = (is_shared ? titled("setup", setup) : "") +
                     titled("before each iteration", timings.front()->prepare);
  for (const auto& [variant, runs] : variants) {
    if (!is_shared) code += titled("setup of " + first_line(variant), runs.front()->setup);
    if (runs.front()->statement != variant)
      code += titled(first_line(variant), runs.front()->statement);
  }
  if (const auto& params = timings.front()->params; !code.empty() && !params.empty()) {
    code.insert(0, "# as run with " + first_line(label_of(params)) + "\n");
  }
  return code;
}

void add_benchmarks(Document& document, const results::Results& results, const Detail& detail) {
  const auto benchmarks = group_by(addresses(results.timings), benchmark_of);
  const auto comparisons = group_by(addresses(results.comparisons), benchmark_of);
  if (is_list_of_times(results)) {
    const auto timings = addresses(results.timings);
    if (detail.verbose) add_raw_times(document, timings, detail);
    add_timings(document, timings, detail);
    add_memory(document, results, timings);
    add_remarks(document, timings);
    add_errors(document, timings);
    return;
  }
  for (const auto& [benchmark, timings] : benchmarks) {
    // The user of `timeit` has just typed the code, and looks for its familiar line.
    if (!is_typed(benchmark) || benchmarks.size() > 1) document.emplace_back(Heading{2, benchmark});
    if (benchmark == "timeit" && detail.timeit_lines) add_timeit_lines(document, timings, detail);
    if (auto code = code_of(timings); detail.code && !code.empty()) {
      document.emplace_back(Verbatim{std::move(code)});
    }
    if (detail.verbose) add_raw_times(document, timings, detail);
    add_timings(document, timings, detail);
    for (const auto& [name, group] : comparisons) {
      if (name != benchmark) continue;
      add_comparisons(document, group, false);
      add_comparisons(document, group, true);
    }
    add_memory(document, results, timings);
    add_remarks(document, timings);
    add_errors(document, timings);
    for (const auto& sweep : results.sweeps) {
      if (sweep.benchmark == benchmark) add_sweep(document, sweep, timings);
    }
    add_reasons(document, results, benchmark, detail, false);
  }
}

}  // namespace pyassay::reports
