// Gives artificial instructions the location of whatever ran before them.
#include <algorithm>

#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {
namespace {

bool is_exit_without_line(const Block* block) {
  return block != nullptr && block->exits_scope() &&
         std::ranges::none_of(block->code, has_line, &Instruction::location);
}

// A finished frame's f_lineno is the last line that it ran (PEP 626), so paths that share an
// artificial return each need their own.
void unshare_exits(FlowGraph& graph) {
  for (const Block& block : graph) {
    Block* exit = block.jump_target();
    if (!is_exit_without_line(exit) || exit->predecessors <= 1) continue;
    Block& copy = graph.insert_block_after(*exit, exit->code);
    copy.code.front().location = block.last().location;
    copy.predecessors = 1;
    --exit->predecessors;
    block.last().target = &copy;
  }
  for (const Block& block : graph) {
    if (is_exit_without_line(block.fallthrough())) {
      block.next->code.front().location = block.last().location;
    }
  }
}

void carry_locations_forward(FlowGraph& graph) {
  for (const Block& block : graph) {
    const Location* previous = &no_location;
    for (Instruction& instruction : block.code) {
      if (!has_line(instruction.location)) instruction.location = *previous;
      previous = &instruction.location;
    }
    for (const Block* successor : {block.fallthrough(), block.jump_target()}) {
      if (successor == nullptr || successor->predecessors != 1) continue;
      Location& first = successor->code.front().location;
      if (!has_line(first)) first = *previous;
    }
  }
}

void give_returns_a_line(FlowGraph& graph, int line) {
  for (const Block& block : graph) {
    if (has_line(block.last().location)) {
      line = block.last().location.line;
    } else if (block.last().is(Opcode::ReturnValue)) {
      for (Instruction& instruction : block.code) instruction.location.line = line;
    }
  }
}

}  // namespace

void infer_locations(FlowGraph& graph, int first_line) {
  unshare_exits(graph);
  carry_locations_forward(graph);
  give_returns_a_line(graph, first_line);
}

}  // namespace pyassay::compiler
