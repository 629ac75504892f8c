// `pyassay report`: draws reports from saved results, merging several files into one.
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "results/merge.hpp"

namespace pyassay::command {
namespace {

struct ReportOptions {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  bool verbose = false;
  bool check = false;
};

int report(const ReportOptions& options) {
  if (options.inputs.empty()) throw std::invalid_argument("report needs a RESULTS file to read");
  check_outputs(options.outputs, options.inputs);
  std::vector<results::Run> runs;
  for (const auto& path : options.inputs) runs.push_back({path, reports::read_results(path)});
  const auto [merged, problems] = results::merge(std::move(runs));

  write_outputs(options.outputs, merged);
  if (options.outputs.empty()) {
    auto style = reports::terminal_style(STDOUT_FILENO);
    style.verbose = options.verbose;
    print(reports::render_terminal(merged, style));
  }
  for (const auto& problem : problems) complain(problem);
  if (!problems.empty()) return exit_bad_input;
  const bool failed =
      merged.partial ||
      std::any_of(merged.cases.begin(), merged.cases.end(),
                  [](const auto& outcome) { return results::is_unexpected(outcome.status); }) ||
      std::any_of(merged.timings.begin(), merged.timings.end(),
                  [](const auto& timing) { return !timing.error.empty(); });
  return options.check && failed ? exit_failure : exit_success;
}

}  // namespace

void declare_report(Subcommand& command) {
  const auto options = std::make_shared<ReportOptions>();
  command.option("RESULTS", "FILE", options->inputs,
                 "JSON from pyassay, pyperf or Google Benchmark; several files are merged");
  command.option("-o,--output", "FILE", options->outputs,
                 "Write .html, .md, .csv, .xml (JUnit), .json, .pyperf.json, .gbench.json or .txt "
                 "and not to the terminal; repeatable");
  command.flag("-v,--verbose", options->verbose,
               "Also list skipped cases, known failures and code");
  command.flag("--check", options->check,
               "Exit with 1 if a case failed, a statement raised or a run was interrupted");
  command.examples(R"(Examples:
  pyassay report results.json
  pyassay report check.json bench.json -o report.html
  pyassay report shard-*.json --check -o all.json -o junit.xml)");
  command.on_run([options] { return report(*options); });
}

}  // namespace pyassay::command
