// pyassay check: runs conformance suites.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "command/check_progress.hpp"
#include "command/check_revisions.hpp"
#include "command/default_engines.hpp"
#include "command/feature_options.hpp"
#include "command/limit_options.hpp"
#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "conformance/checker.hpp"
#include "conformance/failure_log.hpp"
#include "conformance/recorder.hpp"
#include "conformance/rerun.hpp"
#include "reports/reports.hpp"
#include "results/files.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/configuration.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"
#include "workers/jobs.hpp"

namespace pyassay::command {
namespace {

using conformance::CheckPlan;
using conformance::SelectedCase;
using results::Status;
using suite::InputError;

struct CheckOptions {
  std::vector<std::string> paths;
  std::vector<std::string> engines;
  std::vector<std::string> outputs;
  std::vector<std::string> patterns;
  std::vector<std::string> names;
  std::vector<std::string> features;
  std::vector<std::string> statuses;
  std::vector<std::string> expectation_paths;
  std::optional<std::string> level;
  std::optional<std::string> shard;
  std::optional<long> jobs;
  LimitOptions limits;
  RevisionOptions revisions;
  std::string oracle;
  bool in_place = false;
  bool record = false;
  bool update_expectations = false;
  bool rerun = false;
  bool list = false;
  bool list_features = false;
  bool verbose = false;
};

std::vector<Status> parse_statuses(const std::vector<std::string>& lists) {
  std::vector<Status> statuses;
  for (const std::string& list : lists) {
    for (const std::string_view name : strings::split(list, ',')) {
      const std::optional<Status> status = results::status_named(name);
      if (!status) {
        throw InputError("--status: unknown status '" + std::string(name) + "'" +
                         strings::suggestion(
                             name, {"pass", "fail", "skip", "xfail", "xpass", "timeout", "crash"}));
      }
      statuses.push_back(*status);
    }
  }
  return statuses;
}

conformance::LastRun remembered_part(const CheckOptions& options) {
  return {options.paths, options.engines, options.oracle, options.expectation_paths,
          options.in_place};
}

// Whether options leave out some of the cases.
bool is_filtered(const CheckOptions& options) {
  return !options.patterns.empty() || !options.names.empty() || !options.features.empty() ||
         options.level;
}

// With --rerun, what is not given is as it was when the cases failed.
conformance::Selection make_selection(CheckOptions& options) {
  conformance::Selection selection{options.patterns, options.names, {}, {}, {}};
  if (options.level && !(selection.level = suite::level_named(*options.level))) {
    throw InputError("--level: unknown level '" + *options.level + "'" +
                     strings::suggestion(*options.level, {"language", "cpython"}));
  }
  if (options.shard) selection.shard = conformance::parse_shard(*options.shard);
  if (options.rerun) {
    selection.rerun = conformance::plan_rerun(remembered_part(options));
    options.paths = selection.rerun->paths;
    options.engines = selection.rerun->engines;
    options.oracle = selection.rerun->oracle;
    options.expectation_paths = selection.rerun->expectation_paths;
    options.in_place = selection.rerun->in_place;
  }
  return selection;
}

CheckPlan make_plan(CheckOptions& options) {
  constexpr long most_jobs = 1024;
  if (options.jobs && (*options.jobs < 1 || *options.jobs > most_jobs))
    throw InputError("-j must be from 1 to 1024");
  CheckPlan plan;
  plan.selection = make_selection(options);
  plan.limits = options.limits.limits();
  plan.reproduction = options.limits.words();
  plan.reproduction.insert(plan.reproduction.begin(), {typed_program(), "check"});
  if (options.in_place) plan.reproduction.emplace_back("--in-place");
  if (!options.oracle.empty()) plan.reproduction.push_back("--oracle=" + options.oracle);
  for (const std::string& path : options.expectation_paths)
    plan.reproduction.push_back("--expect=" + path);
  return plan;
}

// Under --record alone, the one engine that is checked is its own oracle.
std::optional<workers::EngineSource> choose_oracle(
    const CheckOptions& options, const std::vector<workers::EngineSource>& engines) {
  if (options.oracle.empty() && !options.record) return std::nullopt;
  const std::vector<workers::EngineSource> found =
      options.oracle.empty() ? engines : engines_named({options.oracle});
  if (found.size() != 1)
    throw InputError("the answers must come from one engine; name it with --oracle");
  return found.front();
}

void check_answers(const CheckOptions& options, const std::vector<SelectedCase>& cases) {
  const suite::Suite* checked = nullptr;
  for (const auto [suite, test] : cases) {
    if (!conformance::lacks_answer(*test)) continue;
    const suite::Location place = suite->location_of(*test);
    if (options.record && std::exchange(checked, suite) != suite) {
      results::check_writable(test->kind == suite::CaseKind::Script ? place.file + ".exp"
                                                                    : place.file);
    }
    if (test->kind == suite::CaseKind::Code && options.oracle.empty() && !options.record) {
      throw InputError(place, "case '" + test->name +
                                  "' expects nothing; give it 'stdout', 'value', 'raises', "
                                  "'dis' or 'folded', or use --oracle or --record");
    }
  }
}

// Tests that run where they live open their data themselves, so the loader has not read it.
std::vector<std::string> data_among(const std::vector<std::string>& files,
                                    const std::vector<suite::Suite>& suites) {
  std::vector<std::string> data;
  for (const std::string& file : files) {
    if (!suite::is_file(file)) continue;
    const std::string path = suite::real_path(file);
    const std::string name = path.substr(path.rfind('/') + 1);
    const auto names_it = [&](const suite::Case& test) {
      return test.code.find(name + '"') != std::string::npos ||
             test.code.find(name + '\'') != std::string::npos;
    };
    const auto uses_it = [&](const suite::Suite& suite) {
      return suite::is_within(path, suite::real_path(suite.file)) &&
             std::any_of(suite.cases.begin(), suite.cases.end(), names_it);
    };
    if (std::any_of(suites.begin(), suites.end(), uses_it)) data.push_back(file);
  }
  return data;
}

void add_notes(const std::vector<std::string>& notes, results::Results& results) {
  results.notes.insert(results.notes.end(), notes.begin(), notes.end());
}

void note_files(const std::string& heading, std::vector<std::string> files,
                results::Results& results) {
  if (!files.empty())
    results.notes.push_back(heading + ": " + strings::first_few(std::move(files)) + ".");
}

void note_passed_over(std::vector<std::string> files, results::Results& results) {
  const auto helpers = std::stable_partition(
      files.begin(), files.end(), [](const std::string& file) { return !file.ends_with(".py"); });
  note_files("Taken for the tests' data, not for suites", {files.begin(), helpers}, results);
  note_files("Taken for the tests' helpers, and not run", {helpers, files.end()}, results);
}

void keep_in_place(std::vector<suite::Suite>& suites) {
  for (suite::Suite& suite : suites) {
    if (!suite::is_folder(suite.file)) continue;
    for (suite::Case& test : suite.cases) test.folder = suite::real_path(suite.file);
  }
}

void note_engines(const std::vector<workers::EngineSource>& engines,
                  const conformance::Limits& limits, results::Results& results) {
  for (const workers::EngineSource& engine : engines) {
    results.engines.push_back(conformance::describe_engine(engine));
    if (const auto [version, features] = engine.language();
        version != engine.description().version || !features.empty()) {
      results.notes.push_back(fmt::format("{} is tested as Python {}{}{}.", engine.name(), version,
                                          features.empty() ? "" : " with ",
                                          strings::join(features, ", ")));
    }
    if (engine.should_share_process()) {
      results.notes.push_back(engine.name() +
                              " cannot fork and starts slowly, so its cases shared a process; "
                              "each unexpected result but a time-out was run again alone.");
    }
    if (const double seconds = engine.default_timeout_seconds();
        !limits.timeout_seconds && seconds > workers::least_default_timeout_seconds) {
      results.notes.push_back(
          fmt::format("{} starts slowly, so each case gets {} s.", engine.name(), seconds));
    }
    if (engine.runs_only_scripts()) {
      results.notes.push_back(
          engine.name() +
          " does not run pyassay's driver, so each case was given to it as a file.");
    }
  }
}

bool has_only_skips(const results::Results& results) {
  return !results.cases.empty() &&
         std::all_of(results.cases.begin(), results.cases.end(),
                     [](const results::Case& result) { return result.status == Status::Skip; });
}

// Returns the exit status, which every result counts towards, shown or not.
int report(const CheckOptions& options, const std::vector<Status>& shown,
           results::Results& results) {
  const bool failed = std::any_of(
      results.cases.begin(), results.cases.end(),
      [](const results::Case& result) { return results::is_unexpected(result.status); });
  if (!shown.empty()) {
    const std::size_t hidden = std::erase_if(results.cases, [&](const results::Case& result) {
      return std::count(shown.begin(), shown.end(), result.status) == 0;
    });
    results.left_out = static_cast<std::int64_t>(hidden);
    results.notes.push_back("--status left out " + std::to_string(hidden) + " of the results.");
  }
  reports::TerminalStyle style = reports::terminal_style(STDOUT_FILENO);
  style.verbose = options.verbose || !shown.empty();
  print(reports::render_terminal(results, style));
  write_outputs(options.outputs, results);
  if (results.partial) return workers::interrupted_status();
  return failed ? exit_failure : exit_success;
}

[[noreturn]] void refuse_empty_selection(const CheckOptions& options) {
  const bool filtered = is_filtered(options) || options.rerun;
  throw InputError((filtered ? "the selection matches no case in " : "there are no cases in ") +
                   strings::join(options.paths, ", "));
}

int list_cases(const CheckPlan& plan) {
  for (const auto [suite, test] : plan.cases) {
    const std::string place = suite->location_of(*test).text();
    print(strings::printable_line(place + ": " + suite->name + " / " + test->name) + "\n");
  }
  return exit_success;
}

int run_check(CheckOptions& options) {
  const auto begun = std::chrono::steady_clock::now();
  const std::vector<Status> shown = parse_statuses(options.statuses);
  const bool reruns_everything = options.rerun && options.paths.empty() &&
                                 options.engines.empty() && !options.shard && !is_filtered(options);
  const bool has_revisions = options.revisions.against || requested_search();
  if (has_revisions &&
      (options.record || options.update_expectations || options.rerun || !shown.empty())) {
    throw InputError(
        "--record, --update-expectations, --rerun and --status are for a run without revisions");
  }
  CheckPlan plan = make_plan(options);
  if (options.paths.empty()) options.paths = {workers::bundled_folder("conformance")};
  if (options.engines.empty()) {
    options.engines =
        has_revisions ? std::vector{default_engines().front().name()} : workers::built_in_engines;
  }
  check_outputs(options.outputs, options.paths);

  std::vector<std::string> passed_over;
  std::vector<suite::Suite> suites = suite::load_suites(options.paths, &passed_over);
  if (options.in_place) keep_in_place(suites);
  plan.selection.features = chosen_features(options.features, suites);
  plan.cases = plan.selection.cases_of(suites);
  if (plan.cases.empty()) refuse_empty_selection(options);
  plan.cases = plan.selection.shard_of(plan.cases);
  if (options.list_features) {
    print(feature_listing(plan.cases));
    return exit_success;
  }
  if (options.list) return list_cases(plan);
  check_answers(options, plan.cases);
  const conformance::ExpectationSources sources =
      conformance::expectation_sources(options.expectation_paths);
  const conformance::Expectations expectations(sources, suites, options.update_expectations);
  check_outputs(options.outputs, sources.own);
  check_outputs(options.outputs, data_among(options.outputs, suites));
  const workers::Jobs jobs = workers::choose_jobs(options.jobs);
  plan.jobs = jobs.count;
  results::Results results = results::begin_run(typed_command());
  results.shard = plan.selection.shard;
  if (!jobs.note.empty()) results.notes.push_back(jobs.note);
  note_passed_over(passed_over, results);
  if (has_revisions) {
    return check_revisions(options.revisions,
                           {options.engines, {}, options.outputs, options.verbose}, plan,
                           expectations, choose_oracle(options, {}), results);
  }

  const std::vector<workers::EngineSource> engines = engines_named(options.engines);
  const std::optional<workers::EngineSource> oracle = choose_oracle(options, engines);
  note_engines(engines, plan.limits, results);
  if (options.update_expectations) expectations.check_writable(results.engines);
  add_notes(expectations.notes(results.engines), results);

  workers::catch_interruptions();
  conformance::FailureLog log(remembered_part(options), plan, results.engines);
  conformance::Checker checker(plan, expectations);
  if (oracle) checker.consult(*oracle);
  const bool recorded_all = !options.record || !oracle ||
                            conformance::record_answers(plan, checker, *oracle, results.notes);
  {
    CheckProgress progress(plan.cases.size() * engines.size(), options.verbose);
    results.cases.reserve(plan.cases.size() * engines.size());
    for (const workers::EngineSource& engine : engines) {
      checker.check(engine, [&](const auto& found) { progress.advance(found); }, results.cases);
    }
  }
  conformance::rerun_whole_files(plan, checker, engines, results.cases);
  results.partial = workers::interrupted();
  if (options.rerun && plan.selection.rerun->failures.empty()) {
    results.notes.emplace_back("The last run left no failures to run again.");
  } else if (results.cases.empty() && !results.partial && !results.shard && !reruns_everything) {
    log.finish(results);
    refuse_empty_selection(options);
  }

  // They are told after the report, which they must not cost.
  std::vector<std::string> problems;
  if (options.update_expectations) {
    try {
      add_notes(expectations.update(results), results);
    } catch (const std::runtime_error& error) {
      problems.emplace_back(error.what());
    }
  }
  const bool lost_an_edit = !problems.empty();
  const std::size_t remaining = log.finish(results);
  if (!results.partial && has_only_skips(results))
    problems.emplace_back("nothing was judged, since every case was skipped; -v says why");
  if (reruns_everything && remaining > 0 && !results.partial) {
    problems.push_back(fmt::format(
        "{} of the earlier failures had no verdict. Run --rerun again for those of a run with "
        "other options; check a whole file to drop the cases that it no longer has",
        remaining));
  }
  results.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
  const int status = report(options, shown, results);
  for (const std::string& problem : problems) complain(problem);
  if (results.partial) return status;
  if (lost_an_edit || (status == exit_success && !problems.empty())) return exit_bad_input;
  return recorded_all ? status : exit_failure;
}

}  // namespace

void declare_check(Subcommand& command) {
  const auto options = std::make_shared<CheckOptions>();
  command.option("PATH", "", options->paths,
                 "YAML suites, .py files and folders (default: the bundled suites)");
  command.option("-e,--engine", "ENGINE", options->engines,
                 "An engine to check; repeatable (default: the built-in ones)");
  command.option("-o,--output", "FILE", options->outputs,
                 "Also write .json, .html, .md, .csv or .xml; repeatable");
  command.option("-k", "PATTERN", options->patterns,
                 "Only cases with this in \"suite/name\"; * is any text");
  command.option("--case", "NAME", options->names, "Only cases with exactly this name");
  command.option("--feature", "NAME", options->features,
                 "Only cases with this feature, such as walrus or pep-572; repeatable");
  command.option("--level", "LEVEL", options->level, "Only language or cpython cases");
  command.option("--status", "STATUS,...", options->statuses,
                 "Report only results with these statuses");
  command.flag("--rerun,--last-failed", options->rerun,
               "Only what has failed in this folder and not passed since");
  if (!requested_search()) {
    command.option("--shard", "I/N", options->shard,
                   "Only the Ith of N parts; `pyassay report` merges them");
  }
  options->revisions.declare(command, false);
  command.flag("--list", options->list, "List the selected cases without running them");
  command.flag("--list-features", options->list_features,
               "List the features of the selected cases");
  command.option("-j,--jobs", "N", options->jobs,
                 "Cases at a time (default: one for each core, within any CPU quota)");
  options->limits.declare(command);
  command.flag("--in-place", options->in_place,
               "Run scripts in their own folders, and tests in this one");
  command.option("--oracle", "ENGINE", options->oracle,
                 "Take the answers that cases lack from this engine");
  command.flag("--record", options->record, "Write those answers into the suites");
  command.option("--expect", "FILE", options->expectation_paths,
                 "Known failures, instead of the project's and the bundled ones");
  command.flag("--update-expectations", options->update_expectations,
               "Edit the known failures to match this run");
  command.flag("-v,--verbose", options->verbose, "List every result, and the reasons for skips");
  command.examples(
      "Examples:\n"
      "  pyassay check -e ./my-python\n"
      "  pyassay check tests/ -e vm --oracle python3\n"
      "  pyassay check -e pypy3 --expect pypy.yaml --update-expectations");
  command.on_run([options] { return run_check(*options); });
}

}  // namespace pyassay::command
