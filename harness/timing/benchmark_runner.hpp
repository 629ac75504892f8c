// Times whole benchmarks on real engines.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "timing/question.hpp"
#include "timing/sampler.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::timing {

// From a clock that never steps back.
double wall_seconds();

class BenchmarkRunner {
 public:
  BenchmarkRunner(std::vector<workers::EngineSource> engines, const workers::WorkerOptions& options,
                  const Settings& settings);

  // The benchmark's timings, comparisons, sweeps and explanations, as far as it got if interrupted.
  results::Results run(const suite::Benchmark& benchmark);
  // The same for questions that are already made.
  results::Results run(const std::vector<Question>& questions);

 private:
  // An engine once more, with one of its optimisations off.
  struct Switched {
    std::string setting;
    Subject subject;
  };

  [[nodiscard]] Subject subject_of(const workers::EngineSource& engine,
                                   std::optional<double> timeout_seconds = {}) const;
  const std::vector<Switched>& switched_versions(const Subject& subject);
  [[nodiscard]] std::int64_t growth_limit(std::size_t engines, std::size_t variants) const;
  void answer(const Question& question, const std::vector<Subject>& subjects,
              results::Results& results);

  std::vector<workers::EngineSource> engines_;
  workers::WorkerOptions options_;
  Settings settings_;
  Random random_;
  std::map<std::string, std::vector<Switched>> switched_;
};

}  // namespace pyassay::timing
