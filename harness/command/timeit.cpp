// pyassay timeit: `python -m timeit` with rivals, verdicts and explanations.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "command/subcommands.hpp"
#include "command/timing_run.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::command {

namespace {

// timeit's default.
constexpr long default_repeats = 5;

struct TimeitOptions {
  TimingOptions timing;
  std::vector<std::string> lines;
  std::vector<std::string> setup;
  std::vector<std::string> prepare;
  std::vector<std::string> cleanup;
  std::vector<std::string> rivals;
  std::vector<std::string> rival_setups;
  std::vector<std::string> parameters;
  bool cold = false;
};

std::string source_of(const std::vector<std::string>& lines, std::string_view what) {
  std::string source = strings::normalize_text(strings::join(lines, "\n"));
  if (strings::find_invalid_utf8(source) != std::string::npos) {
    throw suite::InputError(fmt::format("{} is not UTF-8: {}", what, source));
  }
  return source;
}

// A statement is its own name.
void add_variant(suite::Benchmark& benchmark, const std::string& statement,
                 const std::optional<std::string>& setup = {}) {
  const std::string code = strings::trim(statement).empty() ? "pass" : statement;
  const std::string text = setup ? code + " after " + *setup : code;
  benchmark.variants.push_back({unused_variant_name(benchmark, text), code, setup});
}

suite::Benchmark benchmark_of(const TimeitOptions& options) {
  suite::Benchmark benchmark;
  benchmark.name = "timeit";
  if (options.cold) benchmark.span = suite::Span::FirstRun;
  benchmark.setup = source_of(options.setup, "the setup");
  benchmark.prepare = source_of(options.prepare, "--prepare");
  add_variant(benchmark, source_of(options.lines, "the statement"));
  for (const std::string& rival : options.rivals) {
    add_variant(benchmark, source_of({rival}, "--vs"));
  }
  for (const std::string& setup : options.rival_setups) {
    add_variant(benchmark, source_of(options.lines, "the statement"),
                source_of({setup}, "--vs-setup"));
  }
  benchmark.cleanup = source_of(options.cleanup, "--cleanup");
  for (const std::string& parameter : options.parameters) {
    timing::add_parameter(benchmark, parameter);
  }
  return benchmark;
}

int run_timeit(TimeitOptions& options) {
  timing::Settings& settings = options.timing.settings;
  if (settings.loops.value_or(0) < 0) throw suite::InputError("-n must not be negative");
  // As in timeit, -n 0 calibrates, and there is at least one repetition.
  if (settings.loops == 0) settings.loops.reset();
  if (settings.repeats) settings.repeats = std::max(*settings.repeats, 1L);
  if (settings.loops && !settings.repeats && options.rivals.empty() &&
      options.rival_setups.empty() && !options.timing.budget_seconds) {
    settings.repeats = default_repeats;
  }

  // With a budget the rounds neither stop early nor go on, and the answer takes a known time.
  options.timing.budget_seconds = options.timing.budget_seconds.value_or(settings.budget_seconds);

  const suite::Benchmark benchmark = benchmark_of(options);
  return run_timing(options.timing, {}, [&](TimingRun& run) { run.time(benchmark); });
}

}  // namespace

void declare_timeit(Subcommand& command) {
  const auto options = std::make_shared<TimeitOptions>();
  command.option("LINE", "", options->lines, "The lines of the statement (default: pass)");
  command.option("--vs", "STATEMENT", options->rivals,
                 "A statement to compare with the first; repeatable");
  command.option("-s,--setup", "LINE", options->setup,
                 "A line to run first, untimed, once in each process; repeatable");
  command.option("--prepare", "LINE", options->prepare,
                 "A line to run before each iteration, untimed; repeatable");
  command.option("--cleanup", "LINE", options->cleanup,
                 "A line to run last, untimed, once in each process; repeatable");
  command.option("--vs-setup", "CODE", options->rival_setups,
                 "Compare with the first statement after this setup instead; repeatable");
  command.flag("--cold", options->cold,
               "Time the first execution in a fresh interpreter, after the setup");
  command.option("--param", "NAME=V1,V2", options->parameters,
                 "Time with each value as ${NAME}, or as the variable NAME; repeatable");
  command.option("-n,--number", "N", options->timing.settings.loops,
                 "Run exactly N iterations after each setup (default: calibrate)");
  command.option("-r,--repeat", "N", options->timing.settings.repeats,
                 "Run exactly N repetitions, each in a fresh process (default: fill the budget)");
  options->timing.declare(command);
  command.examples(
      "Examples:\n"
      "  pyassay timeit '3**99' --vs 'pow(3, 99)' --explain\n"
      "  pyassay timeit -s 'x = [0] * n' 'x[:]' --vs 'x.copy()' --param n=10,100,1000\n"
      "  pyassay timeit --prepare 'x = [3, 1, 2] * 100' 'x.sort()' -e vm -e pypy3");
  command.on_run([options] { return run_timeit(*options); });
}

}  // namespace pyassay::command
