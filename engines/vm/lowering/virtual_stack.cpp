// The moves that make the stack's entries real.
#include "vm/lowering/virtual_stack.hpp"

#include <algorithm>

namespace pyassay::vm {

using Kind = Entry::Kind;

constexpr int usual_depth = 16;

VirtualStack::VirtualStack(int variable_count, ir::Parts& parts)
    : parts_(parts), variable_count_(variable_count), uses_(variable_count + usual_depth) {
  entries_.reserve(usual_depth);
  taken_.reserve(usual_depth);
}

int VirtualStack::use_temporary(int number) {
  if (number >= parts_.temporary_count) {
    parts_.temporary_count = number + 1;
    if (number >= usual_depth) uses_.resize(variable_count_ + number + 1);
  }
  return variable_count_ + number;
}

void VirtualStack::reset(int depth) {
  forget(this->depth());
  for (int i = 0; i < depth; ++i) push({Kind::Owned, use_temporary(i)});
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

ir::Output VirtualStack::push_result() {
  const int slot = free_temporary(depth());
  push({Kind::Owned, slot});
  return {slot};
}

std::span<const Entry> VirtualStack::take(int count) {
  if (count == 0) return {};
  // Nothing may go on borrowing a temporary that is consumed.
  for (int position = 1; position <= count; ++position) {
    if (peek(position).kind == Kind::Owned) release_borrowers(peek(position).index);
  }
  taken_.clear();
  for (int position = count; position > 0; --position) taken_.push_back(peek(position));
  forget(count);
  return taken_;
}

// Entries that name either slot now name the other.
void VirtualStack::rename(int first, int second) {
  std::swap(uses_[first], uses_[second]);
  for (Entry& entry : entries_) {
    if (!entry.is_register()) continue;
    entry.index = entry.index == first ? second : entry.index == second ? first : entry.index;
  }
}

// `slot` is free.
void VirtualStack::move_to(Entry& entry, int slot) {
  emit(ir::Move{{slot}, entry});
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
    emit(ir::Swap{{slot}, {entry.index}});
    return rename(slot, entry.index);
  }
  if (occupant != nullptr) own(*occupant);
  move_to(entry, slot);
}

void VirtualStack::settle_above(int first, int count) {
  for (int i = 0; i < count; ++i) {
    const Entry entry = entries_[i];
    if (i >= first || (entry.is_register() && entry.index >= variable_count_)) settle_entry(i);
  }
}

void VirtualStack::put_in_register(int position) {
  if (!peek(position).is_register()) own(entries_[depth() - position]);
}

void VirtualStack::release_borrowers(int variable) {
  for (auto entry = entries_.begin(); uses_[variable].borrowers > 0; ++entry) {
    if (*entry == Entry{Kind::Borrowed, variable}) own(*entry);
  }
}

void VirtualStack::store_variable(int variable) {
  if (peek(1) == Entry{Kind::Borrowed, variable}) return forget(1);
  release_borrowers(variable);
  emit(ir::Move{{variable}, take(1)[0]});
}

void VirtualStack::drop_top() {
  if (peek(1).kind != Kind::Owned) return forget(1);
  emit(ir::Clear{take(1)[0]});
}

}  // namespace pyassay::vm
