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
