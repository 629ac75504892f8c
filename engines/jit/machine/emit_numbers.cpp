// Arithmetic, and numbers to and from their tagged form.
#include "jit/machine/emitter.hpp"
#include "runtime/numbers/float.hpp"

namespace pyassay::jit {
namespace {

using namespace x86;

// See View::try_inline_float().
constexpr int float_rotation = 4;
constexpr int64_t float_bias = [] {
  View zero;
  View::try_inline_float(0.0, zero);
  return static_cast<int64_t>(std::rotr(zero.bits(), float_rotation));
}();

}  // namespace

void Emitter::emit_int_operation(const Node& node, Instruction instruction, bool commutes) {
  const Assignment& assignment = allocation_[&node];
  const bool is_second_in_the_way = assignment.inputs[1] == assignment.result;
  const int first = commutes && (is_second_in_the_way || is_constant(node, 0)) ? 1 : 0;
  const Register place = is_second_in_the_way && !commutes ? registers::rax : assignment.result;
  move({node.inputs[first], assignment.inputs[first], &node, place});
  emit(instruction, general(place), operand_of(node, 1 - first));
  if (node.snapshot != nullptr) jo(exit_of(node));
  if (place != assignment.result) mov(result_of(node), rax);
}

void Emitter::emit_add(const Node& node) {
  if (node.snapshot != nullptr || is_constant(node, 0) ||
      (is_constant(node, 1) && !is_short_constant(node, 1)))
    return emit_int_operation(node, Inst::kIdAdd, true);
  lea(result_of(node), is_constant(node, 1)
                           ? ptr(input_of(node, 0), static_cast<int32_t>(node.inputs[1]->immediate))
                           : ptr(input_of(node, 0), input_of(node, 1)));
}

void Emitter::emit_multiply(const Node& node) {
  if (!is_short_constant(node, 1)) return emit_int_operation(node, Inst::kIdImul, true);
  imul(result_of(node), input_of(node, 0), node.inputs[1]->immediate);
  if (node.snapshot != nullptr) jo(exit_of(node));
}

void Emitter::emit_shift(const Node& node, Instruction instruction) {
  if (is_constant(node, 1)) return emit_int_operation(node, instruction, false);
  move({node.inputs[0], allocation_[&node].inputs[0], &node, registers::rax});
  mov(rdx, rcx);
  mov(rcx, input_of(node, 1));
  emit(instruction, rax, cl);
  mov(rcx, rdx);
  mov(result_of(node), rax);
}

void Emitter::emit_quotient(const Node& node) {
  if (is_constant(node, 1)) {
    // For a dividend below 2**63, the high half of its product with this reciprocal is exact.
    const auto divisor = static_cast<uint64_t>(node.inputs[1]->immediate);
    // A divisor that turned out constant only after building may be 1, or 0 where nothing runs.
    if (divisor <= 1) return void(mov(result_of(node), input_of(node, 0, rdx)));
    const int order = static_cast<int>(std::bit_width(divisor - 1));
    const auto reciprocal = (static_cast<unsigned __int128>(1) << (63 + order)) / divisor + 1;
    const Gp dividend = input_of(node, 0, rdx);
    load(rax, static_cast<int64_t>(reciprocal));
    mul(dividend);
    shr(rdx, order - 1);
    mov(result_of(node), rdx);
    return;
  }
  // Many processors divide 32 bits much faster.
  const Gp divisor = input_of(node, 1);
  const Label done = newLabel();
  move({node.inputs[0], allocation_[&node].inputs[0], &node, registers::rax});
  mov(rdx, rax);
  or_(rdx, divisor);
  shr(rdx, 32);
  jnz(out_of_line(node, [=, this] {
    xor_(edx, edx);
    div(divisor);
    jmp(done);
  }));
  div(divisor.r32());
  bind(done);
  mov(result_of(node), rax);
}

void Emitter::emit_float_operation(const Node& node, Instruction instruction, bool commutes) {
  const Assignment& assignment = allocation_[&node];
  const bool is_second_in_the_way =
      assignment.inputs[1] == assignment.result && assignment.inputs[0] != assignment.result;
  const int first = commutes && is_second_in_the_way ? 1 : 0;
  const Register place = is_second_in_the_way && !commutes ? register_count - 1 : assignment.result;
  move({node.inputs[first], assignment.inputs[first], &node, place});
  emit(instruction, floating(place), operand_of(node, 1 - first));
  if (place != assignment.result) movaps(float_result_of(node), xmm15);
}

void Emitter::emit_sign_operation(const Node& node, Instruction instruction, int64_t mask) {
  move({node.inputs[0], allocation_[&node].inputs[0], &node, allocation_[&node].result});
  emit(instruction, float_result_of(node), pooled(mask).cloneResized(16));
}

void Emitter::emit_box_int(const Node& node) {
  const Gp number = input_of(node, 0);
  if (node.snapshot != nullptr) {
    mov(rdx, number);
    add(rdx, rdx);
    jo(exit_of(node));
  }
  lea(result_of(node), ptr(number, number, 0, 1));
}

void Emitter::emit_box_float(const Node& node) {
  const Xmm number = float_input_of(node, 0);
  const Gp result = result_of(node);
  movq(result, number);
  add(result, pooled(float_bias));
  rol(result, float_rotation);
  if (node.is(Operation::BoxFloat) && node.snapshot == nullptr) return;
  const Label done = newLabel();
  const Label otherwise =
      node.snapshot != nullptr ? exit_of(node) : out_of_line(node, [=, this, &node] {
        movq(rdx, number);
        call_slow_path(node, SlowPath::MakeFloat);
        mov(result, rax);
        jmp(done);
      });
  j(negateCond(compare_kind(result, types::inline_float)), otherwise);
  ucomisd(number, number);
  jp(otherwise);
  bind(done);
}

void Emitter::emit_unbox_int(const Node& node) {
  move({node.inputs[0], allocation_[&node].inputs[0], &node, allocation_[&node].result});
  sar(result_of(node), 1);
  if (node.snapshot != nullptr) jnc(exit_of(node));
}

void Emitter::emit_unbox_float(const Node& node) {
  const Gp value = input_of(node, 0, rdx);
  const Xmm result = float_result_of(node);
  const Label done = newLabel();
  if (node.is(Operation::ReadFloat)) {
    test(value.r8(), 7);
    jz(out_of_line(node, [=, this] {
      movsd(result, qword_ptr(value, sizeof(Object)));
      jmp(done);
    }));
  } else if (node.snapshot != nullptr) {
    j(negateCond(compare_kind(value, types::inline_float)), exit_of(node));
  }
  static_assert(sizeof(BoxedFloat) == sizeof(Object) + sizeof(double));
  mov(rax, value);
  ror(rax, float_rotation);
  sub(rax, pooled(float_bias));
  movq(result, rax);
  bind(done);
}

void Emitter::emit_number(const Node& node) {
  switch (node.operation) {
    case Operation::Add: return emit_add(node);
    case Operation::Subtract: return emit_int_operation(node, Inst::kIdSub, false);
    case Operation::Multiply: return emit_multiply(node);
    case Operation::And: return emit_int_operation(node, Inst::kIdAnd, true);
    case Operation::Or: return emit_int_operation(node, Inst::kIdOr, true);
    case Operation::Xor: return emit_int_operation(node, Inst::kIdXor, true);
    case Operation::ShiftLeft: return emit_shift(node, Inst::kIdShl);
    case Operation::ShiftRight: return emit_shift(node, Inst::kIdSar);
    case Operation::ShiftRightUnsigned: return emit_shift(node, Inst::kIdShr);
    case Operation::Quotient: return emit_quotient(node);
    case Operation::FloatAdd: return emit_float_operation(node, Inst::kIdAddsd, true);
    case Operation::FloatSubtract: return emit_float_operation(node, Inst::kIdSubsd, false);
    case Operation::FloatMultiply: return emit_float_operation(node, Inst::kIdMulsd, true);
    case Operation::FloatDivide: return emit_float_operation(node, Inst::kIdDivsd, false);
    case Operation::FloatNegate: return emit_sign_operation(node, Inst::kIdXorps, INT64_MIN);
    case Operation::FloatAbsolute: return emit_sign_operation(node, Inst::kIdAndps, INT64_MAX);
    case Operation::SquareRoot:
      move({node.inputs[0], allocation_[&node].inputs[0], &node, allocation_[&node].result});
      sqrtsd(float_result_of(node), float_result_of(node));
      return;
    case Operation::IntToFloat:
      // Otherwise the conversion would wait for the register's former value.
      xorps(float_result_of(node), float_result_of(node));
      cvtsi2sd(float_result_of(node), input_of(node, 0));
      return;
    case Operation::FloatToInt: return void(cvttsd2si(result_of(node), float_input_of(node, 0)));
    case Operation::BoxInt: return emit_box_int(node);
    case Operation::BoxFloat:
    case Operation::MakeFloat: return emit_box_float(node);
    case Operation::BoxTruth:
      static_assert(View::true_bits == View::false_bits + 8);
      return void(lea(result_of(node), ptr(View::false_bits, input_of(node, 0), 3)));
    case Operation::UnboxInt: return emit_unbox_int(node);
    default: return emit_unbox_float(node);
  }
}

}  // namespace pyassay::jit
