// Measures a history: whatever its readings and its store still lack.
#pragma once

#include "results/results.hpp"
#include "search/inquiry.hpp"

namespace pyassay::search {

// `keep` is given the readings of each run as it ends. Returns the number of runs, also when it is
// interrupted.
std::size_t survey(results::History& history, results::Shard shard, const Examiner& examine,
                   const std::function<void(const Finding&)>& keep);

}  // namespace pyassay::search
