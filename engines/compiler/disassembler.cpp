// Lists bytecode as Python 3.12's `dis` module does.
#include "compiler/disassembler.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "compiler/bytecode_reader.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/execution/executor.hpp"
#include "runtime/protocols/operations.hpp"

namespace pyassay::compiler {
namespace {

using namespace runtime;

constexpr std::string_view operator_symbols[] = {
#define BINARY_OPERATOR(name, symbol, stem) symbol,
#include "runtime/core/operators.inc"
};
constexpr std::string_view comparison_symbols[] = {"<", "<=", "==", "!=", ">", ">="};
constexpr std::string_view conversions[] = {"", "str", "repr", "ascii"};
constexpr std::string_view function_parts[] = {"defaults", "kwdefaults", "annotations", "closure"};
constexpr std::string_view unary_intrinsics[] = {
    "1_INVALID",      "PRINT",          "IMPORT_STAR",       "STOPITERATION_ERROR",
    "ASYNC_GEN_WRAP", "UNARY_POSITIVE", "LIST_TO_TUPLE",     "TYPEVAR",
    "PARAMSPEC",      "TYPEVARTUPLE",   "SUBSCRIPT_GENERIC", "TYPEALIAS"};
constexpr std::string_view binary_intrinsics[] = {"2_INVALID", "PREP_RERAISE_STAR",
                                                  "TYPEVAR_WITH_BOUND", "TYPEVAR_WITH_CONSTRAINTS",
                                                  "SET_FUNCTION_TYPE_PARAMS"};

// Code objects can be built by hand, so any operand may be out of range.
std::string pick(std::span<const std::string_view> texts, uint32_t index) {
  return std::string(index < texts.size() ? texts[index] : "");
}

std::string pick(const Tuple& names, uint32_t index) {
  return index < names.size() ? as<Str>(names[index]).utf8() : "";
}

void add_to_list(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

Result<std::string> describe_operand(Thread& thread, const Code& code,
                                     const DecodedInstruction& instruction) {
  const uint32_t operand = instruction.operand;
  const auto prefixed = [&](const char* prefix, uint32_t shift) {
    return ((operand & 1U) != 0 ? prefix : "") + pick(*code.names, operand >> shift);
  };
  std::string list;
  switch (info(instruction.opcode).operand) {
    case OperandKind::Constant:
      if (operand >= code.constants->size()) break;
      return TRY(repr(thread, (*code.constants)[operand]))->utf8();
    case OperandKind::Name: return pick(*code.names, operand);
    case OperandKind::Global: return prefixed("NULL + ", 1);
    case OperandKind::Attribute: return prefixed("NULL|self + ", 1);
    case OperandKind::SuperAttribute: return prefixed("NULL|self + ", 2);
    case OperandKind::Local:
    case OperandKind::Cell: return pick(*code.variable_names, operand);
    case OperandKind::Jump:
    case OperandKind::BackwardJump: return fmt::format("to {}", instruction.jump_target() * 2);
    case OperandKind::Comparison: return pick(comparison_symbols, operand >> 4U);
    case OperandKind::BinaryOperator:
      if (operand < in_place_offset) return pick(operator_symbols, operand);
      return pick(operator_symbols, operand - in_place_offset) + "=";
    case OperandKind::Intrinsic1: return "INTRINSIC_" + pick(unary_intrinsics, operand);
    case OperandKind::Intrinsic2: return "INTRINSIC_" + pick(binary_intrinsics, operand);
    case OperandKind::FunctionParts:
      for (uint32_t bit = 0; bit < std::size(function_parts); ++bit) {
        if ((operand >> bit & 1U) != 0) add_to_list(list, function_parts[bit]);
      }
      break;
    case OperandKind::Format:
      list = conversions[operand & format_flag::conversion_mask];
      if ((operand & format_flag::has_specification) != 0) add_to_list(list, "with format");
      break;
    default: break;
  }
  return list;
}

size_t digits_of(int64_t number) { return std::to_string(number).size(); }

// The columns before the name of the opcode: line, jump marker and offset.
class Margin {
 public:
  Margin(Code& code, const std::vector<DecodedInstruction>& instructions,
         const std::vector<ExceptionTableEntry>& handlers)
      : locations_(code.locations()),
        is_target_(static_cast<size_t>(code.bytecode->size() / 2)),
        offset_width_(std::max<size_t>(4, digits_of(code.bytecode->size() - 2))) {
    for (const runtime::Location& location : locations_) {
      if (location.line >= 0)
        line_width_ = std::max({line_width_, size_t{3}, digits_of(location.line)});
    }
    for (const DecodedInstruction& instruction : instructions) {
      if (is_jump(instruction.opcode)) mark(instruction.jump_target());
    }
    for (const ExceptionTableEntry& entry : handlers) mark(entry.target);
  }

  void write(std::string& output, uint32_t offset) {
    const int line = offset < locations_.size() ? locations_[offset].line : -1;
    std::string label;
    if (line >= 0 && line != line_) {
      line_ = line;
      label = std::to_string(line);
      if (offset > 0) output += '\n';
    }
    if (line_width_ > 0) output += fmt::format("{:>{}} ", label, line_width_);
    output +=
        fmt::format("    {} {:>{}} ", is_target_[offset] ? ">>" : "  ", offset * 2, offset_width_);
  }

 private:
  void mark(uint32_t target) {
    if (target < is_target_.size()) is_target_[target] = true;
  }

  std::vector<runtime::Location> locations_;
  std::vector<bool> is_target_;
  size_t offset_width_;
  size_t line_width_ = 0;
  int line_ = -1;
};

void write_operation(std::string& output, uint8_t number, uint32_t operand,
                     std::string_view description) {
  const OpcodeInfo& opcode = opcode_table[number];
  if (opcode.name.empty()) {
    output += fmt::format("<{}>", number);
  } else if (opcode.operand == OperandKind::None) {
    output += opcode.name;
  } else {
    output += fmt::format("{:<20} {:>5}", opcode.name, operand);
    if (!description.empty()) output += fmt::format(" ({})", description);
  }
  output += '\n';
}

Ref<Bytes> bytecode_of(Code& code, bool adaptive) {
  Ref<Bytes> bytecode = adaptive && code.body != nullptr ? code.body->adaptive_bytecode() : nullptr;
  return bytecode ? bytecode : code.bytecode;
}

Status write_code(Thread& thread, Code& code, bool adaptive, std::string& output) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while disassembling"));
  TRY(unpack(thread, code));
  const Ref<Bytes> bytecode = bytecode_of(code, adaptive);
  const std::string_view bytes = bytecode->view();
  const auto instructions = decode_instructions(bytes);
  const auto handlers = decode_exception_table(code.exception_table->view());

  Margin margin(code, instructions, handlers);
  for (const DecodedInstruction& instruction : instructions) {
    uint32_t operand = 0;
    for (uint32_t offset = instruction.start; offset <= instruction.offset; ++offset) {
      const CodeUnit unit = unit_at(bytes, offset);
      const bool is_prefix = offset < instruction.offset;
      operand = operand << 8U | unit.operand;
      margin.write(output, offset);
      write_operation(output, unit.opcode, operand,
                      is_prefix ? std::string() : TRY(describe_operand(thread, code, instruction)));
    }
  }
  if (!handlers.empty()) output += "ExceptionTable:\n";
  for (const ExceptionTableEntry& entry : handlers) {
    output += fmt::format("  {} to {} -> {} [{}]{}\n", entry.start * 2, entry.end * 2 - 2,
                          entry.target * 2, entry.depth, entry.pushes_lasti ? " lasti" : "");
  }
  for (const View constant : *code.constants) {
    if (!is<Code>(constant)) continue;
    output += fmt::format("\nDisassembly of {}:\n", TRY(repr(thread, constant)));
    TRY(write_code(thread, as<Code>(constant), adaptive, output));
  }
  return {};
}

}  // namespace

Result<std::string> disassemble(Thread& thread, Code& code, bool adaptive) {
  std::string output;
  TRY(write_code(thread, code, adaptive, output));
  return output;
}

Result<std::vector<std::string_view>> instruction_names(Thread& thread, Code& code) {
  TRY(unpack(thread, code));
  const Ref<Bytes> bytecode = bytecode_of(code, false);
  std::vector<std::string_view> names;
  for (const DecodedInstruction& instruction : decode_instructions(bytecode->view())) {
    names.push_back(info(instruction.opcode).name);
  }
  return names;
}

}  // namespace pyassay::compiler
