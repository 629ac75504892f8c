// Encodes a finished flow graph as co_code, co_linetable and co_exceptiontable.
#pragma once

#include <cstdint>
#include <vector>

#include "compiler/flow/graph.hpp"

namespace pyassay::compiler {

struct Assembly {
  std::vector<std::uint8_t> code;
  std::vector<std::uint8_t> line_table;
  std::vector<std::uint8_t> exception_table;
};

// The graph must have been measured and hold no pseudo-instructions.
Assembly assemble(FlowGraph& graph, int first_line);

}  // namespace pyassay::compiler
