// Engine::time for the built-in engines: they run the same driver as every other Python.
#pragma once

#include "api/timing.hpp"

namespace pyassay::embedded {

// Needs a started interpreter. Throws api::EngineError if the driver itself fails.
api::TimingReply serve_timing(const api::TimingRequest& request);

}  // namespace pyassay::embedded
