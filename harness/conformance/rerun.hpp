// --rerun of failures that are not tests, such as a tearDownClass or a crash at shutdown.
#pragma once

#include <vector>

#include "conformance/checker.hpp"

namespace pyassay::conformance {

// Call it after the plan's failures have run again. Such a failure cannot be selected by name, so
// wherever one has no result, this widens the plan to its whole file and runs that. It adds the
// new results to `results`; a failure is never replaced by a pass.
void rerun_whole_files(CheckPlan& plan, const Checker& checker,
                       const std::vector<workers::EngineSource>& engines,
                       std::vector<results::Case>& results);

}  // namespace pyassay::conformance
