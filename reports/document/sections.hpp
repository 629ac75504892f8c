// The parts of a report, each a function from results to blocks of a document.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// As `most`, shows everything.
inline constexpr std::size_t unlimited = SIZE_MAX;

struct Detail {
  bool verbose = false;
  bool timeit_lines = false;
  bool code = true;  // Shows each benchmark's setup and statements.
  std::string time_unit{};
};

// What the results show, in sentences; then the notes on the run.
void add_conclusions(Document& document, const results::Results& results);
// Only those that a ranking of the benchmarks does not already show.
void add_closing(Document& document, const results::Results& results);
// These two go on from the conclusions: the engines that are not standard releases, and the user's
// variables that the engines did not get.
void add_builds(Document& document, const results::Results& results);
void add_dropped_variables(Document& document, const results::Results& results);
// The same for any results, also those of `compare` and those that hold only memory.
void add_findings(Document& document, const results::Results& results);

void add_failure(Document& document, const results::Case& failure, const std::string& anchor = "");
// By a case's label and engine.
using FailureAnchors = std::map<std::pair<std::string, std::string>, std::string>;
// The first `most` of them. In a comparison they get anchors, for the table of changes to link to.
FailureAnchors add_failures(Document& document, const results::Results& results, std::size_t most);
// Skipped cases and known failures, with their reasons.
void add_excused(Document& document, const results::Results& results);
// A row per engine and level.
void add_scores(Document& document, const results::Results& results);
// Engines by sections: all of them, or those where something went wrong.
void add_matrix(Document& document, const results::Results& results, bool all);

// Every figure, ratio and plot.
void add_benchmarks(Document& document, const results::Results& results, const Detail& detail);
// The answer, the figures and the warnings of results that hold one benchmark.
void add_brief(Document& document, const results::Results& benchmark, const Detail& detail);
// A ranked row for each benchmark, if there are several.
void add_ranking(Document& document, const results::Results& results, const Detail& detail);
// The setup and the statements, where their names do not show them.
std::string code_of(const std::vector<const results::Timing*>& timings);

// A sentence for each crossover, and one for how the variants of each sweep grow.
std::vector<Paragraph> conclude_crossovers(const results::Results& results);
std::vector<Paragraph> conclude_growth(const results::Results& results);
// The plot of a sweep's times, with nothing around it.
void add_time_curves(Document& document, const results::Sweep& sweep,
                     const std::vector<const results::Timing*>& timings);
// `timings` are those of the sweep's benchmark.
void add_sweep(Document& document, const results::Sweep& sweep,
               const std::vector<const results::Timing*>& timings);
void add_explanation(Document& document, const results::Explanation& explanation);

// At most `most` changes of each kind, the largest first. If `unlimited`, their details follow.
void add_changes(Document& document, const results::Difference& difference, std::size_t most,
                 const FailureAnchors& failures = {});
// Both sides' figures and code, for the `most` largest changes that count against the new run.
void add_change_details(Document& document, const results::Difference& difference,
                        std::size_t most);
// Sentences that name the worst regression and what newly fails.
std::vector<Paragraph> name_worst(const results::Difference& difference);
// A line on each of the two runs that were compared.
void add_runs(Document& document, const results::Difference& difference);

// Engines, machine, date and command.
void add_provenance(Document& document, const results::Results& results);

}  // namespace pyassay::reports
