// An engine as the timing code sees it: a way to start fresh processes, and what it can do.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "api/engine.hpp"

namespace pyassay::timing {

struct Subject {
  std::string name;
  api::Description description;
  std::function<std::unique_ptr<api::Engine>()> start;
  // Wall time in seconds. Tests give a simulated engine a simulated clock.
  std::function<double()> now;
  // The user has asked the run to stop.
  std::function<bool()> is_interrupted;
  // False if every iteration is a process of its own.
  bool has_loops = true;
  // The subject that this one is compared with, if it is not the first.
  std::string baseline{};

  [[nodiscard]] bool has_jit() const { return description.can(api::ability::jit); }
};

}  // namespace pyassay::timing
