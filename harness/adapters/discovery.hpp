// Asks each engine which benchmarks the sources hold.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "adapters/figures.hpp"
#include "adapters/sources.hpp"
#include "timing/question.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::adapters {

// One workload, as the engines found it. python/discovering.py describes the fields.
struct Found {
  std::string suite;
  std::string benchmark;
  std::string group;
  std::vector<results::Parameter> params;
  suite::Variant variant;
  std::optional<double> timeout_seconds;
  // Present if it is not timed.
  std::optional<FigureKind> figure;
  bool averages = false;
  // The engines that cannot run it. Their `variant` is not yet set.
  std::vector<timing::Absence> absences;
};

struct DiscoveryOptions {
  // For the scripts.
  std::vector<std::string> arguments;
  // Its timeout is for one source on one engine.
  workers::WorkerOptions limits;
  // Is told how many sources are done, by one thread at a time.
  std::function<void(std::size_t)> show_progress;
  // The path of a SharedFolder that outlives the benchmarks.
  std::string shared_folder{};
};

// All that any engine finds, in the sources' order. A source that loads on no engine is one
// workload that is absent everywhere.
std::vector<Found> discover(const std::vector<Source>& sources,
                            const std::vector<workers::EngineSource>& engines,
                            const DiscoveryOptions& options);

}  // namespace pyassay::adapters
