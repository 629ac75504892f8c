// `pyassay compare`: a gate on what changed between two saved runs.
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command/gate_options.hpp"
#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "results/difference.hpp"
#include "results/suite_names.hpp"

namespace pyassay::command {
namespace {

struct CompareOptions {
  std::string old_path;
  std::string new_path;
  std::vector<std::string> outputs;
  std::vector<std::string> thresholds;
  results::Gate gate;
  bool verbose = false;
};

void require_counts(const results::Run& run) {
  const auto& timings = run.results.timings;
  if (std::all_of(timings.begin(), timings.end(),
                  [](const auto& each) { return each.counts.empty(); })) {
    throw std::invalid_argument(
        run.origin + ": holds no exact counts; record them with `pyassay bench -e vm --explain`");
  }
}

int compare(const CompareOptions& options) {
  if (options.new_path.empty()) {
    throw std::invalid_argument("compare needs two results files, OLD and NEW");
  }
  auto gate = options.gate;
  const Thresholds thresholds(options.thresholds);
  thresholds.apply_to(gate);
  check_outputs(options.outputs, {options.old_path, options.new_path});
  results::Run old_run{options.old_path, reports::read_results(options.old_path)};
  const results::Run new_run{options.new_path, reports::read_results(options.new_path)};
  results::adopt_suite_names(old_run.results, new_run.results);
  thresholds.check_names({&old_run.results, &new_run.results});
  if (gate.counts) {
    require_counts(old_run);
    require_counts(new_run);
  }
  const auto outcome = results::compare(old_run, new_run, gate);
  const results::Difference& difference = *outcome.difference;
  const results::GateOutcome verdict = results::outcome_of(difference);
  // A gate that looked at nothing has nothing to report.
  if (verdict != results::GateOutcome::Failed && difference.compared == 0) {
    for (const auto& gap : difference.gaps) complain(gap);
    throw std::invalid_argument(options.old_path + " and " + options.new_path +
                                " have no case or timing in common");
  }

  auto style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = style.failures = options.verbose;
  print(reports::render_terminal(outcome, style));
  write_outputs(options.outputs, outcome);
  if (verdict == results::GateOutcome::NotJudged) {
    for (const auto& gap : difference.gaps) complain(gap);
  }
  return exit_status_of(verdict);
}

}  // namespace

void declare_compare(Subcommand& command) {
  const auto options = std::make_shared<CompareOptions>();
  command.option(
      "OLD", "FILE", options->old_path,
      "Earlier results, from pyassay, pyperf, Google Benchmark, pytest-benchmark or hyperfine");
  command.option("NEW", "FILE", options->new_path, "Later results");
  command.option(
      "--threshold", "PERCENT", options->thresholds,
      "The rise that counts as a regression (default 10; with --counts, 0). NAME=PERCENT sets it "
      "for the benchmarks of that name, where * is any text; repeatable");
  command.flag("--counts", options->gate.counts,
               "Judge vm's exact counts of instructions, calls and allocations, not times");
  command.flag("--strict", options->gate.strict,
               "Count what vanished or is newly skipped as a regression too");
  command.option("-o,--output", "FILE", options->outputs,
                 "Also write .html, .md, .csv, .xml (JUnit), .json or .txt; repeatable");
  command.flag("-v,--verbose", options->verbose, "List every change, and each new failure in full");
  command.examples(R"(Exit status: 0 no regression, 1 a regression, 2 nothing judged, 3 undecided.

Examples:
  pyassay compare main.json branch.json
  pyassay compare main.json branch.json --threshold 25 -o comment.md
  pyassay compare main.json branch.json --threshold 5 --threshold 'mi*=30'
  pyassay compare main.json branch.json --counts)");
  command.on_run([options] { return compare(*options); });
}

}  // namespace pyassay::command
