// What to time and how: a benchmark with a value for each of its parameters.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/results.hpp"
#include "suite/suite.hpp"
#include "timing/statistics.hpp"

namespace pyassay::timing {

// A variant that one engine is known not to run.
struct Absence {
  std::string engine;
  std::size_t variant = 0;
  std::string reason;
  // Otherwise the reason is an error.
  bool is_skip = true;
};

struct Question {
  std::string benchmark;
  std::vector<results::Parameter> params;
  std::string setup;
  std::string prepare;
  // The first is the baseline.
  std::vector<suite::Variant> variants;
  std::string cleanup{};
  std::vector<Absence> absences{};
  // An iteration's time may be the mean of many operations, and so finer than the clock.
  bool averages = false;
  // In place of the run's limit on one answer.
  std::optional<double> timeout_seconds{};

  [[nodiscard]] const std::string& setup_of(std::size_t variant) const {
    return variants[variant].setup ? *variants[variant].setup : setup;
  }
};

// The ratio that a gate's comparisons must be clearly on one side of, before the rounds end.
struct Boundary {
  // As a fraction above 1, for the candidate's timing, which has no figures yet.
  std::function<double(const results::Timing&)> threshold{};
  // Otherwise the variants are gated.
  bool is_between_engines = false;
  // The same fraction faster is a boundary too.
  bool both_ways = false;
  std::size_t fewest_rounds = 5;
  double error_rate = sequential_error_rate;
  // An engine gives up after this many budgets.
  double most_budgets = 15;
};

struct Settings {
  // Wall time for one question of even work on one engine.
  double budget_seconds = 1;
  // timeit's -n: each run of the setup is followed by exactly this many iterations.
  std::optional<long> loops{};
  // timeit's -r: exactly this many processes.
  std::optional<long> repeats{};
  // timeit's -t: each process times the statement for at least this long.
  double target_seconds = 0;
  // Each process warms up for at least this long.
  double warmup_seconds = 0;
  // The rounds end once the verdicts are decided, and go on while one nearly is.
  bool stops_when_decided = false;
  // Then only a gate's verdicts count.
  std::optional<Boundary> boundary{};
  // If set, the questions that it refuses are left out.
  std::function<bool(const Question&)> is_wanted{};
  // How many questions the run has, so that a difference must stand out among that many.
  std::size_t questions = 1;
  bool collector = true;
  bool process_time = false;
  bool explain = false;
  // The most that is spent on profiling one side.
  double profile_budgets = 3;
  // Also measure memory, in processes of its own.
  bool memory = false;
  // A long loop ends when its process has grown by this much.
  std::int64_t growth_limit_bytes = std::int64_t{400} << 20;
  // Is told what a long wait is for, as it goes on.
  std::function<void(const std::string&)> show_progress{};
};

// One question for each combination of values; the last parameter varies fastest.
std::vector<Question> questions_of(const suite::Benchmark& benchmark);

// Adds "NAME=V1,V2" to the benchmark. Code that has no ${NAME} gets NAME as a variable of its
// setup. Throws suite::InputError.
void add_parameter(suite::Benchmark& benchmark, std::string_view argument);

}  // namespace pyassay::timing
