// Which register or stack slot holds each value at each point.
//
// A value that ever has to be on the stack is stored there once, where it is computed. Losing its
// register later then takes no instruction.
#pragma once

#include "jit/graph/graph.hpp"
#include "jit/machine/registers.hpp"

namespace pyassay::jit {

// A side without a register is the value's stack slot, or a constant.
struct Move {
  const Node* source;
  Register from;
  const Node* target;
  Register to;
};

struct Occupant {
  const Node* value;
  Register place;
};

struct Assignment {
  Register result = no_register;
  std::span<Register> inputs;
  // Done in order, before the node. Those of a Jump are done all at once.
  std::span<Move> moves;
  // For a node with a snapshot.
  std::span<Occupant> occupants;
  // How many of the floating registers, from the first, are in use.
  uint8_t float_count = 0;
  // Bytes above the stack pointer, or -1.
  int32_t slot = -1;
};

struct Allocation {
  // By id.
  std::vector<Assignment> assignments;
  // With the return address, it keeps the stack aligned.
  int32_t frame_size = 0;

  const Assignment& operator[](const Node* node) const { return assignments[node->id]; }
};

Allocation allocate_registers(Graph& graph);

}  // namespace pyassay::jit
