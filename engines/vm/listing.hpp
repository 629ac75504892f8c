// What `pyassay show registers` prints.
#pragma once

#include <string>

#include "runtime/core/thread.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::vm {

// The IR of the code and of all code nested in it. Beside each instruction stand the operation that
// the interpreter starts with for it, and its effects.
runtime::Result<std::string> list_registers(runtime::Thread& thread, runtime::Code& code);

}  // namespace pyassay::vm
