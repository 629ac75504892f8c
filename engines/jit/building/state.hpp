// What the builder knows at one point of one path.
#pragma once

#include <unordered_map>

#include "jit/graph/graph.hpp"

namespace pyassay::jit {

// More than the node's own knowledge.
struct Fact {
  Node* node;
  Knowledge knowledge;
};

// A field whose value is at hand.
struct Memory {
  Node* base;
  Node* index;
  int32_t offset;
  Form form;
  Places place;
  Node* value;

  bool operator==(const Memory&) const = default;
};

struct ObjectState : VirtualObject {
  // Set once it has been made, until the instruction ends.
  Node* made = nullptr;
};

struct State {
  // Null if no path leads here.
  Block* block = nullptr;
  const Position* position = nullptr;
  // As in a Snapshot.
  std::vector<Node*> values;
  std::vector<ObjectState> objects;
  // Of those three, if one has been taken since they last changed.
  Snapshot* snapshot = nullptr;
  // By the nodes' ids.
  std::vector<Fact> facts;
  std::vector<Memory> memory;
  // What the present instruction has let go of, and what it has given to a field or a call.
  std::vector<Node*> dropped;
  std::vector<Node*> given;
};

struct Test {
  Relation relation;
  Node* left;
  Node* right = nullptr;
  Types types = 0;
  bool sense = true;

  Test operator!() const { return {relation, left, right, types, !sense}; }
};
inline Test is_less(Node* left, Node* right) { return {Relation::Less, left, right}; }
inline Test is_at_most(Node* left, Node* right) { return {Relation::LessEqual, left, right}; }
inline Test is_equal(Node* left, Node* right) { return {Relation::Equal, left, right}; }
inline Test is_below(Node* left, Node* right) { return {Relation::Below, left, right}; }
inline Test has_type(Node* value, Types types) {
  return {Relation::HasType, value, nullptr, types};
}

// A function of the runtime.
struct Helper {
  const char* name;
  int64_t address;
};
#define HELPER(function) \
  Helper { #function, std::bit_cast<int64_t>(&(function)) }

// What earlier attempts at a loop have shown to be wrong about its head.
struct LoopLessons {
  struct OfValue {
    bool varies = false;
    bool escapes = false;
    bool is_tagged = false;
    bool may_be_negative = false;
    bool may_be_wide = false;
  };
  Places written = places::none;
  // By the way that leads to the value: its place among the state's, and then fields.
  std::unordered_map<uint64_t, OfValue> values;
  bool is_not_worth_peeling = false;
};

}  // namespace pyassay::jit
