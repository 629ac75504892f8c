// The bytecode's stack while it is being lowered: where each entry's value will be at run time.
//
// Loads and shuffles only change this model. An instruction is emitted when a value is computed, or
// when an entry has to become real: before the variable it borrows is overwritten, at the edge of a
// block, and under an exception handler's depth.
#pragma once

#include <vector>

#include "vm/ir/routine.hpp"

namespace pyassay::vm {

// An entry is the input that an instruction would read it by. An owned one is a temporary that
// holds the entry's own reference; a borrowed one names a variable or another entry's temporary.
using Entry = ir::Input;

class VirtualStack {
 public:
  VirtualStack(int variable_count, ir::Parts& parts);

  int depth() const { return static_cast<int>(entries_.size()); }
  const std::vector<Entry>& entries() const { return entries_; }
  // 1 is the top.
  Entry peek(int position) const { return entries_[entries_.size() - position]; }
  // The same value, for an instruction that leaves the entry on the stack.
  Entry borrow(int position) const {
    const Entry entry = peek(position);
    return {entry.kind == Entry::Kind::Owned ? Entry::Kind::Borrowed : entry.kind, entry.index};
  }
  void push(Entry entry) {
    entries_.push_back(entry);
    count_use(entry, 1);
  }
  void swap_top(int position) { std::swap(entries_.back(), entries_[entries_.size() - position]); }
  // Starts a block: every entry owns the temporary of its depth.
  void reset(int depth);
  // Removes the top entries for the next instruction to consume, and gives them, deepest first.
  // They stay valid until more are taken.
  std::span<const Entry> take(int count);
  // Pushes an entry for a value that the next instruction makes.
  ir::Output push_result();

  template <class Action>
  void emit(const Action& action) {
    parts_.instructions.emplace_back(action, origin);
  }

  // Gives the entries under `count` their own references, in the temporaries of their depths.
  void settle(int count) { settle_above(0, count); }
  // The same, but constants and borrowed variables under `first` stay virtual.
  void settle_above(int first, int count);
  void settle_entry(int index);
  // Makes the entry at this position a register, for an operation that takes no constant.
  void put_in_register(int position);
  void store_variable(int variable);
  // Before `variable` changes in any other way.
  void release_borrowers(int variable);
  void drop_top();

  // Applies to the instructions emitted next.
  ir::Origin origin;

 private:
  // How many entries name a slot, which saves searching the stack for them.
  struct Uses {
    int owners = 0;
    int borrowers = 0;
  };

  void count_use(Entry entry, int change) {
    if (!entry.is_register()) return;
    Uses& uses = uses_[entry.index];
    (entry.kind == Entry::Kind::Owned ? uses.owners : uses.borrowers) += change;
  }
  void forget(int count) {
    for (; count > 0; --count) {
      count_use(entries_.back(), -1);
      entries_.pop_back();
    }
  }
  int use_temporary(int number);
  int free_temporary(int preferred);
  bool is_free(int slot) const;
  Entry* owner_of(int slot);
  void move_to(Entry& entry, int slot);
  void own(Entry& entry);
  void rename(int first, int second);

  ir::Parts& parts_;
  const int variable_count_;
  std::vector<Entry> entries_;
  std::vector<Entry> taken_;
  std::vector<Uses> uses_;
};

}  // namespace pyassay::vm
