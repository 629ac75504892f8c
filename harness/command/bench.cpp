// pyassay bench: times the benchmarks of suites, or the engines' insides.
#include <map>
#include <memory>

#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "command/timing_run.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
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
  bool quick = false;
  bool list = false;
  bool native = false;
};

suite::InputError nothing_selected(const BenchOptions& options, const std::string& where) {
  return suite::InputError(options.patterns.empty() ? "there are no benchmarks in " + where
                                                    : "no benchmark in " + where + " matches -k " +
                                                          strings::join(options.patterns, " or "));
}

void print_name(std::string_view suite, const std::string& name) {
  print(strings::printable_line(std::string(suite) + "/" + name) + "\n");
}

// Results know a benchmark by its name alone, so namesakes in two suites also get their suite's.
std::vector<suite::Benchmark> select_benchmarks(const BenchOptions& options) {
  if (options.quick && !options.paths.empty()) {
    throw suite::InputError("--quick picks among the bundled benchmarks; it takes no PATH");
  }
  std::vector<std::string> paths = options.paths;
  if (paths.empty()) paths.push_back(workers::bundled_folder("benchmarks"));
  if (options.quick) paths.front() += "/" + std::string(quick_suite);

  std::vector<suite::Benchmark> selected;
  std::map<std::string, int> uses;
  const std::vector<suite::Suite> suites = suite::load_suites(paths);
  for (const suite::Suite& suite : suites) {
    for (const suite::Benchmark& benchmark : suite.benchmarks) ++uses[benchmark.name];
  }
  for (const suite::Suite& suite : suites) {
    for (const suite::Benchmark& benchmark : suite.benchmarks) {
      if (!suite::is_selected(options.patterns, suite.name, benchmark.name)) continue;
      if (options.list) print_name(suite.name, benchmark.name);
      selected.push_back(benchmark);
      if (uses[benchmark.name] > 1) selected.back().name = suite.name + "/" + benchmark.name;
    }
  }
  if (selected.empty()) throw nothing_selected(options, strings::join(paths, ", "));
  return selected;
}

int run_suites(const BenchOptions& options) {
  const std::vector<suite::Benchmark> benchmarks = select_benchmarks(options);
  if (options.list) return exit_success;
  check_outputs(options.timing.outputs, options.paths);
  TimingRun run(options.timing);
  for (const suite::Benchmark& benchmark : benchmarks) {
    timing::check_settings_apply(benchmark, run.settings());
  }
  timing::BenchmarkRunner runner = run.start_engines();
  for (const suite::Benchmark& benchmark : benchmarks) run.add(runner.run(benchmark));
  return run.finish();
}

int run_native(const BenchOptions& options) {
  const timing::Settings& settings = options.timing.settings;
  if (!options.paths.empty() || !options.timing.engines.empty() || options.quick ||
      settings.explain || settings.process_time) {
    throw suite::InputError(
        "--native times C++ code: PATH, -e, -p, --quick and --explain do not apply");
  }
  TimingRun run(options.timing);
  const std::string program = workers::sibling_program("pyassay-native");
  const timing::NativeRunner runner(
      program, [&](std::string_view text) { return reports::parse_results(text, program); },
      run.settings());
  std::vector<std::string> names = runner.benchmarks();
  std::erase_if(names, [&](const std::string& name) {
    return !suite::is_selected(options.patterns, timing::native_engine, name);
  });
  if (names.empty()) throw nothing_selected(options, "pyassay-native");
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
  command.option("PATH", "", options->paths, "Suite files and folders (default: the bundled ones)");
  command.option("-k,--filter", "PATTERN", options->patterns,
                 "Only benchmarks whose suite/name contains this; repeatable");
  command.flag("--quick", options->quick, "A tour of the bundled benchmarks, in under a minute");
  command.flag("--native", options->native, "Time the engines' insides with Google Benchmark");
  command.flag("--list", options->list, "Name the selected benchmarks without timing them");
  options->timing.declare(command);
  command.examples(
      "Examples:\n"
      "  pyassay bench --quick -o report.html\n"
      "  pyassay bench -k folding -e vm --explain\n"
      "  pyassay bench mine.yaml -e python3.12 -e python3.13 -o results.json");
  command.on_run(
      [options] { return options->native ? run_native(*options) : run_suites(*options); });
}

}  // namespace pyassay::command
