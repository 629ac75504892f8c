// A suite's summary: a row for each benchmark, ranked.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "reports/document/memory.hpp"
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
using results::Comparisons;
using results::Results;
using results::Timing;
using results::Verdict;

// Rows sort by their tier, and then by their figure, the highest first.
enum class Tier { Other, Timed, Compared, Failed };

struct Row {
  std::pair<Tier, double> rank{Tier::Other, 0};
  std::vector<Cell> cells{};
};

struct Benchmark {
  std::string name;
  std::vector<const Timing*> timings;
};

// Among many comparisons, only these may be called faster or slower.
using Clear = std::set<const Comparison*>;

Clear clear_among(const Comparisons& comparisons) {
  const Comparisons clear = results::clear_differences(comparisons);
  return {clear.begin(), clear.end()};
}

Comparisons those_of(const Benchmark& benchmark, Comparisons comparisons) {
  std::erase_if(comparisons, [&](const auto* each) { return each->benchmark != benchmark.name; });
  return comparisons;
}

Comparisons comparable(Comparisons comparisons, const Results& results) {
  std::erase_if(comparisons, [&](const auto* each) { return !is_comparable(*each, results); });
  return comparisons;
}

// For comparisons of which none is clear.
Cell no_gap(const Comparisons& comparisons) {
  const auto is_same = [](const Comparison* each) { return each->verdict == Verdict::Same; };
  const Verdict verdict =
      std::ranges::all_of(comparisons, is_same) ? Verdict::Same : Verdict::Unclear;
  return {std::string(name_of(verdict)), tone_of(verdict)};
}

// Ends the row with what went wrong, which also puts it first.
void add_troubles(Row& row, const Benchmark& benchmark) {
  std::vector<std::string> words;
  for (const Timing* timing : benchmark.timings) {
    const auto status = status_of(*timing);
    if (status == results::Status::Pass) continue;
    if (status == results::Status::Fail) row.rank.first = Tier::Failed;
    const auto word = timing->failed_runs > 0 ? "failed" : time_cell(*timing, "").text;
    if (std::ranges::count(words, word) == 0) words.push_back(word);
  }
  std::ranges::move(warning_names(benchmark.timings), std::back_inserter(words));
  row.cells.push_back(
      {strings::join(words, ", "), row.rank.first == Tier::Failed ? Tone::Bad : Tone::Caution});
}

constexpr char mixed_mark = '*';

// The mean of a benchmark's ratios, with a mark if some of them point the other way.
Cell mean_cell(const Comparisons& comparisons, const Clear& clear) {
  const auto count_of = [&](Verdict verdict) {
    return std::ranges::count_if(comparisons, [&](const Comparison* each) {
      return each->verdict == verdict && clear.contains(each);
    });
  };
  const auto slower = count_of(Verdict::Slower);
  const auto faster = count_of(Verdict::Faster);
  if (slower + faster == 0) return no_gap(comparisons);
  const results::Ratio mean = results::mean_ratio(comparisons);
  if (const Verdict verdict = results::verdict_of(mean); count_of(verdict) > 0) {
    if (slower * faster == 0) return {format_ratio(mean.value), tone_of(verdict)};
    return {mixed_mark + format_ratio(mean.value), Tone::Caution};
  }
  const Verdict verdict = slower > 0 ? Verdict::Slower : Verdict::Faster;
  return {fmt::format("{} in {} of {}", name_of(verdict), count_of(verdict), comparisons.size()),
          tone_of(verdict)};
}

// Of very many rows, both ends are shown.
void add_ranked(Document& document, std::vector<Column> columns, std::vector<Row> rows,
                std::size_t most) {
  std::ranges::stable_sort(rows, std::greater{}, &Row::rank);
  if (rows.size() > most) {
    Row gap{.cells = std::vector<Cell>(columns.size())};
    gap.cells.front() = {fmt::format("… {} more …", rows.size() - most), Tone::Muted};
    const auto last = static_cast<std::ptrdiff_t>(most / 4);
    const auto first = static_cast<std::ptrdiff_t>(most) - last;
    rows.insert(rows.erase(rows.begin() + first, rows.end() - last), std::move(gap));
  }
  Table table{.columns = std::move(columns), .snug = true};
  for (Row& row : rows) table.rows.push_back(std::move(row.cells));
  add_table(document, std::move(table));
}

// The benchmark in which an engine does worst comes first. True if a mean has the mark.
bool rank_by_engines(Document& document, const std::vector<Benchmark>& benchmarks,
                     const Results& results, std::size_t most) {
  std::vector<Column> columns{{"benchmark"}};
  std::vector<Row> rows;
  rows.reserve(benchmarks.size());
  bool is_any_mixed = false;
  for (const Benchmark& benchmark : benchmarks) rows.push_back({.cells = {{benchmark.name}}});
  for (const auto& [pair, all] : group_by(comparisons_in(results, true), engine_pair_of)) {
    columns.push_back(
        {all.front()->candidate.engine + " vs " + all.front()->baseline.engine, Content::Number});
    const Comparisons working = those_that_work(all, results);
    const Clear clear = clear_among(working);
    for (std::size_t i = 0; i < benchmarks.size(); ++i) {
      const Comparisons own = comparable(those_of(benchmarks[i], working), results);
      if (own.empty()) {
        const bool is_absent = those_of(benchmarks[i], all).empty();
        rows[i].cells.push_back({is_absent ? "-" : "not comparable", Tone::Muted});
        continue;
      }
      rows[i].cells.push_back(mean_cell(own, clear));
      is_any_mixed = is_any_mixed || rows[i].cells.back().text.starts_with(mixed_mark);
      rows[i].rank = std::max(rows[i].rank, {Tier::Compared, results::mean_ratio(own).value});
    }
  }
  columns.push_back({"warnings"});
  for (std::size_t i = 0; i < benchmarks.size(); ++i) add_troubles(rows[i], benchmarks[i]);
  add_ranked(document, std::move(columns), std::move(rows), most);
  return is_any_mixed;
}

double width_of(const Comparison* comparison) {
  return std::abs(std::log(comparison->ratio->value));
}

// A row by variants, without its warnings.
struct Standing {
  Cell variant{};
  Cell gap{};
  Cell place{};
  Cell time{};
  Cell peak{};
  std::pair<Tier, double> rank{Tier::Other, 0};
};

Cell place_cell(const std::string& engine, const std::vector<results::Parameter>& params) {
  return {engine + (engine.empty() || params.empty() ? "" : ", ") + results::label_of(params)};
}

Standing widest_gap(const Comparisons& own, const Clear& clear, bool names_engine) {
  Comparisons gaps = own;
  std::erase_if(gaps, [&](const Comparison* each) { return !clear.contains(each); });
  if (gaps.empty()) {
    return {.gap = own.empty() ? Cell{"not comparable", Tone::Caution} : no_gap(own),
            .rank = {Tier::Compared, 0}};
  }
  const Comparison* widest = std::ranges::max(gaps, {}, width_of);
  return {.variant = {widest->candidate.variant},
          .gap = {format_ratio(widest->ratio->value), tone_of(widest->verdict)},
          .place = place_cell(names_engine ? widest->candidate.engine : "", widest->params),
          .rank = {Tier::Compared, width_of(widest)}};
}

Standing longest_time(const Benchmark& benchmark, bool names_engine, const Detail& detail) {
  const Timing& longest = *std::ranges::max(benchmark.timings, {}, &Timing::seconds);
  Standing standing{.place = place_cell(names_engine ? longest.engine : "", longest.params)};
  if (const auto peak = figure_of(longest, results::peak_measure)) {
    standing.peak = {format_memory(*peak)};
    standing.rank.second = peak->value;
  }
  if (is_measured(longest)) {
    standing.time = time_cell(longest, detail.time_unit);
    standing.rank = {Tier::Timed, longest.seconds};
  }
  return standing;
}

// The widest gaps come first. If no other table does, it has every benchmark and its warnings.
void rank_by_variants(Document& document, const std::vector<Benchmark>& benchmarks,
                      const Results& results, const Detail& detail, std::size_t most) {
  const bool is_alone = comparisons_in(results, true).empty();
  const bool names_engine = group_by(addresses(results.timings), engine_of).size() > 1;
  const Comparisons all = comparisons_in(results, false);
  const Comparisons sound = comparable(all, results);
  const Clear clear = clear_among(sound);
  std::vector<Row> rows;
  for (const Benchmark& benchmark : benchmarks) {
    const bool is_compared = !those_of(benchmark, all).empty();
    if (!is_compared && !is_alone) continue;
    const auto [variant, gap, place, time, peak, rank] =
        is_compared ? widest_gap(those_of(benchmark, sound), clear, names_engine)
                    : longest_time(benchmark, names_engine, detail);
    rows.push_back({rank, {{benchmark.name}, variant, gap, place, time, peak}});
    if (is_alone) add_troubles(rows.back(), benchmark);
  }
  std::vector<Column> columns{
      {"benchmark"}, {"widest gap", Content::Code}, {"vs first", Content::Number},
      {"where"},     {"time", Content::Number},     {"peak memory", Content::Number}};
  if (is_alone) columns.push_back({"warnings"});
  add_ranked(document, std::move(columns), std::move(rows), most);
}

}  // namespace

void add_ranking(Document& document, const Results& results, const Detail& detail) {
  constexpr std::size_t most_rows = 60;
  std::vector<Benchmark> benchmarks;
  for (auto& [name, timings] : group_by(addresses(results.timings), benchmark_of)) {
    benchmarks.push_back({name, std::move(timings)});
  }
  if (benchmarks.size() < 2) return;
  const std::size_t most = detail.verbose ? unlimited : most_rows;
  document.emplace_back(Heading{2, "Summary of " + counted(benchmarks.size(), "benchmark")});
  const bool has_rival_engines = !comparisons_in(results, true).empty();
  if (has_rival_engines && rank_by_engines(document, benchmarks, results, most)) {
    document.emplace_back(Paragraph{
        fmt::format("{} A mean of several timings, of which some go the other way.", mixed_mark),
        Tone::Muted});
  }
  if (!has_rival_engines || detail.verbose)
    rank_by_variants(document, benchmarks, results, detail, most);
}

}  // namespace pyassay::reports
