// Translating the instructions on variables, attributes and containers.
#include "vm/specialization.hpp"
#include "vm/translator.hpp"

namespace pyassay::vm {

bool Translator::translate_variable(Opcode opcode, int operand) {
  const Operand variable = Operand::of_slot(operand);
  switch (opcode) {
    case Opcode::Nop:
    case Opcode::Resume: break;
    case Opcode::PopTop: stack_.drop_top(); break;
    case Opcode::PushNull: stack_.push(stack_.null()); break;
    case Opcode::Swap: stack_.swap_top(operand); break;
    case Opcode::Copy: duplicate(operand); break;
    case Opcode::LoadConst: stack_.push({Kind::Constant, operand}); break;
    case Opcode::LoadFastCheck: stack_.emit(Operation::CheckBound).a = variable; [[fallthrough]];
    case Opcode::LoadFast:
    case Opcode::LoadClosure: stack_.push({Kind::Borrowed, operand}); break;
    case Opcode::StoreFast: stack_.store_variable(operand); break;
    case Opcode::DeleteFast:
      stack_.release_borrowers(operand);
      stack_.emit(Operation::CheckBound).a = variable;
      stack_.emit(Operation::Clear).a = variable;
      break;
    case Opcode::LoadFastAndClear:
      stack_.release_borrowers(operand);
      compute(Operation::Move, 0).a = Operand::of_slot(operand, Operand::owned);
      break;
    case Opcode::MakeCell:
      stack_.release_borrowers(operand);
      stack_.emit(Operation::MakeCell).a = variable;
      break;
    case Opcode::CopyFreeVars:
      stack_.emit(Operation::CopyFreeVariables).a =
          Operand::of_slot(code_.variable_count - operand);
      stack_.last().b.bits = operand;
      break;
    case Opcode::LoadDeref:
      if (is_specializing && stack_.last_unit() != 0 &&
          stack_.last().operation == Operation::LoadCell)
        stack_.last().operation = Operation::LoadTwoCells;
      compute(Operation::LoadCell, 0).a = variable;
      break;
    case Opcode::StoreDeref: stack_.emit_consuming(Operation::StoreCell, 1).b = variable; break;
    case Opcode::LoadGlobal:
      if ((operand & 1) != 0) stack_.push(stack_.null());
      access_name(Operation::LoadGlobal, 0, operand >> 1);
      break;
    case Opcode::LoadName: access_name(Operation::LoadName, 0, operand); break;
    case Opcode::StoreGlobal: access_name(Operation::StoreGlobal, 1, operand); break;
    case Opcode::StoreName: access_name(Operation::StoreName, 1, operand); break;
    case Opcode::LoadAttr: load_attribute(operand >> 1, (operand & 1) != 0); break;
    case Opcode::StoreAttr:
      stack_.put_in_register(1);
      access_attribute(Operation::StoreAttribute, 2, operand);
      break;
    case Opcode::LoadSuperAttr: load_super(operand); break;
    default: return false;
  }
  return true;
}

void Translator::access_name(Operation operation, int count, int index) {
  Instruction& instruction = stack_.emit_consuming(operation, count, 0, true);
  instruction.payload<GlobalSite>() = {name(index)};
  if (count == 0) instruction.result = stack_.push_result();
}

Instruction& Translator::access_attribute(Operation operation, int count, int index) {
  Instruction& instruction = stack_.emit_consuming(operation, count, 0, true);
  instruction.payload<AttributeSite>() = {name(index)};
  return instruction;
}

void Translator::load_attribute(int index, bool as_method) {
  stack_.put_in_register(1);
  Instruction& instruction =
      access_attribute(as_method ? Operation::LoadMethod : Operation::LoadAttribute, 1, index);
  instruction.detail = as_method ? 1 : 0;
  instruction.result = stack_.push_result();
  if (as_method) instruction.b = stack_.push_result();
}

void Translator::load_super(int operand) {
  Instruction& instruction = access_attribute(Operation::LoadSuper, 3, operand >> 2);
  instruction.detail = operand & 3;
  instruction.result = stack_.push_result();
  if ((operand & 1) == 0) return;
  instruction.count = static_cast<uint16_t>(stack_.push_result().slot());
}

bool Translator::translate_container(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::BinarySubscr: compute(Operation::GetItem, 2); break;
    case Opcode::BinarySlice: compute(Operation::GetSlice, 3); break;
    case Opcode::StoreSlice: stack_.emit_consuming(Operation::SetSlice, 4); break;
    case Opcode::BuildSlice:
      if (operand == 2) stack_.push(stack_.none());
      if (const FlowInstruction* const next = follower();
          next != nullptr && next->opcode == Opcode::BinarySubscr) {
        ++index_;
        stack_.origin.offset = next->offset;
        compute(Operation::GetSteppedSlice, 4);
      } else {
        compute(Operation::BuildSlice, 3);
      }
      break;
    case Opcode::StoreSubscr:
      stack_.emit_consuming(Operation::SetItem, 3).result.bits = Operand::discarded;
      break;
    case Opcode::DeleteSubscr: stack_.emit_consuming(Operation::DeleteItem, 2); break;
    case Opcode::BuildTuple:
      if (operand == 0) return false;
      compute(operand == 2 ? Operation::BuildPair : Operation::BuildTuple, operand);
      break;
    case Opcode::BuildList: compute(Operation::BuildList, operand); break;
    case Opcode::BuildMap:
      passes_mapping_ = only_copies_keywords(instructions_, index_);
      if (!passes_mapping_) compute(Operation::BuildDict, 2 * operand);
      break;
    case Opcode::DictMerge: return passes_mapping_;
    case Opcode::BuildConstKeyMap: {
      const Tuple* const keys = constant_tuple(stack_.peek(1));
      is_sound_ &= keys != nullptr && keys->size() == operand;
      compute(Operation::BuildDict, operand + 1, 1);
      break;
    }
    case Opcode::BuildString: compute(Operation::BuildString, operand); break;
    case Opcode::MakeFunction: compute(Operation::MakeFunction, current().inputs, operand); break;
    case Opcode::FormatValue:
      compute(Operation::FormatField,
              (operand & compiler::format_flag::has_specification) != 0 ? 2 : 1,
              operand & compiler::format_flag::conversion_mask);
      break;
    case Opcode::ListAppend: add_to_collection(Operation::ListAppend, 1, operand); break;
    case Opcode::SetAdd: add_to_collection(Operation::SetAdd, 1, operand); break;
    case Opcode::MapAdd: add_to_collection(Operation::DictAdd, 2, operand); break;
    case Opcode::UnpackSequence: unpack(operand, -1); break;
    case Opcode::UnpackEx: unpack((operand & 0xff) + 1 + (operand >> 8), operand & 0xff); break;
    case Opcode::MatchSequence:
    case Opcode::MatchMapping:
      inspect_top(Operation::IsCollection, opcode == Opcode::MatchMapping ? 1 : 0);
      break;
    case Opcode::GetLen: inspect_top(Operation::GetLength, 0); break;
    case Opcode::MatchClass:
      is_sound_ &= constant_tuple(stack_.peek(1)) != nullptr;
      compute(Operation::MatchClass, 3, operand);
      break;
    case Opcode::GetIter:
      counters_.start(compute(Operation::GetIterator, 1), instructions_, index_);
      break;
    default: return false;
  }
  return true;
}

void Translator::duplicate(int position) {
  const Entry source = stack_.peek(position);
  stack_.push({source.kind == Kind::Owned ? Kind::Borrowed : source.kind, source.index});
}

// An operation on the top entry that leaves it in place.
void Translator::inspect_top(Operation operation, int detail) {
  duplicate(1);
  compute(operation, 1, detail);
}

const Tuple* Translator::constant_tuple(Entry entry) const {
  if (entry.kind != Kind::Constant || entry.index >= code_.constants->size()) return nullptr;
  return try_as<Tuple>((*code_.constants)[entry.index]);
}

void Translator::add_to_collection(Operation operation, int count, int position) {
  stack_.put_in_register(position + count);
  Instruction& instruction = stack_.emit_consuming(operation, count);
  instruction.operands()[count] = Operand::of_slot(stack_.peek(position).index);
}

void Translator::unpack(int count, int star) {
  Instruction& instruction = stack_.emit_consuming(Operation::Unpack, 1, count + 1);
  instruction.count = static_cast<uint16_t>(count);
  instruction.detail = static_cast<uint16_t>(star + 1);
  for (int i = count; i >= 1; --i) instruction.operands()[i] = stack_.push_result();
}

}  // namespace pyassay::vm
