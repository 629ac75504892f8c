// Translates bytecode to the register form, one instruction at a time.
#pragma once

#include "vm/block_edges.hpp"
#include "vm/idioms.hpp"

namespace pyassay::vm {

class Translator {
 public:
  Translator(const Code& code, const Flow& flow, Draft& draft, bool is_cautious)
      : code_(code),
        instructions_(flow.instructions),
        handlers_(flow.handlers),
        draft_(draft),
        stack_(code, draft, instructions_.size() * 3 / 2),
        edges_(instructions_, stack_, is_cautious),
        unit_of_(instructions_.size()),
        loop_head_(instructions_.size()) {}

  // Returns false if the code is malformed in a way that only shows here.
  bool run();

  bool needs_caution() const { return edges_.have_conflict(); }

 private:
  using Opcode = compiler::Opcode;
  using Kind = Entry::Kind;

  struct PendingJump {
    size_t unit;
    int target;
  };

  Str* name(int index) const { return &as<Str>((*code_.names)[index]); }
  const FlowInstruction& current() const { return instructions_[index_]; }
  // The next instruction, if only this one leads to it and they have the same handler.
  const FlowInstruction* follower() const {
    if (index_ + 1 >= instructions_.size()) return nullptr;
    const FlowInstruction& next = instructions_[index_ + 1];
    return !next.starts_block && next.handler == current().handler ? &next : nullptr;
  }

  void finish();

  static Operand distance(size_t from, size_t to) {
    return {static_cast<int32_t>((to - from) * sizeof(Instruction))};
  }
  // Operand c of the last instruction.
  void jump_to(int target) { jumps_.push_back({stack_.last_unit(), target}); }

  // Emits an instruction that replaces the top `count` entries by its result.
  Instruction& compute(Operation operation, int count, int detail = 0) {
    Instruction& instruction = stack_.emit_consuming(operation, count);
    instruction.count = static_cast<uint16_t>(count);
    instruction.detail = static_cast<uint16_t>(detail);
    instruction.result = stack_.push_result();
    return instruction;
  }

  void translate(Opcode opcode, int operand);

  void leave_on_stack(Operation operation, Opcode opcode, int operand);

  // In translate_data.cpp.
  bool translate_variable(Opcode opcode, int operand);
  void access_name(Operation operation, int count, int index);
  Instruction& access_attribute(Operation operation, int count, int index);
  void load_attribute(int index, bool as_method);
  void load_super(int operand);
  bool translate_container(Opcode opcode, int operand);
  void duplicate(int position);
  void inspect_top(Operation operation, int detail);
  const Tuple* constant_tuple(Entry entry) const;
  void add_to_collection(Operation operation, int count, int position);
  void unpack(int count, int star);

  // In translate_control.cpp.
  bool translate_operator(Opcode opcode, int operand);
  void test(Operation alone, Operation fused, int detail, bool is_negated);
  Instruction& branch(Operation operation, int count, bool outcome);
  bool translate_control(Opcode opcode, int operand);
  void drop_under_top();
  void start_loop();
  void jump(int target);
  void call(int argument_count);
  void call_spread(int count);
  void yield(int handler_count);

  const Code& code_;
  const std::vector<FlowInstruction>& instructions_;
  const std::vector<FlowHandler>& handlers_;
  Draft& draft_;
  VirtualStack stack_;
  BlockEdges edges_;
  // For each bytecode instruction: its first unit, and for a FOR_ITER the unit of its Iterate.
  std::vector<uint32_t> unit_of_;
  std::vector<uint32_t> loop_head_;
  std::vector<PendingJump> jumps_;
  LoopCounters counters_;
  size_t index_ = 0;
  int keyword_names_ = -1;
  // The next CALL_FUNCTION_EX gets its mapping as it is.
  bool passes_mapping_ = false;
  bool is_generator_ = false;
  bool is_sound_ = true;
};

}  // namespace pyassay::vm
