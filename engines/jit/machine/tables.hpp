// Writing a unit's tables of exits.
#pragma once

#include <unordered_map>

#include "jit/machine/allocation.hpp"
#include "jit/running/unit.hpp"

namespace pyassay::jit {

class Tables {
 public:
  Tables(Graph& graph, const Allocation& allocation, Unit& unit)
      : graph_(graph), allocation_(allocation), unit_(unit) {}

  // Gives the number of the node's exit, which may be that of the previous one.
  uint32_t add_exit(const Node& node);
  // The code from this offset on is for that position.
  void add_origin(uint32_t offset, const Position* position);
  // The values no longer fit their numbers.
  bool has_overflowed() const { return unit_.values.size() > UINT16_MAX; }

 private:
  uint16_t number_of(const Node* value);
  const Position* keep(const Position* position);
  uint32_t add_snapshot(const Snapshot& snapshot);
  // Of `scratch_`; `previous` if that is the same.
  Run add_run(Run previous = {});

  Graph& graph_;
  const Allocation& allocation_;
  Unit& unit_;
  std::vector<int32_t> numbers_by_id_ = std::vector<int32_t>(graph_.nodes.size(), -1);
  std::unordered_map<const Node*, uint16_t> floating_numbers_;
  std::unordered_map<const Position*, const Position*> positions_;
  std::unordered_map<const Snapshot*, uint32_t> snapshots_;
  std::vector<uint16_t> scratch_;
  const Position* latest_origin_ = nullptr;
};

}  // namespace pyassay::jit
