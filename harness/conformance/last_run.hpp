// What --rerun takes from earlier runs of `check`.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace pyassay::conformance {

// Engine, suite and name.
using CaseKey = std::tuple<std::string, std::string, std::string>;

struct LastRun {
  std::vector<std::string> paths;
  std::vector<std::string> engines;
  std::string oracle;
  std::vector<std::string> expectation_paths;
  bool in_place = false;
  // Also the cases that a run did not finish. The name of a .py file stands for all its tests.
  std::set<CaseKey> failures{};
};

}  // namespace pyassay::conformance
