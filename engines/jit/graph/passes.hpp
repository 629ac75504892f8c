// What is done to a graph between its building and its machine code.
#pragma once

#include <string>

#include "jit/graph/graph.hpp"

namespace pyassay::jit {

// Removes phis that choose nothing and values that nothing needs, fills in the snapshots' uses,
// and renumbers.
void clean_up(Graph& graph);

// Decides which values the code owns, turns their Drops into Releases, adds the Retains, and tells
// each exit what is owned there.
void count_references(Graph& graph);

// Ends the process, with the graph and what is wrong, unless it is well formed. Once references
// are counted, they must also balance on every path.
void verify(const Graph& graph, std::string_view last_pass, bool has_counts);

// One node without its snapshot, such as "v7 = Add v5, 1".
std::string print(const Graph& graph, const Node& node);
std::string print(const Graph& graph, const Snapshot& snapshot);
std::string print(const Graph& graph);

}  // namespace pyassay::jit
