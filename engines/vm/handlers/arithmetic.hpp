// Handlers for operators, comparisons and branches. Numbers that live in the Value need no release,
// so their handlers leave consumed temporaries as they are.
#pragma once

#include "runtime/containers/set.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/protocols/operations.hpp"
#include "vm/handlers/containers.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step finish_immediate(Machine& m, View value) {
  return m.finish(Value::adopt(value));
}

template <BinaryOperator op>
PYASSAY_INLINE Step int_arithmetic(Machine& m) {
  const View left = m.read(m.a);
  const View right = m.read(m.b);
  View result;
  if (!both_small_ints(left, right) || !try_int_arithmetic<op>(left, right, result)) [[unlikely]] {
    return Step::Miss;
  }
  return finish_immediate(m, result);
}

template <BinaryOperator op>
PYASSAY_INLINE Step float_arithmetic(Machine& m) {
  View result;
  if (!try_float_arithmetic<op>(m.read(m.a), m.read(m.b), result)) [[unlikely]] {
    return Step::Miss;
  }
  return finish_immediate(m, result);
}

PYASSAY_INLINE Step add_strings(Machine& m) {
  if (!is_usual<Str>(m.read(m.a)) || !is_usual<Str>(m.read(m.b))) return Step::Miss;
  const View parts[] = {m.read(m.a), m.read(m.b)};
  if (m.a.bits == m.ip->result.bits && parts[0] != parts[1]) return general<extend_string>(m);
  m.save_position();
  Result<Value> joined = concatenate(m.thread, {parts, 2});
  if (joined.failed()) [[unlikely]]
    return Step::Failed;
  m.drop(m.a);
  m.drop(m.b);
  return m.finish(joined.take());
}

// What the right operand must be for a slot of the left to get the first word.
enum class RightOperand : uint8_t { Alike, Unrelated, Number, Count };

template <RightOperand wanted>
PYASSAY_INLINE bool suits_slot(View left, View right, Slot which) {
  if (wanted == RightOperand::Count) return right.is_small_int();
  if (wanted == RightOperand::Number) return right.is_inline_float() || right.is_small_int();
  // Two numbers that live in the Value have faster operations.
  if (!left.is_object() && !right.is_object()) return false;
  return wanted == RightOperand::Alike ? &type_of(right) == &type_of(left)
                                       : leaves_first_word(right, which);
}

template <RightOperand wanted>
PYASSAY_INLINE Step operate_by_slot(Machine& m) {
  constexpr bool repeats = wanted == RightOperand::Count;
  const View left = m.read(m.a);
  const View right = m.read(m.b);
  if (type_of(left).version != m.ip->type_version) [[unlikely]]
    return Step::Miss;
  if (!suits_slot<wanted>(left, right, m.ip->type_slot)) [[unlikely]]
    return Step::Miss;
  m.save_position();
  const SlotFunction function = type_of(left).slot(m.ip->type_slot);
  Result<Value> result = repeats ? function.repeat(m.thread, left, right.small_int())
                                 : function.binary(m.thread, left, right);
  if (result.failed()) [[unlikely]]
    return Step::Failed;
  if (result.peek() == NotImplemented) [[unlikely]]
    return Step::Miss;
  m.drop(m.a);
  m.drop(m.b);
  return m.finish(result.take());
}

PYASSAY_INLINE Step negate(Machine& m) {
  const View operand = m.read(m.a);
  View result;
  const bool done = operand.is_inline_float()
                        ? View::try_inline_float(-operand.inline_float(), result)
                        : operand.is_small_int() && try_int_arithmetic<BinaryOperator::Subtract>(
                                                        View::small(0), operand, result);
  return done ? finish_immediate(m, result) : Step::Miss;
}

// Consumes operand a.
PYASSAY_INLINE Result<bool> test_operand(Machine& m) {
  const View value = m.read(m.a);
  if (value.is_bool()) [[likely]]
    return value == True;
  if (value.is_small_int()) return value != View::small(0);
  if (value.is_none()) return false;
  if (const int64_t size = builtin_size_of(value); size >= 0) {
    m.drop(m.a);
    return size != 0;
  }
  if (value.is_object() && !type_of(value).slot(Slot::Bool) && !type_of(value).slot(Slot::Length)) {
    m.drop(m.a);
    return true;
  }
  m.save_position();
  const Result<bool> truth = is_true_generally(m.thread, value);
  m.drop(m.a);
  return truth;
}

PYASSAY_INLINE Step logical_not(Machine& m) {
  Result<bool> truth = test_operand(m);
  return truth.failed() ? Step::Failed : finish_immediate(m, boolean(!truth.take()));
}

PYASSAY_INLINE Step compare_numbers(Machine& m) {
  bool truth = false;
  if (!try_compare_numbers(m.ip->comparison, m.read(m.a), m.read(m.b), truth)) {
    return Step::Miss;
  }
  return finish_immediate(m, boolean(truth));
}

// Consumes operands a and b.
PYASSAY_INLINE bool test_identity(Machine& m) {
  const bool identical = m.read(m.a) == m.read(m.b);
  m.drop(m.a);
  m.drop(m.b);
  return identical;
}

PYASSAY_INLINE Step is_identical(Machine& m) {
  return finish_immediate(m, boolean(test_identity(m) != m.ip->is_negated));
}

PYASSAY_INLINE Step jump(Machine& m) { return m.jump_to(m.ip->target); }

PYASSAY_INLINE Step branch_on(Machine& m, Result<bool> outcome) {
  if (outcome.failed()) [[unlikely]]
    return Step::Failed;
  return m.branch(outcome.take() == m.ip->sense);
}

PYASSAY_INLINE Step branch_on_truth(Machine& m) {
  const View value = m.read(m.a);
  const uint64_t jumping = False.bits() + (True.bits() - False.bits()) * m.ip->sense;
  if (value.bits() == jumping) return m.jump_to(m.ip->target);
  return value.is_bool() ? m.advance() : branch_on(m, test_operand(m));
}

template <bool is_with_none>
PYASSAY_INLINE Step branch_on_identity(Machine& m) {
  if (!is_with_none) return branch_on(m, test_identity(m));
  const bool is_none = m.read(m.a).is_none();
  m.drop(m.a);
  return branch_on(m, is_none);
}

// Consumes operands a and b.
PYASSAY_INLINE Result<bool> test_containment(Machine& m) {
  const View item = m.read(m.a);
  const View container = m.read(m.b);
  const Type& type = type_of(container);
  auto test = type.slot<Slot::Contains>();
  // A set as the item needs the type's own method, which looks for the equal frozenset.
  if ((&type == &set_type || &type == &frozenset_type) &&
      (!item.is_object() || is_exactly<Tuple>(item) || is_exactly<Str>(item))) {
    test = &set_contains;
  }
  m.save_position();
  const Result<bool> found = (test != nullptr ? test : contains)(m.thread, container, item);
  m.drop(m.a);
  m.drop(m.b);
  return found;
}

PYASSAY_INLINE Step is_contained(Machine& m) {
  Result<bool> found = test_containment(m);
  if (found.failed()) [[unlikely]]
    return Step::Failed;
  return finish_immediate(m, boolean(found.take() != m.ip->is_negated));
}

PYASSAY_INLINE Step branch_on_contains(Machine& m) { return branch_on(m, test_containment(m)); }

PYASSAY_INLINE Step branch_on_compare(Machine& m) {
  m.save_position();
  return branch_on(m, test_comparison(m.thread, m.site()));
}

template <Comparison comparison>
PYASSAY_INLINE Step branch_on_ints(Machine& m) {
  const View left = m.read(m.a);
  const View right = m.read(m.b);
  if (!both_small_ints(left, right)) [[unlikely]]
    return Step::Miss;
  return m.branch(
      holds(comparison, static_cast<int64_t>(left.bits()), static_cast<int64_t>(right.bits())));
}

template <Comparison comparison>
PYASSAY_INLINE Step branch_on_floats(Machine& m) {
  double left = 0;
  double right = 0;
  if (!try_exact_double(m.read(m.a), left) || !try_exact_double(m.read(m.b), right)) [[unlikely]] {
    return Step::Miss;
  }
  return m.branch(holds(comparison, left, right));
}

// For == and != on objects that are equal only to themselves, such as the members of an Enum.
PYASSAY_INLINE bool test_plain_objects(Machine& m) {
  return test_identity(m) == (m.ip->comparison == Comparison::Equal);
}

PYASSAY_INLINE Step compare_plain_objects(Machine& m) {
  if (!compare_by_identity(m.read(m.a), m.read(m.b))) [[unlikely]]
    return Step::Miss;
  return finish_immediate(m, boolean(test_plain_objects(m)));
}

PYASSAY_INLINE Step branch_on_plain_objects(Machine& m) {
  if (!compare_by_identity(m.read(m.a), m.read(m.b))) [[unlikely]]
    return Step::Miss;
  return branch_on(m, test_plain_objects(m));
}

template <bool branches>
PYASSAY_INLINE Step compare_by_slot(Machine& m) {
  const View left = m.read(m.a);
  const View right = m.read(m.b);
  if (!are_alike_and_native(left, right)) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Result<Value> result =
      type_of(left).slot<Slot::Compare>()(m.thread, left, right, m.ip->comparison);
  if (result.failed()) [[unlikely]]
    return Step::Failed;
  if (result.peek() == NotImplemented) [[unlikely]]
    return Step::Miss;
  m.drop(m.a);
  m.drop(m.b);
  return branches ? branch_on(m, is_true(m.thread, result.take())) : m.finish(result.take());
}

// For two exact strs; consumes the operands unless it gives up.
PYASSAY_INLINE bool try_test_strings(Machine& m, bool& truth) {
  if (!is_usual<Str>(m.read(m.a)) || !is_usual<Str>(m.read(m.b))) [[unlikely]]
    return false;
  const Str& left = as<Str>(m.read(m.a));
  const Str& right = as<Str>(m.read(m.b));
  const Comparison comparison = m.ip->comparison;
  // Even an empty string has a first unit, its terminator.
  int order = static_cast<int>(left[0]) - static_cast<int>(right[0]);
  if (order == 0 && &left != &right) {
    order = is_equality(comparison) ? static_cast<int>(!left.equals(right)) : left.compare(right);
  }
  m.drop(m.a);
  m.drop(m.b);
  truth = holds(comparison, order, 0);
  return true;
}

PYASSAY_INLINE Step compare_strings(Machine& m) {
  bool truth = false;
  return try_test_strings(m, truth) ? finish_immediate(m, boolean(truth)) : Step::Miss;
}

PYASSAY_INLINE Step branch_on_strings(Machine& m) {
  bool truth = false;
  return try_test_strings(m, truth) ? branch_on(m, truth) : Step::Miss;
}

}  // namespace pyassay::vm::handlers
