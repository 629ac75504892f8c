// Comparisons and tests of types, for guards, branches and values.
#include "jit/machine/emitter.hpp"

namespace pyassay::jit {

using namespace x86;

bool Emitter::sets_flags_alone(const Node& test) {
  return test.relation != Relation::HasType &&
         (test.relation != Relation::Equal || test.inputs[0]->form != Form::Float);
}

CondCode Emitter::compare(const Node& test) {
  CondCode condition = CondCode::kEqual;
  if (test.inputs[0]->form == Form::Float) {
    // The other way round, so that NaN is not "above".
    emit(Inst::kIdUcomisd, float_input_of(test, 1), operand_of(test, 0));
    if (test.relation == Relation::Less) condition = CondCode::kA;
    if (test.relation == Relation::LessEqual) condition = CondCode::kAE;
  } else {
    constexpr CondCode conditions[] = {CondCode::kL, CondCode::kLE, CondCode::kEqual, CondCode::kB};
    const int first = is_constant(test, 0) ? 1 : 0;
    emit(Inst::kIdCmp, input_of(test, first), operand_of(test, 1 - first));
    condition = conditions[static_cast<int>(test.relation)];
    if (first == 1) condition = reverseCond(condition);
  }
  return test.sense ? condition : negateCond(condition);
}

// Of one kind of immediate value, or of both bools. It may use rax.
CondCode Emitter::compare_kind(const Gp& value, Types kind) {
  static_assert((View::not_implemented_bits | 8) == View::ellipsis_bits);
  switch (kind) {
    case types::small_int: test(value.r8(), 1); return CondCode::kNotZero;
    case types::inline_float:
      lea(eax, ptr(value, -2));
      test(al, 3);
      return CondCode::kZero;
    case types::bools:
    case types::other_immediate:
      mov(rax, value);
      or_(rax, 8);
      cmp(rax, kind == types::bools ? View::true_bits : View::ellipsis_bits);
      return CondCode::kEqual;
    default:
      cmp(value, kind == types::empty        ? View::empty_bits
                 : kind == types::none       ? View::none_bits
                 : kind == types::false_bool ? View::false_bits
                                             : View::true_bits);
      return CondCode::kEqual;
  }
}

// Goes through whichever is the shorter list: the types that jump, or those that do not.
void Emitter::jump_on_type(const Node& test, bool outcome, Label target) {
  const Gp value = input_of(test, 0, rdx);
  const Types jumping =
      test.possible_types & (outcome == test.sense ? test.tested_types : ~test.tested_types);
  const Types staying = test.possible_types & ~jumping;
  const auto cost = [](Types set) {
    return (set & types::other_object) != 0
               ? 100
               : std::popcount(set) + 2 * std::popcount(set & types::objects);
  };
  const bool lists_jumping = cost(jumping) < cost(staying);
  Types left = lists_jumping ? jumping : staying;
  const Label onwards = newLabel();
  const auto decide = [&](CondCode match) {
    left == 0 && !lists_jumping ? j(negateCond(match), target)
                                : j(match, lists_jumping ? target : onwards);
  };
  if (left == 0 && !lists_jumping) jmp(target);
  const bool needs_tag_test = ((lists_jumping ? staying : jumping) & types::immediates) != 0;
  while ((left & types::immediates) != 0) {
    const Types kind = is_within(types::bools, left) ? types::bools : left & -left;
    left &= ~kind;
    decide(compare_kind(value, kind));
  }
  if (left != 0 && needs_tag_test) {
    this->test(value.r8(), 7);
    jnz(lists_jumping ? onwards : target);
  }
  const Mem actual_type = qword_ptr(value, offsetof(Object, actual_type));
  while (left != 0) {
    const auto type =
        std::bit_cast<int64_t>(graph_.classes[std::countr_zero(left) - types::first_class]);
    left &= left - 1;
    if (!fits_32_bits(type)) load(rax, type);
    fits_32_bits(type) ? cmp(actual_type, type) : cmp(actual_type, rax);
    decide(CondCode::kEqual);
  }
  bind(onwards);
}

void Emitter::jump_if(const Node& test, bool outcome, Label target) {
  if (test.relation == Relation::HasType) return jump_on_type(test, outcome, target);
  const CondCode holds = compare(test);
  if (sets_flags_alone(test)) return void(j(outcome ? holds : negateCond(holds), target));
  const bool jumps_if_equal = outcome == test.sense;
  const Label onwards = newLabel();
  jp(jumps_if_equal ? onwards : target);
  j(jumps_if_equal ? CondCode::kEqual : CondCode::kNotEqual, target);
  bind(onwards);
}

void Emitter::emit_test(const Node& node) {
  const Gp result = result_of(node);
  if (sets_flags_alone(node)) {
    set(compare(node), al);
    movzx(result.r32(), al);
    return;
  }
  const Label fails = newLabel();
  const Label done = newLabel();
  jump_if(node, false, fails);
  mov(result.r32(), 1);
  short_().jmp(done);
  bind(fails);
  xor_(result.r32(), result.r32());
  bind(done);
}

void Emitter::emit_select(const Node& node) {
  const Assignment& assignment = allocation_[&node];
  const int chosen = node.test_input_count();
  const auto take = [&](int input, Register place) {
    move({node.inputs[input], assignment.inputs[input], &node, place});
  };
  if (node.form != Form::Float && sets_flags_alone(node)) {
    // Moves leave the flags as they are.
    const CondCode holds = compare(node);
    take(chosen + 1, registers::rax);
    cmov(holds, rax, input_of(node, chosen, rdx));
    mov(result_of(node), rax);
    return;
  }
  const Label fails = newLabel();
  const Label done = newLabel();
  jump_if(node, false, fails);
  take(chosen, assignment.result);
  short_().jmp(done);
  bind(fails);
  take(chosen + 1, assignment.result);
  bind(done);
}

}  // namespace pyassay::jit
