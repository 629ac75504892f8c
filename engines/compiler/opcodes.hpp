// The instruction set of CPython 3.12: opcodes, their properties and the meaning of their operands.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/core/slots.hpp"

namespace pyassay::compiler {

enum class Opcode : std::uint16_t {
#define OPCODE(enumerator, name, number, ...) enumerator = (number),
#define SPECIALIZED(enumerator, name, number, base) enumerator = (number),
#include "compiler/opcodes.inc"
};

inline constexpr std::size_t first_opcode_with_operand = 90;
inline constexpr std::size_t first_pseudo_opcode = 256;
inline constexpr std::size_t opcode_limit = 267;

enum class OperandKind : std::uint8_t {
  None,
  Number,          // a count, a stack position or a flag
  Constant,        // index into co_consts
  Name,            // index into co_names
  Global,          // co_names index << 1 | push NULL first
  Attribute,       // co_names index << 1 | load as a method
  SuperAttribute,  // co_names index << 2 | super had arguments << 1 | load as a method
  Local,           // index into the frame's variables: locals, then cells, then free variables
  Cell,            // likewise, of a variable that holds a cell
  Jump,            // code units forward, from the end of the instruction's caches
  BackwardJump,    // code units back, from the same place
  Handler,         // the block that handles exceptions from here on
  Comparison,      // see comparison_of
  BinaryOperator,
  Intrinsic1,
  Intrinsic2,
  FunctionParts,  // function_part bits
  Format,         // format_flag bits
};

struct OpcodeInfo {
  std::string_view name;        // empty for an unassigned number
  Opcode base = Opcode::Cache;  // itself, unless it is specialised
  std::uint8_t cache_entries = 0;
  OperandKind operand = OperandKind::None;
};

inline constexpr std::array<OpcodeInfo, opcode_limit> opcode_table = [] {
  std::array<OpcodeInfo, opcode_limit> table{};
#define OPCODE(enumerator, name, number, caches, kind, effect) \
  table[number] = {name, Opcode::enumerator, caches, OperandKind::kind};
#define SPECIALIZED(enumerator, text, number, base)              \
  table[number] = table[static_cast<std::size_t>(Opcode::base)]; \
  table[number].name = text;
#include "compiler/opcodes.inc"
  return table;
}();

constexpr const OpcodeInfo& info(Opcode opcode) {
  return opcode_table[static_cast<std::size_t>(opcode)];
}

constexpr bool is_jump(Opcode opcode) {
  const OperandKind kind = info(opcode).operand;
  return kind == OperandKind::Jump || kind == OperandKind::BackwardJump;
}

constexpr bool is_unconditional_jump(Opcode opcode) {
  return opcode == Opcode::Jump || opcode == Opcode::JumpNoInterrupt ||
         opcode == Opcode::JumpForward || opcode == Opcode::JumpBackward ||
         opcode == Opcode::JumpBackwardNoInterrupt;
}

// Whether the instruction always returns or raises.
constexpr bool exits_scope(Opcode opcode) {
  return opcode == Opcode::ReturnValue || opcode == Opcode::ReturnConst ||
         opcode == Opcode::RaiseVarargs || opcode == Opcode::Reraise;
}

constexpr bool falls_through(Opcode opcode) {
  return !exits_scope(opcode) && !is_unconditional_jump(opcode);
}

// The change in stack depth, as dis.stack_effect reports it. `opcode` must not be specialised.
// FOR_ITER counts +1 on both edges, since END_FOR pops two, and RETURN_GENERATOR counts 0 although
// the first resumption pushes a value.
constexpr int stack_effect(Opcode opcode, int operand, bool jump) {
  switch (opcode) {
#define OPCODE(enumerator, name, number, caches, kind, effect) \
  case Opcode::enumerator: return (effect);
#include "compiler/opcodes.inc"
    default: return 0;
  }
}

// The operand of BINARY_OP is a runtime::BinaryOperator, plus this in an augmented assignment.
inline constexpr int in_place_offset = runtime::binary_operator_count;

using runtime::Comparison;

constexpr Comparison comparison_of(std::uint32_t operand) {
  return static_cast<Comparison>(operand >> 4U);
}

// The low four bits say which outcomes make it true: unordered, less, greater, equal.
constexpr int operand_of(Comparison comparison) {
  constexpr std::array outcomes{0b0010, 0b1010, 0b1000, 0b0111, 0b0100, 0b1100};
  return static_cast<int>(comparison) << 4 | outcomes[static_cast<std::size_t>(comparison)];
}

enum class Intrinsic1 : std::uint8_t {
  Invalid,
  Print,
  ImportStar,
  StopIterationError,
  AsyncGenWrap,
  UnaryPositive,
  ListToTuple,
  TypeVar,
  ParamSpec,
  TypeVarTuple,
  SubscriptGeneric,
  TypeAlias,
};

enum class Intrinsic2 : std::uint8_t {
  Invalid,
  PrepReraiseStar,
  TypeVarWithBound,
  TypeVarWithConstraints,
  SetFunctionTypeParams,
};

// What lies under the code object for MAKE_FUNCTION, deepest first.
namespace function_part {
inline constexpr int defaults = 1;
inline constexpr int keyword_defaults = 2;
inline constexpr int annotations = 4;
inline constexpr int closure = 8;
}  // namespace function_part

// The operand of FORMAT_VALUE.
namespace format_flag {
inline constexpr int str = 1;
inline constexpr int repr = 2;
inline constexpr int ascii = 3;
inline constexpr int conversion_mask = 3;
inline constexpr int has_specification = 4;
}  // namespace format_flag

// The operand of RESUME.
enum class ResumePoint : std::uint8_t { Start, AfterYield, AfterYieldFrom, AfterAwait };

// The operand of GET_AWAITABLE, which chooses the error message.
enum class AwaitSite : std::uint8_t { Expression, AsyncEnter, AsyncExit };

}  // namespace pyassay::compiler
