// `pyassay compare`: a gate on what changed between two saved runs.
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "results/difference.hpp"

namespace pyassay::command {
namespace {

struct CompareOptions {
  std::string old_path;
  std::string new_path;
  std::vector<std::string> outputs;
  std::optional<double> percent;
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
  if (const auto percent = options.percent) {
    if (*percent < 0 || !std::isfinite(*percent)) {
      throw std::invalid_argument("--threshold: expected a percentage of 0 or more");
    }
    gate.threshold = *percent / 100;
  }
  check_outputs(options.outputs, {options.old_path, options.new_path});
  const results::Run old_run{options.old_path, reports::read_results(options.old_path)};
  const results::Run new_run{options.new_path, reports::read_results(options.new_path)};
  if (gate.counts) {
    require_counts(old_run);
    require_counts(new_run);
  }
  const auto outcome = results::compare(old_run, new_run, gate);
  const bool regressed = results::has_regression(*outcome.difference);
  // A gate that looked at nothing must not pass, nor write a report that says it did.
  if (!regressed && outcome.difference->compared == 0) {
    throw std::invalid_argument(options.old_path + " and " + options.new_path +
                                " have no case or timing in common");
  }

  auto style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = style.failures = options.verbose;
  print(reports::render_terminal(outcome, style));
  write_outputs(options.outputs, outcome);
  return regressed ? exit_failure : exit_success;
}

}  // namespace

void declare_compare(Subcommand& command) {
  const auto options = std::make_shared<CompareOptions>();
  command.option("OLD", "FILE", options->old_path,
                 "Earlier results, from pyassay, pyperf or Google Benchmark");
  command.option("NEW", "FILE", options->new_path, "Later results");
  command.option("--threshold", "PERCENT", options->percent,
                 "The slowdown that counts as a regression (default 10; with --counts, 0)");
  command.flag("--counts", options->gate.counts,
               "Judge vm's exact counts of instructions, calls and allocations, not times");
  command.flag("--strict", options->gate.strict,
               "Count what vanished or is newly skipped as a regression too");
  command.option("-o,--output", "FILE", options->outputs,
                 "Also write .html, .md, .csv, .xml (JUnit), .json or .txt; repeatable");
  command.flag("-v,--verbose", options->verbose, "List every change, and each new failure in full");
  command.examples(R"(Examples:
  pyassay compare main.json branch.json
  pyassay compare main.json branch.json --threshold 25 -o comment.md
  pyassay compare main.json branch.json --counts)");
  command.on_run([options] { return compare(*options); });
}

}  // namespace pyassay::command
