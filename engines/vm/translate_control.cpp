// Translating operators, which may join a branch, and jumps, calls and generators.
#include <algorithm>

#include "runtime/protocols/operations.hpp"
#include "vm/specialization.hpp"
#include "vm/translator.hpp"

namespace pyassay::vm {

bool Translator::translate_operator(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::BinaryOp: compute(Operation::Binary, 2, operand); break;
    case Opcode::UnaryNegative:
      compute(is_specializing ? Operation::Negate : Operation::Unary, 1,
              static_cast<int>(UnaryOperator::Negative));
      break;
    case Opcode::UnaryInvert:
      compute(Operation::Unary, 1, static_cast<int>(UnaryOperator::Invert));
      break;
    case Opcode::UnaryNot: compute(Operation::Not, 1); break;
    case Opcode::CompareOp:
      test(Operation::Compare, Operation::BranchOnCompare,
           static_cast<int>(compiler::comparison_of(operand)), false);
      break;
    case Opcode::IsOp:
      test(Operation::Is, Operation::BranchOnIdentity, operand, operand != 0);
      break;
    case Opcode::ContainsOp:
      test(Operation::Contains, Operation::BranchOnContains, operand, operand != 0);
      break;
    case Opcode::PopJumpIfTrue:
    case Opcode::PopJumpIfFalse:
      branch(Operation::BranchOnTruth, 1, opcode == Opcode::PopJumpIfTrue);
      break;
    case Opcode::PopJumpIfNone:
    case Opcode::PopJumpIfNotNone:
      branch(Operation::BranchOnNone, 1, opcode == Opcode::PopJumpIfNone);
      break;
    default: return false;
  }
  return true;
}

// A test of two operands, fused with a branch that follows it.
void Translator::test(Operation alone, Operation fused, int detail, bool is_negated) {
  const FlowInstruction* const next = follower();
  if (next == nullptr ||
      (next->opcode != Opcode::PopJumpIfTrue && next->opcode != Opcode::PopJumpIfFalse)) {
    compute(alone, 2, detail);
    return;
  }
  ++index_;
  branch(fused, 2, (next->opcode == Opcode::PopJumpIfTrue) != is_negated).detail =
      static_cast<uint16_t>(detail);
}

Instruction& Translator::branch(Operation operation, int count, bool outcome) {
  int target = current().target;
  // Bytecode can only branch forwards, so a `while` loop branches over a jump back.
  const FlowInstruction* const next = follower();
  if (next != nullptr && next->opcode == Opcode::JumpBackward && loop_head_[next->target] == 0 &&
      target == static_cast<int>(index_) + 2) {
    ++index_;
    target = next->target;
    outcome = !outcome;
  }
  edges_.prepare(target, count);
  Instruction& instruction = stack_.emit_consuming(operation, count);
  edges_.record(target);
  instruction.count = outcome ? 1 : 0;
  jump_to(target);
  return instruction;
}

bool Translator::translate_control(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::JumpForward:
    case Opcode::JumpBackward:
    case Opcode::JumpBackwardNoInterrupt: jump(current().target); break;
    case Opcode::ForIter: start_loop(); break;
    case Opcode::KwNames: keyword_names_ = operand; break;
    case Opcode::Call: call(operand); break;
    case Opcode::CallFunctionEx: call_spread((operand & 1) != 0 ? 3 : 2); break;
    case Opcode::ReturnConst: stack_.push({Kind::Constant, operand}); [[fallthrough]];
    case Opcode::ReturnValue:
      while (stack_.depth() > 1) drop_under_top();
      stack_.emit_consuming(is_generator_ ? Operation::FinishGenerator : Operation::Return, 1)
          .count = static_cast<uint16_t>(code_.variable_count);
      break;
    case Opcode::ReturnGenerator:
      // Everything after it runs in the generator's own frame, so nothing may jump around it.
      is_sound_ &= !is_generator_ && jumps_.empty() && stack_.depth() == 0;
      is_generator_ = true;
      compute(Operation::MakeGenerator, 0);
      break;
    case Opcode::YieldValue: yield(operand); break;
    case Opcode::Send:
      stack_.settle(stack_.depth());
      stack_.emit(Operation::Send).a = stack_.home(stack_.depth() - 2);
      stack_.last().b = stack_.home(stack_.depth() - 1);
      jump_to(current().target);
      is_sound_ &= is_delegation(instructions_, index_);
      break;
    case Opcode::GetAwaitable: compute(Operation::GetAwaitable, 1, operand); break;
    case Opcode::PushExcInfo: leave_on_stack(Operation::BeginHandling, opcode, operand); break;
    case Opcode::PopExcept: leave_on_stack(Operation::EndHandling, opcode, operand); break;
    case Opcode::CheckExcMatch: leave_on_stack(Operation::MatchException, opcode, operand); break;
    case Opcode::BeforeWith:
      leave_on_stack(is_specializing ? Operation::EnterContext : Operation::OnStack, opcode,
                     operand);
      stack_.last().result = stack_.last().a;
      break;
    case Opcode::EndSend: drop_under_top(); break;
    case Opcode::RaiseVarargs:
      if (operand != 0) return false;
      [[fallthrough]];
    case Opcode::Reraise: leave_on_stack(Operation::Reraise, opcode, operand); break;
    case Opcode::EndAsyncFor:
    case Opcode::CleanupThrow: leave_on_stack(Operation::HandleOrReraise, opcode, operand); break;
    default: return false;
  }
  return true;
}

void Translator::drop_under_top() {
  stack_.swap_top(2);
  stack_.drop_top();
}

void Translator::start_loop() {
  stack_.settle(stack_.depth());
  Instruction& instruction = stack_.emit(Operation::Iterate);
  instruction.a = stack_.home(stack_.depth() - 1);
  instruction.b = distance(0, 1);
  counters_.attach(instruction, index_);
  instruction.result = stack_.push_result();
  jump_to(current().target);
  loop_head_[index_] = stack_.last_unit();
}

// A jump back to a `for` loop's head is replaced by a copy of the head.
void Translator::jump(int target) {
  edges_.prepare(target);
  edges_.record(target);
  const size_t head = loop_head_[target];
  if (head == 0) {
    stack_.emit(Operation::Jump);
    return jump_to(target);
  }
  stack_.origin = draft_.origins[head];
  Instruction& copy = stack_.emit(Operation::Iterate);
  copy = draft_.stream[head];
  copy.b = distance(stack_.last_unit(), head + 1);
  jump_to(instructions_[target].target);
}

void Translator::call(int argument_count) {
  const int names = std::exchange(keyword_names_, -1);
  const bool has_null = stack_.peek(argument_count + 2) == stack_.null();
  const int count = argument_count + (has_null ? 1 : 2);
  stack_.put_in_register(argument_count + 1);
  if (!has_null) stack_.put_in_register(count);
  // Beyond the operands: the spare register, the keyword names, and a word for the entry.
  Instruction& instruction = stack_.emit_consuming(Operation::Call, count, count + 4);
  if (has_null) stack_.forget(1);
  instruction.count = static_cast<uint16_t>(count);
  instruction.operands()[count] = instruction.result = stack_.push_result();
  if (names < 0) return;
  const Entry entry{Kind::Constant, names};
  const Tuple& tuple = *constant_tuple(entry);
  is_sound_ &= tuple.size() > 0 && tuple.size() <= argument_count &&
               std::all_of(tuple.begin(), tuple.end(), is<Str>);
  instruction.detail = CallOperands::has_keywords;
  instruction.operands()[count + 1] = stack_.operand_for(entry);
}

void Translator::call_spread(int count) {
  Instruction& instruction = stack_.emit_consuming(Operation::CallSpread, count);
  instruction.detail = std::exchange(passes_mapping_, false) ? 1 : 0;
  stack_.forget(1);
  instruction.count = static_cast<uint16_t>(count);
  instruction.result = stack_.push_result();
}

void Translator::yield(int handler_count) {
  is_sound_ &= is_generator_;
  const bool delegates = index_ > 0 && is_delegation(instructions_, index_ - 1);
  Instruction& instruction = compute(Operation::Yield, 1, handler_count);
  instruction.count = delegates ? 1 : 0;
  if (delegates) instruction.b = stack_.home(stack_.depth() - 2);
}

}  // namespace pyassay::vm
