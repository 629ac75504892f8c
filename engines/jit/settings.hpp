// The switches of the jit engine.
#pragma once

#include <algorithm>
#include <optional>

#include "runtime/core/interpreter.hpp"
#include "runtime/execution/executor.hpp"

namespace pyassay::jit {

using namespace runtime;

struct Settings {
  static constexpr int never = INT32_MAX;

  bool inlines = true;
  bool unboxes = true;
  bool removes_objects = true;
  bool hoists = true;
  // How many calls and turns of its loops a function runs for before it is compiled.
  int threshold = 1200;
  // Whether that stays as it is, or else rises: see tiering/patience.hpp.
  bool has_fixed_threshold = false;
  // Unless it is 0, the seed by which compiled code is left at random guards.
  uint64_t stress = 0;
  // Whether the graph is checked after each pass.
  bool verifies = false;
  bool writes_perf_map = false;

  // The last part of the threshold, during which the interpreter gathers feedback.
  int window() const { return std::min(threshold, 200); }
  // From 0 up to, but not including, `limit`. It moves `stress` on.
  uint32_t random_below(uint32_t limit) {
    stress = (stress * 6364136223846793005U + 1442695040888963407U) | 1;
    return (stress >> 33) % limit;
  }
};

inline Settings& settings() { return interpreter.state.of<Settings>(); }

}  // namespace pyassay::jit
