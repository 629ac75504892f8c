// What `timeit`, `run` and `bench` share: their options, and showing and saving the results.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "command/searches.hpp"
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
  RevisionOptions revisions;

  void declare(Subcommand& command);
};

// The text, with a number if a variant is raced against itself.
std::string unused_variant_name(const suite::Benchmark& benchmark, const std::string& text);

class TimingRun {
 public:
  // Checks the options and the output files. With an inquiry it is one step of a search, and prints
  // nothing. Throws suite::InputError or results::FileError.
  TimingRun(const TimingOptions& options, Sides& sides, const search::Inquiry* inquiry = nullptr);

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

  // For a run that has no other benchmark.
  void time(const suite::Benchmark& benchmark);
  // Shows one benchmark's results at once, and keeps them for the files.
  void add(results::Results benchmark);

  // Writes the files, and returns the exit status.
  int finish();
  // For a search, in place of that.
  results::Results take_results() { return std::move(results_); }

 private:
  void aim_at(const search::Inquiry& inquiry);
  // Prints the verdict, keeps it for the files, and returns the exit status.
  int judge();

  const TimingOptions& options_;
  Sides& sides_;
  const search::Inquiry* inquiry_;
  // Absent if the run is no gate.
  std::optional<results::Gate> gate_;
  timing::Settings settings_;
  reports::TerminalStyle style_;
  StatusLine& status_;
  std::string stage_;
  std::vector<workers::EngineSource> engines_;
  results::Results results_;
  double started_at_;
};

// Does the job once, or as often as a search asks, and returns the exit status. Every revision
// takes the `benchmark_files` from the working tree.
int run_timing(const TimingOptions& options, std::vector<std::string> benchmark_files,
               const std::function<void(TimingRun&)>& job);

}  // namespace pyassay::command
