// From a finished graph to machine code.
#pragma once

#include "jit/graph/graph.hpp"
#include "jit/running/unit.hpp"

namespace pyassay::jit {

// Where the code of each node begins; null stands for the code that is out of line.
using CodeMap = std::vector<std::pair<uint32_t, const Node*>>;

// Fills in the unit's code and tables. False if they do not fit.
bool emit_code(Graph& graph, Unit& unit, CodeMap& map);

// A line for each instruction, or a line that says why there are none.
std::string disassemble(std::span<const std::byte> code, std::string_view indent);

}  // namespace pyassay::jit
