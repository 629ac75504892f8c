// A unit as the journal shows it.
#pragma once

#include "jit/building/building.hpp"
#include "jit/machine/emission.hpp"

namespace pyassay::jit {

// What was decided and, for the other views, the graph or its machine code under the source lines.
std::string list_unit(const Unit& unit, const Graph& graph, const CodeMap& map,
                      const Decisions& decisions);

}  // namespace pyassay::jit
