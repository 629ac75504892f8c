// Makes each kind of node. Slots are those of the frame: variables, then temporaries.
#pragma once

#include <vector>

#include "runtime/execution/statements.hpp"
#include "runtime/protocols/operations.hpp"
#include "tree/nodes/node.hpp"

namespace pyassay::tree {

using Expressions = std::vector<Expression*>;
using Slots = std::vector<int32_t>;

// variables.cpp
Expression* make_constant(Site site, View value);
// A parent may borrow a steady slot: nothing else in its statement assigns to it.
Expression* make_slot_read(Site site, int slot, bool is_steady);
Expression* make_slot_take(Site site, int slot);  // Leaves the slot empty.
Expression* make_cell_read(Site site, int slot);
Expression* make_global_read(Site site, Str& name);
Expression* make_name_read(Site site, Str& name);
Expression* make_read_through(Site site, Expression* mapping, Str& name, Expression* otherwise);
Expression* make_slot_binding(Site site, int slot, Expression* value);  // Writes it and gives it.
Statement* make_slot_write(Site site, int slot, Expression* value);
Statement* make_cell_write(Site site, int slot, Expression* value);
Statement* make_name_write(Site site, Str& name, Expression* value, bool is_global);
Statement* make_slot_clear(Site site, int slot);
Statement* make_variable_delete(Site site, int slot, bool is_cell);
Statement* make_new_cell(Site site, int slot);  // Around what the slot holds.
Statement* make_closure_copy(Site site, int first_slot, int count);

// operators.cpp
Expression* make_binary(Site site, BinaryOperator op, bool in_place, Expression* left,
                        Expression* right);
// `local = local op right`; `local` reads a steady slot.
Statement* make_local_update(Site site, BinaryOperator op, bool in_place, Expression* local,
                             Expression* right);
Expression* make_unary(Site site, UnaryOperator op, Expression* operand);

// conditions.cpp
Condition* make_truth_test(Site site, Expression* value);
Condition* make_comparison_test(Site site, Comparison comparison, Expression* left,
                                Expression* right);
Condition* make_identity_test(Site site, bool wanted, Expression* left, Expression* right);
Condition* make_membership_test(Site site, bool wanted, Expression* item, Expression* container);
Condition* make_constant_membership_test(Site site, bool wanted, Expression* item,
                                         const std::vector<View>& constants);
Condition* make_negation(Site site, Condition* condition);
// `or` if `decisive` is true, else `and`.
Condition* make_junction(Site site, bool decisive, const std::vector<Condition*>& conditions);
Expression* make_short_circuit(Site site, bool decisive, const Expressions& values);
Expression* make_comparison(Site site, Comparison comparison, Expression* left, Expression* right);
Expression* make_boolean(Site site, Condition* condition);
Expression* make_choice(Site site, Condition* condition, Expression* chosen, Expression* otherwise);

// members.cpp
Expression* make_attribute_read(Site site, Expression* object, Str& name);
Statement* make_attribute_write(Site site, Expression* value, Expression* object, Str& name);
Expression* make_item_read(Site site, Expression* container, Expression* key);
Expression* make_slice(Site site, Expression* start, Expression* stop, Expression* step);
Expression* make_slice_read(Site site, Expression* container, Expression* start, Expression* stop);
Statement* make_item_write(Site site, Expression* value, Expression* container, Expression* key);

// calls.cpp. The last arguments are those that `keyword_names`, if not null, names.
struct CallArguments {
  Expressions values;
  Tuple* keyword_names = nullptr;
};
Expression* make_call(Site site, Expression* callee, const CallArguments& arguments);
Expression* make_method_call(Site site, Site attribute, Expression* object, Str& name,
                             const CallArguments& arguments);
// `super().name(...)`. `proxy` is the whole of `super()`, for when the global is not the built-in.
struct SuperParts {
  Expression* global;
  Expression* proxy;
  int class_slot;
};
Expression* make_super_call(Site site, Site attribute, SuperParts parts, Str& name,
                            const CallArguments& arguments);

// displays.cpp
struct Element {
  Expression* value;
  bool is_starred = false;
};
struct Entry {
  Expression* key;  // Null for `**value`.
  Expression* value;
};
Expression* make_tuple_display(Site site, const std::vector<Element>& elements);
Expression* make_list_display(Site site, const std::vector<Element>& elements);
Expression* make_set_display(Site site, const std::vector<Element>& elements);
Expression* make_dict_display(Site site, const std::vector<Entry>& entries);
// `callee(*positional, **keywords)`
Expression* make_spread_call(Site site, Expression* callee, Expression* positional,
                             const std::vector<Entry>& keywords);
Statement* make_list_append(Site site, int list_slot, Expression* value);
Statement* make_dict_insert(Site site, int dict_slot, Entry entry);
// `star` is the index of the starred target, or -1.
Statement* make_unpacking(Site site, Expression* value, const Slots& targets, int star);
Statement* make_parallel_write(Site site, const Expressions& values, const Slots& targets);
// For operations too rare to deserve a node of their own.
using Primitive = Result<Value> (*)(Thread&, Frame&, Views operands);
Expression* make_primitive(Site site, Primitive primitive, const Expressions& operands);

// control.cpp
Statement* make_discard(Site site, Expression* value);
Statement* make_return(Site site, Expression* value);
Statement* make_jump(Site site, Flow::Signal signal);
Statement* make_if(Site site, Condition* condition, Block body, Block otherwise);
// With no condition, only the body ends the loop.
Statement* make_while(Site site, Condition* condition, Block body, Block otherwise);
struct LoopSlots {
  int32_t iterator;
  int32_t item;
};
Statement* make_for(Site site, Expression* iterator, LoopSlots slots, Block body, Block otherwise);
Expression* make_iterator(Site site, Expression* iterable);
// Empties the slots for the length of `body`, keeping their values from `first_spare` on.
Statement* make_shadowing(Site site, const Slots& slots, int first_spare, Block body);
// `prelude` neither suspends nor jumps.
Expression* make_sequenced(Site site, Block prelude, Expression* value);

// exceptions.cpp
struct GuardParts {
  Block body = nullptr;
  Block handler = nullptr;      // After an error; it ends normally to swallow that.
  Block otherwise = nullptr;    // After a normal ending.
  Block cleanup = nullptr;      // After any ending that `handler` does not get.
  bool keeps_position = false;  // An exception that passes through leaves the frame where it arose.
  bool has_handler = false;     // An empty one counts too.
};
// A guard owns guard_slot_count slots, of which the first holds the exception being handled. The
// temporaries after them belong to its blocks.
inline constexpr int guard_slot_count = 3;
Statement* make_guard(Site site, int first_slot, const GuardParts& parts);
Statement* make_raise(Site site, Expression* exception, Expression* cause);  // Either may be null.
Statement* make_reraise(Site site, Expression* exception);
Condition* make_exception_test(Site site, int exception_slot, Expression* classes);
// Puts the exit method in `slot`, and the result of the enter method in the next.
Statement* make_context_entry(Site site, Expression* manager, int slot, bool is_async);

// suspensions.cpp. A result slot of -1 drops the result.
Statement* make_generator_start(Site site);
Statement* make_yield(Site site, Expression* value, int result_slot, bool is_async);
// The slot holds the delegate, then its result. With `ends_loop`, StopAsyncIteration ends the loop.
Statement* make_delegation(Site site, Expression* delegate, int slot, bool ends_loop);

// patterns.cpp. A null pattern matches anything.
using Patterns = std::vector<Pattern*>;
Pattern* make_value_pattern(Site site, Expression* value);
Pattern* make_singleton_pattern(Site site, View value);
Pattern* make_capture_pattern(Site site, Pattern* inner, int slot);
Pattern* make_or_pattern(Site site, const Patterns& alternatives);
Pattern* make_sequence_pattern(Site site, const Patterns& items, int star);
Pattern* make_mapping_pattern(Site site, Expression* keys, const Patterns& values, Pattern* rest);
Pattern* make_class_pattern(Site site, Expression* type, const Patterns& attributes,
                            Tuple& keyword_names);
// The pattern captures into the `capture_count` slots after the subject's.
Condition* make_pattern_test(Site site, int subject_slot, Pattern* pattern, int capture_count);

}  // namespace pyassay::tree
