// The compiler's own form of a function: blocks of operations in static single assignment form.
#pragma once

#include <deque>
#include <memory_resource>
#include <span>
#include <vector>

#include "jit/graph/blueprint.hpp"
#include "jit/position.hpp"

namespace pyassay::jit {

enum class Operation : uint8_t {
#define OPERATION(name, ...) name,
#include "jit/graph/operations.inc"
};

namespace trait {
// `stays` is for an operation that is needed even if its value is not.
inline constexpr uint8_t none = 0, floats = 1, stays = 2, tests = 4, calls = 8, runs_python = 16,
                         ends = 32;
inline constexpr uint8_t table[] = {
#define OPERATION(name, traits) traits,
#include "jit/graph/operations.inc"
};
}  // namespace trait

// Of two ints, two floats or two tagged words. NaN is in none of them.
enum class Relation : uint8_t {
  Less,
  LessEqual,
  Equal,
  // As Less, without signs.
  Below,
  // Of one tagged value: whether its type is among `tested_types`.
  HasType,
};

// Who keeps a value's object alive. ownership.cpp decides, unless the operation does.
enum class Ownership : uint8_t {
  // It is never an object.
  Needless,
  // Something else does: a constant's watcher, the caller, or the field that it was read from.
  Borrowed,
  // The compiled code has one reference, from the definition to the last use.
  Owned,
};

struct Node;
struct Block;
using Nodes = std::span<Node*>;

struct VirtualObject {
  Node* identity;
  Nodes fields;
};

// The state of the interpreter's frames at one moment.
struct Snapshot {
  // Of the innermost frame. Null once the function has returned, and the one value is its result.
  const Position* position;
  // Those of each frame, the outermost first.
  Nodes values;
  std::span<VirtualObject> objects;
  // The distinct nodes among all those that are in blocks.
  Nodes uses = {};
  uint32_t stamp = 0;
};

struct Node {
  Operation operation;
  Form form;
  Ownership ownership = Ownership::Needless;
  // For a test, which holds if the outcome of its relation equals `sense`.
  Relation relation = {};
  bool sense = true;
  // For a Load, Take or Store.
  Width width = Width::Word;
  uint8_t scale = 8;
  Reason reason = {};
  // For a call: how many inputs are arguments.
  uint8_t argument_count = 0;
  // The inputs whose references it takes over.
  uint16_t first_consumed = 0;
  uint16_t end_consumed = 0;
  uint32_t id = 0;
  // For any one walk over nodes.
  uint32_t stamp = 0;
  Nodes inputs = {};
  int64_t immediate = 0;
  Knowledge knowledge = {};
  Types tested_types = 0;
  // What the tested, retained or released value may be at this point.
  Types possible_types = types::anything;
  Places reads = places::none;
  Places writes = places::none;
  // The object that a borrowed value was read from, if that may die.
  Node* holder = nullptr;
  Snapshot* snapshot = nullptr;
  // The references that compiled code has if it leaves here, in the order of their release.
  Nodes owned = {};
  Block* block = nullptr;
  const Position* origin = nullptr;
  // Of the function that is called.
  const char* name = nullptr;
  // For any one pass.
  Node* replacement = nullptr;

  bool is(Operation which) const { return operation == which; }
  bool has(uint8_t which) const { return (trait::table[static_cast<int>(operation)] & which) != 0; }
  bool may_be_object() const {
    return form == Form::Tagged && (knowledge.types & types::objects) != 0;
  }
  bool consumes(size_t input) const { return input >= first_consumed && input < end_consumed; }
  const Blueprint& blueprint() const { return *std::bit_cast<const Blueprint*>(immediate); }
  int test_input_count() const { return relation == Relation::HasType ? 1 : 2; }
};

struct Block {
  std::vector<Node*> phis;
  // The last one ends the block.
  std::vector<Node*> nodes;
  // A block with several successors is the only predecessor of each. A loop's entry comes first.
  std::vector<Block*> predecessors;
  std::vector<Block*> successors;
  Block* dominator = nullptr;
  int dominator_depth = 0;
  // Its place in Graph::blocks, or -1.
  int index = -1;
  // For the head of a loop: the last block that jumps back to it.
  Block* loop_end = nullptr;
  // It was part of an attempt at a loop that has been built again.
  bool is_abandoned = false;

  bool dominates(const Block* other) const {
    while (other != nullptr && other->dominator_depth > dominator_depth) other = other->dominator;
    return other == this;
  }
};

class Graph {
 public:
  Node* make(Operation operation, Form form, std::span<Node* const> inputs = {});
  Block* make_block(Block* dominator);
  template <class T>
  T* keep(const T& item) {
    return new (arena_.allocate(sizeof(T), alignof(T))) T(item);
  }
  template <class T>
  std::span<T> copy(std::span<const T> items) {
    T* const place = static_cast<T*>(arena_.allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), place);
    return {place, items.size()};
  }
  Nodes copy(std::span<Node* const> nodes) { return copy<Node*>(nodes); }

  uint32_t new_stamp() { return ++stamp_; }
  uint32_t node_count() const { return node_count_; }
  // Gives the nodes that are in blocks the ids from 0 up, in order.
  void renumber();
  std::deque<Block>& all_blocks() { return all_blocks_; }

  // Each comes after its dominator, and after every predecessor but those that close a loop.
  std::vector<Block*> blocks;
  // By id, after renumber().
  std::vector<Node*> nodes;
  // For the bits of Types, from types::first_class up.
  std::vector<Type*> classes;
  std::deque<Blueprint> blueprints;

 private:
  std::pmr::monotonic_buffer_resource arena_;
  std::deque<Block> all_blocks_;
  uint32_t node_count_ = 0;
  uint32_t stamp_ = 0;
};

// Calls visit(Node*) for each node in a block that must still exist when `node` leaves.
template <class Visit>
void for_each_exit_use(const Node& node, Visit visit) {
  if (node.snapshot == nullptr) return;
  for (Node* use : node.snapshot->uses) visit(use);
  for (Node* use : node.owned) {
    if (!use->has(trait::floats)) visit(use);
  }
}

template <class Visit>
void for_each_input(const Node& node, Visit visit) {
  for (Node* input : node.inputs) {
    if (!input->has(trait::floats)) visit(input);
  }
}

// Which of the successor's predecessors a block with one successor is.
inline size_t edge_number(const Block& block) {
  const std::vector<Block*>& all = block.successors[0]->predecessors;
  return std::ranges::find(all, &block) - all.begin();
}

}  // namespace pyassay::jit
