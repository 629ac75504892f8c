// What was observed of one question on one engine, before any judgement.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/timing.hpp"
#include "timing/statistics.hpp"
#include "timing/trace.hpp"

namespace pyassay::timing {

struct VariantMeasurement {
  // A process for each of the measurement's rounds.
  Samples samples;
  // The iterations timed in each of them.
  std::vector<double> lengths;
  // Timed in an average process, and in each of its batches.
  std::uint64_t loops = 1;
  std::uint64_t batch_loops = 1;
  // The traceback, or how the process died. Then there are no samples.
  std::string error;
  // The error is only the reason for skipping it.
  bool is_skipped = false;

  // Of every process; and the run after it, in the first process.
  Trace first_runs;
  std::optional<Batch> second_run;
  // The first run is among the timed iterations.
  bool times_first_run = false;
  // What the first run did, in the first few rounds.
  std::vector<api::ProbedValue> probes;

  Bursts bursts;
  // Of the timed batches, the seconds of those in which the process waited.
  double wall_seconds = 0;
  std::optional<double> collector_share;
  bool ages = false;
  bool depends_on_length = false;
  // The limit on the warm-up, if a JIT was still at work then.
  std::optional<double> unsettled_after;
  bool folded = false;
  // Writing the statement many times over in the loop hardly made the loop slower.
  bool removed = false;
  api::CodeExplanation explanation;

  [[nodiscard]] bool is_measured() const { return error.empty() && !samples.empty(); }
  [[nodiscard]] const api::ProbedValue& probe() const {
    static const api::ProbedValue nothing;
    return probes.empty() ? nothing : probes.front();
  }
};

struct Measurement {
  std::string engine;
  // The engine that it is compared with, where engines are revisions.
  std::string baseline;
  // It interprets slowly, and then compiles.
  bool starts_cold = false;
  std::vector<VariantMeasurement> variants;
  // The number of each round that it took part in. Processes of one round ran by turns.
  Rounds rounds;
  // Seconds per iteration of a loop with nothing in it; absent when every variant dwarfs that.
  std::optional<double> empty_loop;
  // Of an interval. It is lower when the rounds end as soon as the verdicts are clear.
  double error_rate = usual_error_rate;
  double clock_step = 0;
  std::vector<std::string> notes;
};

// One variant on one engine, among all the measurements of a question.
struct Side {
  const std::vector<Measurement>& all;
  std::size_t engine = 0;
  std::size_t variant = 0;

  [[nodiscard]] const Measurement& measurement() const { return all[engine]; }
  [[nodiscard]] const VariantMeasurement& measured() const { return all[engine].variants[variant]; }
};

// Two measured variants that are compared, each given by its engine's measurement and its index.
struct Rivals {
  const Measurement& baseline_engine;
  std::size_t baseline;
  const Measurement& candidate_engine;
  std::size_t candidate;
};

// On each engine, every variant against the first; then every engine against the first that
// measured the variant. If any engine names its baseline, only such pairs of engines are compared.
std::vector<Rivals> rivals_in(const std::vector<const Measurement*>& measurements);

}  // namespace pyassay::timing
