// Emitting instructions, and the moves that make the stack's entries real.
#include "vm/virtual_stack.hpp"

#include <algorithm>

namespace pyassay::vm {

using Kind = Entry::Kind;

constexpr int usual_depth = 16;

VirtualStack::VirtualStack(const Code& code, Draft& draft, size_t likely_units)
    : draft_(draft),
      variable_count_(code.variable_count),
      constant_count_(static_cast<int>(code.constants->size())),
      uses_(variable_count_ + usual_depth) {
  entries_.reserve(usual_depth);
  draft.first_instruction = (constant_count_ + 2) * sizeof(View) / sizeof(Instruction) + 1;
  draft.stream.reserve(draft.first_instruction + likely_units);
  draft.origins.reserve(draft.stream.capacity());
  draft.stream.resize(draft.first_instruction);
  draft.origins.resize(draft.first_instruction);
  auto* const constants = reinterpret_cast<View*>(draft.stream.data());
  std::copy(code.constants->begin(), code.constants->end(), constants);
  constants[none().index] = None;
  constants[null().index] = View();
}

int VirtualStack::use_temporary(int number) {
  if (number >= draft_.temporary_count) {
    draft_.temporary_count = number + 1;
    if (number >= usual_depth) uses_.resize(variable_count_ + number + 1);
  }
  return variable_count_ + number;
}

void VirtualStack::reset(int depth) {
  forget(this->depth());
  for (int i = 0; i < depth; ++i) push({Kind::Owned, use_temporary(i)});
  can_redirect_ = false;
}

bool VirtualStack::is_free(int slot) const {
  return slot >= std::ssize(uses_) || uses_[slot].owners == 0;
}

Entry* VirtualStack::owner_of(int slot) {
  if (is_free(slot)) return nullptr;
  return &*std::find(entries_.rbegin(), entries_.rend(), Entry{Kind::Owned, slot});
}

int VirtualStack::free_temporary(int preferred) {
  if (is_free(variable_count_ + preferred)) return use_temporary(preferred);
  int number = 0;
  while (!is_free(variable_count_ + number)) ++number;
  return use_temporary(number);
}

Operand VirtualStack::push_result() {
  const int slot = free_temporary(depth());
  push({Kind::Owned, slot});
  can_redirect_ = true;
  return Operand::of_slot(slot, Operand::vacant);
}

Instruction& VirtualStack::emit(Operation operation, int operand_count, bool has_payload) {
  constexpr int per_unit = sizeof(Instruction) / sizeof(Operand);
  const int units = has_payload ? 2 : 1 + (operand_count - 3 + per_unit - 1) / per_unit;
  last_ = draft_.stream.size();
  for (int i = 0; i < units; ++i) {
    draft_.stream.emplace_back();
    draft_.origins.push_back(origin);
  }
  can_redirect_ = false;
  redirected_ = 0;
  last().operation = operation;
  last().units = static_cast<uint16_t>(units);
  return last();
}

Instruction& VirtualStack::emit_consuming(Operation operation, int count, int operand_count,
                                          bool has_payload) {
  detach_from_borrowers(count);
  Instruction& instruction = emit(operation, std::max(count, operand_count), has_payload);
  for (int i = 0; i < count; ++i) instruction.operands()[i] = operand_for(peek(count - i));
  forget(count);
  return instruction;
}

Operand VirtualStack::operand_for(Entry entry) const {
  if (entry.kind != Kind::Constant) {
    return Operand::of_slot(entry.index, entry.kind == Kind::Owned ? Operand::owned : 0);
  }
  constexpr size_t words_per_unit = sizeof(Instruction) / sizeof(View);
  return Operand::of_constant(static_cast<int32_t>(entry.index - last_ * words_per_unit));
}

// Entries that name either slot now name the other.
void VirtualStack::rename(int first, int second) {
  std::swap(uses_[first], uses_[second]);
  for (Entry& entry : entries_) {
    if (entry.kind == Kind::Constant) continue;
    entry.index = entry.index == first ? second : entry.index == second ? first : entry.index;
  }
}

// `slot` is free.
void VirtualStack::move_to(Entry& entry, int slot) {
  Instruction& move = emit(Operation::Move);
  move.a = operand_for(entry);
  move.result = Operand::of_slot(slot, Operand::vacant);
  if (entry.kind == Kind::Owned && uses_[entry.index].borrowers > 0)
    return rename(entry.index, slot);
  count_use(entry, -1);
  entry = {Kind::Owned, slot};
  count_use(entry, 1);
}

void VirtualStack::own(Entry& entry) {
  move_to(entry, free_temporary(static_cast<int>(&entry - entries_.data())));
}

void VirtualStack::settle_entry(int index) {
  Entry& entry = entries_[index];
  const int slot = use_temporary(index);
  if (entry == Entry{Kind::Owned, slot}) return;
  Entry* const occupant = owner_of(slot);
  if (occupant != nullptr && entry.kind == Kind::Owned) {
    Instruction& swap = emit(Operation::Swap);
    swap.a = Operand::of_slot(slot);
    swap.b = Operand::of_slot(entry.index);
    return rename(slot, entry.index);
  }
  if (occupant != nullptr) own(*occupant);
  move_to(entry, slot);
}

void VirtualStack::settle_above(int first, int count) {
  for (int i = 0; i < count; ++i) {
    const Entry entry = entries_[i];
    if (i >= first || (entry.kind != Kind::Constant && entry.index >= variable_count_))
      settle_entry(i);
  }
}

void VirtualStack::replace_settled(int consumed, int count) {
  forget(consumed);
  for (int i = 0; i < count; ++i) push({Kind::Owned, use_temporary(depth())});
}

void VirtualStack::put_in_register(int position) {
  if (peek(position).kind == Kind::Constant) own(entries_[depth() - position]);
}

void VirtualStack::release_borrowers(int variable) {
  for (auto entry = entries_.begin(); uses_[variable].borrowers > 0; ++entry) {
    if (*entry == Entry{Kind::Borrowed, variable}) own(*entry);
  }
}

// The top entries are about to be consumed, so nothing may go on borrowing their temporaries.
void VirtualStack::detach_from_borrowers(int count) {
  for (int position = 1; position <= count; ++position) {
    if (peek(position).kind == Kind::Owned) release_borrowers(peek(position).index);
  }
}

// The operand by which the last instruction writes this entry, if it can write elsewhere instead.
Operand* VirtualStack::result_that_made(Entry entry) {
  if (!can_redirect_ || entry.kind != Kind::Owned || uses_[entry.index].borrowers > 0)
    return nullptr;
  Instruction& instruction = last();
  const int32_t wanted = Operand::of_slot(entry.index, Operand::vacant).bits;
  if (instruction.operation != Operation::Unpack) {
    const bool makes_pair =
        instruction.operation == Operation::LoadMethod ||
        (instruction.operation == Operation::LoadSuper && (instruction.detail & 1) != 0);
    return !makes_pair && instruction.result.bits == wanted ? &instruction.result : nullptr;
  }
  // Its stores happen in order, so only its first result that is still a temporary can move.
  Operand* const result = instruction.operands() + 1 + redirected_;
  return redirected_ < instruction.count && result->bits == wanted ? result : nullptr;
}

void VirtualStack::store_variable(int variable) {
  if (peek(1) == Entry{Kind::Borrowed, variable}) return forget(1);
  release_borrowers(variable);
  if (Operand* const result = result_that_made(peek(1))) {
    *result = Operand::of_slot(variable);
    ++redirected_;
    forget(1);
  } else {
    emit_consuming(Operation::Move, 1).result = Operand::of_slot(variable);
  }
}

void VirtualStack::drop_top() {
  if (peek(1).kind != Kind::Owned) return forget(1);
  Operand* const result = result_that_made(peek(1));
  const Operation maker = result != nullptr ? last().operation : Operation::Move;
  if (maker == Operation::Call || maker == Operation::CallSpread || maker == Operation::Yield ||
      maker == Operation::MakeGenerator) {
    result->bits |= Operand::discarded;
    forget(1);
  } else {
    emit_consuming(Operation::Clear, 1);
  }
}

}  // namespace pyassay::vm
