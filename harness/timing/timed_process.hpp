// One freshly started worker with statements loaded: calibrates, warms up and runs rounds.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include "timing/subject.hpp"

namespace pyassay::timing {

using Random = std::mt19937_64;
using Indexes = std::vector<std::size_t>;

// The engine reported that a code raised.
struct CodeFailed : std::runtime_error {
  explicit CodeFailed(const api::TimingFailure& failure)
      : std::runtime_error(failure.traceback), code(failure.code) {}
  std::size_t code;
};

// How long a batch of one code is.
struct Pace {
  std::uint64_t loops = 1;
  // The latest batch.
  api::BatchTime last;
  // The very first iteration did work that later ones do not, such as an import.
  bool starts_slowly = false;
  // The best time per iteration that a JIT has reached, in this process or an earlier one.
  double compiled_seconds = HUGE_VAL;
};

class TimedProcess {
 public:
  // Each code gets `copies` compiled loops, since where one lands in memory biases its time.
  TimedProcess(const Subject& subject, const std::vector<api::TimedCode>& codes, std::size_t copies,
               bool process_time, Random& random);

  [[nodiscard]] double clock_step() const { return clock_step_; }
  [[nodiscard]] double startup_seconds() const { return startup_seconds_; }
  [[nodiscard]] bool has_jit() const { return subject_.has_jit(); }
  [[nodiscard]] api::Engine& engine() { return *engine_; }

  // Finds the number of loops that fills a batch.
  void calibrate(std::size_t code);

  // Runs the codes until a JIT has stopped making them faster. False if the bound came first.
  bool warm_until_steady(const Indexes& codes, double budget_seconds);

  // Runs each copy of each code once, in rounds that hold one batch of each code in random order.
  // Returns the seconds per iteration of each round, for each of `codes`.
  std::vector<std::vector<double>> run_pass(const Indexes& codes, bool fresh_setup = false);

  api::CodeExplanation explain(std::size_t code);
  std::vector<api::ProbedValue> probe(const Indexes& codes);

  // One for each code.
  std::vector<Pace> paces;

 private:
  api::TimingReply ask(const api::TimingRequest& request);
  [[nodiscard]] std::uint64_t loops_to_fill(const Pace& pace) const;

  const Subject& subject_;
  Random& random_;
  std::size_t copies_;
  std::unique_ptr<api::Engine> engine_;
  double clock_step_ = 0;
  double startup_seconds_ = 0;
  double batch_seconds_ = 0;
};

}  // namespace pyassay::timing
