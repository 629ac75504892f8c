// Profiles in the formats of flame-graph tools. Both throw results::FileError if there are none.
#pragma once

#include <string>

#include "results/results.hpp"

namespace pyassay::reports {

std::string to_speedscope(const results::Results& results);

// A line for each stack: its functions between semicolons, and its picoseconds in one iteration.
std::string to_folded_stacks(const results::Results& results);

}  // namespace pyassay::reports
