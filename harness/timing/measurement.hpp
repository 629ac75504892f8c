// What was observed of one question on one engine, before any judgement.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/timing.hpp"
#include "timing/statistics.hpp"

namespace pyassay::timing {

struct VariantMeasurement {
  // Aligned, process by process and round by round, with those of the other variants.
  Samples samples;
  // In each batch.
  std::uint64_t loops = 1;
  // The traceback, or how the engine died. Then there are no samples.
  std::string error;
  api::ProbedValue value;
  bool folded = false;
  // Writing the statement many times over in the loop hardly made the loop slower.
  bool removed = false;
  api::CodeExplanation explanation;

  [[nodiscard]] bool is_measured() const { return error.empty() && !samples.empty(); }
};

struct Measurement {
  std::string engine;
  std::vector<VariantMeasurement> variants;
  // Seconds per iteration of a loop with nothing in it; empty when every variant dwarfs that.
  std::vector<double> empty_loop;
  double clock_step = 0;
  // Processes in which a JIT was still at work when the warm-up ended.
  std::size_t unsteady_processes = 0;
  std::vector<std::string> notes;
};

}  // namespace pyassay::timing
