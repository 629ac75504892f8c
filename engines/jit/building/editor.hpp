// Adds operations to a graph, but only those that are needed. It knows values, memory and paths;
// the Translator that derives from it knows Python.
//
// Once a guard is sure to fail, the state has no block. Everything here still works then, and
// writes nothing.
#pragma once

#include <optional>

#include "jit/building/state.hpp"
#include "jit/running/unit.hpp"

namespace pyassay::jit {

class Editor {
 protected:
  using NodeList = std::initializer_list<Node*>;

  Editor(Graph& graph, Unit& unit);

  // values.cpp: constants, knowledge, and the forms of numbers.
  // A number is unboxed. An object must be one whose death is watched, or cannot come.
  Node* constant(View value);
  Node* integer(int64_t number) { return make_constant(Form::Int, number); }
  Node* real(double number) { return make_constant(Form::Float, std::bit_cast<int64_t>(number)); }
  Node* address(const void* place) { return integer(std::bit_cast<int64_t>(place)); }
  Node* make_constant(Form form, int64_t bits);
  // Of a value that is no unboxed number.
  std::optional<View> constant_of(Node* node);
  Knowledge know(Node* node);
  void learn(Node* node, Knowledge knowledge);
  // An unboxed number counts as one that lives in a Value.
  Types types_of(Node* node);
  // 0 if instances of the class cannot be told by it for good.
  Types class_bit(Type& type);
  // That bit, or else all objects.
  Types types_for(Type& type) { return class_bit(type) != 0 ? class_bit(type) : types::objects; }
  Type& type_at(Types bit) const;
  void depend_on(Object& object, Dependency::Aspect aspect = {}, Str* key = nullptr);
  Node* box(Node* value);
  Node* box_float_anyway(Node* number);
  // These guard the type; a bool counts as an int.
  Node* unbox_int(Node* value);
  Node* unbox_float(Node* value);
  void replace_everywhere(Node* old, Node* replacement);

  // operations.cpp: appending, and arithmetic on machine words.
  bool is_dead() const { return state_.block == nullptr; }
  Node* append(Operation operation, Form form, std::span<Node* const> inputs);
  Node* append(Operation operation, Form form, NodeList inputs = {}) {
    return append(operation, form, std::span(inputs.begin(), inputs.size()));
  }
  // Reuses an equal node. With a reason, it may leave.
  Node* compute(Operation operation, Form form, NodeList inputs, Knowledge knowledge = {},
                std::optional<Reason> reason = {});
  // Add, Subtract or Multiply, which leaves on overflow, or else wraps.
  Node* arithmetic(Operation operation, Node* left, Node* right, bool wraps = false);
  Node* add(Node* left, int64_t right) { return arithmetic(Operation::Add, left, integer(right)); }
  Node* bitwise(Operation operation, Node* left, Node* right);
  // As Python's // and %, for a divisor above 0.
  Node* floor_divide(Node* dividend, Node* divisor);
  Node* remainder(Node* dividend, Node* divisor);
  struct Quietly {
    Form form = Form::Tagged;
    Knowledge knowledge = {types::values};
    bool may_decline = true;
    Places writes = places::none;
    // For a result that is borrowed.
    Places reads = places::none;
    Node* holder = nullptr;
  };
  // The further inputs go into an array, for which `array_` stands among the arguments.
  Node* append_call(Operation operation, Helper helper, Form form, std::span<Node* const> arguments,
                    std::span<Node* const> further);
  Node* call_quietly(Helper helper, NodeList arguments, const Quietly& manner,
                     std::span<Node* const> further = {});
  void consume(Node* node, size_t first, size_t end);

  // tests.cpp: guards and branches.
  Snapshot* snapshot();
  void move_to(const Position* position);
  void set_value(size_t place, Node* value);
  void may_leave(Node* node, Reason reason);
  void leave(Reason reason);
  std::optional<bool> decide(const Test& test);
  void guard(const Test& test, Reason reason);
  // Goes on where the test holds, and gives the state where it does not.
  State fork(const Test& test);
  Node* truth_of(const Test& test);
  // For a bool in any form.
  Test is_true_bool(Node* value);
  Node* select(const Test& test, Node* if_true, Node* if_false);
  // Goes on in a state that was put aside.
  void resume(State state);
  State take_state() { return std::exchange(state_, {}); }
  void start_block();

  // objects.cpp: memory, and objects that have not been made.
  Node* load(Node* base, const Field& field, Node* index = nullptr);
  // Whether a Ref is null.
  Test is_null(Node* base, const Field& field);
  // The field's old value is not released.
  void store(Node* base, const Field& field, Node* value, Node* index = nullptr);
  // For a field that nothing has read or will read.
  Node* initialize(Node* base, const Field& field, Node* stored, Node* index = nullptr);
  // Makes a Ref null, and drops `old`, which is what it holds.
  void clear(Node* base, const Field& field, Node* old);
  // The value that a field of these places holds, with the field's reference.
  Node* take_field(Node* value, Places place);
  // It drops `old`, which is what the field holds.
  void replace(Node* base, const Field& field, Node* old, Node* value, Node* index = nullptr);
  Node* recall(Node* base, Node* index, int32_t offset, Form form);
  void remember(const Memory& memory);
  void forget(Places written);
  Node* make_virtual(Blueprint blueprint, std::span<Node* const> fields);
  Node* make_object(Type& type, int32_t size,
                    std::initializer_list<std::pair<Field, Node*>> fields);
  Node* make_tuple(std::span<Node* const> items);
  // What stands for the value now: a virtual object may have been made since it was read.
  Node* current(Node* value);
  // Null unless it is still virtual.
  const Blueprint* blueprint_of(Node* value);
  Nodes fields_of(Node* value) { return find_object(value)->fields; }
  Node* materialize(Node* value);
  // Stamps all that the frames lead to.
  uint32_t mark_reachable();
  void flush_drops();

  // merging.cpp
  // All the states have one position and have flushed their drops.
  void merge(std::vector<State> edges);
  struct OpenLoop {
    State at_head;
    // The inputs of each of the head's phis.
    std::vector<std::vector<Node*>> inputs;
  };
  // `varies` has the places among the state's values that are sure to need a phi.
  OpenLoop open_loop(LoopLessons& lessons, const std::vector<size_t>& varies);
  // False if the loop has to be built again, with more lessons.
  bool close_loop(OpenLoop& loop, LoopLessons& lessons, std::vector<State> edges);
  // On the ways to these states from the block with that index.
  Places written_since(int first_block, const std::vector<State>& edges) const;

  Graph& graph_;
  Unit& unit_;
  State state_;
  Node* const resident_;
  Node* const array_;
  Node* empty_ = nullptr;

 private:
  struct Key {
    uint32_t code;
    Node* left;
    Node* right;
    bool operator==(const Key&) const = default;
  };
  struct HashKey {
    size_t operator()(const Key& key) const {
      return (std::bit_cast<size_t>(key.left) * 31 + std::bit_cast<size_t>(key.right)) * 31 +
             key.code;
    }
  };
  struct Available {
    Block* block;
    Node* node;
    // For a test.
    bool outcome;
  };
  friend class Merger;
  friend class LoopCloser;

  const Available* find_available(const Key& key) const;
  static Key key_of(const Test& test);
  void assume(const Test& test);
  Node* append_test(Operation operation, Form form, const Test& test, NodeList choices = {});
  std::optional<Field> at_constant(const Field& field, Node* index);
  ObjectState* find_object(Node* identity);
  Node* allocate_object(Node* identity);
  Node* convert(Node* value, Form form);
  void jump(Block* from, Block* to);
  void place(Block* block);

  std::unordered_map<Key, Available, HashKey> available_;
  std::unordered_map<int64_t, Node*> constants_[5];
};

}  // namespace pyassay::jit
