// The form in which a code object runs while it is monitored.
//
// It is the same IR over the same registers, with an Observe before what each bytecode instruction
// does. Those keep neighbours from fusing. A frame can therefore move between the two forms by
// changing its position alone.
#pragma once

#include "runtime/monitoring/events.hpp"
#include "vm/body.hpp"
#include "vm/lowering/state_map.hpp"

namespace pyassay::vm {

// One instruction of the bytecode.
struct ObservedStep {
  FlowInstruction source;
  BytecodeState state;
  // -1 if it has none.
  int line = -1;
  // What its Observe may report, and what leaving it is: a Jump, a Branch or neither.
  monitoring::Events events = 0;
  monitoring::Events departure = 0;
  // Its Observe; null if it cannot be reached.
  Instruction* observe = nullptr;
  // For a FOR_ITER: the LoopCounter that the plain form keeps, or 0.
  uint16_t counter = 0;
};

struct ObservedForm {
  const ObservedStep& step_at(uint32_t offset) const { return steps[step_by_offset[offset]]; }

  std::unique_ptr<LoweredBody> body;
  std::vector<ObservedStep> steps;
  // For each code unit.
  std::vector<uint32_t> step_by_offset;
  // For each instruction of the IR, where it starts in each form. It has no start in the plain form
  // if it was fused with the one before.
  std::vector<Instruction*> observed_starts;
  std::vector<Instruction*> plain_starts;
};

Result<std::shared_ptr<ObservedForm>> make_observed_form(Thread& thread, Code& code,
                                                         LoweredBody& plain);

// The first instruction of the IR among those that this one of the plain form stands for.
size_t first_covered_by(LoweredBody& plain, const Instruction& instruction);

}  // namespace pyassay::vm
