// Compiled code that is waiting in a call.
//
// Before it calls out, an activation stores its stack pointer as the `continuation` of the hidden
// frame that it runs under. The return address there names its unit and snapshot, and the unit's
// frame size leads on to its caller.
#pragma once

#include "jit/running/rebuilding.hpp"

namespace pyassay::jit {

// Rebuilds the frames of the innermost activation, which goes on in the interpreter when its call
// returns. Gives the innermost of those frames.
Frame& reveal_innermost(Frame& hidden);
// In every thread, with the activations that it has called.
void reveal_activations_of(const Unit& unit);
// What reveal_innermost() has made for the activation with this stack pointer. `unit` is null if
// that has gone.
struct Revealed {
  Rebuilt rebuilt;
  Unit* unit;
};
Revealed take_revealed(const uint64_t* stack);

// See Body::locate_hidden().
size_t locate_activations(const Frame& hidden, const NativeStack* stack,
                          std::span<CodePlace> places);

}  // namespace pyassay::jit
