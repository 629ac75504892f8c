// The order of the flow graph's optimisation passes.
#include "compiler/flow/passes.hpp"

namespace pyassay::compiler {

// No pass is repeated to a fixed point: what each leaves behind is visible in CPython's bytecode.
void optimize(FlowGraph& graph, ConstantPool& constants, int local_count, int parameter_count,
              int first_line) {
  assign_handlers(graph);
  inline_small_exits(graph);
  for (Block& block : graph) simplify_instructions(block, constants);
  remove_discarded_loads(graph);
  inline_small_exits(graph);
  remove_unreachable_blocks(graph);
  remove_jumps_to_next_block(graph);
  remove_unused_constants(graph, constants);
  check_unbound_locals(graph, local_count, parameter_count);
  move_cold_blocks_last(graph);
  infer_locations(graph, first_line);
}

}  // namespace pyassay::compiler
