// The two sides of one run: which timing or case answers to which, and what a gate makes of them.
#pragma once

#include <string>
#include <vector>

#include "results/difference.hpp"

namespace pyassay::results {

bool has_revisions(const Results& run);

// Where engines are revisions, each is held against its baseline. Otherwise engines are held
// against the first, or if there is only one, variants against the first.
Results judge_within(const Results& run, Gate gate);

// A run of revisions as readings: one for each timing and one for all the cases, on each engine.
std::vector<Reading> readings_of(const Results& run);

}  // namespace pyassay::results
