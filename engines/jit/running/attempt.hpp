// Doing work of the runtime's for a helper that must run no Python code.
#pragma once

#include "jit/settings.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {

// If it fails, the interpreter does it again, and raises the exception in its proper place.
template <class Work>
PYASSAY_INLINE Result<Value> attempt(Work work) {
  const Quiet quiet;
  const Result<Value> result = work(current_thread());
  if (result.failed()) [[unlikely]]
    current_thread().take_exception();
  return result;
}

}  // namespace pyassay::jit
