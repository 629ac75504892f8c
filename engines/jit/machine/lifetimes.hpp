// Where each value of a finished graph lives, and where it is wanted in a register. A place in the
// code is the id of a node.
#pragma once

#include "jit/graph/liveness.hpp"

namespace pyassay::jit {

class Lifetimes {
 public:
  static constexpr uint32_t never = UINT32_MAX;

  // From the place after which the value exists to the last that needs it.
  struct Range {
    uint32_t from;
    uint32_t to;
  };

  explicit Lifetimes(const Graph& graph);

  const NodeSet& live_at_start(const Block& block) const { return liveness_.at_start(block); }
  bool is_live_after(const Node* value, uint32_t place) const;
  // At or after the place. A value that a loop needs again is wanted at the loop's end.
  uint32_t next_use(const Node* value, uint32_t place) const;
  bool outlives_quiet_call(const Node* value) const;
  // The last first.
  const std::vector<Range>& ranges_of(const Node* value) const { return ranges_[value->id]; }

  static uint32_t start_of(const Block& block) {
    return (block.phis.empty() ? block.nodes : block.phis).front()->id;
  }
  static uint32_t end_of(const Block& block) { return block.nodes.back()->id; }

 private:
  void find_ranges(const Block& block);
  void find_uses();

  const Graph& graph_;
  Liveness liveness_;
  std::vector<std::vector<Range>> ranges_;
  std::vector<std::vector<uint32_t>> uses_;
  // For each place, how many quiet calls come before it.
  std::vector<uint32_t> calls_before_;
};

}  // namespace pyassay::jit
