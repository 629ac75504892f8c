// Runs of bytecode that the lowering treats as a whole.
#pragma once

#include "vm/body.hpp"
#include "vm/flow.hpp"

namespace pyassay::vm {

using FlowInstructions = std::vector<FlowInstruction>;

// Whether a loop of SEND, YIELD_VALUE, RESUME and a jump back starts here, and is entered only
// here. The interpreter relies on that to pass values along a chain of generators.
bool is_delegation(const FlowInstructions& instructions, size_t send);

// Whether this BUILD_MAP only takes a copy of one variable, for `f(..., **variable)`.
bool only_copies_keywords(const FlowInstructions& instructions, size_t build);

// Gives a LoopCounter to each loop that makes its own iterator. Loops at one depth of the stack
// never overlap, so they share a register.
class LoopCounters {
 public:
  // For the GetIterator made from the bytecode at `index`.
  void start(Instruction& get_iterator, const FlowInstructions& instructions, size_t index);
  // For an Iterate.
  void attach(Instruction& iterate, size_t index) const;
  // Puts the counters after the temporaries, once the number of those is known.
  void allot(Draft& draft, int variable_count) const;

 private:
  std::vector<int> depths_;
  // The FOR_ITER that the latest counter is for.
  size_t loop_ = 0;
  uint16_t number_ = 0;
};

}  // namespace pyassay::vm
