// What sys.set_asyncgen_hooks() and sys.set_coroutine_origin_tracking_depth() set.
#pragma once

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

struct CoroutineSettings {
  // Callables, or empty.
  Value first_iteration_hook;
  Value finalizer_hook;
  int origin_tracking_depth = 0;
};
CoroutineSettings& coroutine_settings();

}  // namespace pyassay::runtime
