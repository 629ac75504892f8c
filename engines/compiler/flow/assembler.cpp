// Encodes a finished flow graph as co_code, co_linetable and co_exceptiontable.
#include "compiler/flow/assembler.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace pyassay::compiler {
namespace {

using Bytes = std::vector<std::uint8_t>;

void append(Bytes& bytes, int value) { bytes.push_back(static_cast<std::uint8_t>(value)); }

bool are_same(const Location& left, const Location& right) {
  return std::memcmp(&left, &right, sizeof(Location)) == 0;
}

int prefix_count(int operand) {
  return (std::bit_width(static_cast<unsigned>(operand) | 1U) - 1) / 8;
}

int size_of(const Instruction& instruction) {
  return prefix_count(instruction.operand) + 1 + info(instruction.opcode).cache_entries;
}

// Sets the operands of jumps, and returns the size of the code. A jump that gains an EXTENDED_ARG
// lengthens the jumps across it, so this repeats until none changes size.
int resolve_jumps(FlowGraph& graph) {
  for (Block& block : graph) {
    block.scratch = 0;
    for (const Instruction& instruction : block.code) block.scratch += size_of(instruction);
  }
  int size = 0;
  for (bool changed = true; changed;) {
    changed = false;
    size = 0;
    for (Block& block : graph) {
      block.offset = size;
      size += static_cast<int>(block.scratch);
    }
    for (Block& block : graph) {
      if (block.jump_target() == nullptr) continue;
      Instruction& jump = block.last();
      const int distance =
          std::abs(jump.target->offset - block.offset - static_cast<int>(block.scratch));
      const int growth = prefix_count(distance) - prefix_count(jump.operand);
      jump.operand = distance;
      block.scratch += growth;
      changed |= growth != 0;
    }
  }
  return size;
}

void write_instruction(std::uint8_t* output, const Instruction& instruction) {
  for (int prefix = prefix_count(instruction.operand); prefix > 0; --prefix) {
    *output++ = static_cast<std::uint8_t>(Opcode::ExtendedArg);
    *output++ = static_cast<std::uint8_t>(instruction.operand >> (8 * prefix));
  }
  output[0] = static_cast<std::uint8_t>(instruction.opcode);
  output[1] = static_cast<std::uint8_t>(instruction.operand);
}

// An entry covers up to eight code units. Its first byte is 1, a four-bit form and the length.
class LineTableWriter {
 public:
  LineTableWriter(Bytes& table, int first_line) : table_(table), line_(first_line) {}

  void cover(const Location& location, int units) {
    for (; units > 0; units -= longest_entry) write_entry(location, std::min(units, longest_entry));
  }

 private:
  static constexpr int longest_entry = 8;
  enum Form : std::uint8_t { Short = 0, OneLine = 10, NoColumns = 13, Long = 14, Unknown = 15 };

  void write_entry(const Location& location, int units) {
    const auto begin = [&](int form) { append(table_, 0x80 | form << 3 | (units - 1)); };
    if (!has_line(location)) return begin(Unknown);
    const auto [line, end_line, column, end_column] = location;
    const int advance = line - line_;
    line_ = line;
    const bool has_columns = column >= 0 && end_column >= 0;
    const bool is_one_line = has_columns && end_line == line;
    const int width = end_column - column;
    if (is_one_line && advance == 0 && column < 80 && width >= 0 && width < 16) {
      begin(Short + column / 8);
      append(table_, (column % 8) << 4 | width);
    } else if (is_one_line && advance >= 0 && advance < 3 && column < 128 && end_column < 128) {
      begin(OneLine + advance);
      append(table_, column);
      append(table_, end_column);
    } else if (!has_columns && (end_line == line || end_line == -1)) {
      begin(NoColumns);
      write_signed(advance);
    } else {
      begin(Long);
      write_signed(advance);
      write_unsigned(static_cast<unsigned>(end_line - line));
      write_unsigned(static_cast<unsigned>(column) + 1);
      write_unsigned(static_cast<unsigned>(end_column) + 1);
    }
  }

  // Six bits a byte, least significant first; bit 6 says that more follow.
  void write_unsigned(unsigned value) {
    for (; value >= 64; value >>= 6U) append(table_, static_cast<int>(64U | (value & 63U)));
    append(table_, static_cast<int>(value));
  }

  void write_signed(int value) {
    write_unsigned(static_cast<unsigned>(std::abs(value)) << 1U | (value < 0 ? 1U : 0U));
  }

  Bytes& table_;
  int line_;
};

// Six bits a byte, most significant first; bit 6 says that more follow.
void write_exception_number(Bytes& table, int value) {
  int shift = 0;
  while (shift < 30 && value >> (shift + 6) != 0) shift += 6;
  for (; shift > 0; shift -= 6) append(table, 64 | (value >> shift & 63));
  append(table, value & 63);
}

void write_exception_entry(Bytes& table, const Block* handler, int start, int end) {
  if (handler == nullptr) return;
  const int lasti = handler->wants_lasti ? 1 : 0;
  const int depth_below_exception = handler->start_depth - 1 - lasti;
  const std::size_t first_byte = table.size();
  for (const int number :
       {start, end - start, handler->offset, depth_below_exception << 1 | lasti}) {
    write_exception_number(table, number);
  }
  table[first_byte] |= 0x80U;  // lets a binary search find where an entry starts
}

}  // namespace

Assembly assemble(FlowGraph& graph, int first_line) {
  Assembly assembly;
  assembly.code.resize(static_cast<std::size_t>(resolve_jumps(graph)) * 2);
  assembly.line_table.reserve(assembly.code.size() + 8);
  LineTableWriter lines(assembly.line_table, first_line);

  int offset = 0;
  const Location* location = &no_location;
  int location_start = 0;
  const Block* handler = nullptr;
  int handler_start = 0;
  for (const Block& block : graph) {
    for (const Instruction& instruction : block.code) {
      if (!are_same(instruction.location, *location)) {
        lines.cover(*location, offset - location_start);
        location = &instruction.location;
        location_start = offset;
      }
      if (instruction.handler != handler) {
        write_exception_entry(assembly.exception_table, handler, handler_start, offset);
        handler = instruction.handler;
        handler_start = offset;
      }
      write_instruction(&assembly.code[static_cast<std::size_t>(offset) * 2], instruction);
      offset += size_of(instruction);
    }
  }
  lines.cover(*location, offset - location_start);
  write_exception_entry(assembly.exception_table, handler, handler_start, offset);
  return assembly;
}

}  // namespace pyassay::compiler
