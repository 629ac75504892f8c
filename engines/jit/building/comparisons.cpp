// Comparisons, identity, membership and truth.
#include "jit/building/translator.hpp"
#include "jit/running/search_helpers.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {
namespace {

// NaN makes each of these false but the one for !=.
Test test_for(Comparison comparison, Node* left, Node* right) {
  switch (comparison) {
    case Comparison::Less: return is_less(left, right);
    case Comparison::LessEqual: return is_at_most(left, right);
    case Comparison::Equal: return is_equal(left, right);
    case Comparison::NotEqual: return !is_equal(left, right);
    case Comparison::Greater: return is_less(right, left);
    default: return is_at_most(right, left);
  }
}

}  // namespace

Test Translator::compare_numbers(Comparison comparison, Node* left, Node* right) {
  if (left->form == right->form) return test_for(comparison, left, right);
  constexpr int64_t exact = int64_t{1} << 53;
  Node* const whole = left->form == Form::Int ? left : right;
  if (!know(whole).lies_between(-exact, exact))
    guard(is_below(arithmetic(Operation::Add, whole, integer(exact), true), integer(2 * exact)),
          Reason::Range);
  return test_for(comparison, to_float(left), to_float(right));
}

void Translator::compare_strings(Comparison comparison, Node* left, Node* right) {
  const auto code_point_of = [this](Node* text) -> Node* {
    if (const auto known = code_points_.find(text); known != code_points_.end())
      return known->second;
    const Str* const fixed = try_as_exactly<Str>(constant_of(text).value_or(View()));
    return fixed != nullptr && fixed->size() == 1 ? integer((*fixed)[0]) : nullptr;
  };
  if (code_point_of(left) != nullptr && code_point_of(right) != nullptr)
    return conclude(test_for(comparison, code_point_of(left), code_point_of(right)));
  const Quietly gives_int{.form = Form::Int};
  if (!is_equality(comparison))
    return conclude(test_for(
        comparison, call_quietly(HELPER(order_strings), {left, right}, gives_int), integer(0)));
  const bool wants_equal = comparison == Comparison::Equal;
  // Even an empty string has a first byte.
  either(
      is_equal(load(left, fields::str_unit), load(right, fields::str_unit)),
      [&] {
        either(
            is_equal(left, right), [&] { conclude(wants_equal); },
            [&] {
              conclude(test_for(comparison,
                                call_quietly(HELPER(are_equal_strings), {left, right}, gives_int),
                                integer(1)));
            });
      },
      [&] { conclude(!wants_equal); });
}

Test Translator::identical(Node* left, Node* right) {
  const auto is_unmade = [this](Node* value) {
    return blueprint_of(value) != nullptr && value->blueprint().kind == Blueprint::Kind::Object;
  };
  if (is_unmade(left) || is_unmade(right))
    return is_equal(integer(1), integer(current(left) == current(right) ? 1 : 0));
  if (constant_of(left)) std::swap(left, right);
  const View known = constant_of(right).value_or(View());
  if (known.is_none() || known.is_bool()) return has_type(left, kind_of(known));
  return is_equal(box(left), box(right));
}

void Translator::translate(const ir::Is& action) {
  conclude(identical(read(action.left), read(action.right)));
}
void Translator::translate(const ir::BranchOnNone& action) {
  conclude(has_type(read(action.value), types::none));
}

void Translator::translate(const ir::Compare& action) {
  Node* const left = read(action.left);
  Node* const right = read(action.right);
  const Comparison comparison = action.comparison;
  const Action general = [&] {
    call_out(fused_branch() != nullptr ? VALUE_HELPER(compare_truth) : HELPER(compare),
             {integer(static_cast<int>(comparison)), box(left), box(right)}, {}, Completion::Plain,
             fused_branch() != nullptr ? types::bools : types::values);
  };
  if (!feedback().has(Reason::Range) &&
      split_numbers(
          left, right,
          [&](Node* first, Node* second) { conclude(compare_numbers(comparison, first, second)); },
          general)) {
    return;
  }
  const Types on_right = expect(right, 1);
  const Types text = class_bit(Str::type);
  constexpr uint64_t as_strings = 1, by_identity = 2;
  const auto key_for_pair = [&](Types first, Types second) -> uint64_t {
    if (first == text && second == text) return as_strings;
    if (Function* const method =
            python_comparison_of(comparison, specimen(first), specimen(second)))
      return feedback().has(Reason::Declined) ? 0 : std::bit_cast<uint64_t>(method);
    const Types scalars = text | types::small_int | types::inline_float | types::bools;
    const bool are_unlike = (first == types::none && (second & scalars) != 0) ||
                            (second == types::none && (first & scalars) != 0);
    return is_equality(comparison) &&
                   (are_unlike || compare_by_identity(specimen(first), specimen(second)))
               ? by_identity
               : 0;
  };
  // The same code must do for every type on the right.
  const auto key_of = [&](Types bit) {
    const uint64_t key =
        (on_right & types::other_object) == 0 ? key_for_pair(bit, on_right & -on_right) : 0;
    for (Types rest = on_right; rest != 0 && key != 0; rest &= rest - 1) {
      if (key_for_pair(bit, rest & -rest) != key) return uint64_t{0};
    }
    return key;
  };
  const bool is_done = split(
      left, expect(left, 0), key_of,
      [&](Types group) {
        guard(has_type(right, on_right), Reason::Type);
        const uint64_t key = key_of(group & -group);
        if (is_dead()) return;
        if (key == as_strings) return compare_strings(comparison, left, right);
        if (key != by_identity)
          return call_special(*std::bit_cast<Function*>(key), {left, right}, Completion::Operator);
        conclude(comparison == Comparison::Equal ? identical(left, right)
                                                 : !identical(left, right));
      },
      general);
  if (!is_done) general();
}

void Translator::translate(const ir::Contains& action) {
  Node* const item = read(action.item);
  Node* const container = read(action.container);
  const Action general = [&] {
    call_out(VALUE_HELPER(contains), {box(container), box(item)}, {}, Completion::Plain,
             types::bools);
  };
  enum : uint64_t { in_dict = 1, in_set, in_sequence };
  const auto key_of = [&](Types bit) -> uint64_t {
    if (Function* const method = special_method(bit, "__contains__"_name))
      return std::bit_cast<uint64_t>(method);
    const Type& type = type_at(bit);
    if (feedback().has(Reason::Declined)) return 0;
    if (type.has(type_flag::dict_family) &&
        type.slot(Slot::Contains) == Dict::type.slot(Slot::Contains))
      return in_dict;
    if (&type == &set_type || &type == &frozenset_type) return in_set;
    const bool is_plain =
        is_within(expect(item, 0), types::small_int | types::none | class_bit(Str::type));
    return is_plain && (&type == &Str::type || &type == &List::type || &type == &Tuple::type)
               ? uint64_t{in_sequence}
               : 0;
  };
  const bool is_done = split(
      container, expect(container, 1), key_of,
      [&](Types group) {
        const uint64_t key = key_of(group & -group);
        if (key > in_sequence)
          return call_special(*std::bit_cast<Function*>(key), {container, item});
        if (key == in_dict) return conclude(!has_type(find_key(container, item), types::empty));
        if (key == in_set) return conclude(is_in_set(container, item));
        const Action search = [&] {
          conclude(is_true_bool(call_quietly(HELPER(find_in_sequence), {box(container), box(item)},
                                             {.knowledge = {types::bools}})));
        };
        if (!try_constant_characters(container, item, search)) search();
      },
      general);
  if (!is_done) general();
}

void Translator::test_truth(Node* value, Types expected) {
  if (is_within(types_of(value), types::bools)) return conclude(is_true_bool(value));
  const Action general = [&] {
    call_out(VALUE_HELPER(is_true_generally), {box(value)}, {}, Completion::Plain, types::bools);
  };
  enum : uint64_t { as_bool = 1, as_none, as_int, as_float, always_true };
  const bool may_inline =
      state_.position->completion == Completion::Start && !feedback().has(Reason::Declined);
  const auto method_of = [&](Types bit) {
    return special_method(
        bit, name_of_slot(type_at(bit & -bit).slot(Slot::Bool) ? Slot::Bool : Slot::Length));
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    if ((bit & types::bools) != 0) return as_bool;
    if (bit == types::none) return as_none;
    if (bit == types::small_int) return as_int;
    if ((bit & float_types()) != 0) return as_float;
    Type& type = type_at(bit);
    if (!type.slot(Slot::Bool) && !type.slot(Slot::Length)) return always_true;
    if (Function* const method = method_of(bit))
      return may_inline ? std::bit_cast<uint64_t>(method) : 0;
    return !type.slot(Slot::Bool) && is_sized(type) ? std::bit_cast<uint64_t>(&type) : 0;
  };
  if ((expected & types::bools) != 0) expected |= types::bools;
  const bool is_done = split(
      value, expected, key_of,
      [&](Types group) {
        Type& type = type_at(group & -group);
        switch (key_of(group & -group)) {
          case as_bool: return conclude(is_true_bool(value));
          case as_none: return conclude(false);
          case as_int: return conclude(!is_equal(unbox_int(value), integer(0)));
          case as_float: return conclude(!is_equal(unbox_float(value), real(0)));
          case always_true: return conclude(true);
          default:
            if (Function* const method = method_of(group))
              return call_special(*method, {value},
                                  type.slot(Slot::Bool) ? Completion::Bool : Completion::Length);
            conclude(!is_equal(size_of(value, type), integer(0)));
        }
      },
      general);
  if (!is_done) general();
}

void Translator::translate(const ir::Not& action) {
  Node* const value = read(action.value);
  test_truth(value, expect(value, 0));
}

void Translator::translate(const ir::BranchOnTruth& action) {
  Node* const value = read(action.value);
  test_truth(value, expect(value, 0));
}

}  // namespace pyassay::jit
