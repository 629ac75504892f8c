// A step of a search is an ordinary paired run, whose results are kept and not shown.
#include "command/searches.hpp"

#include <unistd.h>

#include <algorithm>
#include <memory>

#include "command/gate_options.hpp"
#include "command/output.hpp"
#include "reports/reports.hpp"
#include "results/pairs.hpp"
#include "timing/benchmark_runner.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {

void RevisionOptions::declare(Subcommand& command, bool takes_times) {
  const std::optional<Search>& search = requested_search();
  if (!search) {
    command.option("--against", "REV", against,
                   takes_times
                       ? "Pair the working tree with this git revision; implies --threshold 5"
                       : "Also run at this git revision, and fail only on what passed there");
  }
  if (takes_times) {
    const char* meaning =
        !search ? "Exit with 1 if the candidate is this much slower, or with 3 if that cannot be "
                  "decided. NAME=PERCENT sets it for some benchmarks; repeatable"
        : search->is_bisection
            ? "Look for the first commit that is this much slower (default: 5, or "
              "half of the whole slowdown if that is less)"
            : "The smallest step to mark (default: 3)";
    command.option("--threshold", "PERCENT", thresholds, meaning);
  }
  if (!search || search->is_bisection) return;
  command.option("--store", "FOLDER", store,
                 "Where measurements are kept and reused (default: in pyassay's cache)");
  command.option("--shard", "I/N", shard,
                 "Only part I of N of the commits, for spreading over machines");
}

std::optional<results::Gate> RevisionOptions::gate() const {
  constexpr double usual_threshold = 0.05;
  if (!against && thresholds.empty()) return std::nullopt;
  results::Gate gate{.threshold = usual_threshold};
  Thresholds(thresholds).apply_to(gate);
  return gate;
}

std::optional<double> RevisionOptions::single_threshold() const {
  const Thresholds given(thresholds);
  if (given.has_names() || given.general() == 0) {
    throw std::invalid_argument(
        "--threshold: a search of commits takes one percentage, above 0; choose benchmarks with "
        "-k");
  }
  return given.general();
}

int run_search(const RevisionOptions& options, const Repeatable& repeatable) {
  const Search search = requested_search().value_or(Search());
  return (search.is_bisection ? run_bisection : run_history)(options, repeatable, search.range);
}

SearchRun::SearchRun(const Repeatable& repeatable)
    : repeatable_(repeatable),
      sides_(repeatable.engines, repeatable.benchmark_files),
      start_(results::begin_run(typed_command())),
      started_at_(timing::wall_seconds()) {
  check_outputs(repeatable.outputs, {});
  workers::catch_interruptions();
}

search::Examiner SearchRun::examiner() {
  return [this](const search::Inquiry& inquiry) { return examine(inquiry); };
}

search::Finding SearchRun::examine(const search::Inquiry& inquiry) {
  search::Finding finding;
  const auto blame = [&](const std::string& hash, const std::string& fault,
                         const std::string& trouble) {
    const bool is_before = hash == inquiry.before.hash;
    finding.readings = {{.before = inquiry.before.hash,
                         .after = inquiry.after.hash,
                         .before_fault = is_before ? fault : "",
                         .after_fault = is_before ? "" : fault}};
    finding.trouble = trouble;
  };
  sides_.pair(inquiry.before, inquiry.after);
  sides_.status().show(inquiry.stage);
  try {
    finding.results = repeatable_.run(sides_, inquiry);
  } catch (const revisions::BrokenRevision& broken) {
    blame(broken.hash, broken.cause, broken.what());
  } catch (const std::runtime_error&) {
    if (!workers::interrupted()) throw;
  }
  if (workers::interrupted()) throw search::Interrupted();
  if (!finding.trouble.empty()) return finding;

  finding.readings = results::readings_of(finding.results);
  const revisions::Audit audit = sides_.audit(finding.results);
  finding.shared_files = audit.before.shared;
  finding.shared_files.insert(audit.after.shared.begin(), audit.after.shared.end());
  // A side that raised has said more of itself than that it imported nothing.
  if (std::ranges::none_of(finding.readings, &results::Reading::has_figures)) return finding;
  for (const auto* evidence : {&audit.after, &audit.before}) {
    if (evidence->gaps.empty()) continue;
    blame(evidence == &audit.before ? inquiry.before.hash : inquiry.after.hash,
          "does not use its own copy of the project", evidence->gaps.front());
  }
  return finding;
}

int SearchRun::finish(results::Results results, int status) {
  sides_.status().erase();
  results.machine = start_.machine;
  results.command = start_.command;
  results.date = start_.date;
  results.tool_version = start_.tool_version;
  results.seconds = timing::wall_seconds() - started_at_;
  results.partial = workers::interrupted();
  reports::TerminalStyle style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = repeatable_.verbose;
  print(reports::render_terminal(results, style));
  write_outputs(repeatable_.outputs, results);
  return results.partial ? workers::interrupted_status() : status;
}

void declare_search(Subcommand& command, const std::string& usage, const std::string& examples) {
  const auto words = std::make_shared<std::vector<std::string>>();
  command.option("RANGE COMMAND ARGUMENTS", "", *words,
                 "Two git revisions; timeit, run, bench or check; and that command's arguments");
  command.examples(examples);
  command.on_run([words, usage]() -> int { throw std::invalid_argument(usage); });
}

}  // namespace pyassay::command
