// One piece of machine code, and the tables by which frames are rebuilt from its state.
#pragma once

#include <chrono>
#include <deque>
#include <span>

#include "jit/graph/blueprint.hpp"
#include "jit/position.hpp"
#include "jit/tiering/watchers.hpp"
#include "runtime/protocols/attribute_plan.hpp"

namespace pyassay::jit {

struct Entry;

// A run of one of a unit's tables.
struct Run {
  uint32_t first = 0;
  uint32_t count = 0;

  bool operator==(const Run&) const = default;
};

struct ValueRecord {
  enum class Kind : uint8_t { Computed, Constant, Virtual, Resident };
  Kind kind;
  Form form;
  // Where a computed value is when it is in no register, as bytes above the stack pointer; a
  // constant's bits; or the address of a Blueprint.
  int64_t detail;
};

// The runs are of `numbers`, which index `values`.
struct SnapshotRecord {
  const Position* position;
  Run values;
  // Each virtual object, followed by its fields.
  Run objects;
};

struct ExitRecord {
  uint32_t snapshot;
  Run owned;
  // Pairs of a value and its register.
  Run registers;
  Reason reason;
  uint16_t count = 0;

  bool operator==(const ExitRecord&) const = default;
};

struct Unit {
  Unit() = default;
  ~Unit();
  Unit(const Unit&) = delete;
  Unit& operator=(const Unit&) = delete;

  // The unit whose code holds the address, or null.
  static Unit* at(uint64_t address);
  // Makes the code findable and watches what it depends on.
  void install();

  std::span<const uint16_t> operator[](Run run) const {
    return std::span(numbers).subspan(run.first, run.count);
  }
  uint32_t offset_of(uint64_t address) const {
    return static_cast<uint32_t>(address - std::bit_cast<uint64_t>(code.data()));
  }
  ExitRecord& exit_of_call(uint64_t return_address);
  // Null in the code that sets the activation up.
  const Position* position_at(uint64_t address) const;

  TieredBody* body = nullptr;
  Entry* entry = nullptr;
  // A call starts at the first byte, with the checks that can_enter() makes for other ways in.
  std::span<const std::byte> code;
  uint32_t checked_offset = 0;
  // From here on the activation has `frame_size` bytes below its return address.
  uint32_t body_offset = 0;
  int32_t frame_size = 0;
  // The most frames that it stands for at once.
  int32_t depth = 1;

  // It does so little that the interpreter is better off not entering it.
  bool is_slight = false;

  std::vector<ValueRecord> values;
  std::vector<uint16_t> numbers;
  std::vector<SnapshotRecord> snapshots;
  std::vector<ExitRecord> exits;
  // By offset: the exit for each return address, and where each run of code came from.
  std::vector<std::pair<uint32_t, uint32_t>> calls;
  std::vector<std::pair<uint32_t, const Position*>> origins;
  std::deque<Position> positions;
  std::deque<Blueprint> blueprints;
  std::deque<AttributeCache> caches;
  // Sorted.
  std::vector<Dependency> dependencies;

  // For Remedy::Retreat: the exits so far, and when the latest batch of them began.
  uint32_t costly_exits = 0;
  uint8_t crowded_batches = 0;
  std::chrono::steady_clock::time_point batch_start;
};

}  // namespace pyassay::jit
