// `pyassay report`: draws reports from saved results, merging several files into one.
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command/gate_options.hpp"
#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "results/merge.hpp"
#include "results/pairs.hpp"

namespace pyassay::command {
namespace {

struct ReportOptions {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  bool verbose = false;
  bool summary = false;
  bool check = false;
};

bool any_failed(const auto& entries) {
  return std::any_of(entries.begin(), entries.end(), [](const auto& entry) {
    return results::is_unexpected(results::status_of(entry));
  });
}

// Each file must hold evidence of its own. A shard need not, if the shards together do.
std::vector<std::string> gaps_in(const std::vector<results::Run>& runs) {
  std::vector<std::string> gaps;
  const auto take = [&](const std::vector<std::string>& more) {
    gaps.insert(gaps.end(), more.begin(), more.end());
  };
  std::vector<results::Run> shards;
  for (const auto& run : runs) {
    if (run.results.shard) {
      shards.push_back(run);
    } else {
      take(results::gaps_in(run.results, run.origin));
    }
    if (run.results.difference) take(run.results.difference->gaps);
  }
  if (!shards.empty())
    take(results::gaps_in(results::merge(std::move(shards)).results, "the shards"));
  return gaps;
}

results::GateOutcome judge(const results::Results& merged, const std::vector<std::string>& gaps) {
  using results::GateOutcome;
  const auto outcome = merged.difference ? outcome_of(*merged.difference) : GateOutcome::Passed;
  // Between revisions, only what newly fails counts.
  const bool has_failures = !(merged.difference && results::has_revisions(merged)) &&
                            (any_failed(merged.cases) || any_failed(merged.timings));
  if (outcome == GateOutcome::Failed || merged.partial || has_failures) {
    return GateOutcome::Failed;
  }
  return gaps.empty() ? outcome : GateOutcome::NotJudged;
}

int report(const ReportOptions& options) {
  if (options.inputs.empty()) throw std::invalid_argument("report needs a RESULTS file to read");
  check_outputs(options.outputs, options.inputs);
  std::vector<results::Run> runs;
  for (const auto& path : options.inputs) runs.push_back({path, reports::read_results(path)});
  const auto gaps = options.check ? gaps_in(runs) : std::vector<std::string>();
  const auto [merged, problems] = results::merge(std::move(runs));

  write_outputs(options.outputs, merged);
  auto style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = options.verbose;
  if (options.summary) {
    print(reports::render_summary(merged, style));
  } else if (options.outputs.empty()) {
    print(reports::render_terminal(merged, style));
  }
  for (const auto& problem : problems) complain(problem);
  if (!problems.empty()) return exit_bad_input;
  if (!options.check) return exit_success;
  for (const auto& gap : gaps) complain(gap);
  return exit_status_of(judge(merged, gaps));
}

}  // namespace

void declare_report(Subcommand& command) {
  const auto options = std::make_shared<ReportOptions>();
  command.option("RESULTS", "FILE", options->inputs,
                 "JSON from pyassay, pyperf, Google Benchmark, pytest-benchmark or hyperfine; "
                 "several files are merged");
  command.option("-o,--output", "FILE", options->outputs,
                 "Write .html, .md, .csv, .xml (JUnit), .json, .pyperf.json, .gbench.json, "
                 ".speedscope.json, .folded or .txt and not to the terminal; repeatable");
  command.flag("-v,--verbose", options->verbose,
               "Also show skipped cases, known failures, code, and every figure and plot");
  command.flag("--summary", options->summary,
               "Print only the ranking and the conclusions, also with -o");
  command.flag("--check", options->check,
               "Exit with 1 if a case failed, a statement raised or a run was interrupted, and "
               "with 2 if results were filtered or all skipped");
  command.examples(R"(Examples:
  pyassay report results.json
  pyassay report check.json bench.json -o report.html
  pyassay report shard-*.json --check -o all.json -o junit.xml)");
  command.on_run([options] { return report(*options); });
}

}  // namespace pyassay::command
