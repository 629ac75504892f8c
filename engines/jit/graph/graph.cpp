// Making and numbering nodes and blocks.
#include "jit/graph/graph.hpp"

namespace pyassay::jit {

Node* Graph::make(Operation operation, Form form, std::span<Node* const> inputs) {
  Node* const node = new (arena_.allocate(sizeof(Node), alignof(Node))) Node{operation, form};
  node->id = node_count_++;
  if (!inputs.empty()) node->inputs = copy(inputs);
  return node;
}

Block* Graph::make_block(Block* dominator) {
  Block& block = all_blocks_.emplace_back();
  block.dominator = dominator;
  block.dominator_depth = dominator != nullptr ? dominator->dominator_depth + 1 : 0;
  return &block;
}

void Graph::renumber() {
  nodes.clear();
  for (const Block* block : blocks) {
    nodes.insert(nodes.end(), block->phis.begin(), block->phis.end());
    nodes.insert(nodes.end(), block->nodes.begin(), block->nodes.end());
  }
  node_count_ = 0;
  for (Node* node : nodes) node->id = node_count_++;
}

}  // namespace pyassay::jit
