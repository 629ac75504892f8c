// The one thing that a search of commits asks of the command that it repeats.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace pyassay::search {

// A rough run is checked by a later one. Other runs lean on a thorough one.
enum class Care { Rough, Usual, Thorough };

// Run these two commits side by side.
struct Inquiry {
  results::Commit before{};
  results::Commit after{};
  // Only these need to be timed; empty for all.
  std::vector<results::Track> tracks{};
  // Only the files of these cases need to be run; empty for all.
  std::vector<results::Case> cases{};
  // Time until it is clear whether the ratio is this far above 1; or with `both_ways`, from 1.
  double threshold = 0;
  bool both_ways = false;
  Care care = Care::Usual;
  bool explain = false;
  // For the status line.
  std::string stage{};
};

struct Finding {
  results::Results results{};
  // A commit that could not be run gives one reading, which has no benchmark.
  std::vector<results::Reading> readings{};
  // What the benchmarks took from the working tree, from the root of the repository.
  std::set<std::string> shared_files{};
  // Says in full why a commit could not be run.
  std::string trouble{};
};

// Throws Interrupted.
using Examiner = std::function<Finding(const Inquiry&)>;

struct Interrupted {};

}  // namespace pyassay::search
