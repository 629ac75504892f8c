// `pyassay report`: draws reports from saved results, merging several files into one.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "results/files.hpp"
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
  for (const auto& path : options.outputs) {
    reports::check_output(path);
    for (const auto& input : options.inputs) results::check_distinct(path, input);
  }
  std::vector<results::Run> runs;
  for (const auto& path : options.inputs) runs.push_back({path, reports::read_results(path)});
  const auto [merged, problems] = results::merge(std::move(runs));

  for (const auto& path : options.outputs) reports::write_report(merged, path);
  if (options.outputs.empty()) {
    auto style = reports::terminal_style(STDOUT_FILENO);
    style.verbose = options.verbose;
    std::fputs(reports::render_terminal(merged, style).c_str(), stdout);
    std::fflush(stdout);
  }
  for (const auto& problem : problems) {
    std::fprintf(stderr, "pyassay: %s\n", reports::printable_line(problem).c_str());
  }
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
