// Recognising the runs of bytecode that idioms.hpp names.
#include "vm/idioms.hpp"

#include <algorithm>

#include "vm/specialization.hpp"

namespace pyassay::vm {
namespace {

using compiler::Opcode;

// What an inlined comprehension does between its GET_ITER and its FOR_ITER.
bool prepares_comprehension(const FlowInstruction& instruction) {
  switch (instruction.opcode) {
    case Opcode::LoadFastAndClear:
    case Opcode::MakeCell:
    case Opcode::Swap: return true;
    case Opcode::BuildList:
    case Opcode::BuildSet:
    case Opcode::BuildMap: return instruction.operand == 0;
    default: return false;
  }
}

}  // namespace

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

void LoopCounters::start(Instruction& get_iterator, const FlowInstructions& instructions,
                         size_t index) {
  size_t loop = index + 1;
  while (loop < instructions.size() && prepares_comprehension(instructions[loop])) ++loop;
  if (!is_specializing || loop == instructions.size() ||
      instructions[loop].opcode != Opcode::ForIter)
    return;
  const int depth = instructions[loop].depth;
  number_ =
      static_cast<uint16_t>(std::find(depths_.begin(), depths_.end(), depth) - depths_.begin());
  if (number_ == depths_.size()) depths_.push_back(depth);
  loop_ = loop;
  attach(get_iterator, loop);
}

void LoopCounters::attach(Instruction& iterate, size_t index) const {
  if (depths_.empty() || index != loop_) return;
  iterate.detail = LoopCounter::is_present;
  iterate.count = number_;
}

void LoopCounters::allot(Draft& draft, int variable_count) const {
  draft.stack_size = draft.temporary_count;
  if (depths_.empty()) return;
  for (size_t unit = draft.first_instruction; unit < draft.stream.size();
       unit += draft.stream[unit].units) {
    Instruction& instruction = draft.stream[unit];
    if ((instruction.operation == Operation::GetIterator ||
         instruction.operation == Operation::Iterate) &&
        instruction.detail == LoopCounter::is_present) {
      instruction.count += variable_count + draft.stack_size;
    }
  }
  draft.temporary_count += static_cast<int>(depths_.size());
}

}  // namespace pyassay::vm
