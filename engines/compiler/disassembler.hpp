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

struct ListedInstruction {
  int line = -1;
  std::string_view name;
  std::string argument;
  // What the engine has turned it into so far; empty when nothing.
  std::string_view specialized;
};

// The instructions of this code object alone.
runtime::Result<std::vector<ListedInstruction>> list_instructions(runtime::Thread& thread,
                                                                  runtime::Code& code);

}  // namespace pyassay::compiler
