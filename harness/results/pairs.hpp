// The two sides of one run: which timing or case answers to which, and what a gate makes of them.
#pragma once

#include <string>
#include <vector>

#include "results/difference.hpp"

namespace pyassay::results {

bool has_revisions(const Results& run);

// The timing that this one is held against; null if there is none.
const Timing* baseline_of(const Results& run, const Timing& timing);

// Whether the code failed at the later commit. Other faults, as of a build, say nothing of it.
bool has_failed(const Reading& reading);

// Where engines are revisions, each is held against its baseline. Otherwise engines are held
// against the first, or if there is only one, variants against the first.
Results judge_within(const Results& run, Gate gate);

// A run of revisions as readings: one for each timing and one for all the cases, on each engine.
std::vector<Reading> readings_of(const Results& run);

}  // namespace pyassay::results
