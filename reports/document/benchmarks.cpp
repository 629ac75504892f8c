// Timings, comparisons and warnings, benchmark by benchmark.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "reports/document/memory.hpp"
#include "reports/document/sections.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::label_of;
using results::Timing;
using results::Verdict;
using Timings = std::vector<const Timing*>;

std::string subject_of(const Timing& timing) {
  return label_of(timing.variant, timing.params) + " on " + timing.engine;
}

// In a verbatim block a newline would break the layout.
std::string first_line(const std::string& text) {
  const auto end = text.find('\n');
  return end == std::string::npos ? text : text.substr(0, end) + " …";
}

void add_code(Document& document, const Timings& timings) {
  std::string code;
  if (const auto& setup = timings.front()->setup; !setup.empty() && setup != "pass") {
    code = "# setup\n" + strings::join(strings::split_lines(setup), "\n") + "\n";
  }
  for (const auto& [variant, runs] : group_by(timings, variant_of)) {
    const auto& statement = runs.front()->statement;
    if (statement.empty() || statement == variant) continue;
    code += "# " + first_line(variant) + "\n" +
            strings::join(strings::split_lines(statement), "\n") + "\n";
  }
  if (const auto& params = timings.front()->params; !code.empty() && !params.empty()) {
    code.insert(0, "# as run with " + first_line(label_of(params)) + "\n");
  }
  if (!code.empty()) document.emplace_back(Verbatim{code});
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
  // Below this many empty loops, the loop is a visible part of the time.
  constexpr double tiny = 10;
  std::vector<Cell> row{{timing.engine}, {label_of(timing.params)}, {timing.variant}};
  if (!is_measured(timing)) {
    row.push_back(timing.error.empty() ? Cell{"skipped", Tone::Muted} : Cell{"raised", Tone::Bad});
    row.resize(row.size() + 4);
    return row;
  }
  row.push_back({format_time(timing.seconds, detail.time_unit)});
  const double spread = timing.seconds > 0 ? (timing.high - timing.low) / 2 / timing.seconds : 0;
  const std::string reach = spread < 1 ? fmt::format("±{:.1f}%", 100 * spread) : "over 100%";
  row.push_back({spread > 0 ? reach : "", Tone::Muted});
  const bool is_tiny = timing.empty_loop && timing.seconds < tiny * *timing.empty_loop;
  row.push_back({is_tiny ? format_time(*timing.empty_loop, detail.time_unit) : "", Tone::Muted});
  auto& samples = row.emplace_back(Cell{.tone = Tone::Accent});
  if (auto histogram = histogram_of(timing); !histogram.bins.empty()) {
    samples.plot = std::move(histogram);
  }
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

Tone tone_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Faster: return Tone::Good;
    case Verdict::Slower: return Tone::Bad;
    case Verdict::Unclear: return Tone::Caution;
    case Verdict::Same: break;
  }
  return Tone::Plain;
}

// A baseline that every row shares moves into the ratio's title, which leaves room for the plot.
void hoist_baseline(Table& table) {
  constexpr std::size_t candidate = 2;
  constexpr std::size_t baseline = 3;
  constexpr std::size_t ratio = 4;
  constexpr std::size_t longest = 16;
  if (table.rows.empty()) return;
  const std::string name = table.rows.front()[baseline].text;
  const auto differs = [&](const std::vector<Cell>& row) { return row[baseline].text != name; };
  if (name.size() > longest || std::any_of(table.rows.begin(), table.rows.end(), differs)) return;
  for (auto& row : table.rows) row[baseline].text.clear();
  table.columns[candidate].title = table.columns.front().title == "engine" ? "variant" : "engine";
  table.columns[ratio].title = "vs " + name;
}

// Either the comparisons between variants on one engine, or those between engines.
void add_comparisons(Document& document, const std::vector<const Comparison*>& comparisons,
                     bool between_engines) {
  const auto compared = between_engines ? Content::Words : Content::Code;
  Table table{{between_engines ? Column{"variant", Content::Code} : Column{"engine"},
               {"with"},
               {"time of", compared},
               {"over", compared},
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

// A remark made of several timings is shown once.
void add_remarks(Document& document, const Timings& timings) {
  struct Remark {
    std::string label;
    std::string text;
    Tone tone;
    const Timing* timing;
  };
  std::vector<Remark> remarks;
  for (const auto* timing : timings) {
    for (const auto& [kind, message, remedy] : timing->warnings) {
      const bool needs_stop = !message.empty() && !message.ends_with('.') && !remedy.empty();
      const auto text = message + (needs_stop ? "." : "") + (remedy.empty() ? "" : " " + remedy);
      if (!text.empty())
        remarks.push_back({std::string(name_of(kind)), text, Tone::Caution, timing});
    }
    if (!timing->skipped.empty())
      remarks.push_back({"skipped", timing->skipped, Tone::Muted, timing});
    for (const auto& note : timing->notes) remarks.push_back({"note", note, Tone::Muted, timing});
  }
  Bullets bullets;
  const auto wording = [](const Remark& remark) { return remark.label + remark.text; };
  for (const auto& group : group_by(addresses(remarks), wording)) {
    Timings about;
    for (const auto* remark : group.second) about.push_back(remark->timing);
    std::vector<std::string> variants;
    std::vector<std::string> engines;
    for (const auto& each : group_by(about, variant_of)) variants.push_back(first_line(each.first));
    for (const auto& each : group_by(about, engine_of)) engines.push_back(each.first);
    constexpr std::size_t most_named = 6;
    if (variants.size() > most_named) variants = {counted(variants.size(), "variant")};
    const auto& first = *group.second.front();
    bullets.items.push_back(
        {fmt::format("{} ({} on {}): {}", first.label, strings::join(variants, ", "),
                     strings::join(engines, ", "), first.text),
         first.tone});
  }
  if (!bullets.items.empty()) document.emplace_back(std::move(bullets));
}

void add_errors(Document& document, const Timings& timings) {
  for (const auto* timing : timings) {
    if (timing->error.empty()) continue;
    document.emplace_back(Heading{3, subject_of(*timing) + " raised", Tone::Bad});
    document.emplace_back(Verbatim{timing->error});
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

void add_benchmarks(Document& document, const results::Results& results, const Detail& detail) {
  const auto benchmarks = group_by(addresses(results.timings), benchmark_of);
  const auto comparisons = group_by(addresses(results.comparisons), benchmark_of);
  // Other tools' results are bare names with times, and read best as one table.
  const auto is_bare = [](const Timing& timing) {
    return timing.variant == timing.benchmark && timing.statement.empty();
  };
  if (results.comparisons.empty() &&
      std::all_of(results.timings.begin(), results.timings.end(), is_bare)) {
    const auto timings = addresses(results.timings);
    if (detail.verbose) add_raw_times(document, timings, detail);
    add_timings(document, timings, detail);
    add_memory(document, timings);
    add_remarks(document, timings);
    add_errors(document, timings);
    return;
  }
  for (const auto& [benchmark, timings] : benchmarks) {
    // The user of `timeit` has just typed the code, and looks for its familiar line.
    if (benchmark != "timeit" || benchmarks.size() > 1)
      document.emplace_back(Heading{2, benchmark});
    if (benchmark == "timeit" && detail.timeit_lines) add_timeit_lines(document, timings, detail);
    if (detail.code) add_code(document, timings);
    if (detail.verbose) add_raw_times(document, timings, detail);
    add_timings(document, timings, detail);
    for (const auto& [name, group] : comparisons) {
      if (name != benchmark) continue;
      add_comparisons(document, group, false);
      add_comparisons(document, group, true);
    }
    add_memory(document, timings);
    add_remarks(document, timings);
    add_errors(document, timings);
    for (const auto& sweep : results.sweeps) {
      if (sweep.benchmark == benchmark) add_sweep(document, sweep, timings);
    }
    for (const auto& explanation : results.explanations) {
      if (explanation.benchmark == benchmark) add_explanation(document, explanation);
    }
  }
}

}  // namespace pyassay::reports
