// pyassay run: whole processes, across programs and engines.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>

#include "command/output.hpp"
#include "command/subcommands.hpp"
#include "command/timing_run.hpp"
#include "strings/shell_words.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/programs.hpp"

namespace pyassay::command {

namespace {

// A process gives one sample, where a loop gives thousands.
constexpr double default_budget_seconds = 3;

struct RunOptions {
  TimingOptions timing;
  std::vector<std::string> programs;
  std::vector<std::string> rivals;
  std::vector<std::string> prepare;
  std::vector<std::string> parameters;
  std::vector<std::string> statuses;
  std::optional<std::string> input_file;
};

// The file that the program runs; empty if there is none, or if it depends on a parameter.
std::string script_of(const std::string& program) {
  const std::vector<std::string> words =
      strings::shell_words(program).value_or(std::vector{program});
  const std::optional<std::size_t> place = suite::place_of_script(words);
  if (!place) return "";
  const auto is_open = [](const std::string& word) { return word.find("${") != std::string::npos; };
  return std::ranges::any_of(std::span(words).first(*place + 1), is_open) ? "" : words[*place];
}

void add_program(suite::Benchmark& benchmark, const std::string& program) {
  const auto refuse = [&](const std::string& cause) {
    return suite::InputError(fmt::format("program '{}': {}", program, cause));
  };
  if (const std::string fault = suite::fault_in_program(program); !fault.empty()) {
    throw refuse(fault);
  }
  const std::string script = script_of(program);
  // The preparation may be what writes it.
  if (!script.empty() && benchmark.prepare.empty() && !suite::is_file(script) &&
      !suite::is_folder(script)) {
    if (suite::is_file(program)) {
      throw refuse("quote a name with blanks once more: \"" + strings::shell_command({program}) +
                   "\"");
    }
    const bool is_python = script.starts_with("python") || script.starts_with("pypy");
    throw refuse("there is no file " + script +
                 (is_python ? "; give only what follows it, and choose the Python with -e" : ""));
  }
  benchmark.variants.push_back({unused_variant_name(benchmark, program), program});
}

suite::ProgramSetting setting_of(const RunOptions& options) {
  suite::ProgramSetting setting;
  if (options.input_file) setting.input = suite::read_input(*options.input_file);
  for (const std::string& text : options.statuses) {
    const std::optional<int> status = suite::exit_status_in(text);
    if (!status) throw suite::InputError("--allow-status: '" + text + "' is not from 0 to 255");
    setting.statuses.push_back(*status);
  }
  return setting;
}

suite::Benchmark benchmark_of(const RunOptions& options) {
  if (options.programs.size() != 1) {
    throw suite::InputError(
        "give one program, in quotes with its arguments, and each rival after --vs: "
        "pyassay run 'old.py input.txt' --vs 'new.py input.txt'");
  }
  suite::Benchmark benchmark;
  benchmark.name = "run";
  benchmark.span = suite::Span::Program;
  benchmark.programs = setting_of(options);
  benchmark.prepare = strings::join(options.prepare, "\n");
  add_program(benchmark, options.programs.front());
  for (const std::string& rival : options.rivals) add_program(benchmark, rival);
  for (const std::string& parameter : options.parameters) {
    timing::add_parameter(benchmark, parameter);
    const auto fault = suite::fault_in_program_parameter(benchmark, benchmark.parameters.back());
    if (!fault.empty()) throw suite::InputError("--param " + parameter + ": " + fault);
  }
  return benchmark;
}

int run_programs(const RunOptions& options) {
  if (options.timing.settings.repeats.value_or(1) < 1) {
    throw suite::InputError("-r must be at least 1");
  }
  const suite::Benchmark benchmark = benchmark_of(options);
  if (options.input_file) check_outputs(options.timing.outputs, {*options.input_file});
  // Any other script is part of the project, and each revision runs its own.
  std::vector<std::string> files;
  for (const suite::Variant& variant : benchmark.variants) {
    const std::string script = script_of(variant.statement);
    if (revisions::is_named_like_a_benchmark(script)) files.push_back(script);
  }
  if (options.input_file) files.push_back(*options.input_file);
  return run_timing(options.timing, files, [&](TimingRun& run) { run.time(benchmark); });
}

}  // namespace

void declare_run(Subcommand& command) {
  const auto options = std::make_shared<RunOptions>();
  options->timing.settings.budget_seconds = default_budget_seconds;
  command.option("PROGRAM", "", options->programs,
                 "What follows python on its command line, as one argument");
  command.option("--vs", "PROGRAM", options->rivals,
                 "A program to compare with the first; repeatable");
  command.option("--prepare", "LINE", options->prepare,
                 "A line of Python to run before each run, untimed; repeatable");
  command.option("--input", "FILE", options->input_file,
                 "The standard input of each run (default: empty)");
  command.option("--allow-status", "N", options->statuses,
                 "An exit status that is no failure, besides 0; repeatable");
  command.option("--param", "NAME=V1,V2", options->parameters,
                 "Run with each value as ${NAME}; repeatable");
  command.option("-r,--repeat", "N", options->timing.settings.repeats,
                 "Time exactly N runs of each program (default: fill the budget)");
  options->timing.declare(command);
  command.examples(
      "Examples:\n"
      "  pyassay run '-c pass' -e python3 -e vm\n"
      "  pyassay run '-m calendar 2030' --vs '-S -m calendar 2030' -e python3");
  command.on_run([options] { return run_programs(*options); });
}

}  // namespace pyassay::command
