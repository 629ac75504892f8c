// Which profiles a report shows together.
#pragma once

#include <string>
#include <vector>

#include "results/gap.hpp"

namespace pyassay::reports {

// Two timings that differ and the gap between them, or one timing that differs from none.
struct ProfileView {
  const results::Timing* slower = nullptr;
  // Null for one timing alone.
  const results::Timing* faster = nullptr;
  // What tells each side from the other.
  std::string slower_name{};
  std::string faster_name{};
  // What tells the view from the others of its benchmark, such as "b against a on vm [n=10]".
  std::string title{};
  results::Gap gap{};
};

// Of one benchmark, or of all if that is empty. They point into the results.
std::vector<ProfileView> profile_views(const results::Results& results,
                                       const std::string& benchmark = {});

// "power [n=10]: pow(3, n) on vm"
std::string profile_title(const results::Timing& timing);

}  // namespace pyassay::reports
