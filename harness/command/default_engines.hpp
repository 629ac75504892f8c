// The engines that are timed when the user names none.
#pragma once

#include <vector>

#include "results/results.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::command {

// The Python of the user's virtual or conda environment alone, if there is one. Otherwise python3,
// as the baseline, and then the built-in engines.
std::vector<workers::EngineSource> default_engines();

// Takes out of one benchmark's results the timings that failed on an import which another engine
// got past, and says so in a note. An import that fails everywhere stays, as the user's error.
void leave_out_failed_imports(results::Results& benchmark);

}  // namespace pyassay::command
