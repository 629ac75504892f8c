// Ints that outgrow a register only on their way to a mask or a modulus, as in (a * b + c) & mask.
//
// Where an operator has overflowed, its result is not computed but noted as a virtual object. A
// mask then needs only the low bits, which wrapping arithmetic gives. Any other use makes the int.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::jit {

using enum BinaryOperator;

Node* Translator::low_bits(Node* value) {
  value = current(value);
  if (value->form == Form::Int) return value;
  const Blueprint* const blueprint = blueprint_of(value);
  if (const std::optional<View> known = constant_of(value))
    return integer(static_cast<int64_t>(low_bits_of(*known)));
  if (blueprint == nullptr) {
    return types_of(value) == types::small_int
               ? unbox_int(value)
               : call_quietly(HELPER(low_bits_of), {value}, {.form = Form::Int});
  }
  if (blueprint->kind == Blueprint::Kind::UnsignedInt) return fields_of(value)[0];
  Node* const left = low_bits(fields_of(value)[0]);
  Node* const right = low_bits(fields_of(value)[1]);
  switch (blueprint->op) {
    case Add: return arithmetic(Operation::Add, left, right, true);
    case Subtract: return arithmetic(Operation::Subtract, left, right, true);
    case Multiply: return arithmetic(Operation::Multiply, left, right, true);
    case ShiftLeft: return bitwise(Operation::ShiftLeft, left, right);
    case Or: return bitwise(Operation::Or, left, right);
    default: return bitwise(Operation::Xor, left, right);
  }
}

// The bits of an int from 0 to 2**64 - 1; null, having done nothing, if it is likely to be another.
Node* Translator::as_unsigned(Node* value) {
  const Blueprint* const blueprint = blueprint_of(value);
  if (blueprint != nullptr)
    return blueprint->kind == Blueprint::Kind::UnsignedInt ? fields_of(value)[0] : nullptr;
  if (const std::optional<View> known = constant_of(value))
    return fits_unsigned(*known) != 0 ? low_bits(value) : nullptr;
  if (value->form == Form::Int && know(value).least >= 0) return value;
  if (feedback().has(Reason::Range) || (value->form == Form::Int && know(value).most < 0))
    return nullptr;
  if (types_of(value) == types::small_int) {
    guard(is_at_most(integer(0), unbox_int(value)), Reason::Range);
  } else {
    guard(!is_equal(call_quietly(HELPER(fits_unsigned), {value}, {.form = Form::Int}), integer(0)),
          Reason::Range);
  }
  return low_bits(value);
}

Node* Translator::make_unsigned(Node* bits) {
  if (know(bits).lies_between(0, View::largest_int)) return bits;
  return make_virtual(
      {.kind = Blueprint::Kind::UnsignedInt, .type = &int_type, .fields = {fields::word(0)}},
      std::span(&bits, 1));
}

// The result if it fits 64 bits by the operator's nature; otherwise null.
Node* Translator::narrow(BinaryOperator op, Node* left, Node* right) {
  if (op == And) {
    Node* const mask = as_unsigned(right);
    return mask != nullptr ? make_unsigned(bitwise(Operation::And, low_bits(left), mask)) : nullptr;
  }
  if (op == Remainder) {
    const std::optional<View> big = constant_of(right);
    if (big && bit_length_of_int(*big) == 65 && sign_of_int(*big) > 0 && low_bits_of(*big) == 0)
      return make_unsigned(low_bits(left));
    if (types_of(right) != types::small_int || feedback().has(Reason::Negative)) return nullptr;
    Node* const modulus = unbox_int(right);
    guard(is_less(integer(0), modulus), Reason::Negative);
    const Knowledge known = know(modulus);
    if (known.is_constant() && std::has_single_bit(static_cast<uint64_t>(known.least)))
      return bitwise(Operation::And, low_bits(left), integer(known.least - 1));
    const Quietly in_range{Form::Int, Knowledge::between(0, known.most - 1)};
    const auto is_wide = [this](Node* value, BinaryOperator which) {
      const Blueprint* const blueprint = blueprint_of(value);
      return blueprint != nullptr && blueprint->kind == Blueprint::Kind::WideInt &&
             blueprint->op == which;
    };
    Node* product = left;
    Node* addend = integer(0);
    if (is_wide(left, Add))
      std::tie(product, addend) = std::pair(fields_of(left)[0], fields_of(left)[1]);
    if (is_wide(addend, Multiply)) std::swap(product, addend);
    if (is_wide(product, Multiply) && addend->form == Form::Int &&
        std::ranges::all_of(fields_of(product),
                            [](const Node* each) { return each->form == Form::Int; })) {
      return call_quietly(HELPER(multiply_modulo),
                          {fields_of(product)[0], fields_of(product)[1], addend, modulus},
                          in_range);
    }
    Node* const bits = as_unsigned(left);
    return bits != nullptr ? call_quietly(HELPER(unsigned_modulo), {bits, modulus}, in_range)
                           : nullptr;
  }
  if (op != ShiftRight && op != Xor && op != Or) return nullptr;
  if (op == ShiftRight && (types_of(right) != types::small_int || feedback().has(Reason::Range)))
    return nullptr;
  Node* const first = as_unsigned(left);
  Node* const second = first == nullptr   ? nullptr
                       : op == ShiftRight ? unbox_int(right)
                                          : as_unsigned(right);
  if (second == nullptr) return nullptr;
  if (op == ShiftRight) guard(is_below(second, integer(64)), Reason::Range);
  return make_unsigned(bitwise(op == ShiftRight ? Operation::ShiftRightUnsigned
                               : op == Xor      ? Operation::Xor
                                                : Operation::Or,
                               first, second));
}

bool Translator::try_wide_ints(BinaryOperator op, Node* left, Node* right) {
  const Types on_left = expect(left, 0);
  const Types on_right = expect(right, 1);
  const Types both = on_left | on_right;
  const bool is_wide = both != types::small_int || feedback().has(Reason::Overflow) ||
                       blueprint_of(left) != nullptr || blueprint_of(right) != nullptr;
  if (!is_wide || is_general() || !is_within(both, types::small_int | class_bit(int_type)) ||
      op == Divide || op == Power || op == MatrixMultiply || feedback().has(Reason::Declined)) {
    return false;
  }
  for (auto [value, expected] : {std::pair(&left, on_left), {&right, on_right}}) {
    if (blueprint_of(*value) != nullptr) continue;
    guard(has_type(*value, expected == types::small_int ? expected : expected | types::small_int),
          Reason::Type);
    if (expected == types::small_int) *value = unbox_int(*value);
  }
  if (is_dead()) return true;
  const bool is_lazy = settings().unboxes && !feedback().has(Sight::HugeInt);
  Node* result = is_lazy ? narrow(op, left, right) : nullptr;
  const auto depth_of = [this](const auto& self, Node* value) -> int {
    const Blueprint* const blueprint = blueprint_of(value);
    if (blueprint == nullptr || blueprint->kind != Blueprint::Kind::WideInt) return 0;
    return 1 + self(self, fields_of(value)[0]) + self(self, fields_of(value)[1]);
  };
  constexpr int most_operators = 12;
  const bool wraps =
      op == Add || op == Subtract || op == Multiply || op == Or || op == Xor ||
      (op == ShiftLeft && right->form == Form::Int && !feedback().has(Reason::Range));
  if (result == nullptr && is_lazy && wraps &&
      depth_of(depth_of, left) + depth_of(depth_of, right) < most_operators) {
    if (op == ShiftLeft) guard(is_below(right, integer(64)), Reason::Range);
    Node* const operands[] = {left, right};
    result = make_virtual({.kind = Blueprint::Kind::WideInt,
                           .type = &int_type,
                           .fields = {fields::value(0), fields::value(sizeof(Value))},
                           .op = op},
                          operands);
  }
  // Operations on huge ints may take long, and must then attend to signals.
  if (result == nullptr) {
    const auto operation = std::bit_cast<int64_t>(int_type.slot(forward_slot(op)));
    call_out({"int_operator", operation}, {box(left), box(right)}, {}, Completion::Plain,
             types::small_int | class_bit(int_type));
  } else {
    finish({result});
  }
  return true;
}

}  // namespace pyassay::jit
