// Control experiments that show whether an engine really does a statement's work. Comparing with
// `pass` cannot: a JIT may leave a loop of removed work several times slower than an empty one.
#pragma once

#include <array>
#include <optional>

#include "timing/process_group.hpp"

namespace pyassay::timing {

inline constexpr std::size_t controls = 3;

// The codes to load, beside a statement, for `is_work_removed`.
std::array<api::TimedCode, controls> controls_for(const api::TimedCode& code);

// The seconds per iteration in the least disturbed of a code's latest batches.
double latest_rate(const ProcessGroup& group, std::size_t code);
// The same after warming the code up; absent if it fails.
std::optional<double> warm_rate(ProcessGroup& group, std::size_t code, const Settings& settings);

struct Suspect {
  // Seconds per iteration.
  double statement = 0;
  double empty_loop = 0;
  // Among the codes of the group.
  std::size_t first_control = 0;
};

bool is_work_removed(ProcessGroup& group, const Suspect& suspect, const Settings& settings);

}  // namespace pyassay::timing
