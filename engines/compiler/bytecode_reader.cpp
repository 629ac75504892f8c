// Decodes co_code and co_exceptiontable.
#include "compiler/bytecode_reader.hpp"

#include <optional>

namespace pyassay::compiler {
namespace {

// Six bits a byte, most significant first; bit 6 says that more follow.
std::optional<std::uint32_t> read_number(std::string_view& bytes) {
  std::uint32_t value = 0;
  while (!bytes.empty()) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value = value << 6U | (byte & 0x3fU);
    if ((byte & 0x40U) == 0) return value;
  }
  return std::nullopt;
}

}  // namespace

std::vector<DecodedInstruction> decode_instructions(std::string_view code) {
  const auto units = static_cast<std::uint32_t>(code.size() / 2);
  std::vector<DecodedInstruction> instructions;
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
    instructions.push_back(
        {properties.name.empty() ? written : properties.base, operand, start, offset, end});
    start = offset = end;
    operand = 0;
  }
  return instructions;
}

std::vector<ExceptionTableEntry> decode_exception_table(std::string_view table) {
  std::vector<ExceptionTableEntry> entries;
  while (!table.empty()) {
    const auto start = read_number(table);
    const auto length = read_number(table);
    const auto target = read_number(table);
    const auto depth = read_number(table);
    if (!start || !length || !target || !depth) break;
    entries.push_back({*start, *start + *length, *target, *depth >> 1U, (*depth & 1U) != 0});
  }
  return entries;
}

}  // namespace pyassay::compiler
