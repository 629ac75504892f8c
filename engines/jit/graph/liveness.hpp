// Which values may still be used at the start of each block.
#pragma once

#include "jit/graph/graph.hpp"

namespace pyassay::jit {

// Of the nodes of a renumbered graph.
class NodeSet {
 public:
  explicit NodeSet(size_t size = 0) : words_((size + 63) / 64) {}

  bool has(const Node* node) const { return (words_[node->id / 64] >> node->id % 64 & 1) != 0; }
  // Gives whether it is new.
  bool add(const Node* node) {
    const bool is_new = !has(node);
    words_[node->id / 64] |= uint64_t{1} << node->id % 64;
    return is_new;
  }
  void remove(const Node* node) { words_[node->id / 64] &= ~(uint64_t{1} << node->id % 64); }
  void add(const NodeSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  }
  // Calls visit(id), in order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (size_t i = 0; i < words_.size(); ++i) {
      for (uint64_t word = words_[i]; word != 0; word &= word - 1)
        visit(static_cast<uint32_t>(i * 64 + std::countr_zero(word)));
    }
  }

 private:
  std::vector<uint64_t> words_;
};

class Liveness {
 public:
  // A snapshot uses its values.
  explicit Liveness(const Graph& graph);

  // Without the block's own phis.
  const NodeSet& at_start(const Block& block) const { return at_start_[block.index]; }
  // After the last node, with the inputs that it gives to phis.
  NodeSet at_end(const Block& block) const;

 private:
  const Graph& graph_;
  std::vector<NodeSet> at_start_;
};

}  // namespace pyassay::jit
