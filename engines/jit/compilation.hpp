// The compiler's stages, in order.
#pragma once

#include "jit/running/unit.hpp"
#include "jit/tiering/body.hpp"

namespace pyassay::jit {

// Gives an installed unit, or gives the entry up.
std::unique_ptr<Unit> compile(TieredBody& body, Entry& entry);

// In all, so far.
std::chrono::nanoseconds& compiling_time();

}  // namespace pyassay::jit
