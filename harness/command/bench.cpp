// pyassay bench: times the benchmarks of suites and of other tools, or the engines' insides.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "command/bench_selection.hpp"
#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "command/timing_run.hpp"
#include "conformance/selection.hpp"
#include "strings/printable.hpp"
#include "suite/files.hpp"
#include "timing/native.hpp"
#include "timing/spans.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {

namespace {

// The bundled file that --quick runs.
constexpr std::string_view quick_suite = "tour.yaml";

struct BenchOptions {
  TimingOptions timing;
  std::vector<std::string> paths;
  std::vector<std::string> patterns;
  std::optional<std::string> shard;
  bool quick = false;
  bool list = false;
  bool native = false;
};

void print_name(std::string_view suite, const std::string& name) {
  print(strings::printable_line(std::string(suite) + "/" + name) + "\n");
}

std::optional<results::Shard> shard_of(const BenchOptions& options) {
  return options.shard ? std::optional(conformance::parse_shard(*options.shard)) : std::nullopt;
}

// Deals them round the shards, so that slow suites are spread too.
template <typename Item>
std::vector<Item> dealt(std::vector<Item> all, const BenchOptions& options) {
  const results::Shard shard = shard_of(options).value_or(results::Shard());
  std::vector<Item> share;
  for (std::size_t at = shard.index - 1; at < all.size(); at += shard.count) {
    share.push_back(std::move(all[at]));
  }
  return share;
}

std::vector<std::string> paths_of(const BenchOptions& options) {
  if (options.quick && !options.paths.empty()) {
    throw suite::InputError("--quick picks among the bundled benchmarks; it takes no PATH");
  }
  if (!options.paths.empty()) return options.paths;
  const std::string bundled = workers::bundled_folder("benchmarks");
  if (options.quick) return {bundled + "/" + std::string(quick_suite)};
  // The whole programs in its folders take minutes, and run only when they are named.
  std::vector<std::string> files;
  for (const suite::FolderEntry& entry : suite::list_folder(bundled)) {
    if (suite::has_yaml_extension(entry.name)) files.push_back(bundled + "/" + entry.name);
  }
  return files;
}

// The time left is known once some questions are answered, and taken to be alike for the rest.
std::string stage_of(const std::vector<ChosenBenchmark>& benchmarks, std::size_t next,
                     double seconds_so_far) {
  const std::string stage =
      fmt::format("{} of {}: {}", next + 1, benchmarks.size(), benchmarks[next].name);
  if (next == 0) return stage;
  const std::span all(benchmarks);
  const double left = seconds_so_far * static_cast<double>(questions_in(all.subspan(next))) /
                      static_cast<double>(questions_in(all.first(next)));
  return left < 90 ? fmt::format("{}, about {:.0f} s left", stage, std::ceil(left))
                   : fmt::format("{}, about {:.0f} min left", stage, left / 60);
}

int list_benchmarks(const BenchOptions& options, const BenchSelection& selection) {
  Sides sides(options.timing.engines);
  TimingRun run(options.timing, sides);
  for (const ChosenBenchmark& benchmark :
       dealt(selection.choose(run, options.timing.timeout_seconds), options)) {
    print(strings::printable_line(benchmark.full_name) + "\n");
  }
  return workers::interrupted() ? workers::interrupted_status() : exit_success;
}

void time_benchmarks(const BenchOptions& options, const BenchSelection& selection, TimingRun& run) {
  run.set_shard(shard_of(options));
  std::vector<ChosenBenchmark> benchmarks =
      dealt(selection.choose(run, options.timing.timeout_seconds), options);
  if (const auto& is_wanted = run.settings().is_wanted) {
    std::erase_if(benchmarks, [&](const ChosenBenchmark& benchmark) {
      return std::ranges::none_of(benchmark.questions, is_wanted);
    });
  }
  for (const ChosenBenchmark& benchmark : benchmarks) {
    if (benchmark.entry) timing::check_settings_apply(*benchmark.entry, run.settings());
  }
  run.expect_questions(std::max<std::size_t>(questions_in(benchmarks), 1));
  timing::BenchmarkRunner runner = run.start_engines();
  const double started_at = timing::wall_seconds();
  for (std::size_t at = 0; at < benchmarks.size() && !workers::interrupted(); ++at) {
    const ChosenBenchmark& benchmark = benchmarks[at];
    if (benchmarks.size() > 1) {
      run.show_stage(stage_of(benchmarks, at, timing::wall_seconds() - started_at));
    }
    if (benchmark.figure) {
      run.add(adapters::read_figures(*benchmark.figure, benchmark.questions, run.engines(),
                                     run.limits()));
    } else {
      run.add(benchmark.entry ? runner.run(*benchmark.entry) : runner.run(benchmark.questions));
    }
  }
}

int run_suites(const BenchOptions& options) {
  const BenchSelection selection(paths_of(options), options.patterns);
  if (options.list) return list_benchmarks(options, selection);
  check_outputs(options.timing.outputs, selection.paths());
  return run_timing(options.timing, selection.files(),
                    [&](TimingRun& run) { time_benchmarks(options, selection, run); });
}

int run_native(const BenchOptions& options) {
  const timing::Settings& settings = options.timing.settings;
  if (!options.paths.empty() || !options.timing.engines.empty() || options.quick ||
      settings.explain || settings.process_time) {
    throw suite::InputError(
        "--native times C++ code: PATH, -e, -p, --quick and --explain do not apply");
  }
  if (options.timing.revisions.gate() || requested_search()) {
    throw suite::InputError("--native times this installation's C++ code, which has no revisions");
  }
  Sides sides({});
  TimingRun run(options.timing, sides);
  const std::string program = workers::sibling_program("pyassay-native");
  const timing::NativeRunner runner(
      program, [&](std::string_view text) { return reports::parse_results(text, program); },
      run.settings());
  std::vector<std::string> names = runner.benchmarks();
  std::erase_if(names, [&](const std::string& name) {
    return !suite::is_selected(options.patterns, timing::native_engine, name);
  });
  if (names.empty()) throw nothing_selected(options.patterns, "pyassay-native");
  names = dealt(std::move(names), options);
  run.set_shard(shard_of(options));
  if (options.list) {
    for (const std::string& name : names) print_name(timing::native_engine, name);
    return exit_success;
  }

  run.add_engine({.name = std::string(timing::native_engine),
                  .implementation = "Google Benchmark",
                  .command = program});
  try {
    for (const std::string& name : names) run.add(runner.run(name));
  } catch (const api::EngineError&) {
    if (!workers::interrupted()) throw;
  }
  return run.finish();
}

}  // namespace

void declare_bench(Subcommand& command) {
  const auto options = std::make_shared<BenchOptions>();
  command.option("PATH", "", options->paths,
                 "Suites, and benchmarks written for pyperf, pytest-benchmark or asv (default: the "
                 "bundled suites); what follows -- is for the scripts");
  command.option("-k,--filter", "PATTERN", options->patterns,
                 "Only benchmarks whose suite/name contains this; repeatable");
  if (!requested_search()) {
    command.option("--shard", "I/N", options->shard,
                   "Only part I of N, for spreading over machines");
  }
  command.flag("--quick", options->quick, "A tour of the bundled benchmarks, in under a minute");
  command.flag("--native", options->native, "Time the engines' insides with Google Benchmark");
  command.flag("--list", options->list, "Name the selected benchmarks without timing them");
  options->timing.declare(command);
  command.examples(
      "Examples:\n"
      "  pyassay bench --quick -o report.html\n"
      "  pyassay bench -k folding -e vm --explain\n"
      "  pyassay bench bm_parse.py -e python3.12 -e pypy3 -- --size 100\n"
      "  pyassay bench mine.yaml -e python3.12 -e python3.13 -o results.json");
  command.on_run(
      [options] { return options->native ? run_native(*options) : run_suites(*options); });
}

}  // namespace pyassay::command
