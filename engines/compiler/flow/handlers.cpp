// Works out which handler covers each instruction, and moves handlers out of the hot path.
#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

// Handlers nest, so the stacks of active handlers form a tree; node 0 is the empty stack.
struct HandlerStack {
  Block* handler = nullptr;
  std::size_t enclosing = 0;
  int depth = 0;
};

enum Temperature : std::uint8_t { Unknown, Warm, Cold };

// Gives `temperature` to each block that is reached from `start` without raising and has none yet.
void spread(FlowGraph& graph, Block& start, Temperature temperature) {
  auto& pending = graph.worklist();
  const auto reach = [&](Block* block) {
    if (block == nullptr || block->scratch != Unknown) return;
    block->scratch = temperature;
    pending.push_back(block);
  };
  reach(&start);
  while (!pending.empty()) {
    const Block& block = *pending.back();
    pending.pop_back();
    reach(block.fallthrough());
    reach(block.jump_target());
  }
}

}  // namespace

void assign_handlers(FlowGraph& graph) {
  graph.clear_scratch();
  std::vector<HandlerStack> stacks(1);
  auto& pending = graph.worklist();
  const auto reach = [&](Block* block, std::size_t stack) {
    if (block == nullptr || block->visited) return;
    block->visited = true;
    block->scratch = stack;
    pending.push_back(block);
  };
  reach(&graph.entry(), 0);
  while (!pending.empty()) {
    const Block& block = *pending.back();
    pending.pop_back();
    std::size_t stack = block.scratch;
    for (Instruction& instruction : block.code) {
      if (instruction.sets_up_handler()) {
        Block* handler = instruction.target;
        reach(handler, stack);
        handler->is_handler = true;
        handler->wants_lasti |= !instruction.is(Opcode::SetupFinally);
        stacks.push_back({handler, stack, stacks[stack].depth + 1});
        stack = stacks.size() - 1;
      } else if (instruction.is(Opcode::PopBlock)) {
        stack = stacks[stack].enclosing;
      } else {
        instruction.handler = stacks[stack].handler;
        // close() reads this to see whether the generator has any handler of its own to run.
        if (instruction.is(Opcode::YieldValue)) instruction.operand = stacks[stack].depth;
      }
    }
    reach(block.jump_target(), stack);
    reach(block.fallthrough(), stack);
  }
}

void move_cold_blocks_last(FlowGraph& graph) {
  graph.clear_scratch();
  spread(graph, graph.entry(), Warm);
  for (Block& block : graph) {
    if (block.is_handler) spread(graph, block, Cold);
  }

  for (Block& block : graph) {
    Block* successor = block.fallthrough();
    if (block.scratch != Cold || successor == nullptr || successor->scratch != Warm) continue;
    const Instruction jump{Opcode::Jump, graph.label_of(*successor), no_location, successor};
    graph.insert_block_after(block, {&jump, 1}).scratch = Cold;
  }

  Block* first_cold = nullptr;
  Block** cold_end = &first_cold;
  Block** warm_end = &graph.entry().next;
  for (Block* block = *warm_end; block != nullptr; block = block->next) {
    Block**& end = block->scratch == Cold ? cold_end : warm_end;
    *end = block;
    end = &block->next;
  }
  *cold_end = nullptr;
  *warm_end = first_cold;
  if (first_cold != nullptr) remove_jumps_to_next_block(graph);
}

}  // namespace pyassay::compiler
