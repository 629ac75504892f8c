// From snapshots and registers to a unit's records.
#include "jit/machine/tables.hpp"

namespace pyassay::jit {

uint16_t Tables::number_of(const Node* value) {
  using Kind = ValueRecord::Kind;
  const auto next = static_cast<uint16_t>(unit_.values.size());
  if (!value->has(trait::floats)) {
    if (numbers_by_id_[value->id] >= 0) return static_cast<uint16_t>(numbers_by_id_[value->id]);
    unit_.values.push_back({Kind::Computed, value->form, allocation_[value].slot});
    numbers_by_id_[value->id] = next;
    return next;
  }
  const auto [known, is_new] = floating_numbers_.try_emplace(value, next);
  if (!is_new) return known->second;
  if (value->is(Operation::Virtual)) {
    const Blueprint& kept = unit_.blueprints.emplace_back(value->blueprint());
    unit_.values.push_back({Kind::Virtual, value->form, std::bit_cast<int64_t>(&kept)});
  } else {
    const Kind kind = value->is(Operation::Resident) ? Kind::Resident : Kind::Constant;
    unit_.values.push_back({kind, value->form, value->immediate});
  }
  return next;
}

const Position* Tables::keep(const Position* position) {
  if (position == nullptr) return nullptr;
  if (const auto known = positions_.find(position); known != positions_.end()) return known->second;
  Position copy = *position;
  copy.caller = keep(position->caller);
  return positions_[position] = &unit_.positions.emplace_back(copy);
}

Run Tables::add_run(Run previous) {
  Run run = previous;
  if (!std::ranges::equal(scratch_, unit_[previous])) {
    run = {static_cast<uint32_t>(unit_.numbers.size()), static_cast<uint32_t>(scratch_.size())};
    unit_.numbers.insert(unit_.numbers.end(), scratch_.begin(), scratch_.end());
  }
  scratch_.clear();
  return run;
}

uint32_t Tables::add_snapshot(const Snapshot& snapshot) {
  const auto [known, is_new] = snapshots_.try_emplace(&snapshot, unit_.snapshots.size());
  if (!is_new) return known->second;
  const SnapshotRecord previous =
      unit_.snapshots.empty() ? SnapshotRecord{} : unit_.snapshots.back();
  for (const Node* value : snapshot.values) scratch_.push_back(number_of(value));
  const Run values = add_run(previous.values);
  for (const auto& [identity, fields] : snapshot.objects) {
    scratch_.push_back(number_of(identity));
    for (const Node* field : fields) scratch_.push_back(number_of(field));
  }
  unit_.snapshots.push_back({keep(snapshot.position), values, add_run(previous.objects)});
  if (snapshot.position != nullptr) unit_.depth = std::max(unit_.depth, snapshot.position->depth());
  return known->second;
}

uint32_t Tables::add_exit(const Node& node) {
  const ExitRecord previous = unit_.exits.empty() ? ExitRecord{} : unit_.exits.back();
  ExitRecord exit{add_snapshot(*node.snapshot), {}, {}, node.reason};
  for (const Node* value : node.owned) scratch_.push_back(number_of(value));
  exit.owned = add_run(previous.owned);
  const uint32_t stamp = graph_.new_stamp();
  for_each_exit_use(node, [stamp](Node* value) { value->stamp = stamp; });
  for (const auto [value, place] : allocation_[&node].occupants) {
    if (value->stamp == stamp) scratch_.insert(scratch_.end(), {number_of(value), uint16_t(place)});
  }
  exit.registers = add_run(previous.registers);
  if (unit_.exits.empty() || exit != previous) unit_.exits.push_back(exit);
  return static_cast<uint32_t>(unit_.exits.size() - 1);
}

void Tables::add_origin(uint32_t offset, const Position* position) {
  if (position == nullptr) return;
  const Position* const latest = std::exchange(latest_origin_, position);
  if (latest != nullptr && latest->caller == position->caller && latest->index == position->index)
    return;
  unit_.origins.emplace_back(offset, keep(position));
  unit_.depth = std::max(unit_.depth, position->depth());
}

}  // namespace pyassay::jit
