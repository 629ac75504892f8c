// What differs when a question is about a first run or a whole program, and not about a loop.
#pragma once

#include <vector>

#include "timing/question.hpp"
#include "timing/sampler.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::timing {

// Throws suite::InputError for an option that means nothing for this benchmark.
void check_settings_apply(const suite::Benchmark& benchmark, const Settings& settings);

// Samples a question of a benchmark whose span is no loop, and appends its timings and comparisons.
void answer_in_fresh_processes(const suite::Benchmark& benchmark, const Question& question,
                               const std::vector<workers::EngineSource>& engines,
                               const workers::WorkerOptions& options, const Settings& settings,
                               Random& random, results::Results& results);

}  // namespace pyassay::timing
