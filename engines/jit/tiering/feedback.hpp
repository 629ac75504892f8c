// What the interpreter has seen at an instruction, and what exits have taught about it. It is only
// ever a hint: compiled code guards everything that it takes from here.
#pragma once

#include <array>

#include "jit/graph/knowledge.hpp"
#include "jit/position.hpp"
#include "jit/tiering/outline.hpp"

namespace pyassay::jit {

// A few objects, weakly; see Watchers::number_of().
struct SeenObjects {
  std::array<uint16_t, 6> numbers = {};
  uint8_t count = 0;
  bool has_others = false;

  void add(Object& object);
  // Those that still live.
  std::vector<Object*> all() const;
};

struct SeenTypes {
  SeenObjects classes;
  // As Types.
  uint8_t immediates = 0;

  void add(View value);
};

enum class Sight : uint8_t {
  // An int of more than a few words.
  HugeInt,
  // Of the instance whose attribute is used.
  InstanceDict,
  NewAttribute,
  OldAttribute,
  SkippedAttribute,
  // A consumer was taking a generator's items as they came.
  Sink,
};

struct Feedback {
  // A call's are its first three arguments and the callee. An Iterate's are the iterator and those
  // that it wraps.
  std::array<SeenTypes, 4> operands;
  // The code or class that was called, the code of a generator, or the module or class whose
  // attribute was used.
  SeenObjects targets;
  // The one native function that was called, unless `has_other_natives`.
  const Native* native = nullptr;
  bool has_other_natives = false;
  // The fewest attributes that an instance had; an array's type code.
  uint8_t detail = UINT8_MAX;
  uint8_t runs = 0;
  // How many more runs the interpreter is to record.
  uint8_t samples_left = 0;
  // How often code has been compiled again because of a guard here.
  uint8_t setbacks = 0;
  uint8_t sights = 0;
  uint32_t lessons = 0;

  bool has(Sight sight) const { return (sights >> static_cast<int>(sight) & 1) != 0; }
  bool has(Reason reason) const { return (lessons >> static_cast<int>(reason) & 1) != 0; }
  void add(Sight sight) { sights |= 1 << static_cast<int>(sight); }
  void add(Reason reason) { lessons |= 1 << static_cast<int>(reason); }
};

// Before the instruction runs in this frame.
void record(Feedback& feedback, const Outline& outline, int index, Frame& frame);

}  // namespace pyassay::jit
