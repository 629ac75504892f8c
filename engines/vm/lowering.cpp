// Lowers a code object block by block.
#include "vm/lowering.hpp"

#include <algorithm>

#include "runtime/errors/exceptions.hpp"
#include "vm/translator.hpp"

namespace pyassay::vm {

// An operand reaches back to its constant by 23 bits of words.
constexpr size_t most_units = (size_t{1} << 23) * sizeof(View) / sizeof(Instruction);

bool Translator::run() {
  bool arrives = false;
  for (index_ = 0; index_ < instructions_.size(); ++index_) {
    const FlowInstruction& instruction = instructions_[index_];
    if (instruction.depth < 0) continue;
    if (instruction.starts_block || !arrives) {
      const auto block = static_cast<int>(index_);
      if (arrives) {
        edges_.prepare(block);
        edges_.record(block);
      }
      edges_.begin_block(block);
    }
    unit_of_[index_] = draft_.stream.size();
    stack_.origin = {instruction.offset, instruction.handler};
    if (instruction.handler >= 0) {
      stack_.settle(std::min(stack_.depth(), handlers_[instruction.handler].depth));
    }
    arrives = compiler::falls_through(instruction.opcode);
    translate(instruction.opcode, static_cast<int>(instruction.operand));
  }
  finish();
  return is_sound_;
}

void Translator::finish() {
  for (const auto [unit, target] : jumps_) draft_.stream[unit].c = distance(unit, unit_of_[target]);
  for (const FlowHandler& handler : handlers_) {
    draft_.handlers.push_back(
        {static_cast<int32_t>(unit_of_[handler.target]), handler.depth, handler.wants_position});
  }
  counters_.allot(draft_, code_.variable_count);
}

void Translator::translate(Opcode opcode, int operand) {
  if (translate_variable(opcode, operand) || translate_operator(opcode, operand) ||
      translate_container(opcode, operand) || translate_control(opcode, operand)) {
    return;
  }
  leave_on_stack(Operation::OnStack, opcode, operand);
}

void Translator::leave_on_stack(Operation operation, Opcode opcode, int operand) {
  const int depth = stack_.depth();
  const int inputs = current().inputs;
  stack_.settle_above(depth - inputs, depth);
  Instruction& instruction = stack_.emit(operation);
  instruction.detail = static_cast<uint16_t>(opcode);
  instruction.a = Operand::of_slot(code_.variable_count + depth);
  instruction.b.bits = operand;
  stack_.replace_settled(inputs, inputs + compiler::stack_effect(opcode, operand, false));
}

Result<std::unique_ptr<Body>> lower(Thread& thread, const Code& code) {
  const Flow flow = TRY(analyze_flow(thread, code));
  Draft draft;
  for (const bool is_cautious : {false, true}) {
    draft = {};
    Translator translator(code, flow, draft, is_cautious);
    if (!translator.run())
      return thread.raise(SystemError, "malformed bytecode in '{}'", code.qualified_name);
    if (!translator.needs_caution()) break;
  }
  if (code.variable_count + draft.temporary_count >= Operand::most_slots ||
      draft.stream.size() >= most_units) {
    return thread.raise(MemoryError, "'{}' has too many variables or instructions",
                        code.qualified_name);
  }
  return std::unique_ptr<Body>(std::make_unique<LoweredBody>(code, std::move(draft)));
}

}  // namespace pyassay::vm
