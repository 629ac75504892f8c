// The bytecode's stack while it is being lowered: where each entry's value will be at run time.
//
// Loads and shuffles only change this model. An instruction is emitted when a value is computed, or
// when an entry has to become real: before the variable it borrows is overwritten, at the edge of a
// block, and under an exception handler's depth.
#pragma once

#include <vector>

#include "vm/body.hpp"

namespace pyassay::vm {

struct Entry {
  enum class Kind : uint8_t {
    // Slot `index`, a temporary that holds this entry's own reference.
    Owned,
    // Slot `index`, a variable or another entry's temporary.
    Borrowed,
    // Constant `index`.
    Constant,
  };
  Kind kind;
  int index;

  bool operator==(const Entry&) const = default;
};

class VirtualStack {
 public:
  // Lays the code's constants out at the start of the draft's stream.
  VirtualStack(const Code& code, Draft& draft, size_t likely_units);

  // Two constants beyond the code's own.
  Entry none() const { return {Entry::Kind::Constant, constant_count_}; }
  Entry null() const { return {Entry::Kind::Constant, constant_count_ + 1}; }

  int depth() const { return static_cast<int>(entries_.size()); }
  const std::vector<Entry>& entries() const { return entries_; }
  // 1 is the top.
  Entry peek(int position) const { return entries_[entries_.size() - position]; }
  void push(Entry entry) {
    entries_.push_back(entry);
    count_use(entry, 1);
  }
  void swap_top(int position) { std::swap(entries_.back(), entries_[entries_.size() - position]); }
  // Starts a block: every entry owns the temporary of its depth.
  void reset(int depth);
  // After an instruction that leaves `count` values of its own where the top `consumed` were
  // settled.
  void replace_settled(int consumed, int count);
  // Forgets the top entries, which the last instruction has consumed.
  void forget(int count) {
    for (; count > 0; --count) {
      count_use(entries_.back(), -1);
      entries_.pop_back();
    }
  }
  // Pushes an entry for a value that the last instruction makes, and gives its register.
  Operand push_result();
  // The temporary of this depth.
  Operand home(int depth) { return Operand::of_slot(use_temporary(depth)); }

  // Appends an instruction with room for `operand_count` operands, or for a payload.
  Instruction& emit(Operation operation, int operand_count = 0, bool has_payload = false);
  // Appends one whose first operands are the top `count` entries, deepest first, and forgets them.
  Instruction& emit_consuming(Operation operation, int count, int operand_count = 0,
                              bool has_payload = false);
  // For an operand of the last instruction.
  Operand operand_for(Entry entry) const;
  Instruction& last() { return draft_.stream[last_]; }
  size_t last_unit() const { return last_; }

  // Gives the entries under `count` their own references, in the temporaries of their depths.
  void settle(int count) { settle_above(0, count); }
  // The same, but constants and borrowed variables under `first` stay virtual.
  void settle_above(int first, int count);
  void settle_entry(int index);
  // Makes the entry at this position a register, for a handler that takes no constant.
  void put_in_register(int position);
  void store_variable(int variable);
  // Before `variable` changes in any other way.
  void release_borrowers(int variable);
  void drop_top();

  // Applies to the instructions emitted next.
  Origin origin;

 private:
  // How many entries name a slot, which saves searching the stack for them.
  struct Uses {
    int owners = 0;
    int borrowers = 0;
  };

  void count_use(Entry entry, int change) {
    if (entry.kind == Entry::Kind::Constant) return;
    Uses& uses = uses_[entry.index];
    (entry.kind == Entry::Kind::Owned ? uses.owners : uses.borrowers) += change;
  }
  int use_temporary(int number);
  int free_temporary(int preferred);
  bool is_free(int slot) const;
  Entry* owner_of(int slot);
  void move_to(Entry& entry, int slot);
  void own(Entry& entry);
  void rename(int first, int second);
  void detach_from_borrowers(int count);
  Operand* result_that_made(Entry entry);

  Draft& draft_;
  const int variable_count_;
  const int constant_count_;
  std::vector<Entry> entries_;
  std::vector<Uses> uses_;
  size_t last_ = 0;
  // How many results of the last instruction, if it unpacks, have been sent to variables.
  int redirected_ = 0;
  // Whether the last instruction is in this block and may have its results sent elsewhere.
  bool can_redirect_ = false;
};

}  // namespace pyassay::vm
