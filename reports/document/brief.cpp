// A benchmark in a few lines: the answer, each figure once, and whatever casts doubt on them.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "reports/document/answers.hpp"
#include "reports/document/memory.hpp"
#include "reports/document/remarks.hpp"
#include "reports/document/sections.hpp"
#include "reports/document/tracked.hpp"
#include "reports/document/verdicts.hpp"
#include "reports/tally.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::Comparison;
using results::Comparisons;
using results::Results;
using results::Timing;
using Timings = std::vector<const Timing*>;

constexpr auto params_of = [](const Timing& timing) { return results::label_of(timing.params); };

bool varies(const Timings& timings, const auto& key) { return group_by(timings, key).size() > 1; }

std::string time_in_prose(const Timing& timing, const Detail& detail) {
  const auto spread = format_spread(timing.seconds, timing.low, timing.high);
  return format_time(timing.seconds, detail.time_unit) + (spread.empty() ? "" : " " + spread);
}

// The user of `timeit` looks for its familiar line. That gives the best time, and the mean follows.
bool add_timeit_lines(Document& document, const Timings& timings, const Detail& detail) {
  const auto has_line = [](const Timing* each) {
    return each->benchmark == "timeit" && is_measured(*each) && each->loops > 0;
  };
  if (!detail.timeit_lines || varies(timings, variant_of) || varies(timings, params_of))
    return false;
  int widest = 0;
  for (const Timing* timing : timings) {
    if (!has_line(timing)) continue;
    widest = std::max(widest, display_width(format_timeit_line(*timing, detail.time_unit)));
  }
  std::string text;
  for (const Timing* timing : timings) {
    if (!has_line(timing)) continue;
    const auto line = format_timeit_line(*timing, detail.time_unit);
    text += line;
    if (timings.size() > 1) {
      text += fmt::format("{}on {}: mean {}", repeat(" ", widest + 2 - display_width(line)),
                          timing->engine, time_in_prose(*timing, detail));
    }
    text += '\n';
  }
  if (!text.empty()) document.emplace_back(Verbatim{text, false});
  return !text.empty();
}

// The two columns of the comparisons that no sentence gives.
void add_ratio_columns(Table& table, const Timings& rows, const Comparisons& comparisons,
                       const Results& benchmark) {
  if (comparisons.empty()) return;
  const auto baseline_of = [](const Comparison& each) {
    return is_between_engines(&each) ? each.baseline.engine : each.baseline.variant;
  };
  const auto baselines = group_by(comparisons, baseline_of);
  constexpr int longest_title = 20;
  const bool is_shared = baselines.size() == 1;
  const bool is_named = is_shared && display_width(baselines.front().first) <= longest_title;
  table.columns.push_back({is_named ? "vs " + baselines.front().first : "ratio", Content::Number});
  table.columns.push_back({"95% interval", Content::Number, true});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const results::Side side{rows[i]->variant, rows[i]->engine};
    const auto find = [&](results::Side Comparison::* role) {
      return std::ranges::find_if(comparisons, [&](const Comparison* each) {
        return each->*role == side && each->params == rows[i]->params;
      });
    };
    auto& row = table.rows[i];
    if (const auto own = find(&Comparison::candidate); own != comparisons.end()) {
      row.push_back(verdict_cell(**own, benchmark));
      row.push_back(margin_cell(**own, benchmark));
    } else if (!is_named && find(&Comparison::baseline) != comparisons.end()) {
      row.push_back({"baseline", Tone::Muted});
    }
    row.resize(table.columns.size());
  }
}

void add_memory_columns(Table& table, const Timings& rows) {
  table.columns.push_back({"peak memory", Content::Number});
  table.columns.push_back({"allocated", Content::Number});
  // Whole programs are all measured in one way.
  const bool are_programs = std::ranges::all_of(
      rows, [](const Timing* each) { return !each->memory || each->method == "process"; });
  table.columns.push_back({"method", Content::Words, are_programs});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const auto& measure : results::memory_measures) {
      const auto bytes = figure_of(*rows[i], measure);
      table.rows[i].push_back({bytes ? format_memory(*bytes) : ""});
    }
    table.rows[i].push_back({rows[i]->memory.value_or(results::Memory{}).method, Tone::Muted});
  }
}

// By engine, and then by parameters. Three variants or more are ranked, the fastest first.
Timings in_order(const Timings& timings, const Results& benchmark) {
  const bool is_ranked = comparisons_in(benchmark, false).size() > 1;
  Timings rows;
  for (const auto& of_engine : group_by(timings, engine_of)) {
    for (auto [params, group] : group_by(of_engine.second, params_of)) {
      if (is_ranked && group.size() > 2) {
        std::ranges::stable_sort(group, {}, [](const Timing* each) {
          return std::pair{!is_measured(*each) || !is_comparable(*each), each->seconds};
        });
      }
      rows.insert(rows.end(), group.begin(), group.end());
    }
  }
  return rows;
}

// `is_introduced` if a sentence has named whatever all the rows share.
Table table_of(const Timings& rows, bool is_introduced, const Detail& detail) {
  Table table{.columns = {{"engine"},
                          {"with"},
                          {"variant", Content::Code},
                          {"time", Content::Number},
                          {"95%", Content::Number}},
              .snug = true};
  const bool engines = !is_introduced || varies(rows, engine_of);
  const bool params = !is_introduced || varies(rows, params_of);
  const bool variants = !is_introduced || varies(rows, variant_of);
  for (const Timing* timing : rows) {
    const bool has_time = is_measured(*timing);
    table.rows.push_back(
        {{engines ? timing->engine : ""},
         {params ? params_of(*timing) : ""},
         {variants ? timing->variant : ""},
         time_cell(*timing, detail.time_unit),
         {has_time ? format_spread(timing->seconds, timing->low, timing->high) : "", Tone::Muted}});
  }
  return table;
}

std::string empty_loops_of(const Timings& timings, const Detail& detail) {
  std::vector<std::string> times;
  for (const auto& [engine, group] : group_by(timings, engine_of)) {
    const auto tiny =
        std::ranges::find_if(group, [](auto* each) { return is_near_empty_loop(*each); });
    if (tiny == group.end()) continue;
    times.push_back(format_time((*tiny)->empty_loop.value_or(0), detail.time_unit) +
                    (varies(timings, engine_of) ? " on " + engine : ""));
  }
  return strings::join(times, ", ");
}

// Times with nothing beside them need no titles, and leave room for the empty loop.
void make_bare(Table& table, const Timings& rows, const Detail& detail) {
  for (Column& column : table.columns) column.title.clear();
  table.columns.emplace_back();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto empty_loop = empty_loops_of({rows[i]}, detail);
    table.rows[i].push_back({empty_loop.empty() ? "" : "empty loop " + empty_loop, Tone::Muted});
  }
}

}  // namespace

void add_brief(Document& document, const Results& benchmark, const Detail& detail) {
  const Timings timings = addresses(benchmark.timings);
  Timings rows = in_order(timings, benchmark);
  std::erase_if(rows, [](const Timing* each) { return is_tracked(*each) && each->error.empty(); });
  const bool has_memory =
      std::ranges::any_of(rows, [](auto* each) { return each->memory.has_value(); });

  const bool has_lines = add_timeit_lines(document, timings, detail);
  Answer answer = answer_of(benchmark);
  if (timings.size() == 1 && is_measured(*timings.front())) {
    const Timing& only = *timings.front();
    answer.sentences.push_back(
        {fmt::format("On {}, {} takes {}{}.", in_prose(only.engine),
                     results::label_of(in_prose(only.variant), only.params),
                     time_in_prose(only, detail), has_lines ? " on average" : "")});
  }
  const bool is_introduced = !answer.sentences.empty();
  Bullets memory;
  conclude_memory(memory, benchmark);
  for (const auto* sentences : {&answer.sentences, &memory.items}) {
    document.insert(document.end(), sentences->begin(), sentences->end());
  }

  const bool times_are_told = timings.size() == 1 || (has_lines && answer.of_engines.empty());
  Table table = table_of(rows, is_introduced, detail);
  if (times_are_told) {
    for (auto& row : table.rows) row[3] = row[4] = {};
  }
  add_ratio_columns(table, rows, answer.of_variants, benchmark);
  add_ratio_columns(table, rows, answer.of_engines, benchmark);
  const bool is_bare = is_introduced && !times_are_told && !has_memory &&
                       answer.of_variants.empty() && answer.of_engines.empty();
  if (has_memory) {
    add_other_clock(table, rows, detail.time_unit);
    add_memory_columns(table, rows);
  }
  if (is_bare) make_bare(table, rows, detail);
  const bool has_figures = std::ranges::any_of(rows, [](auto* each) { return is_measured(*each); });
  if (has_memory || (has_figures && !times_are_told)) add_table(document, std::move(table));
  add_tracked(document, timings);

  Bullets remarks = remarks_on(timings);
  remarks.snug = true;
  if (const auto times = empty_loops_of(timings, detail); !is_bare && !times.empty()) {
    remarks.items.push_back({"The times include an empty loop of " + times + ".", Tone::Muted});
  }
  if (!remarks.items.empty()) document.emplace_back(std::move(remarks));
  add_errors(document, timings);
}

}  // namespace pyassay::reports
