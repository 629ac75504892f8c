// Finding out what the oracle and all the engines have, by trying it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "fuzzer/comparison.hpp"

namespace pyassay::fuzzer {

struct CommonGround {
  std::set<std::string> features;
  std::set<std::string> missing_features;
  // Built-in names and attributes that some have and others lack.
  std::set<std::string> missing_words;
  // A crash is a fault, though the feature is left out.
  struct Crash {
    std::size_t engine = 0;
    std::string feature;
    std::string source;
  };
  std::vector<Crash> crashes;
};

// With strict contestants, only the oracle is asked.
// Throws suite::InputError for an engine that cannot run even the simplest programs.
CommonGround find_common_ground(const Contestants& contestants, Comparison& comparison);

}  // namespace pyassay::fuzzer
