// Making the ways into a block agree on where the stack's entries are.
#include "vm/lowering/block_edges.hpp"

namespace pyassay::vm {

void BlockEdges::prepare(int target, int consumed) {
  const FlowInstruction& block = instructions_[target];
  const int count = stack_.depth() - consumed;
  if (block.needs_real_stack || (is_cautious_ && block.arrivals > 1)) return stack_.settle(count);
  if (block.arrivals == 1 || count == 0) return;
  if (layout_of_[target] < 0) return stack_.settle_above(count - 1, count);
  const std::vector<Entry>& layout = layouts_[layout_of_[target]];
  for (int i = 0; i < count; ++i) {
    if (layout[i].kind == Entry::Kind::Owned) stack_.settle_entry(i);
    have_conflict_ |= stack_.entries()[i] != layout[i];
  }
}

void BlockEdges::record(int target) {
  if (layout_of_[target] >= 0 || stack_.depth() == 0 || instructions_[target].needs_real_stack)
    return;
  layout_of_[target] = static_cast<int>(layouts_.size());
  layouts_.push_back(stack_.entries());
}

void BlockEdges::begin_block(int index) {
  if (layout_of_[index] < 0) return stack_.reset(instructions_[index].depth);
  stack_.reset(0);
  for (const Entry entry : layouts_[layout_of_[index]]) stack_.push(entry);
}

}  // namespace pyassay::vm
