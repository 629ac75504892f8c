// The register form: what a code object is lowered to, and what the interpreter runs.
#pragma once

#include "runtime/execution/frame.hpp"
#include "runtime/protocols/attribute_cache.hpp"

namespace pyassay::vm {

using namespace runtime;

enum class Operation : uint8_t {
#define OPERATION(name, general, ...) name,
#include "vm/operations.inc"
};

// Where a value is: a slot of the frame, or a constant stored near the instruction. Jumps use the
// same word for their distance in bytes.
struct Operand {
  static constexpr int32_t constant = 1;
  // A temporary that this use consumes. Any other operand is borrowed.
  static constexpr int32_t owned = 2;
  // For the result of a call or a yield: nobody wants it.
  static constexpr int32_t discarded = 4;
  // For a result: its register is a temporary.
  static constexpr int32_t vacant = 8;

  static constexpr int32_t all_flags = 0xff;
  static constexpr int most_slots = 0x10000;

  // The flags, and a slot in the upper half or else, in the upper three bytes, a constant's
  // distance in words from the instruction.
  int32_t bits = 0;

  static constexpr Operand of_slot(int slot, int32_t flags = 0) { return {slot << 16 | flags}; }
  static constexpr Operand of_constant(int32_t distance) { return {distance << 8 | constant}; }
  PYASSAY_INLINE constexpr uint32_t slot() const { return static_cast<uint32_t>(bits) >> 16; }
  PYASSAY_INLINE constexpr int32_t distance() const { return bits >> 8; }
  // Whether this operand consumes that result.
  constexpr bool consumes(Operand result) const {
    return bits == of_slot(static_cast<int>(result.slot()), owned).bits;
  }
  PYASSAY_INLINE constexpr bool has(int32_t flag) const { return (bits & flag) != 0; }
};

// One unit of the instruction stream. An instruction's caches, or its operands after the third,
// fill the units that follow it.
struct Instruction {
  const void* handler = nullptr;
  Operation operation = {};
  // Runs of the general path until the instruction is specialised again.
  uint8_t patience = 2;
  uint16_t detail = 0;
  uint16_t units = 1;
  uint16_t count = 0;
  Operand result;
  Operand a;
  Operand b;
  Operand c;

  PYASSAY_INLINE Operand* operands() { return reinterpret_cast<Operand*>(this + 1) - 3; }
  template <class Payload>
  PYASSAY_INLINE Payload& payload() {
    static_assert(sizeof(Payload) <= sizeof(Instruction));
    return *reinterpret_cast<Payload*>(this + 1);
  }
  PYASSAY_INLINE Instruction* target(Operand jump) {
    return reinterpret_cast<Instruction*>(reinterpret_cast<char*>(this) + jump.bits);
  }
};
static_assert(sizeof(Instruction) == 32);

// The operator of a Binary, and whether it is the augmented one.
PYASSAY_INLINE std::pair<BinaryOperator, bool> operator_of(const Instruction& instruction) {
  const bool in_place = instruction.detail >= binary_operator_count;
  return {static_cast<BinaryOperator>(instruction.detail - (in_place ? binary_operator_count : 0)),
          in_place};
}

struct GlobalSite {
  Str* name;
  GlobalCache cache = {};
};

struct AttributeSite {
  Str* name;
  AttributeCache cache = {};
};

// An instruction as it runs in a frame. A temporary that holds no live value never holds an object,
// so unwinding and the collector can treat all slots alike.
struct Site {
  Frame* frame;
  Instruction* ip;

  // Needs an operand that is no constant.
  PYASSAY_INLINE Value& slot(Operand operand) const { return frame->slots()[operand.slot()]; }
  PYASSAY_INLINE View read(Operand operand) const {
    if (operand.has(Operand::constant)) [[unlikely]]
      return reinterpret_cast<const View*>(ip)[operand.distance()];
    return slot(operand);
  }
  PYASSAY_INLINE Value take(Operand operand) const {
    if (operand.has(Operand::owned)) return std::move(slot(operand));
    return read(operand);
  }
  // Finishes with an operand that was only read.
  PYASSAY_INLINE void drop(Operand operand) const {
    if (operand.has(Operand::owned)) slot(operand).reset();
  }
  PYASSAY_INLINE void store(Operand target, Value value) const {
    const View old = slot(target);
    slot(target).initialize(std::move(value));
    // Most results go to a temporary, which holds nothing.
    if (old.is_object()) [[unlikely]]
      release(old.object());
  }
  PYASSAY_INLINE void store_result(Value value) const { store(ip->result, std::move(value)); }
  PYASSAY_INLINE void store_or_discard_result(Value value) const {
    if (!ip->result.has(Operand::discarded)) store_result(std::move(value));
  }
  // Before anything that may look at the frame: a call, a warning, an exception.
  PYASSAY_INLINE void save_position() const { frame->position = ip; }
};

// A `for` loop over a list, tuple, str or bytes makes no iterator. The sequence stands in its
// place, and a register past the temporaries counts. For a range with step 1, the stop stands
// there.
struct LoopCounter {
  // The detail of a GetIterator and of its Iterates; their `count` is then the register.
  static constexpr uint16_t is_present = 1;

  PYASSAY_INLINE static View& of(const Frame& frame, const Instruction& instruction) {
    return frame.slots()[instruction.count];
  }
};

// A call's `count` operands are the callee and its arguments, and may start with an empty register
// that a method load left. After them come a spare register and any tuple of keyword names. The
// last word of the instruction is where the previous callee's code began.
struct CallOperands {
  // Bits of the detail. The second is only a hint, from when the call was specialised.
  static constexpr uint16_t has_keywords = 1, starts_empty = 2;

  PYASSAY_INLINE CallOperands(Site site, int operand_count, bool may_start_empty)
      : list(site.ip->operands()), count(operand_count - 1) {
    if (may_start_empty && !site.slot(*list)) {
      ++list;
      --count;
    }
  }
  PYASSAY_INLINE explicit CallOperands(Site site) : CallOperands(site, site.ip->count, true) {}

  // Always in a register.
  PYASSAY_INLINE View callee(Site site) const { return site.slot(*list); }
  PYASSAY_INLINE Operand argument(int index) const { return list[index + 1]; }
  PYASSAY_INLINE Operand spare() const { return list[count + 1]; }
  PYASSAY_INLINE Tuple* keyword_names(Site site) const {
    return (site.ip->detail & has_keywords) == 0 ? nullptr : &as<Tuple>(site.read(list[count + 2]));
  }
  template <class Visit>
  PYASSAY_INLINE void for_each_argument(Visit visit) const {
    if (!__builtin_constant_p(count)) {
      for (int i = 0; i < count; ++i) visit(i);
      return;
    }
#pragma GCC unroll 4
    for (int i = 0; i < count; ++i) visit(i);
  }
  PYASSAY_INLINE void drop_all(Site site) const {
    site.drop(list[0]);
    for_each_argument([&](int i) __attribute__((always_inline)) { site.drop(argument(i)); });
  }

  const Operand* list;
  // Of arguments, keyword ones included.
  int count;
};

// What happens when a frame ends. Frame::continuation keeps it in the low bits of the address of
// the caller's next instruction.
enum class Continuation : uint8_t {
  // The interpreter returns to C++.
  Native,
  // The caller's instruction gets the result.
  Call,
  // The frame is an __init__; the instance waits in the call's spare register.
  Initializer,
  // A generator that the caller's Iterate or Send resumed.
  Iterate,
  Send,
  // The special method of the caller's Binary, Compare or BranchOnCompare, which keeps its operands
  // in case the answer is NotImplemented.
  Operator,
  Comparison,
  Branch,
};

PYASSAY_INLINE Continuation continuation_of(const Frame& frame) {
  return static_cast<Continuation>(std::bit_cast<uint64_t>(frame.continuation) & 7);
}
PYASSAY_INLINE Instruction* return_address_of(const Frame& frame) {
  return std::bit_cast<Instruction*>(std::bit_cast<uint64_t>(frame.continuation) & ~uint64_t{7});
}
PYASSAY_INLINE void set_continuation(Frame& frame, Continuation continuation,
                                     const Instruction* next = nullptr) {
  frame.continuation = std::bit_cast<const void*>(std::bit_cast<uint64_t>(next) +
                                                  static_cast<uint64_t>(continuation));
}
PYASSAY_INLINE Instruction* position_of(const Frame& frame) {
  return static_cast<Instruction*>(const_cast<void*>(frame.position));
}

}  // namespace pyassay::vm
