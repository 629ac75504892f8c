// Joins the results of several runs, such as the shards of one suite.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::results {

struct Run {
  std::string origin{};  // The file it came from.
  Results results{};
};

struct Merged {
  Results results{};
  // Missing, doubled and mismatched shards. They are in the results' notes as well.
  std::vector<std::string> problems{};
};

// A doubled shard counts once. When a run that is no shard repeats an earlier run's case or timing,
// both are kept, and its engines are renamed "ENGINE (ORIGIN)".
Merged merge(std::vector<Run> runs);

}  // namespace pyassay::results
