// The code for each operation. An input that is no constant is in a register, except in a call. A
// result may have the register of an input, unless the node has a snapshot.
#pragma once

#include <functional>
#include <map>

#include "jit/machine/assembler.hpp"
#include "jit/machine/emission.hpp"
#include "jit/machine/tables.hpp"
#include "jit/machine/thunks.hpp"

namespace pyassay::jit {

class Emitter : public Assembler {
 public:
  Emitter(Graph& graph, const Allocation& allocation, Unit& unit, CodeMap& map);
  bool run();

 private:
  using Instruction = x86::Inst::Id;

  // emitter.cpp: blocks, moves and exits.
  std::vector<const Block*> lay_out();
  const Block* destination_of(const Block* block) const;
  Label label_of(const Block* block);
  void emit_prologue();
  void emit_node(const Node& node, const Block* next);
  void emit_branch(const Node& node, const Block* next);
  void emit_ending();
  void move(const Move& move);
  void move_at_once(std::vector<Move> moves);
  bool is_idle(const Move& move) const;
  void spill(const Node& node);
  Label exit_of(const Node& node);
  // Gives the label of code that is written after all the blocks.
  Label out_of_line(const Node& node, std::function<void()> write);

  bool is_constant(const Node& node, int input) const {
    return node.inputs[input]->is(Operation::Constant);
  }
  bool is_short_constant(const Node& node, int input) const {
    return is_constant(node, input) && fits_32_bits(node.inputs[input]->immediate);
  }
  x86::Gp result_of(const Node& node) const { return general(allocation_[&node].result); }
  x86::Xmm float_result_of(const Node& node) const { return floating(allocation_[&node].result); }
  // A constant is loaded into `scratch`.
  x86::Gp input_of(const Node& node, int input, const x86::Gp& scratch = x86::rax);
  x86::Xmm float_input_of(const Node& node, int input);
  // A register, or a constant as an instruction can hold it.
  asmjit::Operand operand_of(const Node& node, int input);
  x86::Mem pooled(int64_t bits);
  x86::Mem slot_of(const Node* value) const {
    return x86::qword_ptr(x86::rsp, allocation_[value].slot);
  }

  // emit_numbers.cpp
  void emit_int_operation(const Node& node, Instruction instruction, bool commutes);
  void emit_add(const Node& node);
  void emit_multiply(const Node& node);
  void emit_shift(const Node& node, Instruction instruction);
  void emit_quotient(const Node& node);
  void emit_float_operation(const Node& node, Instruction instruction, bool commutes);
  void emit_sign_operation(const Node& node, Instruction instruction, int64_t mask);
  void emit_box_int(const Node& node);
  void emit_box_float(const Node& node);
  void emit_unbox_int(const Node& node);
  void emit_unbox_float(const Node& node);
  void emit_number(const Node& node);

  // emit_tests.cpp
  static bool sets_flags_alone(const Node& test);
  // Gives the condition under which the test holds.
  x86::CondCode compare(const Node& test);
  x86::CondCode compare_kind(const x86::Gp& value, Types kind);
  void jump_on_type(const Node& test, bool outcome, Label target);
  void jump_if(const Node& test, bool outcome, Label target);
  void emit_test(const Node& node);
  void emit_select(const Node& node);

  // emit_memory.cpp
  x86::Mem address_of(const Node& node, int base);
  void emit_load(const Node& node);
  void emit_store(const Node& node);
  void emit_allocate(const Node& node);
  void emit_reserve(const Node& node);
  void emit_retain(const Node& node);
  void emit_release(const Node& node);
  void call_slow_path(const Node& node, SlowPath which);
  void emit_call(const Node& node);

  Graph& graph_;
  const Allocation& allocation_;
  Unit& unit_;
  CodeMap& map_;
  Tables tables_;
  std::vector<Label> block_labels_;
  std::vector<Label> exit_labels_;
  std::vector<std::function<void()>> postponed_;
  std::map<int64_t, Label> pool_;
  // Where the prologue has the number of frames that must fit, which is known only at the end.
  uint32_t depth_offset_ = 0;
};

}  // namespace pyassay::jit
