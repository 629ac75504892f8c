// An engine as the timing code sees it: a way to start fresh processes, and what it can do.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "api/engine.hpp"

namespace pyassay::timing {

// What chance decides in a process. Rivals get the same, so that it favours none of them.
struct Seeds {
  // For the code's random input.
  std::uint32_t input = 0;
  // For the hashes of strings. Which names collide can change a time by a third. Not 0, which
  // would switch their randomisation off.
  std::uint32_t hashes = 1;
};

struct Subject {
  std::string name;
  api::Description description;
  std::function<std::unique_ptr<api::Engine>(std::uint32_t hash_seed)> start;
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
