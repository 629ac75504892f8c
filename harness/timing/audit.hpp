// One long loop of each variant, which finds out how long a process must run to show its cost.
#pragma once

#include <vector>

#include "timing/warm_up.hpp"

namespace pyassay::timing {

struct Audit {
  Warmth warmth;
  // The batches after the warm-up; empty if the variant failed.
  Trace trace;
  // An old process differs from a young one in what an ordinary iteration costs.
  bool ages = false;
  // The process keeps needing more memory.
  bool accumulates = false;
  // Some of its cost comes too rarely for a short process, or it ages.
  bool needs_long_loop = false;

  [[nodiscard]] double length_per_loop() const;
  // The time from one burst to the next, and 0 if they do not matter.
  [[nodiscard]] double burst_gap() const;
};

// A process must hold about this many bursts for its mean to include their share.
inline constexpr double bursts_per_process = 10;

// Where things are among the codes of the group. The twin is the same code again.
struct Audited {
  std::size_t code = 0;
  std::size_t twin = 0;
};

// Each code has had its first run. Returns an audit for each.
std::vector<Audit> audit(ProcessGroup& group, const std::vector<Audited>& variants,
                         const Settings& settings);

}  // namespace pyassay::timing
