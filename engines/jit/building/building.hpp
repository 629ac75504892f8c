// From the register IR and its feedback to a graph.
//
// One pass runs the code on what is known of its values, and writes down only what is left to do
// when the program runs. Inlining, unboxing, and doing without objects and repeated guards all
// happen on the way.
#pragma once

#include <optional>
#include <string>

#include "jit/graph/graph.hpp"
#include "jit/running/unit.hpp"

namespace pyassay::jit {

// What was inlined and what was left, in words. Empty unless the journal is being kept.
using Decisions = std::vector<std::string>;

// For the unit's entry; it also fills in the unit's dependencies. Nothing if the code is too large.
std::optional<Decisions> build_graph(Graph& graph, Unit& unit);

}  // namespace pyassay::jit
