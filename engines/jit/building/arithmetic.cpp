// Operators.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {

using enum BinaryOperator;

uint64_t Translator::number_key(Types bit) {
  if (bit == types::small_int) return 1;
  return (bit & types::bools) != 0 ? 2 : (bit & float_types()) != 0 ? 3 : 0;
}

bool Translator::split_numbers(Node* left, Node* right,
                               const std::function<void(Node*, Node*)>& arm, const Action& general,
                               int first_operand) {
  const KeyOf key_of = [this](Types bit) { return number_key(bit); };
  const Types numbers = types::small_int | types::bools | float_types();
  const Types on_right = expect(right, first_operand + 1);
  const auto unbox = [this](Node* value, Types group) {
    return (group & float_types()) != 0 ? unbox_float(value) : unbox_int(value);
  };
  return (on_right & numbers) != 0 &&
         split(
             left, expect(left, first_operand), key_of,
             [&](Types first) {
               Node* const number = unbox(left, first);
               split(
                   right, on_right, key_of,
                   [&](Types second) { arm(number, unbox(right, second)); }, general);
             },
             general);
}

Node* Translator::to_float(Node* number) {
  if (number->form == Form::Float) return number;
  const Knowledge known = know(number);
  return known.is_constant()
             ? real(static_cast<double>(known.least))
             : compute(Operation::IntToFloat, Form::Float, {number}, {types::inline_float});
}

// Once boxing has met a number that needs an object, that is seen to where numbers are computed.
void Translator::finish_number(Node* number) {
  const Profile& root = *unit_.body->profile;
  if (number->form == Form::Float && root.has_heap_floats) number = box_float_anyway(number);
  if (number->form == Form::Int && root.has_wide_ints) {
    guard(is_at_most(integer(View::smallest_int), number), Reason::Overflow);
    guard(is_at_most(number, integer(View::largest_int)), Reason::Overflow);
  }
  finish({number});
}

// Null, having done nothing, if it takes the general operation.
Node* Translator::int_operation(BinaryOperator op, Node* left, Node* right) {
  const bool stays_in_range = !feedback().has(Reason::Range);
  switch (op) {
    case Add: return arithmetic(Operation::Add, left, right);
    case Subtract: return arithmetic(Operation::Subtract, left, right);
    case Multiply: return arithmetic(Operation::Multiply, left, right);
    case And: return bitwise(Operation::And, left, right);
    case Or: return bitwise(Operation::Or, left, right);
    case Xor: return bitwise(Operation::Xor, left, right);
    case ShiftRight:
      guard(is_at_most(integer(0), right), Reason::Exception);
      if (stays_in_range) guard(is_less(right, integer(64)), Reason::Range);
      if (!stays_in_range)
        learn(right = select(is_less(right, integer(64)), right, integer(63)),
              Knowledge::between(0, 63));
      return bitwise(Operation::ShiftRight, left, right);
    case ShiftLeft: {
      guard(is_below(right, integer(63)), Reason::Overflow);
      if (know(right).is_constant())
        return arithmetic(Operation::Multiply, left,
                          integer(int64_t{1} << (know(right).least & 63)));
      return arithmetic(Operation::Multiply, left,
                        bitwise(Operation::ShiftLeft, integer(1), right));
    }
    case FloorDivide:
    case Remainder:
      if (feedback().has(Reason::Negative) && know(right).least <= 0) return nullptr;
      guard(is_less(integer(0), right), Reason::Negative);
      return op == Remainder ? remainder(left, right) : floor_divide(left, right);
    case Divide: {
      if (!stays_in_range) return nullptr;
      constexpr int64_t exact = int64_t{1} << 53;
      for (Node* each : {left, right}) {
        if (!know(each).lies_between(-exact, exact))
          guard(
              is_below(arithmetic(Operation::Add, each, integer(exact), true), integer(2 * exact)),
              Reason::Range);
      }
      guard(!is_equal(right, integer(0)), Reason::Exception);
      return append(Operation::FloatDivide, Form::Float, {to_float(left), to_float(right)});
    }
    case Power: {
      const Knowledge exponent = know(right);
      if (!exponent.is_constant() || !exponent.lies_between(1, 4) ||
          feedback().has(Reason::Overflow))
        return nullptr;
      Node* power = left;
      for (int64_t i = 1; i < exponent.least; ++i)
        power = arithmetic(Operation::Multiply, power, left);
      return power;
    }
    default: return nullptr;
  }
}

// Equal operations are not shared, since each NaN has an identity.
Node* Translator::float_operation(BinaryOperator op, Node* left, Node* right) {
  const bool stays_in_range = !feedback().has(Reason::Range);
  const Quietly gives_float{.form = Form::Float};
  switch (op) {
    case Add: return append(Operation::FloatAdd, Form::Float, {left, right});
    case Subtract: return append(Operation::FloatSubtract, Form::Float, {left, right});
    case Multiply: return append(Operation::FloatMultiply, Form::Float, {left, right});
    case Divide:
      guard(!is_equal(right, real(0)), Reason::Exception);
      return append(Operation::FloatDivide, Form::Float, {left, right});
    case Remainder:
      if (!stays_in_range) return nullptr;
      guard(is_less(real(0), right), Reason::Range);
      return call_quietly(HELPER(float_modulo), {left, right}, gives_float);
    case Power: {
      if (!stays_in_range) return nullptr;
      if (right != real(2)) guard(is_less(real(0), left), Reason::Range);
      Node* const power = call_quietly(HELPER(power_of_doubles), {left, right}, gives_float);
      guard(is_less(power, real(HUGE_VAL)), Reason::Range);
      return power;
    }
    default: return nullptr;
  }
}

bool Translator::try_numbers(ir::Operator op, Node* left, Node* right, const Action& general) {
  const bool is_bitwise = op.op == And || op.op == Or || op.op == Xor;
  return split_numbers(
      left, right,
      [&](Node* first, Node* second) {
        const bool are_ints = first->form == Form::Int && second->form == Form::Int;
        if (are_ints && feedback().has(Reason::Overflow) && op.op != Power) return general();
        Node* const result = are_ints ? int_operation(op.op, first, second)
                                      : float_operation(op.op, to_float(first), to_float(second));
        if (result == nullptr) return general();
        const bool gives_bool =
            is_bitwise && is_within(types_of(left) | types_of(right), types::bools);
        gives_bool ? finish({truth_of(!is_equal(result, integer(0)))}) : finish_number(result);
      },
      general);
}

bool Translator::try_objects(const ir::Binary& action, Node* left, Node* right,
                             const Action& general) {
  const auto [op, in_place] = action.binary;
  const Types on_right = expect(right, 1);
  if (feedback().has(Reason::Declined) || (on_right & types::other_object) != 0) return false;
  // The same code must do for every type on the right.
  const auto plan_for = [&](Types bit) -> std::pair<Function*, std::optional<Slot>> {
    std::pair<Function*, std::optional<Slot>> plan;
    for (Types rest = on_right; rest != 0; rest &= rest - 1) {
      Function* const own =
          in_place ? special_method(bit, name_of_slot(in_place_slot(op))) : nullptr;
      const std::pair each(
          own != nullptr ? own : python_operator_of(op, in_place, specimen(bit), specimen(rest)),
          native_operator_of(op, in_place, specimen(bit), specimen(rest)));
      if (rest != on_right && each != plan) return {};
      plan = each;
    }
    return plan;
  };
  const auto is_quiet = [&](Types bit, Slot slot) {
    const Type* const type = &type_at(bit);
    const bool is_text = type == &Str::type || type == &Bytes::type;
    if (slot == Slot::Repeat)
      return on_right == types::small_int &&
             (is_text || type == &List::type || type == &Tuple::type);
    return op == Add && on_right == bit &&
           (is_text || type == &Tuple::type || (type == &List::type && !in_place));
  };
  return split(
      left, expect(left, 0),
      [&](Types bit) {
        const auto [method, slot] = plan_for(bit);
        return method != nullptr              ? std::bit_cast<uint64_t>(method)
               : slot && is_quiet(bit, *slot) ? bit
                                              : 0;
      },
      [&](Types group) {
        guard(has_type(right, on_right), Reason::Type);
        const auto [method, slot] = plan_for(group & -group);
        if (method != nullptr) return call_special(*method, {left, right}, Completion::Operator);
        const Quietly same_type{.knowledge = {group}};
        Node* const operation = integer(std::bit_cast<int64_t>(type_at(group).slot(*slot)));
        if (slot == Slot::Repeat)
          return finish({call_quietly(HELPER(repeat_quietly),
                                      {box(left), unbox_int(right), operation}, same_type)});
        if (&type_at(group) != &Str::type)
          return finish({call_quietly(HELPER(operate_quietly), {box(left), box(right), operation},
                                      same_type)});
        const auto* const store = scope_->outline[scope_->index + 1].as<ir::Move>();
        const bool extends_variable =
            store != nullptr && scope_->outline.start_of(scope_->index + 1) == nullptr &&
            action.left == ir::Input{ir::Input::Kind::Borrowed, store->result.slot} &&
            left != right;
        Node* const sum =
            call_quietly(extends_variable ? HELPER(append_string) : HELPER(add_strings),
                         {left, right}, same_type);
        if (extends_variable) consume(sum, 0, 1);
        finish({sum});
      },
      general);
}

void Translator::translate(const ir::Binary& action) {
  Node* const left = read(action.left);
  Node* const right = read(action.right);
  const auto [op, in_place] = action.binary;
  const Action general = [&, op = op, in_place = in_place] {
    call_out(in_place ? HELPER(in_place_operation) : HELPER(binary_operation),
             {integer(static_cast<int>(op)), box(left), box(right)});
  };
  if (!try_wide_ints(op, left, right) && !try_numbers(action.binary, left, right, general) &&
      !try_objects(action, left, right, general)) {
    general();
  }
}

void Translator::translate(const ir::Unary& action) {
  Node* const value = read(action.value);
  const bool negates = action.unary == UnaryOperator::Negative;
  Str& name = name_of_slot(negates ? Slot::Negative : Slot::Invert);
  const Action general = [&] {
    call_out(HELPER(unary_operation), {integer(static_cast<int>(action.unary)), box(value)});
  };
  const auto key_of = [&](Types bit) -> uint64_t {
    if (Function* const method = special_method(bit, name)) return std::bit_cast<uint64_t>(method);
    if (bit == types::small_int) return feedback().has(Reason::Overflow) ? 0 : 1;
    return negates && (bit & float_types()) != 0 ? 2 : 0;
  };
  const bool is_done = split(
      value, expect(value, 0), key_of,
      [&](Types group) {
        if (Function* const method = special_method(group, name))
          return call_special(*method, {value});
        if (group != types::small_int)
          return finish_number(append(Operation::FloatNegate, Form::Float, {unbox_float(value)}));
        finish_number(negates ? arithmetic(Operation::Subtract, integer(0), unbox_int(value))
                              : bitwise(Operation::Xor, unbox_int(value), integer(-1)));
      },
      general);
  if (!is_done) general();
}

}  // namespace pyassay::jit
