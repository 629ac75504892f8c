// Building the ranges backwards, block by block.
#include "jit/machine/lifetimes.hpp"

namespace pyassay::jit {

Lifetimes::Lifetimes(const Graph& graph)
    : graph_(graph), liveness_(graph), ranges_(graph.nodes.size()), uses_(graph.nodes.size()) {
  for (size_t index = graph.blocks.size(); index-- > 0;) find_ranges(*graph.blocks[index]);
  find_uses();
  calls_before_.push_back(0);
  for (const Node* node : graph.nodes)
    calls_before_.push_back(calls_before_.back() + (node->is(Operation::CallQuietly) ? 1 : 0));
}

void Lifetimes::find_ranges(const Block& block) {
  const uint32_t start = start_of(block);
  const auto extend = [&](uint32_t id, uint32_t to) {
    std::vector<Range>& ranges = ranges_[id];
    if (!ranges.empty() && ranges.back().from <= to) {
      ranges.back().from = start;
    } else {
      ranges.push_back({start, to});
    }
  };
  liveness_.at_end(block).for_each([&](uint32_t id) { extend(id, end_of(block) + 1); });
  const Snapshot* latest = nullptr;
  for (size_t i = block.nodes.size(); i-- > 0;) {
    const Node& node = *block.nodes[i];
    if (!ranges_[node.id].empty()) ranges_[node.id].back().from = node.id;
    const auto use = [&](const Node* value) { extend(value->id, node.id); };
    for_each_input(node, use);
    for (const Node* value : node.owned) {
      if (!value->has(trait::floats)) use(value);
    }
    if (node.snapshot == nullptr || std::exchange(latest, node.snapshot) == node.snapshot) continue;
    for (const Node* value : node.snapshot->uses) use(value);
  }
}

void Lifetimes::find_uses() {
  // A phi wants its inputs in registers only if something wants the phi in one.
  NodeSet wanted(graph_.nodes.size());
  std::vector<const Node*> waiting;
  const auto want = [&](const Node* value) {
    if (wanted.add(value) && value->is(Operation::Phi)) waiting.push_back(value);
  };
  for (const Node* node : graph_.nodes) {
    if (!node->is(Operation::Phi) && !node->is(Operation::Leave)) for_each_input(*node, want);
  }
  while (!waiting.empty()) {
    const Node* const phi = waiting.back();
    waiting.pop_back();
    for_each_input(*phi, want);
  }

  std::vector<const Block*> loops;
  for (const Block* block : graph_.blocks) {
    std::erase_if(loops, [&](const Block* head) { return head->loop_end->index < block->index; });
    if (block->loop_end != nullptr) loops.push_back(block);
    const auto use = [&](const Node* value, uint32_t place) {
      if (value->has(trait::floats)) return;
      uses_[value->id].push_back(place);
      for (const Block* head : loops) {
        if (value->id < start_of(*head)) uses_[value->id].push_back(end_of(*head->loop_end));
      }
    };
    for (const Node* node : block->nodes) {
      if (node->is(Operation::Leave)) continue;
      for (const Node* input : node->inputs) use(input, node->id);
    }
    if (block->successors.size() != 1) continue;
    for (const Node* phi : block->successors[0]->phis) {
      if (wanted.has(phi)) use(phi->inputs[edge_number(*block)], end_of(*block));
    }
  }
  for (std::vector<uint32_t>& uses : uses_) std::ranges::sort(uses);
}

bool Lifetimes::is_live_after(const Node* value, uint32_t place) const {
  for (const auto [from, to] : ranges_[value->id]) {
    if (from <= place) return place < to;
  }
  return false;
}

uint32_t Lifetimes::next_use(const Node* value, uint32_t place) const {
  const auto found = std::ranges::lower_bound(uses_[value->id], place);
  return found != uses_[value->id].end() ? *found : never;
}

bool Lifetimes::outlives_quiet_call(const Node* value) const {
  return std::ranges::any_of(ranges_[value->id], [this](Range range) {
    return range.from + 1 < range.to && calls_before_[range.to] > calls_before_[range.from + 1];
  });
}

}  // namespace pyassay::jit
