// The interpreter's own form of the register IR: packed, fused, and changed as it runs.
#pragma once

#include "runtime/execution/frame.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "vm/ir/operands.hpp"

namespace pyassay::vm {

using namespace runtime;

enum class Operation : uint8_t {
#define OPERATION(name, ...) name,
#include "vm/operations.inc"
};

struct OperationInfo {
  std::string_view name;
  // What takes over when a guard fails; itself if it has no guard.
  Operation fallback;
};
inline constexpr OperationInfo operation_table[] = {
#define OPERATION(name, fallback, ...) {#name, Operation::fallback},
#include "vm/operations.inc"
};
constexpr const OperationInfo& info(Operation operation) {
  return operation_table[static_cast<size_t>(operation)];
}

// The operation that accepts any operands, of which this one is a special case.
constexpr Operation general_of(Operation operation) {
  while (info(operation).fallback != operation) operation = info(operation).fallback;
  return operation;
}

// Where a value is: a slot of the frame, or a constant stored near the instruction.
struct Operand {
  static constexpr int32_t constant = 1;
  // A temporary that this use consumes. Any other operand is borrowed.
  static constexpr int32_t owned = 2;
  // For a result: there is none, or nobody wants that of a call or a yield.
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

// How far a jump goes.
struct Distance {
  int32_t bytes;

  static constexpr Distance between(size_t from_unit, size_t to_unit);
};

// One unit of the instruction stream. An instruction's caches, or its operands after the third,
// fill the units that follow it.
//
// Each name has one meaning. To keep a unit at 32 bytes, names that no operation needs together
// share their storage. Those without a comment are the options of ir/operations.inc.
struct Instruction {
  static constexpr int own_operands = 3;

  const void* handler = nullptr;
  Operation operation = {};
  // Runs of the general path until the instruction is specialised again.
  uint8_t patience = 2;
  uint16_t units = 1;
  union {
    // The length of its list of operands.
    uint16_t count = 0;
    // The slot, always a temporary, of its second output.
    uint16_t second_result;
    // See LoopCounter.
    uint16_t counter;
    // How many variables the frame has.
    uint16_t variable_count;
    // Where the attribute last was among the entries of the instance's dict.
    uint16_t hint;
    // The slot of the left operand's type that does the operator's work.
    Slot type_slot;
    bool sense;
    bool is_negated;
  };
  union {
    // See CallOperands.
    uint16_t call_flags = 0;
    // An index into the body's dict patterns.
    uint16_t pattern;
    ir::Operator binary;
    UnaryOperator unary;
    Comparison comparison;
    compiler::Intrinsic1 of_one;
    compiler::Intrinsic2 of_two;
    Conversion conversion;
    AwaitSite await_site;
    ir::Star star;
    uint16_t positional_count;
    bool has_arguments;
    bool copies_mapping;
    bool is_guarded;
  };
  Operand result;
  // The other operands, in the order of ir/operations.inc.
  Operand a;
  union {
    Operand b = {};
    // To the first instruction of a loop's body.
    Distance body;
    // Those that an Observe may have to report.
    uint32_t events;
  };
  union {
    Operand c = {};
    // To the IR's label.
    Distance target;
    // What the type of operand a must have.
    uint32_t type_version;
    uint32_t step;
  };

  PYASSAY_INLINE Operand* operands() { return reinterpret_cast<Operand*>(this + 1) - own_operands; }
  template <class Payload>
  PYASSAY_INLINE Payload& payload() {
    static_assert(sizeof(Payload) <= sizeof(Instruction));
    return *reinterpret_cast<Payload*>(this + 1);
  }
  PYASSAY_INLINE Instruction* at(Distance distance) {
    return reinterpret_cast<Instruction*>(reinterpret_cast<char*>(this) + distance.bytes);
  }
};
static_assert(sizeof(Instruction) == 32);

constexpr Distance Distance::between(size_t from_unit, size_t to_unit) {
  return {static_cast<int32_t>((to_unit - from_unit) * sizeof(Instruction))};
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
  PYASSAY_INLINE Value& second_result() const { return frame->slots()[ip->second_result]; }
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
// there. The GetIterator and the Iterates of such a loop have that register as their `counter`.
struct LoopCounter {
  PYASSAY_INLINE static bool is_in(const Instruction& instruction) {
    return instruction.counter != 0;
  }
  PYASSAY_INLINE static View& of(const Frame& frame, const Instruction& instruction) {
    return frame.slots()[instruction.counter];
  }
};

// A call's `count` operands are the callee and its arguments, and may start with an empty register
// that a method load left. After them come a spare register and any tuple of keyword names. The
// last word of the instruction is where the previous callee's code began.
struct CallOperands {
  // The call_flags. The second is only a hint, from when the call was specialised.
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
    return (site.ip->call_flags & has_keywords) == 0 ? nullptr
                                                     : &as<Tuple>(site.read(list[count + 2]));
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
