// What a gate makes of results. It passes only on evidence.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

enum class GateOutcome { Passed, Failed, NotJudged, Undecided };

// Why a run that shows no failure is still no pass, as sentences about `origin`: it is partial,
// filtered or empty, or all its cases or all its timings were skipped.
std::vector<std::string> gaps_in(const Results& results, const std::string& origin);

// A regression outweighs a gap, and a gap outweighs a change that is undecided.
GateOutcome outcome_of(const Difference& difference);

}  // namespace pyassay::results
