// Lists bytecode as Python 3.12's `dis` module does, without needing that module.
#pragma once

#include <string>
#include <vector>

#include "runtime/objects/code.hpp"

namespace pyassay::compiler {

// What dis.dis(code) prints, nested code objects included. With `adaptive`, instructions appear as
// the engine has specialised them.
runtime::Result<std::string> disassemble(runtime::Thread& thread, runtime::Code& code,
                                         bool adaptive = false);

// Of the instructions of this code object alone.
runtime::Result<std::vector<std::string_view>> instruction_names(runtime::Thread& thread,
                                                                 runtime::Code& code);

}  // namespace pyassay::compiler
