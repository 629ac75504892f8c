// What each instruction of the register IR becomes.
//
// The code for an instruction first guards what it assumes, so that an exit can run the whole
// instruction in the interpreter. Then it acts, and ends in finish(), conclude(), a call or an
// exit. It may split into several paths on the way, each of which ends so.
#pragma once

#include <functional>

#include "jit/building/building.hpp"
#include "jit/building/editor.hpp"
#include "jit/graph/fields.hpp"
#include "jit/running/loud_helpers.hpp"
#include "jit/running/quiet_helpers.hpp"
#include "jit/tiering/body.hpp"

#define VALUE_HELPER(function) \
  Helper { #function, std::bit_cast<int64_t>(&AsValue<&(function)>::call) }

namespace pyassay::jit {

// The function that is being compiled, or one call that is inlined into it.
struct Scope {
  Scope(Scope* outer, TieredBody& owner, size_t first_value, const Position* waiting_at);

  Scope* caller;
  TieredBody& body;
  Profile& profile;
  const Outline& outline;
  // Where its function is among the state's values. The slots follow.
  size_t base;
  // The caller's position.
  const Position* waiting;
  // It names the chain of calls that leads here.
  uint64_t path;
  Node* function = nullptr;
  // For a frame that exists: where its header is, and the slots that have been taken from it.
  Node* frame = nullptr;
  int32_t frame_offset = 0;
  Slots taken;
  bool is_inlined_generator = false;

  int index = 0;
  // For each instruction, the paths that have arrived there.
  std::vector<std::vector<State>> arrivals;
  // Those that have returned, each at the caller's position and with its result.
  std::vector<State> returns;
};

// A call whose operands have been read.
struct CallSite {
  Node* callee;
  // With any receiver, and with the values of the keywords last.
  std::vector<Node*> arguments;
  Tuple* keywords = nullptr;
  Completion completion = Completion::Plain;
  // What the completion needs.
  std::vector<Node*> held = {};
  // Whether the instruction's operands outlive the call, instead of becoming the callee's.
  bool keeps_operands = false;

  CallSite with_self(Node* function, Node* self) const;
};

// An iterator whose kind has been guarded.
struct Cursor {
  Node* iterator;
  Type* type;
  // What it goes through, and for a dict the position of the next entry.
  Node* source = nullptr;
  Node* position = nullptr;
  std::vector<Cursor> inner = {};
};

class Translator : private Editor {
 public:
  Translator(Graph& graph, Unit& unit) : Editor(graph, unit) {}
  std::optional<Decisions> run();

 private:
  using Action = std::function<void()>;
  using Arm = std::function<void(Types group)>;
  // Equal for types that need the same code, and 0 for one that needs the general operation.
  using KeyOf = std::function<uint64_t(Types bit)>;

  // control.cpp: the order of instructions, and loops.
  void enter_unit();
  void sweep(int first, int last);
  void build_loop(const Loop& loop);
  bool peel(const Loop& loop, LoopLessons& lessons);
  void specialize_variables(const Loop& loop);
  struct Mark {
    State state;
    size_t block_count;
    size_t placed_count;
    int work;
  };
  Mark mark();
  void roll_back(const Mark& to);
  void translate_at(int index);
  const Position* position_at(int index);
  void go_to(int index);
  void note(std::string_view decision);

  // operands.cpp: slots, feedback, and how an instruction ends.
  const ir::Instruction& instruction() const { return scope_->outline[scope_->index]; }
  const Feedback& feedback() const { return scope_->profile.feedback[scope_->index]; }
  // Whether guards have failed here so often that only the general operation is used.
  bool is_general() const { return feedback().setbacks >= 5; }
  size_t place_of(int slot) const { return scope_->base + 1 + slot; }
  Field slot_field(int slot) const;
  Node* read_slot(int slot);
  Node* read(ir::Input input);
  std::vector<Node*> read(ir::Inputs inputs);
  std::vector<Node*> box_all(std::span<Node* const> values);
  void write(int slot, Node* value);
  // The types to make code for. `other_object` says that there are more.
  Types expect(Node* value, int operand);
  // Something of that type for the runtime's plans to look at.
  View specimen(Types bit);
  // Gives false, having done nothing, if no expected type has code of its own.
  bool split(Node* value, Types expected, const KeyOf& key_of, const Arm& arm,
             const Action& general);
  // Does `if_true` and `if_false` on the two sides of the test.
  void either(const Test& test, const Action& if_true, const Action& if_false);
  void drop_operands();
  void finish(NodeList results = {}) { finish(std::span(results.begin(), results.size())); }
  void finish(std::span<Node* const> results);
  void go_on(int index);
  const ir::BranchOnTruth* fused_branch() const;
  // For an instruction whose result is a truth, or that branches on one.
  void conclude(Test test);
  void conclude(bool truth) { conclude(is_equal(integer(1), integer(truth ? 1 : 0))); }
  // Makes the instruction wait for a call. Unless it `keeps_operands`, they are the callee's.
  void suspend(Completion completion, std::span<Node* const> held, bool keeps_operands);
  void hold(Node* value);
  void receive(Node* result);
  void complete();
  // The whole rest of the instruction by a helper that takes the thread and then these arguments.
  void call_out(Helper helper, NodeList arguments, std::span<Node* const> further = {},
                Completion completion = Completion::Plain, Types result = types::values);
  Node* append_loud_call(Operation operation, Helper helper, std::span<Node* const> arguments,
                         std::span<Node* const> further, Types result);

  // arithmetic.cpp
  Types float_types() { return types::inline_float | class_bit(float_type); }
  uint64_t number_key(Types bit);
  // Calls `arm` with the two unboxed, on a path for each pair of forms.
  bool split_numbers(Node* left, Node* right, const std::function<void(Node*, Node*)>& arm,
                     const Action& general, int first_operand = 0);
  Node* to_float(Node* number);
  void finish_number(Node* number);
  Node* int_operation(BinaryOperator op, Node* left, Node* right);
  Node* float_operation(BinaryOperator op, Node* left, Node* right);
  bool try_numbers(ir::Operator op, Node* left, Node* right, const Action& general);
  bool try_objects(const ir::Binary& action, Node* left, Node* right, const Action& general);

  // wide_ints.cpp
  bool try_wide_ints(BinaryOperator op, Node* left, Node* right);
  Node* narrow(BinaryOperator op, Node* left, Node* right);
  Node* low_bits(Node* value);
  Node* as_unsigned(Node* value);
  Node* make_unsigned(Node* bits);

  // comparisons.cpp
  Test compare_numbers(Comparison comparison, Node* left, Node* right);
  void compare_strings(Comparison comparison, Node* left, Node* right);
  Test identical(Node* left, Node* right);
  void test_truth(Node* value, Types expected);

  // names.cpp
  Dict* namespace_at(const Field& field, uint16_t expected);
  // Null if the name is absent.
  Node* load_entry(Dict& dict, Str& name);
  void load_global(Str& name);
  void store_global(Str& name, Node* value);

  // attributes.cpp
  bool watch_attribute(Type& type, Str& name);
  Function* special_method(Types bit, Str& name);
  bool split_by_identity(Node* value, const std::function<bool(Object&)>& suits,
                         const std::function<void(Object&)>& arm);
  void load_attribute(Node* object, Str& name, bool wants_method);
  bool try_namespace_attribute(Node* object, Str& name, bool wants_method);
  void load_by_plan(Node* object, Str& name, Types group, bool wants_method, const Action& general);
  void load_inline_slot(Node* object, Str& name, const AttributeCache& plan,
                        const std::function<void(Node*)>& done);
  void load_from_many(Node* object, Str& name, bool wants_method, const Action& general);
  void guard_unshadowed(Node* object, Str& name, Type& type);
  void guard_used(Node* instance, int count);
  Node* require_value(Node* value);
  void store_inline_slot(Node* object, Str& name, int index, Node* value);
  Node* new_cache() { return address(&unit_.caches.emplace_back()); }
  Node* bind(Node* function, Node* self);

  // containers.cpp
  bool is_sized(Type& type);
  Node* size_of(Node* container, Type& type);
  Node* position_among(Node* key, Node* size);
  Node* item_at(Node* sequence, Type& type, Node* position);
  Node* character_at(Node* text, Node* position);
  std::optional<Field> array_item();
  void append_item(Node* list, Node* item);
  void store_item(Node* container, Type& type, Node* key, Node* value);

  // tables.cpp
  std::vector<Node*> items_of_key(Node* key);
  Node* locate(Node* dict, Node* key);
  Node* find_key(Node* dict, Node* key);
  void store_key(Node* dict, Node* key, Node* value, const Action& done);
  void add_missing_key(Node* dict, Node* key, Node* value);
  Test is_in_set(Node* set, Node* item);
  void add_item(Node* set, Node* item);

  // characters.cpp
  using Characters = std::array<uint64_t, 4>;
  void test_character(Node* text, const Characters& characters,
                      const std::function<void(Test)>& done, const Action& otherwise);
  bool try_constant_characters(Node* container, Node* item, const Action& otherwise);
  bool try_character_class(const CallSite& site, const Native& native, const Action& general);

  // iteration.cpp
  Node* make_range(Node* start, Node* stop, Node* step);
  bool has_plain_iterator(Type& type);
  Node* make_iterator(Node* iterable, Type& type);
  void count_through(const ir::Iterate& action, Node* source, Type& type, int counter);
  void end_loop(const ir::Iterate& action);
  std::optional<Cursor> open_cursor(Node* iterator, Types bit, bool is_inner);
  // Goes on with the next item. The paths on which there is none go to `ended`.
  Node* advance(const Cursor& cursor, std::vector<State>& ended);

  // generators.cpp
  void take_slots(int index, const Slots& staying);
  // All but the one that is `emptied`.
  void give_slots_back(int emptied = -1);
  void suspend_frame();
  bool try_inline_generator(Node* generator);

  // calls.cpp
  void call(const CallSite& site);
  void call_generally(const CallSite& site);
  void call_object(const CallSite& site, Function& method);
  void call_seen_targets(const CallSite& site);
  void call_constant(const CallSite& site, View callee);
  void call_function(const CallSite& site, Code& code);
  void call_special(Function& method, std::vector<Node*> arguments,
                    Completion completion = Completion::Plain);
  void call_unknown_function(const CallSite& site);
  std::optional<std::vector<Node*>> bind_parameters(const CallSite& site, Code& code);
  Node* collect_keywords(const CallSite& site, std::span<const int> places);
  void call_directly(const CallSite& site, std::span<Node* const> parameters, Node* body);
  void instantiate(const CallSite& site, Type& type);
  // Empty if it can be inlined.
  std::string_view obstacle_to_inlining(const TieredBody& body) const;
  // Sweeps a scope whose first paths have arrived, and completes the caller's instruction.
  void run_scope(Scope& scope);
  void return_from_scope(Node* result);

  // built_ins.cpp
  void call_native(const CallSite& site, const Native& native);
  bool try_known_function(const CallSite& site, Known known, const Action& general);
  bool try_known_method(const CallSite& site, Known known, const Action& general);
  bool try_real_function(Node* argument, Known known, const Action& general);
  bool try_length(Node* container, const Action& general);
  bool try_instance_check(Node* value, Node* classes);
  bool try_native_type(const CallSite& site, Type& type, const Action& general);
  bool try_iterator_type(const CallSite& site, Type& type);
  Node* truncate(Node* number);
  // Guards that it has the one type that is expected, if there is only one.
  Type* settle_type(Node* value, int operand);

  // general.cpp
  void test_type_flag(Node* subject, uint64_t flag);

  // An operation without a translation of its own is left to the interpreter.
  void translate(const auto&) { leave(Reason::Unsupported); }
#define TRANSLATED(name) void translate(const ir::name& action);
#include "jit/building/translated.inc"

  Scope* scope_ = nullptr;
  std::unordered_map<uint64_t, LoopLessons> loop_lessons_;
  // For strs of one character that were made from a code point, that code point.
  std::unordered_map<Node*, Node*> code_points_;
  // For dicts that were made for "**name", the keywords that they began with.
  std::unordered_map<Node*, Tuple*> keywords_;
  std::deque<Object> specimens_;
  Decisions decisions_;
  // In instructions translated: those that stand, and all.
  int work_ = 0;
  int total_work_ = 0;
  int loop_count_ = 0;
  // How many loops are around the instruction, in all the scopes.
  int loop_depth_ = 0;
};

}  // namespace pyassay::jit
