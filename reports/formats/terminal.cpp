// Which parts of a report the terminal shows, and in what order.
#include <algorithm>

#include "reports/document/answers.hpp"
#include "reports/document/causes.hpp"
#include "reports/document/profiles.hpp"
#include "reports/document/searches.hpp"
#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"
#include "reports/readable.hpp"
#include "reports/tally.hpp"

namespace pyassay::reports {
namespace {

// Two statements and their verdict then take about two lines.
results::Results for_screen(const results::Results& whole, const TerminalStyle& style) {
  constexpr int fewest_columns = 24;
  results::Results results = readable(whole);
  if (!style.verbose) abridge_statements(results, std::max(style.width * 5 / 8, fewest_columns));
  return results;
}

Detail detail_of(const TerminalStyle& style) {
  return {
      .verbose = style.verbose, .timeit_lines = true, .code = true, .time_unit = style.time_unit};
}

// A plot is shown only if it is the one that the command line asked for.
void add_briefs(Document& document, const results::Results& results, const Detail& detail) {
  const auto benchmarks = benchmarks_of(results);
  if (benchmarks.size() > 1 && is_list_of_times(results))
    return add_brief(document, results, detail);
  for (const results::Results& benchmark : benchmarks) {
    const std::string& name = benchmark.timings.front().benchmark;
    if (!is_typed(name) || benchmarks.size() > 1 || !document.empty())
      document.emplace_back(Heading{2, name});
    add_brief(document, benchmark, detail);
    if (is_typed(name) && results.sweeps.size() == 1) {
      add_time_curves(document, benchmark.sweeps.front(), addresses(benchmark.timings));
    }
    add_reasons(document, benchmark, name, detail, true);
  }
}

void add_ending(Document& document, const results::Results& results, const TerminalStyle& style,
                bool are_timings_shown) {
  if (are_timings_shown && !results.difference && !style.verbose) {
    add_closing(document, results);
  } else {
    add_findings(document, results);
  }
  add_builds(document, results);
}

// The answer, and then the run that confirmed it or the plots.
Document search_of(const results::Results& results, const TerminalStyle& style) {
  constexpr std::size_t most_failures = 3;
  Document document;
  add_findings(document, results);
  if (results.history) add_history(document, *results.history, style.verbose);
  if (results.bisection && (style.verbose || results.bisection->commit.empty()))
    add_trials(document, *results.bisection);
  add_failures(document, results, style.verbose ? unlimited : most_failures);
  add_briefs(document, results, detail_of(style));
  return document;
}

}  // namespace

std::string render_failure(const results::Case& failure, const TerminalStyle& style) {
  Document document;
  add_failure(document, failure);
  return to_text(document, style) + '\n';
}

std::string render_summary(const results::Results& whole, const TerminalStyle& style) {
  const results::Results results = for_screen(whole, style);
  Document document;
  add_ranking(document, results, detail_of(style));
  add_ending(document, results, style, !document.empty());
  return to_text(document, style);
}

// A benchmark starts with its answer. The conclusions on the whole run come last, where a terminal
// leaves them in view.
std::string render_terminal(const results::Results& whole, const TerminalStyle& style) {
  constexpr std::size_t most_changes = 50;
  const results::Results results = for_screen(whole, style);
  if (results.bisection || results.history) return to_text(search_of(results, style), style);
  Document document;
  if (results.difference) add_runs(document, *results.difference);
  const bool has_many = has_many_failures(results);
  if (style.failures && (style.verbose || !has_many)) add_failures(document, results, unlimited);
  if (style.verbose) add_excused(document, results);
  if (style.failures && (style.verbose || has_many)) add_causes(document, results);
  if (style.failures && has_many && !style.verbose)
    document.emplace_back(Paragraph{"-v shows every failure.", Tone::Muted});
  if (!results.difference) {
    add_matrix(document, results, style.verbose);
    add_scores(document, results);
  }
  if (style.verbose) {
    add_benchmarks(document, results, detail_of(style));
  } else {
    add_briefs(document, results, detail_of(style));
  }
  if (results.difference) {
    add_changes(document, *results.difference, style.verbose ? unlimited : most_changes);
  }
  if (!results.difference && !is_list_of_times(results))
    add_ranking(document, results, detail_of(style));
  add_ending(document, results, style, !results.timings.empty());
  add_dropped_variables(document, results);
  return to_text(document, style);
}

}  // namespace pyassay::reports
