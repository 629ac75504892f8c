// The built-in engines as workers of the harness: one Engine over the runtime, for any executor.
#pragma once

#include <memory>
#include <string>

#include "runtime/execution/executor.hpp"

namespace pyassay::embedded {

// Gives the text of `show registers`; null for an engine that has no registers.
using RegisterLister = runtime::Result<std::string> (*)(runtime::Thread&, runtime::Code&);

// Whether the command line is `PROGRAM --worker [SWITCH=VALUE]...`.
bool is_worker_command(int argument_count, char** arguments);

// Starts the interpreter, serves the protocol on the standard streams and ends the process.
[[noreturn]] void serve_worker(int argument_count, char** arguments,
                               std::unique_ptr<runtime::Executor> executor,
                               RegisterLister list_registers = nullptr);

}  // namespace pyassay::embedded
