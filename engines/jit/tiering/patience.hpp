// How long to wait before compiling.
//
// A unit repays its making after some tens of thousands of runs. A small program can afford to be
// wrong about that, and one with hundreds of warm functions cannot. So the wait grows with the code
// that has been made, and does not depend on the clock.
#pragma once

#include "jit/settings.hpp"

namespace pyassay::jit {

// All that has been emitted, with what has since been discarded.
inline int64_t& emitted_bytes() {
  return interpreter.state.once([] { return int64_t{0}; });
}

// In calls and turns of loops.
inline int32_t current_threshold() {
  constexpr int64_t bytes_per_step = 2 << 10, most_steps = 120;
  if (settings().has_fixed_threshold) return settings().threshold;
  return settings().threshold *
         static_cast<int32_t>(std::clamp<int64_t>(emitted_bytes() / bytes_per_step, 1, most_steps));
}

// How many exits at one guard a unit takes before it is compiled again.
inline int32_t tolerated_exits(size_t unit_bytes, int compilations) {
  // Each compilation waits longer, so that code with many rare paths has few.
  const int32_t least = std::min(settings().window(), 8) << std::min(compilations, 9);
  // An exit costs about what it does to make a few bytes of code.
  return settings().has_fixed_threshold
             ? least
             : std::max(least, static_cast<int32_t>(std::min<size_t>(unit_bytes / 16, UINT16_MAX)));
}

}  // namespace pyassay::jit
