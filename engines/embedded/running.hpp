// Engine::run over the runtime.
#pragma once

#include "api/engine.hpp"
#include "runtime/core/thread.hpp"

namespace pyassay::embedded {

// Sets up, once and invisibly, what the runtime would otherwise set up in every forked child.
void warm_up(runtime::Thread& thread);

// Uses the interpreter up: it is called once, in a process of its own.
api::RunResult run_program(runtime::Thread& thread, const api::RunRequest& request);

// Takes the pending exception.
api::Exception take_exception(runtime::Thread& thread);

}  // namespace pyassay::embedded
