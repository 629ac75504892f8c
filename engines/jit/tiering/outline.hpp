// What the compiler needs to know of one code object, whatever has run: its register IR, where the
// interpreter can stand in that, and its loops.
#pragma once

#include <bitset>

#include "jit/settings.hpp"
#include "vm/body.hpp"
#include "vm/ir/routine.hpp"

namespace pyassay::jit {

namespace ir = vm::ir;

// Larger functions stay in the interpreter.
inline constexpr int most_slots = 256;
inline constexpr int most_instructions = 6000;
using Slots = std::bitset<most_slots>;

struct Loop {
  // The first and last of its instructions.
  int head;
  int end;
  bool has_inner_loop = false;
  Slots assigned = {};
  Slots read = {};

  bool holds(int index) const { return index >= head && index <= end; }
};

class Outline {
 public:
  Outline(ir::Routine routine, vm::LoweredBody& body);

  const Code& code() const { return routine_.code(); }
  const ir::Routine& routine() const { return routine_; }
  int size() const { return static_cast<int>(places_.size()); }
  const ir::Instruction& operator[](int index) const { return routine_.instructions()[index]; }

  // Those in lists too, in the table's order.
  std::span<const ir::Input> inputs_of(int index) const;
  std::span<const int> outputs_of(int index) const;

  // The interpreter's instruction that begins with this one; null if it is fused with the one
  // before.
  vm::Instruction* start_of(int index) const { return places_[index].start; }
  // Passes over a Jump that is fused with the branch before it.
  int resolve(int index) const;
  // The one whose work an instruction of the interpreter does: for a copy of a loop's head, the
  // head.
  int index_of(const vm::Instruction& instruction) const;
  // Whether it can be reached without an exception.
  bool is_reached(int index) const { return places_[index].is_reached; }
  // Whether a temporary holds a value there.
  bool is_occupied(int index, int slot) const { return places_[index].occupied[slot]; }

  const std::vector<Loop>& loops() const { return loops_; }
  // Null unless a loop begins there.
  const Loop* loop_at(int index) const;
  // The MakeGenerator, or -1.
  int generator_start() const { return generator_start_; }
  // Whether nothing changes the variable once the generator has been made.
  bool is_fixed_in_generator(int slot) const { return !assigned_in_generator_[slot]; }
  // The counter of the loops whose iterator is in this slot, or 0.
  int counter_for(int slot) const;

 private:
  struct Place {
    vm::Instruction* start = nullptr;
    Slots occupied;
    // The ends of its parts of `inputs_` and `outputs_`.
    uint32_t inputs_end = 0;
    uint32_t outputs_end = 0;
    int16_t loop = -1;
    bool is_reached = false;
  };

  void list_operands();
  void follow_paths();
  void nest_loops();
  void note_accesses(int index, Slots& assigned, Slots& read) const;

  ir::Routine routine_;
  vm::LoweredBody& body_;
  std::vector<Place> places_;
  std::vector<ir::Input> inputs_;
  std::vector<int> outputs_;
  std::vector<Loop> loops_;
  int generator_start_ = -1;
  Slots assigned_in_generator_;
  std::vector<std::pair<int, int>> counters_;
};

}  // namespace pyassay::jit
