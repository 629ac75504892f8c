// Quiet work, during which no Python code runs. Compiled code keeps all its assumptions across it.
#pragma once

#include <functional>

#include "runtime/core/interpreter.hpp"

namespace pyassay::runtime {

// While there is one, the thread attends to nothing, and an object whose death could run code is
// kept for finish_deferred().
class Quiet {
 public:
  PYASSAY_INLINE Quiet() { current_thread().is_quiet = true; }
  PYASSAY_INLINE ~Quiet() { current_thread().is_quiet = false; }
  Quiet(const Quiet&) = delete;
  Quiet& operator=(const Quiet&) = delete;
};

void defer(std::function<void()> work);
// Does what has been deferred, in order.
void finish_deferred();

}  // namespace pyassay::runtime
