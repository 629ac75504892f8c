// Where compiled code is in the Python program, and why it may leave.
#pragma once

#include "jit/settings.hpp"

namespace pyassay::jit {

class TieredBody;

// What is still to be done for an instruction.
enum class Completion : uint8_t {
  // All of it.
  Start,
  // It is waiting in a call, whose result is the instruction's.
  Plain,
  // The call is of __init__, and the first held value is the instance.
  Initializer,
  // Of an operator's or comparison's special method. The first two held values are the operands.
  Operator,
  // Of __len__, __bool__ or __next__.
  Length,
  Bool,
  Next,
  // The result is a tuple of the instruction's two results.
  Pair,
};

// One frame's place. The values that go with it are its function, its slots, and those that the
// waiting instruction holds. An inlined generator has itself in place of its function.
struct Position {
  // Null for the function that is being compiled.
  const Position* caller = nullptr;
  TieredBody* body = nullptr;
  // Into the register IR.
  int32_t index = 0;
  Completion completion = Completion::Start;
  bool is_generator = false;
  // The call has returned, and the last held value is its result.
  bool has_result = false;
  uint16_t held_count = 0;

  int depth() const { return caller != nullptr ? caller->depth() + 1 : 1; }
};

enum class Reason : uint8_t {
#define REASON(name, ...) name,
#include "jit/reasons.inc"
};

// What follows when exits for a reason keep coming.
enum class Remedy : uint8_t {
  // Nothing: they are part of the design.
  None,
  // The code is compiled again, with what the exits have taught.
  Recompile,
  // The code goes back to the interpreter, if they come so often that this is faster.
  Retreat,
};

struct ReasonInfo {
  Remedy remedy;
  std::string_view text;
};
inline constexpr ReasonInfo reason_table[] = {
#define REASON(name, remedy, text) {Remedy::remedy, text},
#include "jit/reasons.inc"
};
constexpr const ReasonInfo& info(Reason reason) { return reason_table[static_cast<int>(reason)]; }

}  // namespace pyassay::jit
