// Makes every way into a block agree on where the stack's entries are.
//
// A block with one way in takes the stack as it is. Where ways join, constants and borrowed
// variables under the top may stay virtual, as in f(a, b if c else d), provided that every way
// leaves them so. Loop heads and handlers get real entries only.
#pragma once

#include "vm/lowering/flow.hpp"
#include "vm/lowering/virtual_stack.hpp"

namespace pyassay::vm {

class BlockEdges {
 public:
  // If `is_cautious`, nothing stays virtual at a join.
  BlockEdges(const std::vector<FlowInstruction>& instructions, VirtualStack& stack,
             bool is_cautious)
      : instructions_(instructions),
        stack_(stack),
        is_cautious_(is_cautious),
        layout_of_(instructions.size(), -1) {}

  // Before a jump to `target` that consumes the top `consumed` entries, and after it.
  void prepare(int target, int consumed = 0);
  void record(int target);
  void begin_block(int index);

  // A way into a join had lost an entry that an earlier way left virtual: start again, cautiously.
  bool have_conflict() const { return have_conflict_; }

 private:
  const std::vector<FlowInstruction>& instructions_;
  VirtualStack& stack_;
  const bool is_cautious_;
  bool have_conflict_ = false;
  // For each instruction, an index into `layouts_` or -1 for an ordinary stack of real entries.
  std::vector<int> layout_of_;
  std::vector<std::vector<Entry>> layouts_;
};

}  // namespace pyassay::vm
