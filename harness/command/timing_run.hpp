// What `timeit`, `run` and `bench` share: their options, and showing and saving the results.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "command/status_line.hpp"
#include "reports/reports.hpp"
#include "timing/benchmark_runner.hpp"

namespace pyassay::command {

struct TimingOptions {
  std::vector<std::string> engines;
  std::vector<std::string> outputs;
  std::optional<double> budget_seconds;
  std::optional<double> timeout_seconds;
  std::optional<long> memory_megabytes;
  std::string unit;
  std::string collector = "on";
  std::string measure = "time";
  bool verbose = false;
  timing::Settings settings;

  void declare(Subcommand& command);
};

// The text, with a number if a variant is raced against itself.
std::string unused_variant_name(const suite::Benchmark& benchmark, const std::string& text);

class TimingRun {
 public:
  // Checks the options and the output files. Throws suite::InputError or results::FileError.
  explicit TimingRun(const TimingOptions& options);

  [[nodiscard]] const timing::Settings& settings() const { return settings_; }

  // The engines that the options name, or the default ones.
  const std::vector<workers::EngineSource>& engines();
  [[nodiscard]] workers::WorkerOptions limits() const;
  timing::BenchmarkRunner start_engines();
  void add_engine(results::Engine engine) { results_.engines.push_back(std::move(engine)); }

  // Before the engines start: a difference must stand out among this many questions.
  void expect_questions(std::size_t count) { settings_.questions = count; }
  void set_shard(std::optional<results::Shard> shard) { results_.shard = shard; }
  // Says how far a long run has come. It stays before whatever else is said of a wait.
  void show_stage(std::string stage);
  void end_stage();

  // Shows one benchmark's results at once, and keeps them for the files.
  void add(results::Results benchmark);

  // Writes the files, and returns the exit status.
  int finish();

 private:
  const TimingOptions& options_;
  timing::Settings settings_;
  reports::TerminalStyle style_;
  StatusLine status_;
  std::string stage_;
  std::vector<workers::EngineSource> engines_;
  results::Results results_;
  double started_at_;
};

}  // namespace pyassay::command
