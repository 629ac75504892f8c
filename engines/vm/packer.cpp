// Where each kind of operand goes in an instruction of the interpreter.
#include "vm/packer.hpp"

#include <algorithm>

namespace pyassay::vm {
namespace {

using Kind = ir::Input::Kind;

constexpr size_t words_per_unit = sizeof(Instruction) / sizeof(View);
constexpr int operands_per_unit = sizeof(Instruction) / sizeof(Operand);

// They come before the code's own constants.
constexpr std::array implicit_constants{Kind::Empty, Kind::None, Kind::EmptyTuple,
                                        Kind::AssertionError};

size_t word_of(ir::Input constant) {
  if (constant.kind == Kind::Constant) return implicit_constants.size() + constant.index;
  return std::ranges::find(implicit_constants, constant.kind) - implicit_constants.begin();
}

}  // namespace

Packer::Packer(const ir::Routine& routine)
    : routine_(routine), unit_of_(routine.instructions().size()) {
  const Tuple& constants = *routine.code().constants;
  draft_.first_instruction =
      (implicit_constants.size() + constants.size() + words_per_unit - 1) / words_per_unit;
  draft_.stream.reserve(draft_.first_instruction + 2 * unit_of_.size());
  draft_.origins.reserve(draft_.stream.capacity());
  draft_.stream.resize(draft_.first_instruction);
  draft_.origins.resize(draft_.first_instruction);
  auto* word = reinterpret_cast<View*>(draft_.stream.data());
  for (const Kind kind : implicit_constants) *word++ = routine.value_of({kind});
  std::copy(constants.begin(), constants.end(), word);
}

void Packer::stand_for(size_t index) {
  unit_of_[index] = static_cast<uint32_t>(draft_.stream.size());
  origin_ = {routine_.instructions()[index].origin, static_cast<uint32_t>(index)};
}

void Packer::begin(Operation operation) {
  last_ = draft_.stream.size();
  operand_count_ = output_count_ = 0;
  draft_.origins.push_back(origin_);
  Instruction& instruction = draft_.stream.emplace_back();
  instruction.operation = operation;
  instruction.result.bits = Operand::discarded;
}

Instruction& Packer::add_unit() {
  draft_.origins.push_back(origin_);
  draft_.stream.emplace_back();
  ++last().units;
  return last();
}

void Packer::put(Operand operand) {
  if (operand_count_ % operands_per_unit == Instruction::own_operands) add_unit();
  last().operands()[operand_count_++] = operand;
}

void Packer::put(ir::Input input) {
  put(input.is_register()
          ? Operand::of_slot(input.index, input.kind == Kind::Owned ? Operand::owned : 0)
          : Operand::of_constant(static_cast<int32_t>(word_of(input) - last_ * words_per_unit)));
}

Operand Packer::operand_for(ir::Output output) const {
  return Operand::of_slot(output.slot, routine_.is_temporary(output.slot) ? Operand::vacant : 0);
}

void Packer::put(ir::Output output) {
  if (output_count_++ == 0) {
    last().result = operand_for(output);
  } else {
    last().second_result = static_cast<uint16_t>(output.slot);
  }
}

void Packer::put(ir::Inputs inputs) {
  last().count = static_cast<uint16_t>(inputs.count);
  for (const ir::Input input : routine_[inputs]) put(input);
}

void Packer::put(ir::Outputs outputs) {
  last().count = static_cast<uint16_t>(outputs.count);
  for (const ir::Output output : routine_[outputs]) put(operand_for(output));
}

void Packer::repeat_loop_head(ir::Label head) {
  const size_t unit = unit_of_[head.instruction];
  static_cast<ir::Origin&>(origin_) = draft_.origins[unit];
  begin(Operation::Iterate);
  last() = draft_.stream[unit];
  last().body = Distance::between(last_, unit + 1);
}

Draft Packer::finish() {
  for (const auto [unit, target] : jumps_)
    draft_.stream[unit].target = Distance::between(unit, unit_of_[target.instruction]);
  for (const auto [target, depth, wants_position] : routine_.handlers())
    draft_.handlers.push_back({unit_of_[target.instruction], depth, wants_position});
  return std::move(draft_);
}

}  // namespace pyassay::vm
