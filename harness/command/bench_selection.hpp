// From the paths and patterns of `bench` to the benchmarks that it times.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "adapters/figures.hpp"
#include "adapters/shared_folder.hpp"
#include "adapters/sources.hpp"
#include "command/timing_run.hpp"

namespace pyassay::command {

struct ChosenBenchmark {
  // In the results, and with its suite.
  std::string name;
  std::string full_name;
  std::vector<timing::Question> questions;
  // Absent for a benchmark that was written for another tool.
  std::optional<suite::Benchmark> entry{};
  // Present if it is not timed.
  std::optional<adapters::FigureKind> figure{};
};

std::size_t questions_in(std::span<const ChosenBenchmark> benchmarks);

suite::InputError nothing_selected(const std::vector<std::string>& patterns,
                                   const std::string& where);

class BenchSelection {
 public:
  // Reads the files, and runs nothing. `words` are the positional arguments.
  BenchSelection(std::vector<std::string> words, std::vector<std::string> patterns);

  [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }
  // The files and folders among those that hold the benchmarks.
  [[nodiscard]] std::vector<std::string> files() const;

  // Starts the run's engines only if other tools' benchmarks are to be found. Throws
  // suite::InputError if there is none, unless the run was interrupted.
  [[nodiscard]] std::vector<ChosenBenchmark> choose(TimingRun& run,
                                                    std::optional<double> timeout_seconds) const;

 private:
  [[nodiscard]] std::vector<ChosenBenchmark> discover(TimingRun& run,
                                                      std::optional<double> timeout_seconds) const;

  std::vector<std::string> paths_;
  std::vector<std::string> patterns_;
  std::vector<std::string> script_arguments_;
  std::vector<adapters::Source> sources_;
  std::optional<adapters::SharedFolder> shared_folder_;
  std::vector<suite::Suite> suites_;
};

}  // namespace pyassay::command
