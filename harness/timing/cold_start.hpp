// The first execution of a statement in a fresh interpreter, after its setup.
#pragma once

#include <memory>

#include "timing/one_shot.hpp"

namespace pyassay::timing {

std::unique_ptr<OneShot> make_cold_start(const workers::EngineSource& engine,
                                         const workers::WorkerOptions& options);

}  // namespace pyassay::timing
