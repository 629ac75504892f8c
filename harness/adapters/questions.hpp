// From the workloads that were found to questions for the sampler.
#pragma once

#include <string>
#include <vector>

#include "adapters/discovery.hpp"

namespace pyassay::adapters {

// What is timed and shown together: a question for each combination of parameters.
struct Benchmark {
  std::string suite;
  std::string name;
  std::vector<timing::Question> questions;
  std::optional<FigureKind> figure{};
};

// Workloads of one benchmark or group with equal parameters are the variants of one question. Only
// those that -k's patterns select are kept, so a benchmark may be left with no question.
std::vector<Benchmark> benchmarks_of(std::vector<Found> workloads,
                                     const std::vector<std::string>& patterns);

}  // namespace pyassay::adapters
