// What `check` remembers of its last run in a folder, for --rerun.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "results/results.hpp"

namespace pyassay::conformance {

struct LastRun {
  std::vector<std::string> paths;
  std::vector<std::string> engines;
  std::string oracle;
  std::vector<std::string> expectation_paths;
  // Engine, suite and name.
  std::set<std::tuple<std::string, std::string, std::string>> failures;

  // Adds the failures of a run, and drops those that it saw pass.
  void take_in(const results::Results& results);
};

// Both use the user's cache folder, and the working directory as the key.
std::optional<LastRun> load_last_run();
// A cache that cannot be written is no reason to fail a run.
void save_last_run(const LastRun& run);

}  // namespace pyassay::conformance
