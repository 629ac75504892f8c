// Writes the interpreter's instructions, given the operands of the IR.
#pragma once

#include "vm/body.hpp"
#include "vm/ir/routine.hpp"

namespace pyassay::vm {

class Packer {
 public:
  // Lays the constants out at the start of the stream.
  explicit Packer(const ir::Routine& routine);

  // What is packed next stands for the IR's instruction of this index.
  void stand_for(size_t index);
  // Appends an instruction, whose operands the calls of put() then fill in order.
  void begin(Operation operation);
  // The instruction being written; put() may move it.
  Instruction& last() { return draft_.stream[last_]; }
  int output_count() const { return output_count_; }

  void put(Operand operand);
  void put(ir::Input input);
  void put(ir::Output output);
  void put(ir::Place place) { put(Operand::of_slot(place.slot)); }
  void put(ir::Inputs inputs);
  void put(ir::Outputs outputs);
  void put(ir::Label label) { jumps_.push_back({last_, label}); }
  void put(ir::Name name) { add_unit().payload<GlobalSite>() = {name.text}; }
  void put(ir::Attribute name) { add_unit().payload<AttributeSite>() = {name.text}; }

  template <class... Operands>
  void write(Operation operation, Operands... operands) {
    begin(operation);
    (put(operands), ...);
  }
  // Appends a copy of the Iterate that was packed for `head`, which shares the loop's body.
  void repeat_loop_head(ir::Label head);

  // Resolves the jumps and the handlers.
  Draft finish();

 private:
  struct PendingJump {
    size_t unit;
    ir::Label target;
  };

  Instruction& add_unit();
  Operand operand_for(ir::Output output) const;

  const ir::Routine& routine_;
  Draft draft_;
  Origin origin_;
  // For each instruction of the IR that something stands for.
  std::vector<uint32_t> unit_of_;
  std::vector<PendingJump> jumps_;
  size_t last_ = 0;
  int operand_count_ = 0;
  int output_count_ = 0;
};

}  // namespace pyassay::vm
