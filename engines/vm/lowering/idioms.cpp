// Recognising the runs of bytecode that idioms.hpp names.
#include "vm/lowering/idioms.hpp"

#include <algorithm>

namespace pyassay::vm {

using compiler::Opcode;

bool is_delegation(const FlowInstructions& instructions, size_t send) {
  if (send + 3 >= instructions.size()) return false;
  const FlowInstruction* const loop = &instructions[send];
  return loop[0].opcode == Opcode::Send && loop[1].opcode == Opcode::YieldValue &&
         !loop[1].starts_block && loop[2].opcode == Opcode::Resume &&
         loop[3].target == static_cast<int>(send);
}

bool only_copies_keywords(const FlowInstructions& instructions, size_t build) {
  if (build + 3 >= instructions.size()) return false;
  const FlowInstruction* const run = &instructions[build];
  return run[0].operand == 0 &&
         (run[1].opcode == Opcode::LoadFast || run[1].opcode == Opcode::LoadDeref) &&
         run[2].opcode == Opcode::DictMerge && run[2].operand == 1 &&
         run[3].opcode == Opcode::CallFunctionEx && (run[3].operand & 1) != 0 &&
         std::none_of(run + 1, run + 4, [run](const FlowInstruction& each) {
           return each.starts_block || each.handler != run->handler;
         });
}

}  // namespace pyassay::vm
