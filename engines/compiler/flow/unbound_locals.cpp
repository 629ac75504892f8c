// Finds the loads of local variables that may be unbound.
#include <algorithm>

#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

// Only this many variables are followed from block to block, one bit each.
constexpr int tracked_locals = 64;

// Checks a load if need be, and returns whether the variable may be unbound afterwards.
bool step(Instruction& instruction, bool may_be_unbound) {
  if (instruction.is(Opcode::LoadFast) && may_be_unbound) {
    instruction.opcode = Opcode::LoadFastCheck;
  }
  return instruction.is(Opcode::DeleteFast) || instruction.is(Opcode::LoadFastAndClear) ||
         instruction.is(Opcode::StoreFastMaybeNull);
}

bool uses_local(const Instruction& instruction) {
  return info(instruction.opcode).operand == OperandKind::Local;
}

// The others count as bound only after a store or a load in the same block.
void check_untracked_locals(FlowGraph& graph, int local_count) {
  std::vector<const Block*> bound_in(static_cast<std::size_t>(local_count));
  for (const Block& block : graph) {
    for (Instruction& instruction : block.code) {
      if (!uses_local(instruction) || instruction.operand < tracked_locals) continue;
      const Block*& place = bound_in[instruction.operand];
      place = step(instruction, place != &block) ? nullptr : &block;
    }
  }
}

std::uint64_t lowest_bits(int count) {
  return count >= tracked_locals ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

}  // namespace

// A block's scratch holds the variables that may be unbound on entry; visited means queued.
void check_unbound_locals(FlowGraph& graph, int local_count, int parameter_count) {
  if (local_count == 0) return;
  if (local_count > tracked_locals) check_untracked_locals(graph, local_count);

  auto& pending = graph.worklist();
  for (Block& block : graph) {
    block.scratch = 0;
    block.visited = true;
    pending.push_back(&block);
  }
  std::ranges::reverse(pending);
  const auto flow_into = [&](Block* block, std::uint64_t unbound) {
    if (block == nullptr || (unbound & ~block->scratch) == 0) return;
    block->scratch |= unbound;
    if (!block->visited) pending.push_back(block);
    block->visited = true;
  };
  flow_into(&graph.entry(), lowest_bits(local_count) & ~lowest_bits(parameter_count));

  while (!pending.empty()) {
    Block& block = *pending.back();
    pending.pop_back();
    block.visited = false;
    std::uint64_t unbound = block.scratch;
    for (Instruction& instruction : block.code) {
      flow_into(instruction.handler, unbound);
      if (!uses_local(instruction) || instruction.operand >= tracked_locals) continue;
      const std::uint64_t bit = std::uint64_t{1} << instruction.operand;
      unbound = step(instruction, (unbound & bit) != 0) ? unbound | bit : unbound & ~bit;
    }
    flow_into(block.fallthrough(), unbound);
    flow_into(block.jump_target(), unbound);
  }
}

}  // namespace pyassay::compiler
