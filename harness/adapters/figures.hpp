// Benchmarks that give a figure of their own in place of a time.
#pragma once

#include <string>
#include <vector>

#include "timing/question.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::adapters {

struct FigureKind {
  // The "peak" resident size of the process, the "size" of an object, or any other "value".
  std::string name;
  // Of a value.
  std::string unit;
};

// Each figure is the mean of several fresh processes, and none has a time.
results::Results read_figures(const FigureKind& kind,
                              const std::vector<timing::Question>& questions,
                              const std::vector<workers::EngineSource>& engines,
                              workers::WorkerOptions limits);

}  // namespace pyassay::adapters
