// Decodes co_code and co_exceptiontable. All offsets count two-byte code units.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/opcodes.hpp"

namespace pyassay::compiler {

struct DecodedInstruction {
  Opcode opcode;  // never specialised; info(opcode).name is empty if the byte is no opcode
  std::uint32_t operand;
  std::uint32_t start;   // of its first EXTENDED_ARG: where jumps to it land
  std::uint32_t offset;  // of the opcode itself: half of f_lasti
  std::uint32_t end;     // past its inline caches

  // Requires is_jump(opcode). In damaged code it may lie outside the code.
  constexpr std::uint32_t jump_target() const {
    return info(opcode).operand == OperandKind::BackwardJump ? end - operand : end + operand;
  }
};

struct ExceptionTableEntry {
  std::uint32_t start;
  std::uint32_t end;  // exclusive
  std::uint32_t target;
  std::uint32_t depth;  // what stays on the stack, under the pushed offset and exception
  bool pushes_lasti;
};

// The opcode and the operand of one code unit, as they are written.
struct CodeUnit {
  std::uint8_t opcode;
  std::uint8_t operand;
};

constexpr CodeUnit unit_at(std::string_view code, std::size_t offset) {
  return {static_cast<std::uint8_t>(code[offset * 2]),
          static_cast<std::uint8_t>(code[offset * 2 + 1])};
}

// Folds EXTENDED_ARG into operands and skips inline caches. Accepts any bytes. `Decoded` may add
// fields.
template <class Decoded = DecodedInstruction>
std::vector<Decoded> decode_instructions(std::string_view code) {
  const auto units = static_cast<std::uint32_t>(code.size() / 2);
  std::vector<Decoded> instructions;
  instructions.reserve(units / 2 + 4);
  std::uint32_t start = 0;
  std::uint32_t operand = 0;
  for (std::uint32_t offset = 0; offset < units;) {
    const CodeUnit unit = unit_at(code, offset);
    const auto written = static_cast<Opcode>(unit.opcode);
    operand = operand << 8U | unit.operand;
    if (written == Opcode::ExtendedArg) {
      ++offset;
      continue;
    }
    const OpcodeInfo& properties = info(written);
    const std::uint32_t end = offset + 1 + properties.cache_entries;
    static_cast<DecodedInstruction&>(instructions.emplace_back()) = {
        properties.name.empty() ? written : properties.base, operand, start, offset, end};
    start = offset = end;
    operand = 0;
  }
  return instructions;
}

// Accepts any bytes, and drops a truncated last entry.
std::vector<ExceptionTableEntry> decode_exception_table(std::string_view table);

}  // namespace pyassay::compiler
