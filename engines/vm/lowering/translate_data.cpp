// Translating the instructions on variables, attributes and containers.
#include "vm/lowering/translator.hpp"

namespace pyassay::vm {

bool Translator::translate_variable(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::Nop:
    case Opcode::Resume: break;
    case Opcode::PopTop: stack_.drop_top(); break;
    case Opcode::PushNull: stack_.push({Kind::Empty}); break;
    case Opcode::Swap: stack_.swap_top(operand); break;
    case Opcode::Copy: stack_.push(stack_.borrow(operand)); break;
    case Opcode::LoadConst: stack_.push({Kind::Constant, operand}); break;
    case Opcode::LoadFastCheck: stack_.emit(ir::CheckBound{variable(operand)}); [[fallthrough]];
    case Opcode::LoadFast:
    case Opcode::LoadClosure: stack_.push(variable(operand)); break;
    case Opcode::StoreFast: stack_.store_variable(operand); break;
    case Opcode::DeleteFast:
      stack_.release_borrowers(operand);
      stack_.emit(ir::CheckBound{variable(operand)});
      stack_.emit(ir::Clear{{Kind::Owned, operand}});
      break;
    case Opcode::LoadFastAndClear:
      stack_.release_borrowers(operand);
      compute<ir::Move, 0>(Entry{Kind::Owned, operand});
      break;
    case Opcode::MakeCell:
      stack_.release_borrowers(operand);
      stack_.emit(ir::MakeCell{{operand}});
      break;
    case Opcode::CopyFreeVars: copy_free_variables(operand); break;
    case Opcode::LoadDeref: compute<ir::LoadCell, 0>(variable(operand)); break;
    case Opcode::StoreDeref: consume<ir::StoreCell, 1>(variable(operand)); break;
    case Opcode::DeleteDeref: consume<ir::DeleteCell, 0>(variable(operand)); break;
    case Opcode::LoadGlobal:
      if ((operand & 1) != 0) stack_.push({Kind::Empty});
      compute<ir::LoadGlobal, 0>(name(operand >> 1));
      break;
    case Opcode::StoreGlobal: consume<ir::StoreGlobal, 1>(name(operand)); break;
    case Opcode::DeleteGlobal: consume<ir::DeleteGlobal, 0>(name(operand)); break;
    case Opcode::LoadName: compute<ir::LoadName, 0>(name(operand)); break;
    case Opcode::StoreName: consume<ir::StoreName, 1>(name(operand)); break;
    case Opcode::DeleteName: consume<ir::DeleteName, 0>(name(operand)); break;
    case Opcode::LoadLocals: compute<ir::LoadLocals, 0>(); break;
    case Opcode::LoadFromDictOrGlobals:
      compute<ir::LoadFromMappingOrGlobals, 1>(name(operand));
      break;
    case Opcode::LoadFromDictOrDeref:
      compute<ir::LoadFromMappingOrCell, 1>(variable(operand));
      break;
    case Opcode::LoadBuildClass: compute<ir::LoadBuildClass, 0>(); break;
    case Opcode::SetupAnnotations: consume<ir::SetUpAnnotations, 0>(); break;
    case Opcode::ImportName: compute<ir::ImportName, 2>(name(operand)); break;
    case Opcode::ImportFrom: compute<ir::ImportFrom, 0>(stack_.borrow(1), name(operand)); break;
    case Opcode::LoadAttr:
      stack_.put_in_register(1);
      (operand & 1) != 0 ? replace<ir::LoadMethod, 2, 1>(attribute(operand >> 1))
                         : compute<ir::LoadAttribute, 1>(attribute(operand >> 1));
      break;
    case Opcode::StoreAttr:
      stack_.put_in_register(1);
      consume<ir::StoreAttribute, 2>(attribute(operand));
      break;
    case Opcode::DeleteAttr: consume<ir::DeleteAttribute, 1>(attribute(operand)); break;
    case Opcode::LoadSuperAttr:
      (operand & 1) != 0
          ? replace<ir::LoadSuperMethod, 2, 3>(attribute(operand >> 2), (operand & 2) != 0)
          : compute<ir::LoadSuperAttribute, 3>(attribute(operand >> 2), (operand & 2) != 0);
      break;
    default: return false;
  }
  return true;
}

void Translator::copy_free_variables(int count) {
  stack_.emit(ir::CopyFreeVariables{{static_cast<int>(parts_.outputs.size()), count}});
  for (int i = count; i > 0; --i) parts_.outputs.push_back({code_.variable_count - i});
}

bool Translator::translate_container(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::BinarySubscr: compute<ir::GetItem, 2>(); break;
    case Opcode::StoreSubscr: consume<ir::SetItem, 3>(); break;
    case Opcode::DeleteSubscr: consume<ir::DeleteItem, 2>(); break;
    case Opcode::BinarySlice: compute<ir::GetSlice, 3>(); break;
    case Opcode::StoreSlice: consume<ir::SetSlice, 4>(); break;
    case Opcode::BuildSlice:
      if (operand == 2) stack_.push({Kind::None});
      compute<ir::BuildSlice, 3>();
      break;
    case Opcode::BuildTuple:
      operand == 0 ? stack_.push({Kind::EmptyTuple}) : build<ir::BuildTuple>(operand);
      break;
    case Opcode::BuildList:
      operand == 0 ? compute<ir::NewList, 0>() : build<ir::BuildList>(operand);
      break;
    case Opcode::BuildSet:
      operand == 0 ? compute<ir::NewSet, 0>() : build<ir::BuildSet>(operand);
      break;
    case Opcode::BuildMap:
      passes_mapping_ = only_copies_keywords(instructions_, index_);
      if (passes_mapping_) break;
      operand == 0 ? compute<ir::NewDict, 0>() : build<ir::BuildDict>(2 * operand);
      break;
    case Opcode::BuildConstKeyMap: build_dict_with_keys(operand); break;
    case Opcode::BuildString: build<ir::BuildString>(operand); break;
    case Opcode::MakeFunction: make_function(operand); break;
    case Opcode::FormatValue:
      if ((operand & compiler::format_flag::has_specification) == 0) stack_.push({Kind::Empty});
      compute<ir::FormatField, 2>(
          static_cast<Conversion>(operand & compiler::format_flag::conversion_mask));
      break;
    case Opcode::ListAppend: add_to_collection<ir::ListAppend>(operand); break;
    case Opcode::ListExtend: add_to_collection<ir::ListExtend>(operand); break;
    case Opcode::SetAdd: add_to_collection<ir::SetAdd>(operand); break;
    case Opcode::SetUpdate: add_to_collection<ir::SetUpdate>(operand); break;
    case Opcode::DictUpdate: add_to_collection<ir::DictUpdate>(operand); break;
    case Opcode::MapAdd: {
      stack_.put_in_register(operand + 2);
      const std::span<const Entry> pair = stack_.take(2);
      stack_.emit(ir::DictAdd{pair[0], pair[1], stack_.borrow(operand)});
      break;
    }
    case Opcode::DictMerge: {
      if (passes_mapping_) break;
      const Entry mapping = stack_.take(1)[0];
      stack_.emit(ir::DictMerge{mapping, stack_.borrow(operand), stack_.borrow(operand + 2)});
      break;
    }
    case Opcode::UnpackSequence: unpack(operand, -1); break;
    case Opcode::UnpackEx: unpack((operand & 0xff) + 1 + (operand >> 8), operand & 0xff); break;
    case Opcode::MatchSequence: compute<ir::IsSequence, 0>(stack_.borrow(1)); break;
    case Opcode::MatchMapping: compute<ir::IsMapping, 0>(stack_.borrow(1)); break;
    case Opcode::GetLen: compute<ir::GetLength, 0>(stack_.borrow(1)); break;
    case Opcode::MatchKeys: compute<ir::MatchKeys, 0>(stack_.borrow(2), stack_.borrow(1)); break;
    case Opcode::MatchClass:
      is_sound_ &= constant_tuple(stack_.peek(1)) != nullptr;
      compute<ir::MatchClass, 3>(static_cast<uint16_t>(operand));
      break;
    default: return false;
  }
  return true;
}

void Translator::build_dict_with_keys(int count) {
  const Tuple* const keys = constant_tuple(stack_.peek(1));
  is_sound_ &= keys != nullptr && keys->size() == count;
  const std::span<const Entry> taken = stack_.take(count + 1);
  compute<ir::BuildDictWithKeys, 0>(list(taken.first(count)), taken.back());
}

void Translator::make_function(int parts) {
  namespace part = compiler::function_part;
  auto entry = stack_.take(current().inputs).rbegin();
  const auto next_if = [&](int flag) {
    return (parts & flag) != 0 ? *entry++ : Entry{Kind::Empty};
  };
  stack_.emit(ir::MakeFunction{stack_.push_result(), *entry++, next_if(part::closure),
                               next_if(part::annotations), next_if(part::keyword_defaults),
                               next_if(part::defaults)});
}

const Tuple* Translator::constant_tuple(Entry entry) const {
  return entry.kind == Kind::Constant ? try_as<Tuple>((*code_.constants)[entry.index]) : nullptr;
}

template <class Action>
void Translator::add_to_collection(int position) {
  stack_.put_in_register(position + 1);
  const Entry added = stack_.take(1)[0];
  stack_.emit(Action{added, stack_.borrow(position)});
}

void Translator::unpack(int count, int star) {
  const ir::Outputs targets{static_cast<int>(parts_.outputs.size()), count};
  consume<ir::Unpack, 1>(targets, ir::Star{static_cast<int16_t>(star)});
  // The first item ends up on top.
  parts_.outputs.resize(targets.first + count);
  for (int i = count; i-- > 0;) parts_.outputs[targets.first + i] = stack_.push_result();
}

}  // namespace pyassay::vm
