// The passes that turn a freshly generated flow graph into one that can be assembled.
#pragma once

#include "compiler/flow/graph.hpp"

namespace pyassay::compiler {

class ConstantPool;

// handlers.cpp

// Gives each instruction the handler that the SETUP_ and POP_BLOCK markers around it imply.
void assign_handlers(FlowGraph& graph);

// Moves the blocks that run only after an exception to the end.
void move_cold_blocks_last(FlowGraph& graph);

// peephole.cpp and swaps.cpp

void simplify_instructions(Block& block, ConstantPool& constants);
void remove_discarded_loads(FlowGraph& graph);

// Shortens the run of SWAPs that starts at `start`; returns the index of its last instruction.
std::size_t simplify_swaps(std::span<Instruction> code, std::size_t start);

// cleanup.cpp

// Keeps only the NOPs that are the sole trace of a source line.
void remove_redundant_nops(Block& block);
void inline_small_exits(FlowGraph& graph);
void remove_unreachable_blocks(FlowGraph& graph);
void remove_jumps_to_next_block(FlowGraph& graph);
void remove_unused_constants(FlowGraph& graph, ConstantPool& constants);

// unbound_locals.cpp

// Turns LOAD_FAST into LOAD_FAST_CHECK wherever the variable may be unbound.
void check_unbound_locals(FlowGraph& graph, int local_count, int parameter_count);

// locations.cpp

// Fills in the locations of artificial instructions, so that every exit has a line.
void infer_locations(FlowGraph& graph, int first_line);

// layout.cpp

// Sets each block's start_depth and returns co_stacksize.
int measure_stack(FlowGraph& graph, int entry_depth);

// Replaces pseudo-instructions by real ones; only unconditional jumps may then go backward.
void lower_pseudo_instructions(FlowGraph& graph);

// The passes above, up to infer_locations, in the order that gives CPython's result.
void optimize(FlowGraph& graph, ConstantPool& constants, int local_count, int parameter_count,
              int first_line);

}  // namespace pyassay::compiler
