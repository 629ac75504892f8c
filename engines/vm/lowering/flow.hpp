// Checks bytecode, which may come from anywhere, and finds its blocks and stack depths.
#pragma once

#include <vector>

#include "compiler/bytecode_reader.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::vm {

struct FlowInstruction : compiler::DecodedInstruction {
  // The stack's depth before it; -1 if it cannot be reached.
  int depth = -1;
  // The index of the instruction that it may jump to.
  int target = -1;
  // An index into Flow::handlers.
  int handler = -1;
  // How many stack entries it reads.
  int inputs = 0;
  // The change in depth when it goes on to the next instruction.
  int effect = 0;
  // How many instructions lead to it.
  int arrivals = 0;
  // A jump or an exception may arrive here.
  bool starts_block = false;
  // It is a handler, a loop's head or a loop's exit.
  bool needs_real_stack = false;
};

struct FlowHandler {
  int target;
  int depth;
  bool wants_position;
};

struct Flow {
  std::vector<FlowInstruction> instructions;
  std::vector<FlowHandler> handlers;
  // Whether a LOAD_FAST had to be given a check.
  bool was_amended = false;
};

// Raises SystemError for code that could not be run within its frame.
runtime::Result<Flow> analyze_flow(runtime::Thread& thread, const runtime::Code& code);

}  // namespace pyassay::vm
