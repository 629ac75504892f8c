// Repeats the native benchmarks in fresh processes, and regroups their entries into questions.
#include "timing/native.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "external/process.hpp"
#include "strings/strings.hpp"
#include "timing/summary.hpp"
#include "timing/sweep.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"

namespace pyassay::timing {

namespace {

constexpr double processes_per_second = 8;
// Many short ones, so that most escape every interruption.
constexpr int repetitions = 21;
constexpr double timeout_seconds = 600;

struct EntryName {
  std::string benchmark;
  std::string variant;
  std::vector<results::Parameter> params;
};

EntryName parse_entry(std::string_view entry) {
  const auto parts = strings::split(entry, '/');
  EntryName name{std::string(parts.front()), std::string(parts[parts.size() > 1 ? 1 : 0]), {}};
  for (std::size_t at = 2; at < parts.size(); ++at) {
    const auto pair = strings::split(parts[at], ':');
    name.params.push_back({std::string(pair.front()), std::string(pair.back())});
  }
  return name;
}

}  // namespace

NativeRunner::NativeRunner(std::string program, NativeReader reader, const Settings& settings)
    : program_(std::move(program)), reader_(std::move(reader)), settings_(settings) {
  const std::string listing = output_of({"--benchmark_list_tests=true"});
  for (const std::string_view line : strings::split_lines(listing)) entries_.emplace_back(line);
}

std::string NativeRunner::output_of(const std::vector<std::string>& arguments) const {
  external::Launch launch;
  launch.command = {program_};
  launch.keeper = workers::sibling_program("pyassay-keeper");
  launch.interruption_descriptor = workers::interruption_descriptor();
  external::Process process(launch, arguments);
  process.end_input();
  const external::Deadline deadline = external::deadline_in(timeout_seconds);
  std::string output;
  while (process.advance(deadline, output) == external::Process::Progress::Going) {
  }
  if (const external::Exit exit = process.stop(); exit.signalled || exit.number != 0) {
    throw api::EngineError(fmt::format("{} failed: {}", program_, process.take_error_output()));
  }
  return output;
}

std::vector<std::string> NativeRunner::benchmarks() const {
  std::vector<std::string> names;
  for (const std::string& entry : entries_) {
    std::string name = parse_entry(entry).benchmark;
    if (std::count(names.begin(), names.end(), name) == 0) names.push_back(std::move(name));
  }
  return names;
}

results::Results NativeRunner::run(const std::string& benchmark) const {
  std::vector<Question> questions;
  std::vector<std::vector<std::string>> entries_of_question;
  for (const std::string& entry : entries_) {
    const EntryName name = parse_entry(entry);
    if (name.benchmark != benchmark) continue;
    auto question = std::find_if(questions.begin(), questions.end(),
                                 [&](const Question& each) { return each.params == name.params; });
    if (question == questions.end()) {
      question = questions.insert(question, {benchmark, name.params, "", "", {}});
      entries_of_question.emplace_back();
    }
    question->variants.push_back({name.variant, ""});
    entries_of_question[static_cast<std::size_t>(question - questions.begin())].push_back(entry);
  }

  const double processes =
      std::max(4.0, std::round(processes_per_second * std::sqrt(settings_.budget_seconds)));
  // Google Benchmark overshoots its minimum, and calibrates on top of it.
  const double batch_seconds = settings_.budget_seconds / (processes * repetitions * 4);
  std::map<std::string, VariantMeasurement> measured;
  for (int process = 0; process < processes; ++process) {
    const std::string output =
        output_of({"--benchmark_filter=^" + benchmark + "/", "--benchmark_format=json",
                   "--benchmark_enable_random_interleaving=true",
                   fmt::format("--benchmark_repetitions={}", repetitions),
                   fmt::format("--benchmark_min_time={:.6f}", batch_seconds)});
    for (const results::Timing& timing : reader_(output).timings) {
      VariantMeasurement& variant = measured[timing.benchmark];
      variant.error = timing.error;
      variant.batch_loops = static_cast<std::uint64_t>(timing.loops);
      variant.loops = variant.batch_loops * repetitions;
      if (!timing.samples.empty()) variant.samples.push_back(timing.samples.front());
    }
  }

  results::Results results;
  for (std::size_t at = 0; at < questions.size(); ++at) {
    Measurement measurement;
    measurement.engine = native_engine;
    measurement.rounds.resize(static_cast<std::size_t>(processes));
    std::iota(measurement.rounds.begin(), measurement.rounds.end(), 0);
    for (const std::string& entry : entries_of_question[at]) {
      measurement.variants.push_back(measured[entry]);
    }
    summarize(questions[at], settings_, {measurement}, results);
  }
  results.sweeps = sweeps_of(results);
  return results;
}

}  // namespace pyassay::timing
