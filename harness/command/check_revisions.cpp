// Both revisions run the working tree's cases, and only what differs between them counts.
#include "command/check_revisions.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "command/check_progress.hpp"
#include "command/gate_options.hpp"
#include "command/output.hpp"
#include "reports/reports.hpp"
#include "reports/text.hpp"
#include "suite/test_clues.hpp"
#include "timing/benchmark_runner.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {
namespace {

// A folder of scripts may hold the project's own modules too.
std::vector<std::string> files_of_tests(const conformance::CheckPlan& plan) {
  std::set<std::string> files;
  for (const auto [suite, test] : plan.cases) {
    const bool is_module =
        test->clues && !test->clues->is_named_like_tests && !test->clues->defines_tests;
    const std::string file = suite->location_of(*test).file;
    if (test->line > 0 || revisions::is_named_like_a_benchmark(file) ||
        (test->clues && !is_module)) {
      files.insert(file);
    }
  }
  return {files.begin(), files.end()};
}

void keep_files_of(const std::vector<results::Case>& wanted, conformance::CheckPlan& plan) {
  if (wanted.empty()) return;
  std::set<std::string> places;
  for (const results::Case& each : wanted)
    places.insert(suite::Location{each.file, each.line}.text());
  std::erase_if(plan.cases, [&](const conformance::SelectedCase& each) {
    return !places.contains(each.suite->location_of(*each.test).text());
  });
}

int judge(const Sides& sides, const Repeatable& repeatable, results::Results results) {
  results::Results verdict = sides.judge(results, {});
  verdict.notes.insert(verdict.notes.begin(), results.notes.begin(), results.notes.end());
  const auto is_old_failure = [&](const results::Case& each) {
    const auto engine = std::ranges::find(results.engines, each.engine, &results::Engine::name);
    return !engine->baseline.empty() && results::is_unexpected(each.status);
  };
  const auto failing =
      static_cast<std::size_t>(std::ranges::count_if(results.cases, is_old_failure));
  if (failing > verdict.cases.size()) {
    verdict.notes.push_back(reports::counted(failing - verdict.cases.size(), "case") +
                            " did not go as expected at either revision, which is no regression.");
  }
  reports::TerminalStyle style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = repeatable.verbose;
  print(reports::render_terminal(verdict, style));
  results.difference = verdict.difference;
  results.notes = verdict.notes;
  write_outputs(repeatable.outputs, results);
  if (results.partial) return workers::interrupted_status();
  return exit_status_of(results::outcome_of(verdict.difference.value_or(results::Difference())));
}

}  // namespace

int check_revisions(const RevisionOptions& options, Repeatable repeatable,
                    const conformance::CheckPlan& plan,
                    const conformance::Expectations& expectations,
                    const std::optional<workers::EngineSource>& oracle,
                    const results::Results& start) {
  repeatable.benchmark_files = files_of_tests(plan);
  repeatable.run = [&](Sides& sides, const search::Inquiry& inquiry) {
    const double started_at = timing::wall_seconds();
    conformance::CheckPlan part = plan;
    keep_files_of(inquiry.cases, part);
    results::Results results = start;
    const std::vector<workers::EngineSource> engines = sides.engines();
    conformance::Checker checker(part, expectations);
    if (oracle) checker.consult(*oracle);
    std::optional<CheckProgress> progress;
    if (inquiry.stage.empty()) progress.emplace(part.cases.size() * engines.size(), false);
    const auto advance = [&](const std::vector<results::Case>& found) {
      if (progress) progress->advance(found);
    };
    for (const workers::EngineSource& engine : engines) {
      results.engines.push_back(conformance::describe_engine(engine));
      checker.check(engine, advance, results.cases);
    }
    results.partial = workers::interrupted();
    results.seconds = timing::wall_seconds() - started_at;
    return results;
  };
  if (requested_search()) return run_search(options, repeatable);
  Sides sides(repeatable.engines, repeatable.benchmark_files, options.against);
  workers::catch_interruptions();
  return judge(sides, repeatable, repeatable.run(sides, {}));
}

}  // namespace pyassay::command
