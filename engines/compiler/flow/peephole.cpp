// Rewrites short runs of instructions. Whatever is removed leaves a NOP with its location.
#include <algorithm>

#include "compiler/constant_pool.hpp"
#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

bool branches_on_truth(const Instruction& instruction) {
  return instruction.is(Opcode::PopJumpIfTrue) || instruction.is(Opcode::PopJumpIfFalse);
}

bool copies_top(const Instruction& instruction) {
  return instruction.is(Opcode::Copy) && instruction.operand == 1;
}

// `code` starts with an instruction that pushes the constant.
void simplify_use_of_constant(std::span<Instruction> code, int constant,
                              const ConstantPool& constants) {
  if (code.size() < 2) return;
  Instruction& use = code[1];
  if (branches_on_truth(use)) {
    code[0].erase();
    if (constants.is_true(constant) == use.is(Opcode::PopJumpIfTrue)) {
      use.opcode = Opcode::Jump;
    } else {
      use.erase();
    }
  } else if (use.is(Opcode::ReturnValue)) {
    code[0].erase();
    use.replace(Opcode::ReturnConst, constant);
  } else if (use.is(Opcode::IsOp) && code.size() > 2 && branches_on_truth(code[2]) &&
             constants.is_none(constant)) {
    const bool jumps_if_none = (use.operand == 0) == code[2].is(Opcode::PopJumpIfTrue);
    code[2].opcode = jumps_if_none ? Opcode::PopJumpIfNone : Opcode::PopJumpIfNotNone;
    code[0].erase();
    use.erase();
  }
}

void simplify_tuple(std::span<Instruction> code, std::size_t at, ConstantPool& constants) {
  Instruction& build = code[at];
  const auto size = static_cast<std::size_t>(build.operand);
  if (size >= 1 && size <= 3 && at + 1 < code.size() && code[at + 1].is(Opcode::UnpackSequence) &&
      code[at + 1].operand == build.operand) {
    // Packing and unpacking reverses the items, as one SWAP does for up to three.
    code[at + 1].opcode = Opcode::Swap;
    build.erase();
    return;
  }
  if (size > at) return;
  const auto loads = code.subspan(at - size, size);
  if (!std::ranges::all_of(loads, [](const auto& load) { return load.is(Opcode::LoadConst); })) {
    return;
  }
  std::vector<int> items;
  for (Instruction& load : loads) {
    items.push_back(load.operand);
    load.erase();
  }
  build.replace(Opcode::LoadConst, constants.add_tuple_of(items));
}

// Skips over jumps to jumps, unless tracing would then miss a line.
void thread_jump(Instruction& jump) {
  while (true) {
    const Instruction& landing = jump.target->code.front();
    if (!landing.is(Opcode::Jump) || landing.target == jump.target) return;
    if (has_line(landing.location) && landing.location.line != jump.location.line) return;
    jump.target = landing.target;
  }
}

}  // namespace

void simplify_instructions(Block& block, ConstantPool& constants) {
  const std::span<Instruction> code = block.code;
  for (std::size_t at = 0; at < code.size(); ++at) {
    Instruction& instruction = code[at];
    switch (instruction.opcode) {
      case Opcode::LoadConst: {
        const int constant = instruction.operand;
        while (at + 1 < code.size() && copies_top(code[at + 1])) ++at;
        simplify_use_of_constant(code.subspan(at), constant, constants);
        break;
      }
      case Opcode::BuildTuple: simplify_tuple(code, at, constants); break;
      case Opcode::Jump:
      case Opcode::PopJumpIfFalse:
      case Opcode::PopJumpIfTrue:
      case Opcode::PopJumpIfNone:
      case Opcode::PopJumpIfNotNone: thread_jump(instruction); break;
      case Opcode::Swap:
        if (instruction.operand == 1) {
          instruction.erase();
        } else {
          at = simplify_swaps(code, at);
        }
        break;
      case Opcode::PushNull:
        if (at + 1 < code.size() && code[at + 1].is(Opcode::LoadGlobal)) {
          instruction.erase();
          code[at + 1].operand |= 1;
        }
        break;
      default: break;
    }
  }
}

void remove_discarded_loads(FlowGraph& graph) {
  for (bool changed = true; changed;) {
    changed = false;
    Instruction* previous = nullptr;
    for (Block& block : graph) {
      remove_redundant_nops(block);
      if (block.label != 0) previous = nullptr;
      for (Instruction& instruction : block.code) {
        if (instruction.is(Opcode::PopTop) && previous != nullptr &&
            (previous->is(Opcode::LoadConst) || copies_top(*previous))) {
          previous->erase();
          instruction.erase();
          changed = true;
        }
        previous = &instruction;
      }
    }
  }
}

}  // namespace pyassay::compiler
