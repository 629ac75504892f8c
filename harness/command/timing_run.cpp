// From the timing options to engines, and from results to the terminal and files.
#include "command/timing_run.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>

#include "command/limit_options.hpp"
#include "command/output.hpp"
#include "conformance/checker.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {

namespace {

template <typename Item>
void append(std::vector<Item>& all, std::vector<Item>& more) {
  std::move(more.begin(), more.end(), std::back_inserter(all));
}

// timeit's names, and the usual symbols for them.
std::string time_unit(const std::string& typed) {
  if (typed.empty()) return typed;
  for (const std::string prefix : {"n", "u", "m", ""}) {
    if (typed == prefix + "sec" || typed == prefix + "s") return prefix + "sec";
  }
  throw suite::InputError("-u: unknown unit '" + typed + "'; choose nsec, usec, msec or sec");
}

// A python3 that is on PATH but does not run, such as a stale shim, is not the user's mistake.
std::vector<workers::EngineSource> default_engines() {
  std::vector<workers::EngineSource> engines = workers::resolve_engines({"vm", "tree"});
  if (workers::find_on_path("python3").empty()) return engines;
  try {
    engines.push_back(workers::resolve_engines({"python3"}).front());
  } catch (const suite::InputError& error) {
    complain(std::string("leaving out python3: ") + error.what());
  }
  return engines;
}

}  // namespace

void TimingOptions::declare(Subcommand& command) {
  command.option("-e,--engine", "ENGINE", engines,
                 "Time on this engine; repeatable (default: vm, tree and python3)");
  command.option("-o,--output", "FILE", outputs,
                 "Also write a report: .html .md .csv .xml .json; repeatable");
  command.option("--budget", "SECONDS", budget_seconds,
                 "Time to spend on each comparison and engine; more is more precise (default: 1)");
  command.flag("--explain", settings.explain,
               "Show the bytecode, exact counts, and the gap with each optimisation off");
  command.option("-u,--unit", "UNIT", unit, "Show times in nsec, usec, msec or sec");
  command.flag("-p,--process", settings.process_time, "Measure processor time, not elapsed time");
  command.flag("-v,--verbose", verbose, "Also show each process's time");
  command.option("--timeout", "SECONDS", timeout_seconds,
                 "Give up on a statement that runs longer (default: 3600)");
  command.option("--memory", "MB", memory_megabytes,
                 "Cap on each process's memory; 0 for none (default: 2048)");
}

TimingRun::TimingRun(const TimingOptions& options)
    : options_(options),
      settings_(options.settings),
      style_(reports::terminal_style(STDOUT_FILENO)),
      results_(results::begin_run(typed_command())),
      started_at_(timing::wall_seconds()) {
  settings_.budget_seconds = options.budget_seconds.value_or(settings_.budget_seconds);
  if (settings_.budget_seconds <= 0) throw suite::InputError("--budget must be more than 0");
  check_limits(options.timeout_seconds, options.memory_megabytes);
  style_.time_unit = time_unit(options.unit);
  style_.verbose = options.verbose;
  check_outputs(options.outputs, {});
  workers::catch_interruptions();
}

timing::BenchmarkRunner TimingRun::start_engines() {
  std::vector<workers::EngineSource> engines =
      options_.engines.empty() ? default_engines() : workers::resolve_engines(options_.engines);
  for (const workers::EngineSource& engine : engines)
    add_engine(conformance::describe_engine(engine));
  workers::WorkerOptions limits;
  limits.reply_timeout_seconds = options_.timeout_seconds;
  limits.memory_megabytes = options_.memory_megabytes.value_or(limits.memory_megabytes);
  return {std::move(engines), limits, settings_};
}

void TimingRun::add(results::Results benchmark) {
  if (benchmark.timings.empty()) return;
  if (!results_.timings.empty()) print("\n");
  print(reports::render_terminal(benchmark, style_));
  append(results_.timings, benchmark.timings);
  append(results_.comparisons, benchmark.comparisons);
  append(results_.sweeps, benchmark.sweeps);
  append(results_.explanations, benchmark.explanations);
}

int TimingRun::finish() {
  results_.partial = workers::interrupted();
  results_.seconds = timing::wall_seconds() - started_at_;
  const auto& timings = results_.timings;
  if (!timings.empty() && timings.front().benchmark != timings.back().benchmark) {
    print("\n" + reports::render_summary(results_, style_));
  }
  write_outputs(options_.outputs, results_);
  if (results_.partial) {
    complain("interrupted; the results are partial");
    return workers::interrupted_status();
  }
  const bool raised = std::any_of(timings.begin(), timings.end(),
                                  [](const auto& timing) { return !timing.error.empty(); });
  return raised ? exit_failure : exit_success;
}

}  // namespace pyassay::command
