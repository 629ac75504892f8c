// Translating operators, jumps, calls, generators and exceptions.
#include <algorithm>

#include "vm/lowering/translator.hpp"

namespace pyassay::vm {

bool Translator::translate_operator(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::BinaryOp:
      compute<ir::Binary, 2>(
          ir::Operator{static_cast<BinaryOperator>(operand % compiler::in_place_offset),
                       operand >= compiler::in_place_offset});
      break;
    case Opcode::UnaryNegative: compute<ir::Unary, 1>(UnaryOperator::Negative); break;
    case Opcode::UnaryInvert: compute<ir::Unary, 1>(UnaryOperator::Invert); break;
    case Opcode::UnaryNot: compute<ir::Not, 1>(); break;
    case Opcode::CompareOp: compute<ir::Compare, 2>(compiler::comparison_of(operand)); break;
    case Opcode::IsOp: compute<ir::Is, 2>(operand != 0); break;
    case Opcode::ContainsOp: compute<ir::Contains, 2>(operand != 0); break;
    case Opcode::CallIntrinsic1:
      compute<ir::UnaryIntrinsic, 1>(static_cast<compiler::Intrinsic1>(operand));
      break;
    case Opcode::CallIntrinsic2:
      compute<ir::BinaryIntrinsic, 2>(static_cast<compiler::Intrinsic2>(operand));
      break;
    default: return false;
  }
  return true;
}

bool Translator::translate_control(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::PopJumpIfTrue:
    case Opcode::PopJumpIfFalse: branch<ir::BranchOnTruth>(opcode == Opcode::PopJumpIfTrue); break;
    case Opcode::PopJumpIfNone:
    case Opcode::PopJumpIfNotNone: branch<ir::BranchOnNone>(opcode == Opcode::PopJumpIfNone); break;
    case Opcode::JumpForward:
    case Opcode::JumpBackward:
    case Opcode::JumpBackwardNoInterrupt:
      edges_.prepare(current().target);
      edges_.record(current().target);
      emit_jump<ir::Jump>();
      break;
    case Opcode::GetIter: compute<ir::GetIterator, 1>(); break;
    case Opcode::ForIter: {
      stack_.settle(stack_.depth());
      const ir::Place iterator{stack_.peek(1).index};
      emit_jump<ir::Iterate>(stack_.push_result(), iterator);
      break;
    }
    case Opcode::GetAiter: compute<ir::GetAsyncIterator, 1>(); break;
    case Opcode::GetAnext: compute<ir::GetAsyncNext, 0>(stack_.borrow(1)); break;
    case Opcode::KwNames: keywords_ = Entry{Kind::Constant, operand}; break;
    case Opcode::Call: call(operand); break;
    case Opcode::CallFunctionEx: call_spread((operand & 1) != 0); break;
    case Opcode::ReturnConst: stack_.push({Kind::Constant, operand}); [[fallthrough]];
    case Opcode::ReturnValue:
      while (stack_.depth() > 1) drop_under_top();
      is_generator_ ? consume<ir::FinishGenerator, 1>() : consume<ir::Return, 1>();
      break;
    case Opcode::ReturnGenerator:
      // Everything after it runs in the generator's own frame, so nothing may jump around it.
      is_sound_ &= !is_generator_ && jumps_.empty() && stack_.depth() == 0;
      is_generator_ = true;
      compute<ir::MakeGenerator, 0>();
      break;
    case Opcode::YieldValue: yield(operand); break;
    case Opcode::GetYieldFromIter: compute<ir::GetYieldFromIterator, 1>(); break;
    case Opcode::GetAwaitable: compute<ir::GetAwaitable, 1>(static_cast<AwaitSite>(operand)); break;
    case Opcode::Send:
      stack_.settle(stack_.depth());
      emit_jump<ir::Send>(stack_.borrow(2), ir::Place{stack_.peek(1).index});
      is_sound_ &= is_delegation(instructions_, index_);
      break;
    case Opcode::EndSend: drop_under_top(); break;
    default: return false;
  }
  return true;
}

template <class Action>
void Translator::branch(bool sense) {
  edges_.prepare(current().target, 1);
  emit_jump<Action>(stack_.take(1)[0], sense);
  edges_.record(current().target);
}

void Translator::drop_under_top() {
  stack_.swap_top(2);
  stack_.drop_top();
}

void Translator::call(int argument_count) {
  const ir::Optional keywords = std::exchange(keywords_, {});
  if (const Tuple* const names = constant_tuple(keywords)) {
    is_sound_ &= names->size() > 0 && names->size() <= argument_count &&
                 std::all_of(names->begin(), names->end(), is<Str>);
  }
  const bool has_method = stack_.peek(argument_count + 2).kind != Kind::Empty;
  stack_.put_in_register(argument_count + 1);
  if (has_method) stack_.put_in_register(argument_count + 2);
  const std::span<const Entry> taken = stack_.take(argument_count + 2);
  const ir::Inputs arguments = list(taken.subspan(2));
  if (has_method) return compute<ir::CallMethod, 0>(taken[0], taken[1], arguments, keywords);
  compute<ir::Call, 0>(taken[1], arguments, keywords);
}

void Translator::call_spread(bool has_mapping) {
  if (!has_mapping) stack_.push({Kind::Empty});
  // The deepest entry is the NULL that bytecode has under a callee.
  const std::span<const Entry> taken = stack_.take(4);
  compute<ir::CallSpread, 0>(taken[1], taken[2], taken[3], std::exchange(passes_mapping_, false));
}

void Translator::yield(int handler_count) {
  is_sound_ &= is_generator_;
  // One of the handlers around a yield always converts StopIteration.
  const bool is_guarded = handler_count > 1;
  if (index_ > 0 && is_delegation(instructions_, index_ - 1))
    return compute<ir::YieldFrom, 1>(stack_.borrow(2), is_guarded);
  compute<ir::Yield, 1>(is_guarded);
}

bool Translator::translate_exception(Opcode opcode, int operand) {
  switch (opcode) {
    case Opcode::RaiseVarargs:
      if (operand == 1) stack_.push({Kind::Empty});
      operand == 0 ? consume<ir::RaiseHandled, 0>() : consume<ir::Raise, 2>();
      break;
    case Opcode::Reraise: {
      const Entry exception = stack_.take(1)[0];
      stack_.emit(ir::Reraise{exception, operand != 0 ? stack_.borrow(operand) : ir::Optional()});
      break;
    }
    case Opcode::PushExcInfo: replace<ir::BeginHandling, 2, 1>(); break;
    case Opcode::PopExcept: consume<ir::EndHandling, 1>(); break;
    case Opcode::CheckExcMatch: {
      const Entry classes = stack_.take(1)[0];
      compute<ir::MatchException, 0>(stack_.borrow(1), classes);
      break;
    }
    case Opcode::CheckEgMatch: replace<ir::SplitGroup, 2, 2>(); break;
    case Opcode::EndAsyncFor: consume<ir::EndAsyncFor, 2>(); break;
    case Opcode::CleanupThrow:
      compute<ir::CleanUpThrow, 3>();
      stack_.push({Kind::None});
      stack_.swap_top(2);
      break;
    case Opcode::BeforeWith: enter_context<ir::EnterContext>(); break;
    case Opcode::BeforeAsyncWith: enter_context<ir::EnterAsyncContext>(); break;
    case Opcode::WithExceptStart:
      compute<ir::ExitContext, 0>(stack_.borrow(4), stack_.borrow(1));
      break;
    case Opcode::LoadAssertionError: stack_.push({Kind::AssertionError}); break;
    default: return false;
  }
  return true;
}

template <class Action>
void Translator::enter_context() {
  const Entry manager = stack_.take(1)[0];
  const ir::Output exit = stack_.push_result();
  stack_.emit(Action{stack_.push_result(), exit, manager});
}

}  // namespace pyassay::vm
