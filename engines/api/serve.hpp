// Makes any C++ engine a worker.
#pragma once

#include "api/engine.hpp"

namespace pyassay::api {

// Answers the protocol on the standard streams until the input ends; returns the exit status.
//
// Engine::run is called in a forked child whose working directory, files and standard streams are
// ready, so it may leave the interpreter in any state. It must flush what the program printed.
int serve(Engine& engine);

}  // namespace pyassay::api
