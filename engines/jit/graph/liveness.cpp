// One pass backwards over the blocks, and one that carries values round the loops.
#include "jit/graph/liveness.hpp"

namespace pyassay::jit {

Liveness::Liveness(const Graph& graph)
    : graph_(graph), at_start_(graph.blocks.size(), NodeSet(graph.nodes.size())) {
  for (size_t index = graph.blocks.size(); index-- > 0;) {
    const Block& block = *graph.blocks[index];
    NodeSet live = at_end(block);
    const auto use = [&live](const Node* node) { live.add(node); };
    for (size_t i = block.nodes.size(); i-- > 0;) {
      live.remove(block.nodes[i]);
      for_each_input(*block.nodes[i], use);
      for_each_exit_use(*block.nodes[i], use);
    }
    for (const Node* phi : block.phis) live.remove(phi);
    at_start_[index] = std::move(live);
  }
  // What is live at a loop's head is live wherever the head can be reached from inside the loop.
  // Outer loops come first, so that inner ones pass their values on.
  std::vector<int> reached(graph.blocks.size(), -1);
  for (const Block* head : graph.blocks) {
    if (head->loop_end == nullptr) continue;
    reached[head->index] = head->index;
    std::vector<const Block*> waiting(head->predecessors.begin() + 1, head->predecessors.end());
    while (!waiting.empty()) {
      const Block* const block = waiting.back();
      waiting.pop_back();
      if (std::exchange(reached[block->index], head->index) == head->index) continue;
      at_start_[block->index].add(at_start_[head->index]);
      waiting.insert(waiting.end(), block->predecessors.begin(), block->predecessors.end());
    }
  }
}

NodeSet Liveness::at_end(const Block& block) const {
  NodeSet live(graph_.nodes.size());
  for (const Block* successor : block.successors) {
    live.add(at_start(*successor));
    if (successor->phis.empty()) continue;
    const size_t edge = edge_number(block);
    for (const Node* phi : successor->phis) {
      if (!phi->inputs[edge]->has(trait::floats)) live.add(phi->inputs[edge]);
    }
  }
  return live;
}

}  // namespace pyassay::jit
