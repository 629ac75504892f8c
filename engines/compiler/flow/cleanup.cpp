// Removes what has no effect: NOPs, unreachable blocks, needless jumps and unused constants.
#include <algorithm>

#include "compiler/constant_pool.hpp"
#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

constexpr std::size_t largest_inlined_exit = 4;

// The line on which execution goes on in the block after this one, or -1.
int line_after(const Block& block) {
  const Block* next = block.next;
  while (next != nullptr && next->code.empty()) next = next->next;
  if (next == nullptr) return -1;
  for (const Instruction& instruction : next->code) {
    if (!instruction.is(Opcode::Nop) || has_line(instruction.location)) {
      return instruction.location.line;
    }
  }
  return -1;
}

// Whether the instruction after the NOP at `at` can stand for its line, if need be by adopting it.
bool hand_line_to_successor(Block& block, std::size_t at) {
  const Location& location = block.code[at].location;
  if (at + 1 == block.code.size()) return line_after(block) == location.line;
  Location& next = block.code[at + 1].location;
  if (!has_line(next)) next = location;
  return next.line == location.line;
}

// As in CPython, a block that is queued twice counts twice for its successors. That decides which
// exits get copied, so it shows in the bytecode.
void count_predecessors(FlowGraph& graph) {
  graph.clear_scratch();
  auto& pending = graph.worklist();
  const auto reach = [&](Block* block) {
    if (block == nullptr) return;
    ++block->predecessors;
    if (!block->visited) pending.push_back(block);
  };
  reach(&graph.entry());
  while (!pending.empty()) {
    Block& block = *pending.back();
    pending.pop_back();
    block.visited = true;
    reach(block.fallthrough());
    for (const Instruction& instruction : block.code) reach(instruction.target);
  }
}

template <typename Visitor>
void for_each_constant_operand(FlowGraph& graph, Visitor visit) {
  for (const Block& block : graph) {
    for (Instruction& instruction : block.code) {
      if (info(instruction.opcode).operand == OperandKind::Constant) visit(instruction.operand);
    }
  }
}

}  // namespace

void remove_redundant_nops(Block& block) {
  const std::span<Instruction> code = block.code;
  std::size_t kept = 0;
  while (kept < code.size() && !code[kept].is(Opcode::Nop)) ++kept;
  for (std::size_t at = kept; at < code.size(); ++at) {
    if (code[at].is(Opcode::Nop)) {
      const Location& location = code[at].location;
      if (!has_line(location) || (kept > 0 && code[kept - 1].location.line == location.line) ||
          hand_line_to_successor(block, at)) {
        continue;
      }
    }
    code[kept++] = code[at];
  }
  block.code = code.first(kept);
}

void inline_small_exits(FlowGraph& graph) {
  for (Block& block : graph) {
    if (block.code.empty() || !is_unconditional_jump(block.last().opcode)) continue;
    const Block& target = *block.last().target;
    if (!target.exits_scope() || target.code.size() > largest_inlined_exit) continue;
    block.last().erase();
    block.code = graph.concatenate(block.code, target.code);
  }
}

void remove_unreachable_blocks(FlowGraph& graph) {
  count_predecessors(graph);
  for (Block& block : graph) {
    if (block.predecessors == 0) block.code = {};
  }
  for (Block& block : graph) remove_redundant_nops(block);
  graph.drop_empty_blocks();
}

void remove_jumps_to_next_block(FlowGraph& graph) {
  for (const Block& block : graph) {
    Instruction& last = block.last();
    if (is_unconditional_jump(last.opcode) && last.target == block.next) last.erase();
  }
}

void remove_unused_constants(FlowGraph& graph, ConstantPool& constants) {
  if (constants.size() <= 1) return;
  constexpr int unused = -1;
  std::vector<int> new_indices(constants.size(), unused);
  new_indices.front() = 0;  // it may be the docstring
  for_each_constant_operand(graph, [&](int index) { new_indices[index] = index; });
  if (std::ranges::find(new_indices, unused) == new_indices.end()) return;

  std::vector<int> kept;
  for (int& index : new_indices) {
    if (index == unused) continue;
    kept.push_back(index);
    index = static_cast<int>(kept.size()) - 1;
  }
  constants.keep_only(kept);
  for_each_constant_operand(graph, [&](int& index) { index = new_indices[index]; });
}

}  // namespace pyassay::compiler
