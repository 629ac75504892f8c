// Removing phis that choose nothing, and values that nothing needs.
#include "jit/graph/passes.hpp"

namespace pyassay::jit {
namespace {

Node* replaced(Node* node) {
  while (node->replacement != nullptr) node = node->replacement;
  return node;
}

// Null if the phi has two different inputs besides itself.
Node* only_input_of(Node& phi) {
  Node* only = nullptr;
  for (Node* given : phi.inputs) {
    Node* const input = replaced(given);
    if (input == &phi || input == only) continue;
    if (only != nullptr) return nullptr;
    only = input;
  }
  return only;
}

void replace_idle_phis(Graph& graph) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (Block* block : graph.blocks) {
      has_changed |= std::erase_if(block->phis, [](Node* phi) {
                       return (phi->replacement = only_input_of(*phi)) != nullptr;
                     }) != 0;
    }
  }
}

void gather_uses(Graph& graph, Snapshot& snapshot, std::vector<Node*>& uses) {
  const uint32_t stamp = graph.new_stamp();
  uses.clear();
  const auto gather = [&](Nodes values) {
    for (Node*& value : values) {
      value = replaced(value);
      if (!value->has(trait::floats) && std::exchange(value->stamp, stamp) != stamp)
        uses.push_back(value);
    }
  };
  gather(snapshot.values);
  for (const VirtualObject& object : snapshot.objects) gather(object.fields);
  snapshot.uses = graph.copy(uses);
}

void apply_replacements(Graph& graph) {
  const uint32_t pass = graph.new_stamp();
  std::vector<Node*> uses;
  for (Node* node : graph.nodes) {
    for (Node*& input : node->inputs) input = replaced(input);
    if (node->holder != nullptr) node->holder = replaced(node->holder);
    if (node->snapshot != nullptr && node->snapshot->stamp == 0) {
      node->snapshot->stamp = pass;
      gather_uses(graph, *node->snapshot, uses);
    }
  }
}

bool is_needed_anyway(const Node& node) {
  return node.has(trait::stays) || node.snapshot != nullptr || node.writes != places::none ||
         node.end_consumed != 0;
}

void remove_unneeded(Graph& graph) {
  const uint32_t needed = graph.new_stamp();
  std::vector<Node*> waiting;
  const auto need = [&](Node* node) {
    if (std::exchange(node->stamp, needed) != needed) waiting.push_back(node);
  };
  for (Node* node : graph.nodes) {
    if (is_needed_anyway(*node)) need(node);
  }
  while (!waiting.empty()) {
    Node* const node = waiting.back();
    waiting.pop_back();
    for_each_input(*node, need);
    for (Node* owned : node->owned) need(owned);
    if (node->snapshot != nullptr && std::exchange(node->snapshot->stamp, needed) != needed) {
      for (Node* use : node->snapshot->uses) need(use);
    }
  }
  const auto is_unneeded = [needed](const Node* node) { return node->stamp != needed; };
  for (Block* block : graph.blocks) {
    std::erase_if(block->phis, is_unneeded);
    std::erase_if(block->nodes, is_unneeded);
  }
}

}  // namespace

void clean_up(Graph& graph) {
  replace_idle_phis(graph);
  graph.renumber();
  apply_replacements(graph);
  remove_unneeded(graph);
  graph.renumber();
}

}  // namespace pyassay::jit
