// Follows every path through the bytecode once, checking operands and stack depths.
#include "vm/lowering/flow.hpp"

#include <algorithm>
#include <array>

#include "runtime/errors/exceptions.hpp"
#include "vm/lowering/verification.hpp"

namespace pyassay::vm {
namespace {

using namespace runtime;
using compiler::Opcode;
using compiler::OperandKind;

// Far above what the compiler makes, and within the fields of an Instruction.
constexpr int deepest_stack = 60000;

// How many stack entries the instruction reads.
constexpr int inputs_of(Opcode opcode, int operand) {
  using enum Opcode;
  switch (opcode) {
    case Copy:
    case Swap: return operand;
    case Reraise:
    case ListAppend:
    case SetAdd:
    case ListExtend:
    case SetUpdate:
    case DictUpdate: return operand + 1;
    case MapAdd: return operand + 2;
    case DictMerge: return operand + 3;
    case LoadSuperAttr:
    case CleanupThrow: return 3;
    case WithExceptStart: return 4;
    case CheckExcMatch:
    case CheckEgMatch:
    case MatchKeys:
    case Send: return 2;
    case LoadAttr:
    case UnpackSequence:
    case UnpackEx:
    case ForIter:
    case ImportFrom:
    case GetLen:
    case MatchMapping:
    case MatchSequence:
    case PushExcInfo:
    case GetAnext:
    case BeforeWith:
    case BeforeAsyncWith:
    case UnaryNegative:
    case UnaryNot:
    case UnaryInvert:
    case GetIter:
    case GetYieldFromIter:
    case GetAiter:
    case GetAwaitable:
    case YieldValue:
    case CallIntrinsic1:
    case LoadFromDictOrGlobals:
    case LoadFromDictOrDeref: return 1;
    // These replace their inputs by one result.
    case BinarySubscr:
    case BinarySlice:
    case BinaryOp:
    case CompareOp:
    case IsOp:
    case ContainsOp:
    case BuildTuple:
    case BuildList:
    case BuildSet:
    case BuildMap:
    case BuildConstKeyMap:
    case BuildString:
    case BuildSlice:
    case FormatValue:
    case MakeFunction:
    case ImportName:
    case Call:
    case CallFunctionEx:
    case CallIntrinsic2:
    case MatchClass:
    case EndSend: return 1 - compiler::stack_effect(opcode, operand, false);
    default: return std::max(0, -compiler::stack_effect(opcode, operand, false));
  }
}

constexpr int effect_of(Opcode opcode, int operand) {
  return opcode == Opcode::ReturnGenerator ? 1 : compiler::stack_effect(opcode, operand, false);
}

// Both figures for each opcode and small operand, which saves most instructions two jumps that the
// processor cannot predict.
struct StackUse {
  int8_t inputs;
  int8_t effect;
};
constexpr int tabled_operands = 8;
struct StackUses {
  std::array<StackUse, tabled_operands> by_operand;
  // Larger operands only repeat these, as those that hold an index and some flags do.
  bool repeats = true;
};
constexpr auto stack_uses = [] {
  std::array<StackUses, 256> table{};
  for (size_t number = 0; number < table.size(); ++number) {
    const auto opcode = static_cast<Opcode>(number);
    if (compiler::info(opcode).operand == OperandKind::None ||
        compiler::info(opcode).base != opcode) {
      table[number].by_operand.fill(
          {static_cast<int8_t>(inputs_of(opcode, 0)), static_cast<int8_t>(effect_of(opcode, 0))});
      continue;
    }
    for (int operand = 0; operand < tabled_operands; ++operand) {
      const int inputs = inputs_of(opcode, operand);
      const int effect = effect_of(opcode, operand);
      table[number].by_operand[operand] = {static_cast<int8_t>(inputs),
                                           static_cast<int8_t>(effect)};
      table[number].repeats &= inputs_of(opcode, operand + tabled_operands) == inputs &&
                               effect_of(opcode, operand + tabled_operands) == effect;
    }
  }
  return table;
}();

class FlowAnalysis {
 public:
  explicit FlowAnalysis(const Code& code) : code_(code) {}

  // Returns what is wrong, or null.
  const char* run() {
    flow.instructions = compiler::decode_instructions<FlowInstruction>(code_.bytecode->view());
    const std::vector<FlowInstruction>& decoded = flow.instructions;
    for (const auto& entry : compiler::decode_exception_table(code_.exception_table->view())) {
      const int target = index_at(entry.target);
      if (target < 0 || entry.depth > deepest_stack) return "bad exception table";
      for (size_t i = first_from(entry.start); i < decoded.size() && decoded[i].start < entry.end;
           ++i) {
        flow.instructions[i].handler = static_cast<int>(flow.handlers.size());
      }
      flow.handlers.push_back({target, static_cast<int>(entry.depth), entry.pushes_lasti});
    }
    if (!reach(0, 0, false)) return "no instructions";
    while (!waiting_.empty()) {
      const int index = waiting_.back();
      waiting_.pop_back();
      if (const char* const problem = visit_run(index)) return problem;
    }
    return code_.is_verified ? nullptr : verify_values(code_, flow);
  }

  Flow flow;
  int unknown_opcode = -1;

 private:
  size_t first_from(uint32_t offset) const {
    return std::partition_point(flow.instructions.begin(), flow.instructions.end(),
                                [offset](const auto& each) { return each.start < offset; }) -
           flow.instructions.begin();
  }

  int index_at(uint32_t offset) const {
    const size_t index = first_from(offset);
    const bool is_exact =
        index < flow.instructions.size() && flow.instructions[index].start == offset;
    return is_exact ? static_cast<int>(index) : -1;
  }

  PYASSAY_INLINE bool reach(int index, int depth, bool by_jump) {
    if (index < 0 || index >= static_cast<int>(flow.instructions.size())) return false;
    FlowInstruction& instruction = flow.instructions[index];
    instruction.starts_block |= by_jump;
    ++instruction.arrivals;
    if (instruction.depth < 0) {
      instruction.depth = depth;
      waiting_.push_back(index);
    }
    return instruction.depth == depth && depth <= deepest_stack;
  }

  bool is_cell(uint32_t variable) const {
    return variable < static_cast<uint32_t>(code_.variable_count) &&
           ((*code_.variable_kinds)[variable] & (variable_kind::cell | variable_kind::free)) != 0;
  }

  bool has_valid_operand(const FlowInstruction& instruction) const {
    const int64_t operand = instruction.operand;
    const bool is_resumable = (code_.flags & code_flag::resumable) != 0;
    switch (instruction.opcode) {
      case Opcode::Copy:
      case Opcode::Swap:
      case Opcode::ListAppend:
      case Opcode::SetAdd:
      case Opcode::MapAdd:
      case Opcode::ListExtend:
      case Opcode::SetUpdate:
      case Opcode::DictUpdate:
      case Opcode::DictMerge: return operand >= 1 && operand <= deepest_stack;
      case Opcode::RaiseVarargs: return operand <= 2;
      case Opcode::BuildSlice: return operand == 2 || operand == 3;
      case Opcode::CopyFreeVars: return operand == code_.free_count && operand > 0;
      case Opcode::ReturnGenerator:
      case Opcode::YieldValue: return is_resumable;
      case Opcode::KwNames:
        return operand < code_.constants->size() && is<Tuple>((*code_.constants)[operand]);
      case Opcode::UnpackEx: return operand >> 8 <= deepest_stack;
      default: break;
    }
    switch (compiler::info(instruction.opcode).operand) {
      case OperandKind::Constant: return operand < code_.constants->size();
      case OperandKind::Name: return operand < code_.names->size();
      case OperandKind::Global:
      case OperandKind::Attribute: return operand >> 1 < code_.names->size();
      case OperandKind::SuperAttribute: return operand >> 2 < code_.names->size();
      case OperandKind::Local: return operand < code_.variable_count;
      case OperandKind::Cell: return is_cell(instruction.operand);
      case OperandKind::Comparison: return operand >> 4 < 6;
      case OperandKind::BinaryOperator: return operand < int64_t{2} * compiler::in_place_offset;
      case OperandKind::Number: return operand <= deepest_stack;
      default: return true;
    }
  }

  // Goes on for as long as each instruction is the first to lead to the next.
  const char* visit_run(int index) {
    for (;; ++index) {
      if (const char* const problem = visit(index)) return problem;
      const FlowInstruction& instruction = flow.instructions[index];
      if (!compiler::falls_through(instruction.opcode)) return nullptr;
      const int depth = instruction.depth + instruction.effect;
      if (index + 1 == std::ssize(flow.instructions) || depth > deepest_stack ||
          flow.instructions[index + 1].depth >= 0) {
        return reach(index + 1, depth, false) ? nullptr : "inconsistent stack, or no return";
      }
      flow.instructions[index + 1].depth = depth;
      flow.instructions[index + 1].arrivals = 1;
    }
  }

  PYASSAY_INLINE const char* visit(int index) {
    FlowInstruction& instruction = flow.instructions[index];
    const Opcode opcode = instruction.opcode;
    const int depth = instruction.depth;
    if (compiler::info(opcode).name.empty()) {
      unknown_opcode = static_cast<int>(opcode);
      return "unknown opcode";
    }
    if (!code_.is_verified && !has_valid_operand(instruction)) return "operand out of range";
    const auto operand = static_cast<int>(instruction.operand);
    const StackUses& uses = stack_uses[static_cast<uint8_t>(opcode)];
    const bool is_tabled = (instruction.operand < tabled_operands) | uses.repeats;
    const StackUse use = uses.by_operand[instruction.operand % tabled_operands];
    instruction.inputs = is_tabled ? use.inputs : inputs_of(opcode, operand);
    instruction.effect = is_tabled ? use.effect : effect_of(opcode, operand);
    if (instruction.inputs > depth) return "stack underflow";

    if (instruction.handler >= 0) {
      const FlowHandler& handler = flow.handlers[instruction.handler];
      if (!reach(handler.target, handler.depth + (handler.wants_position ? 2 : 1), true)) {
        return "bad exception handler";
      }
      flow.instructions[handler.target].needs_real_stack = true;
    }
    if (compiler::is_jump(opcode)) {
      instruction.target = index_at(instruction.jump_target());
      int depth_there = depth + compiler::stack_effect(opcode, operand, true);
      // A finished loop drops its iterator and skips the END_FOR.
      if (opcode == Opcode::ForIter && instruction.target >= 0) {
        ++instruction.target;
        depth_there = depth - 1;
      }
      if (!reach(instruction.target, depth_there, true)) return "bad jump";
      flow.instructions[instruction.target].needs_real_stack |=
          instruction.target <= index || opcode == Opcode::ForIter || opcode == Opcode::Send;
    }
    return nullptr;
  }

  const Code& code_;
  std::vector<int> waiting_;
};

}  // namespace

Result<Flow> analyze_flow(Thread& thread, const Code& code) {
  FlowAnalysis analysis(code);
  const char* const problem = code.bytecode ? analysis.run() : "there is none";
  if (analysis.unknown_opcode >= 0)
    return thread.raise(SystemError, "unknown opcode {}", analysis.unknown_opcode);
  if (problem != nullptr) {
    return thread.raise(SystemError, "malformed bytecode in '{}': {}", code.qualified_name,
                        problem);
  }
  return std::move(analysis.flow);
}

}  // namespace pyassay::vm
