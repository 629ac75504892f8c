// pyassay fuzz: looks for programs on which an engine and an oracle disagree.
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "command/limit_options.hpp"
#include "command/output.hpp"
#include "command/sides.hpp"
#include "command/subcommands.hpp"
#include "fuzzer/campaign.hpp"
#include "reports/text.hpp"
#include "results/files.hpp"
#include "strings/figures.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/interruption.hpp"
#include "workers/jobs.hpp"

namespace pyassay::command {
namespace {

using reports::counted;

using suite::InputError;

constexpr double default_seconds = 60;

struct FuzzOptions {
  std::vector<std::string> engines;
  std::string oracle;
  std::optional<double> seconds;
  std::optional<long> count;
  std::optional<long> stop_after;
  std::optional<long> seed;
  std::optional<long> jobs;
  std::optional<std::string> output;
  std::optional<std::string> save;
  std::vector<std::string> known;
  std::vector<std::string> topics;
  std::vector<std::string> without;
  std::string level = "language";
  bool is_hot = false;
  bool is_strict = false;
  bool is_verbose = false;
  LimitOptions limits;
};

void check_options(const FuzzOptions& options) {
  if (options.engines.empty() || options.oracle.empty())
    throw InputError("name the engine to test with -e, and the one that is right with --oracle");
  if (options.seconds && !(*options.seconds > 0)) throw InputError("--seconds must be more than 0");
  if (options.count.value_or(1) < 1) throw InputError("--count must be at least 1");
  if (options.stop_after.value_or(1) < 1) throw InputError("--stop-after must be at least 1");
  if (options.jobs.value_or(1) < 1) throw InputError("--jobs must be at least 1");
  if (options.seed.value_or(0) < 0) throw InputError("--seed must be 0 or more");
  if (!suite::level_named(options.level)) {
    throw InputError("there is no level '" + options.level + "'" +
                     strings::suggestion(options.level, {"language", "cpython"}));
  }
  const std::vector<std::string> topics = generator::topics(options.is_hot);
  for (const std::string& topic : options.topics) {
    if (std::count(topics.begin(), topics.end(), topic) == 0) {
      throw InputError(fmt::format("there is no topic '{}' {} --hot; the topics are {}", topic,
                                   options.is_hot ? "with" : "without",
                                   strings::join(topics, ", ")));
    }
  }
  const std::set<std::string> known = generator::features_and_words();
  for (const std::string& name : options.without) {
    if (!known.contains(name)) {
      // A list of all the names would take pages.
      const std::string hint = strings::suggestion(name, {known.begin(), known.end()});
      throw InputError("--without: programs use no feature or built-in name '" + name + "'" +
                       (hint.ends_with('?') ? hint : "; give one such as match or str.title"));
    }
  }
  if (options.output) {
    if (!suite::has_yaml_extension(*options.output))
      throw InputError(*options.output + ": the findings are a suite, so name a .yaml file");
    results::check_writable(*options.output);
  }
  if (options.save) results::check_writable(*options.save + "/0.py");
}

fuzzer::Plan plan_for(const FuzzOptions& options) {
  constexpr unsigned seeds = 1'000'000;
  fuzzer::Plan plan;
  plan.seed =
      options.seed ? static_cast<std::uint64_t>(*options.seed) : std::random_device()() % seeds;
  plan.level = *suite::level_named(options.level);
  plan.is_hot = options.is_hot;
  plan.topics = options.topics;
  plan.without = options.without;
  plan.seconds = options.count ? options.seconds : options.seconds.value_or(default_seconds);
  if (options.count) plan.programs = static_cast<std::uint64_t>(*options.count);
  if (options.stop_after) plan.findings = static_cast<std::size_t>(*options.stop_after);
  for (const std::string& file : options.known) {
    for (fuzzer::KnownCase& known : fuzzer::load_known_cases(file))
      plan.known.push_back(std::move(known));
  }
  const workers::Jobs jobs = workers::choose_jobs(options.jobs);
  if (!jobs.note.empty()) complain(jobs.note);
  plan.jobs = jobs.count;
  return plan;
}

std::string finding_text(const fuzzer::Finding& finding, std::size_t number) {
  std::string text =
      fmt::format("\n{}. {} {}\n", number, finding.engine, finding.symptom.summary());
  for (const std::string_view line : strings::split_lines(finding.source))
    text += fmt::format("       {}\n", line);
  return strings::printable(text);
}

class FuzzRun {
 public:
  explicit FuzzRun(const FuzzOptions& options)
      : options_(options),
        plan_(plan_for(options)),
        contestants_{one_engine_named(options.oracle), engines_named(options.engines),
                     options.limits.limits(), options.is_strict} {
    if (!options.output) return;
    for (const std::string& input : suite::inputs_read())
      results::check_distinct(*options.output, input);
  }

  int run() {
    const fuzzer::Observer observer{
        [this](const fuzzer::CommonGround& ground) { announce(ground); },
        [this](std::uint64_t number, const std::string& source) {
          if (options_.save)
            results::replace_file(fmt::format("{}/{}.py", *options_.save, number), source);
        },
        [this](std::string_view activity) { show_progress(activity); },
        [this](const fuzzer::Finding& finding) {
          status_.erase();
          print(finding_text(finding, tally_.findings.size()));
          write_suite();
        }};
    workers::catch_interruptions();
    std::string failure;
    try {
      fuzzer::run_campaign(contestants_, plan_, observer, tally_);
    } catch (const api::EngineError& error) {
      failure = error.what();
    }
    status_.erase();
    const bool has_judged = tally_.agreed > 0 || !tally_.findings.empty();
    if (has_judged && tally_.unexamined.empty()) write_suite();
    print(strings::printable(summary(has_judged)));
    if (workers::interrupted()) return workers::interrupted_status();
    if (!failure.empty()) complain("an engine failed: " + failure);
    if (!tally_.findings.empty() || (options_.is_strict && !tally_.unconfirmed.empty()))
      return exit_failure;
    return has_judged && failure.empty() ? exit_success : exit_bad_input;
  }

 private:
  [[nodiscard]] std::string sides() const {
    std::vector<std::string> names;
    for (const workers::EngineSource& engine : contestants_.engines) names.push_back(engine.name());
    return strings::join(names, ", ") + " against " + contestants_.oracle.name();
  }

  void announce(const fuzzer::CommonGround& ground) const {
    std::string text = fmt::format("Fuzzing {}, with --seed {}.\n", sides(), plan_.seed);
    for (const auto& [missing, what] : {std::pair(&ground.missing_features, "feature"),
                                        std::pair(&ground.missing_words, "built-in name")}) {
      if (missing->empty()) continue;
      const std::vector<std::string> names(missing->begin(), missing->end());
      text +=
          fmt::format("Without {} that not all have: {}.\n", counted(names.size(), what),
                      options_.is_verbose ? strings::join(names, ", ") : strings::first_few(names));
    }
    if (!options_.known.empty()) {
      text += fmt::format("Avoiding the {} of {} whose output still differs.\n", tally_.known,
                          counted(plan_.known.size(), "known case"));
    }
    print(strings::printable(text));
  }

  [[nodiscard]] std::uint64_t compared() const { return tally_.agreed + tally_.differed; }

  void show_progress(std::string_view activity) {
    if (!status_.is_due()) return;
    status_.show(fmt::format(
        "{:.0f} s{}: {}, {}{}{}", tally_.seconds,
        plan_.seconds ? fmt::format(" of {}", *plan_.seconds) : "", counted(compared(), "program"),
        counted(tally_.findings.size(), "disagreement"), activity.empty() ? "" : "; ", activity));
  }

  void write_suite() const {
    if (!options_.output) return;
    const api::Description& oracle = contestants_.oracle.description();
    const std::string heading =
        fmt::format("Found by pyassay fuzz: {}.\nThe answers are those of {}, Python {}.", sides(),
                    oracle.implementation, oracle.version);
    results::replace_file(*options_.output,
                          fuzzer::suite_text(tally_.findings, plan_.level, heading));
  }

  [[nodiscard]] std::string summary(bool has_judged) const {
    const std::size_t found = tally_.findings.size();
    std::string text = fmt::format("{}{} in {} and {:.0f} s{}.\n", found > 0 ? "\n" : "",
                                   !has_judged                 ? "Nothing was judged"
                                   : found > 0                 ? counted(found, "disagreement")
                                   : tally_.unexamined.empty() ? "No disagreement"
                                                               : "No confirmed disagreement",
                                   counted(compared(), "program"), tally_.seconds,
                                   found > 0 && options_.output ? ", in " + *options_.output : "");
    const auto note = [&](std::uint64_t count, std::string_view what) {
      if (count > 0) text += fmt::format("- {} {}.\n", counted(count, "program"), what);
    };
    note(tally_.duplicates, "repeated what was known or already found");
    note(tally_.unsupported, "met a NotImplementedError, which counts as a missing feature");
    note(tally_.left_out,
         "could not be compared, for lack of time, stack or memory, or as invalid on the oracle");
    const auto note_numbers = [&](const auto& programs, std::string_view what) {
      std::vector<std::string> numbers;
      for (const std::uint64_t number : programs) numbers.push_back(std::to_string(number));
      note(numbers.size(), fmt::format("differed, but {} (number {}; --save keeps them)", what,
                                       strings::first_few(numbers)));
    };
    note_numbers(tally_.unconfirmed, "not again in new processes");
    note_numbers(tally_.unexamined, "the run ended first");
    if (tally_.ran_dry) text += "- No program is left that avoids what is missing or was found.\n";
    return text;
  }

  const FuzzOptions& options_;
  fuzzer::Plan plan_;
  fuzzer::Contestants contestants_;
  fuzzer::Tally tally_;
  StatusLine status_;
};

}  // namespace

void declare_fuzz(Subcommand& command) {
  const auto options = std::make_shared<FuzzOptions>();
  command.option("-e,--engine", "ENGINE", options->engines, "An engine to test; may be repeated");
  command.option("--oracle", "ENGINE", options->oracle, "The engine that is right");
  command.option("--seconds", "N", options->seconds,
                 "Stop after this long (default: 60, unless --count is given)");
  command.option("--count", "N", options->count, "Stop after this many programs");
  command.option("--stop-after", "N", options->stop_after, "Stop after this many disagreements");
  command.option("--seed", "N", options->seed, "Repeat the run that had this seed");
  command.option("-o,--output", "FOUND.yaml", options->output,
                 "Write the disagreements as a suite, with the oracle's answers");
  command.option("--known", "FILE", options->known,
                 "Avoid what this suite has, such as an earlier FOUND.yaml");
  command.flag("--hot", options->is_hot,
               "For JITs: loops that get hot, and then break an assumption");
  command.option("--topic", "NAME", options->topics,
                 "Only programs of this kind, such as flow, numbers or text");
  command.option("--without", "NAME", options->without,
                 "Leave out a feature or a built-in, such as match or str.title");
  command.option("--level", "LEVEL", options->level,
                 "language (default), or cpython to compare messages and other details too");
  command.flag("--strict", options->is_strict,
               "Count it as a disagreement if an engine lacks what the oracle has");
  command.option("--save", "FOLDER", options->save, "Keep every program, as NUMBER.py");
  command.option("-j,--jobs", "N", options->jobs,
                 "Programs at a time (default: one for each core)");
  command.flag("-v,--verbose", options->is_verbose, "Name every feature that is left out");
  options->limits.declare(command);
  command.examples(
      "Examples:\n"
      "  pyassay fuzz -e ./my-python --oracle python3 -o found.yaml\n"
      "  pyassay fuzz -e ./my-python --oracle python3 --known found.yaml -o more.yaml\n"
      "  pyassay fuzz -e 'PYTHON_JIT=1 python3.15' --oracle 'PYTHON_JIT=0 python3.15' --hot");
  command.on_run([options] {
    check_options(*options);
    return FuzzRun(*options).run();
  });
}

}  // namespace pyassay::command
