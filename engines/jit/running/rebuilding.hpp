// Turning an activation's state into the interpreter's frames.
#pragma once

#include <array>

#include "jit/running/unit.hpp"
#include "runtime/execution/frame.hpp"

namespace pyassay::jit {

// The general registers and then the floating ones, by the numbers of machine/registers.hpp.
using SavedRegisters = std::array<uint64_t, 32>;

struct RebuiltFrame {
  Frame* frame;
  // A copy, since the unit may go.
  Position position;
  std::vector<Value> held;
};

struct Rebuilt {
  // The outermost first. They are linked, but nothing leads to the innermost yet.
  std::vector<RebuiltFrame> frames;
  // If there are no frames, what the function has returned.
  Value result;
  // The first frame is the one that was hidden.
  bool has_host;
  int32_t frame_size;
};

// `stack` is the activation's stack pointer, and `host` the hidden frame that it runs under. The
// activation's own references are released, and `host` is left to stand for its callers.
Rebuilt rebuild(const Unit& unit, const ExitRecord& exit, const SavedRegisters* registers,
                uint64_t* stack, Frame& host);

}  // namespace pyassay::jit
