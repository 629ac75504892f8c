// The passes that run once the order of blocks is final: stack depths and real jumps.
#include <algorithm>

#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

Opcode opposite_branch(Opcode opcode) {
  switch (opcode) {
    case Opcode::PopJumpIfTrue: return Opcode::PopJumpIfFalse;
    case Opcode::PopJumpIfFalse: return Opcode::PopJumpIfTrue;
    case Opcode::PopJumpIfNone: return Opcode::PopJumpIfNotNone;
    default: return Opcode::PopJumpIfNone;
  }
}

void choose_jump_directions(FlowGraph& graph) {
  graph.clear_scratch();
  for (Block& block : graph) {
    block.visited = true;
    if (block.jump_target() == nullptr) continue;
    Instruction& jump = block.last();
    const bool backward = jump.target->visited;
    if (jump.is(Opcode::Jump)) {
      jump.opcode = backward ? Opcode::JumpBackward : Opcode::JumpForward;
    } else if (jump.is(Opcode::JumpNoInterrupt)) {
      jump.opcode = backward ? Opcode::JumpBackwardNoInterrupt : Opcode::JumpForward;
    } else if (backward) {
      // Branches only go forward: skip over an unconditional jump on the opposite condition.
      const Instruction back{Opcode::Jump, jump.target->label, jump.location, jump.target};
      jump.opcode = opposite_branch(jump.opcode);
      jump.target = block.next;
      graph.insert_block_after(block, {&back, 1});
    }
  }
}

}  // namespace

int measure_stack(FlowGraph& graph, int entry_depth) {
  int deepest = 0;
  auto& pending = graph.worklist();
  const auto reach = [&](Block* block, int depth) {
    if (block == nullptr || block->start_depth >= 0) return;
    block->start_depth = depth;
    pending.push_back(block);
  };
  reach(&graph.entry(), entry_depth);
  while (!pending.empty()) {
    const Block& block = *pending.back();
    pending.pop_back();
    int depth = block.start_depth;
    for (const Instruction& instruction : block.code) {
      if (instruction.target != nullptr) {
        const int at_target = depth + stack_effect(instruction.opcode, instruction.operand, true);
        deepest = std::max(deepest, at_target);
        reach(instruction.target, at_target);
      }
      depth += stack_effect(instruction.opcode, instruction.operand, false);
      deepest = std::max(deepest, depth);
    }
    reach(block.fallthrough(), depth);
  }
  return deepest;
}

void lower_pseudo_instructions(FlowGraph& graph) {
  for (const Block& block : graph) {
    for (Instruction& instruction : block.code) {
      if (instruction.sets_up_handler() || instruction.is(Opcode::PopBlock)) {
        instruction.erase();
      } else if (instruction.is(Opcode::StoreFastMaybeNull)) {
        instruction.opcode = Opcode::StoreFast;
      }
    }
  }
  for (Block& block : graph) remove_redundant_nops(block);
  choose_jump_directions(graph);
}

}  // namespace pyassay::compiler
