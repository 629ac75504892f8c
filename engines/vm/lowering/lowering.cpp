// Lowers a code object block by block.
#include "vm/lowering/lowering.hpp"

#include <algorithm>

#include "runtime/errors/exceptions.hpp"
#include "vm/lowering/translator.hpp"

namespace pyassay::vm {

bool Translator::run(std::vector<BytecodeState>* states) {
  const auto emitted = [this] { return static_cast<int>(parts_.instructions.size()); };
  bool arrives = false;
  for (index_ = 0; index_ < instructions_.size(); ++index_) {
    const FlowInstruction& instruction = instructions_[index_];
    if (instruction.depth < 0) {
      if (states != nullptr) states->push_back({emitted(), emitted(), {}});
      continue;
    }
    if (instruction.starts_block || !arrives) {
      const auto block = static_cast<int>(index_);
      if (arrives) {
        edges_.prepare(block);
        edges_.record(block);
      }
      edges_.begin_block(block);
    }
    label_of_[index_] = {emitted()};
    stack_.origin = {instruction.offset, instruction.handler};
    if (instruction.handler >= 0) {
      stack_.settle(std::min(stack_.depth(), handlers_[instruction.handler].depth));
    }
    if (states != nullptr)
      states->push_back({label_of_[index_].instruction, emitted(), stack_.entries()});
    arrives = compiler::falls_through(instruction.opcode);
    const Opcode opcode = instruction.opcode;
    const auto operand = static_cast<int>(instruction.operand);
    if (!translate_variable(opcode, operand) && !translate_control(opcode, operand) &&
        !translate_operator(opcode, operand) && !translate_container(opcode, operand) &&
        !translate_exception(opcode, operand)) {
      return false;
    }
  }
  resolve_labels();
  return is_sound_;
}

void Translator::resolve_labels() {
  const auto resolve = [this](int target) {
    parts_.instructions[label_of_[target].instruction].starts_block = true;
    return label_of_[target];
  };
  for (const size_t index : jumps_) {
    parts_.instructions[index].for_each<ir::Label>([&](const ir::Label& label) {
      // The instructions become constant only once they are a Routine.
      const_cast<ir::Label&>(label) = resolve(label.instruction);
    });
  }
  for (const auto [target, depth, wants_position] : handlers_) {
    const bool is_reached = instructions_[target].depth >= 0;
    parts_.handlers.push_back({is_reached ? resolve(target) : ir::Label{}, depth, wants_position});
  }
}

Result<ir::Routine> lower(Thread& thread, const Code& code, StateMap* map) {
  const Flow flow = TRY(analyze_flow(thread, code));
  for (bool is_cautious = false;; is_cautious = true) {
    ir::Parts parts;
    Translator translator(code, flow, parts, is_cautious);
    if (map != nullptr) *map = {flow, {}};
    if (!translator.run(map != nullptr ? &map->states : nullptr))
      return thread.raise(SystemError, "malformed bytecode in '{}'", code.qualified_name);
    if (is_cautious || !translator.needs_caution()) return ir::Routine(code, std::move(parts));
  }
}

}  // namespace pyassay::vm
