// From the timing options to engines, and from results to the terminal and files.
#include "command/timing_run.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>

#include "command/default_engines.hpp"
#include "command/gate_options.hpp"
#include "command/limit_options.hpp"
#include "command/output.hpp"
#include "conformance/checker.hpp"
#include "timing/spans.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {

namespace {

template <typename Item>
void append(std::vector<Item>& all, std::vector<Item>& more) {
  std::move(more.begin(), more.end(), std::back_inserter(all));
}

bool is_timed(const results::Engine& engine, const results::Results& results) {
  return std::any_of(results.timings.begin(), results.timings.end(),
                     [&](const results::Timing& timing) { return timing.engine == engine.name; });
}

// The dropped variables are told once. A build is told again wherever engines are compared.
std::vector<results::Engine> engines_to_mention(const results::Results& benchmark,
                                                const results::Results& so_far) {
  std::vector<results::Engine> engines = so_far.engines;
  std::erase_if(engines, [&](const auto& engine) { return !is_timed(engine, benchmark); });
  if (so_far.timings.empty()) return engines;
  if (engines.size() == 1) return {};
  for (results::Engine& engine : engines) engine.dropped_variables.clear();
  return engines;
}

// timeit's names, and the usual symbols for them.
std::string time_unit(const std::string& typed) {
  if (typed.empty()) return typed;
  for (const std::string prefix : {"n", "u", "m", ""}) {
    if (typed == prefix + "sec" || typed == prefix + "s") return prefix + "sec";
  }
  throw suite::InputError("-u: unknown unit '" + typed + "'; choose nsec, usec, msec or sec");
}

}  // namespace

std::string unused_variant_name(const suite::Benchmark& benchmark, const std::string& text) {
  std::string name = text;
  const auto is_taken = [&](const suite::Variant& variant) { return variant.name == name; };
  for (int number = 2; std::any_of(benchmark.variants.begin(), benchmark.variants.end(), is_taken);
       ++number) {
    name = text + " (" + std::to_string(number) + ")";
  }
  return name;
}

void TimingOptions::declare(Subcommand& command) {
  command.option("-e,--engine", "ENGINE", engines,
                 "Time on this engine; repeatable (default: your environment's Python, or else "
                 "python3 and the built-in ones)");
  command.option("-o,--output", "FILE", outputs,
                 "Also write a report: .html .md .csv .xml .json; repeatable");
  command.option("--budget", "SECONDS", budget_seconds,
                 "Time to spend on each comparison and engine; more is more precise (default: 1)");
  command.option("--gc", "on|off", collector,
                 "The cycle collector; timeit has it off (default: on)");
  command.option("--warmup", "SECONDS", settings.warmup_seconds,
                 "Warm each process up for at least this long (default: until it settles)");
  command.option("-t,--target-time", "SECONDS", settings.target_seconds,
                 "Time each process for at least this long (default: as the statement needs)");
  command.option("--measure", "time|memory", measure,
                 "With memory, also the peak and allocated bytes of an iteration (default: time)");
  command.flag("--explain", settings.explain,
               "Say where the time goes, by function and line, with bytecode and exact counts");
  command.option("-u,--unit", "UNIT", unit, "Show times in nsec, usec, msec or sec");
  command.flag("-p,--process", settings.process_time,
               "Measure processor time, with that of child processes");
  command.flag("-v,--verbose", verbose, "Also show each process's time");
  command.option("--timeout", "SECONDS", timeout_seconds,
                 "Give up on a statement that runs longer (default: 3600, or 60 for another tool's "
                 "benchmark)");
  command.option("--memory", "MB", memory_megabytes,
                 "Cap on the memory of a worker's processes; 0 for none (default: 2048)");
  revisions.declare(command, true);
}

TimingRun::TimingRun(const TimingOptions& options, Sides& sides, const search::Inquiry* inquiry)
    : options_(options),
      sides_(sides),
      inquiry_(inquiry),
      settings_(options.settings),
      style_(reports::terminal_style(STDOUT_FILENO)),
      status_(sides.status()),
      results_(results::begin_run(typed_command())),
      started_at_(timing::wall_seconds()) {
  settings_.budget_seconds = options.budget_seconds.value_or(settings_.budget_seconds);
  if (settings_.budget_seconds <= 0) throw suite::InputError("--budget must be more than 0");
  if (settings_.warmup_seconds < 0) throw suite::InputError("--warmup must not be negative");
  if (settings_.target_seconds < 0) throw suite::InputError("--target-time must not be negative");
  if (options.collector != "on" && options.collector != "off") {
    throw suite::InputError("--gc: '" + options.collector + "' is neither on nor off");
  }
  settings_.stops_when_decided = !options.budget_seconds && !settings_.repeats;
  settings_.collector = options.collector == "on";
  if (options.measure != "time" && options.measure != "memory") {
    throw suite::InputError("--measure: '" + options.measure + "' is not time or memory");
  }
  settings_.memory = options.measure == "memory";
  settings_.show_progress = [this](const std::string& text) {
    status_.show(stage_.empty() ? text : stage_ + "; " + text);
  };
  check_limits(options.timeout_seconds, options.memory_megabytes);
  style_.time_unit = time_unit(options.unit);
  style_.verbose = options.verbose;
  if (inquiry != nullptr) {
    aim_at(*inquiry);
  } else if ((gate_ = options.revisions.gate())) {
    settings_.boundary = {
        [gate = *gate_](const auto& timing) { return gate.threshold_of(timing); }};
  }
  if (settings_.boundary) settings_.stops_when_decided = !settings_.repeats;
  check_outputs(options.outputs, {});
  workers::catch_interruptions();
}

void TimingRun::aim_at(const search::Inquiry& inquiry) {
  // A search has further runs to correct a close call.
  constexpr double most_budgets = 4;
  constexpr std::size_t thorough_rounds = 6;
  constexpr std::size_t rough_rounds = 3;
  stage_ = inquiry.stage;
  settings_.explain = inquiry.explain;
  settings_.profile_budgets /= 2;
  timing::Boundary boundary{[&inquiry](const auto&) { return inquiry.threshold; }};
  boundary.both_ways = inquiry.both_ways;
  boundary.most_budgets = most_budgets;
  if (inquiry.care == search::Care::Thorough) boundary.fewest_rounds = thorough_rounds;
  if (inquiry.care == search::Care::Rough) {
    boundary.fewest_rounds = rough_rounds;
    boundary.error_rate = timing::usual_error_rate;
    boundary.most_budgets *= 2;
    settings_.budget_seconds /= 2;
  }
  settings_.boundary = std::move(boundary);
  if (inquiry.tracks.empty()) return;
  settings_.is_wanted = [&inquiry](const timing::Question& question) {
    return std::ranges::any_of(inquiry.tracks, [&](const results::Track& track) {
      return track.benchmark == question.benchmark && track.params == question.params;
    });
  };
}

const std::vector<workers::EngineSource>& TimingRun::engines() {
  if (engines_.empty()) {
    const bool has_defaults = options_.engines.empty() && !sides_.is_paired();
    engines_ = has_defaults ? default_engines() : sides_.engines();
  }
  return engines_;
}

workers::WorkerOptions TimingRun::limits() const {
  constexpr double hour_seconds = 3600;
  workers::WorkerOptions limits;
  limits.reply_timeout_seconds = options_.timeout_seconds.value_or(hour_seconds);
  limits.memory_megabytes = options_.memory_megabytes.value_or(limits.memory_megabytes);
  return limits;
}

timing::BenchmarkRunner TimingRun::start_engines() {
  for (const workers::EngineSource& engine : engines())
    add_engine(conformance::describe_engine(engine));
  if (settings_.boundary) settings_.boundary->is_between_engines = engines().size() > 1;
  return {engines(), limits(), settings_};
}

void TimingRun::show_stage(std::string stage) {
  stage_ = inquiry_ != nullptr ? inquiry_->stage + "; " + stage : std::move(stage);
  status_.show(stage_);
}

void TimingRun::end_stage() {
  stage_.clear();
  status_.erase();
}

void TimingRun::time(const suite::Benchmark& benchmark) {
  timing::check_settings_apply(benchmark, settings_);
  add(start_engines().run(benchmark));
}

void TimingRun::add(results::Results benchmark) {
  status_.erase();
  if (benchmark.timings.empty()) return;
  if (options_.engines.empty() && !sides_.is_paired()) leave_out_failed_imports(benchmark);
  benchmark.engines = engines_to_mention(benchmark, results_);
  if (inquiry_ == nullptr) {
    print((results_.timings.empty() ? "" : "\n") + reports::render_terminal(benchmark, style_));
  }
  append(results_.timings, benchmark.timings);
  append(results_.comparisons, benchmark.comparisons);
  append(results_.notes, benchmark.notes);
  append(results_.sweeps, benchmark.sweeps);
  append(results_.explanations, benchmark.explanations);
}

int TimingRun::finish() {
  results_.partial = workers::interrupted();
  results_.seconds = timing::wall_seconds() - started_at_;
  if (options_.engines.empty() && !results_.partial) {
    std::erase_if(results_.engines,
                  [&](const auto& engine) { return !is_timed(engine, results_); });
  }
  const auto& timings = results_.timings;
  if (!gate_ && !timings.empty() && timings.front().benchmark != timings.back().benchmark) {
    print("\n" + reports::render_summary(results_, style_));
  }
  const int verdict = gate_ && !results_.partial ? judge() : exit_success;
  write_outputs(options_.outputs, results_);
  if (results_.partial) {
    complain("interrupted; the results are partial");
    return workers::interrupted_status();
  }
  const bool raised = std::any_of(timings.begin(), timings.end(),
                                  [](const auto& timing) { return !timing.error.empty(); });
  // What raises at both revisions is no regression.
  if (raised && !sides_.is_paired()) return exit_failure;
  // The benchmark of that name may be in another shard.
  if (gate_ && !results_.shard) Thresholds(options_.revisions.thresholds).check_names({&results_});
  return verdict;
}

int TimingRun::judge() {
  results::Results timed = results_;
  // A whole program always has its peak size, which is gated only on request.
  for (results::Timing& timing : timed.timings) {
    if (!settings_.memory && !timing.memory_only) timing.memory.reset();
  }
  results::Results verdict = sides_.judge(timed, gate_.value_or(results::Gate()));
  verdict.timings.clear();
  results_.difference = verdict.difference;
  results_.notes.insert(results_.notes.end(), verdict.notes.begin(), verdict.notes.end());
  print("\n" + reports::render_terminal(verdict, style_));
  return exit_status_of(results::outcome_of(verdict.difference.value_or(results::Difference())));
}

int run_timing(const TimingOptions& options, std::vector<std::string> benchmark_files,
               const std::function<void(TimingRun&)>& job) {
  Repeatable repeatable{options.engines, std::move(benchmark_files), options.outputs,
                        options.verbose};
  if (repeatable.engines.empty() && (options.revisions.against || requested_search())) {
    repeatable.engines = {default_engines().front().name()};
  }
  if (requested_search()) {
    if (options.measure == "memory") {
      throw suite::InputError(
          "--measure memory: bisect and history follow time only. To compare the memory of two "
          "revisions, use --against");
    }
    repeatable.run = [&](Sides& sides, const search::Inquiry& inquiry) {
      TimingRun run(options, sides, &inquiry);
      job(run);
      return run.take_results();
    };
    return run_search(options.revisions, repeatable);
  }
  Sides sides(repeatable.engines, repeatable.benchmark_files, options.revisions.against);
  TimingRun run(options, sides);
  job(run);
  return run.finish();
}

}  // namespace pyassay::command
