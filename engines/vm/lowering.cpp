// Translates bytecode to the register form, one instruction at a time.
#include "vm/lowering.hpp"

#include <algorithm>

#include "runtime/errors/exceptions.hpp"
#include "runtime/protocols/operations.hpp"
#include "vm/block_edges.hpp"
#include "vm/idioms.hpp"
#include "vm/specialization.hpp"

namespace pyassay::vm {
namespace {

using compiler::Opcode;
using Kind = Entry::Kind;

// An operand reaches back to its constant by 23 bits of words.
constexpr size_t most_units = (size_t{1} << 23) * sizeof(View) / sizeof(Instruction);

class Lowering {
 public:
  Lowering(const Code& code, const Flow& flow, Draft& draft, bool is_cautious)
      : code_(code),
        instructions_(flow.instructions),
        handlers_(flow.handlers),
        draft_(draft),
        stack_(code, draft, instructions_.size() * 3 / 2),
        edges_(instructions_, stack_, is_cautious),
        unit_of_(instructions_.size()),
        loop_head_(instructions_.size()) {}

  // Returns false if the code is malformed in a way that only shows here.
  bool run() {
    bool arrives = false;
    for (index_ = 0; index_ < instructions_.size(); ++index_) {
      const FlowInstruction& instruction = instructions_[index_];
      if (instruction.depth < 0) continue;
      if (instruction.starts_block || !arrives) {
        const auto block = static_cast<int>(index_);
        if (arrives) {
          edges_.prepare(block);
          edges_.record(block);
        }
        edges_.begin_block(block);
      }
      unit_of_[index_] = draft_.stream.size();
      stack_.origin = {instruction.offset, instruction.handler};
      if (instruction.handler >= 0) {
        stack_.settle(std::min(stack_.depth(), handlers_[instruction.handler].depth));
      }
      arrives = compiler::falls_through(instruction.opcode);
      translate(instruction.opcode, static_cast<int>(instruction.operand));
    }
    finish();
    return is_sound_;
  }

  bool needs_caution() const { return edges_.have_conflict(); }

 private:
  struct PendingJump {
    size_t unit;
    int target;
  };

  Str* name(int index) const { return &as<Str>((*code_.names)[index]); }
  const FlowInstruction& current() const { return instructions_[index_]; }
  // The next instruction, if only this one leads to it and they have the same handler.
  const FlowInstruction* follower() const {
    if (index_ + 1 >= instructions_.size()) return nullptr;
    const FlowInstruction& next = instructions_[index_ + 1];
    return !next.starts_block && next.handler == current().handler ? &next : nullptr;
  }

  void finish() {
    for (const auto [unit, target] : jumps_)
      draft_.stream[unit].c = distance(unit, unit_of_[target]);
    for (const FlowHandler& handler : handlers_) {
      draft_.handlers.push_back(
          {static_cast<int32_t>(unit_of_[handler.target]), handler.depth, handler.wants_position});
    }
    counters_.allot(draft_, code_.variable_count);
  }

  static Operand distance(size_t from, size_t to) {
    return {static_cast<int32_t>((to - from) * sizeof(Instruction))};
  }
  // Operand c of the last instruction.
  void jump_to(int target) { jumps_.push_back({stack_.last_unit(), target}); }

  // Emits an instruction that replaces the top `count` entries by its result.
  Instruction& compute(Operation operation, int count, int detail = 0) {
    Instruction& instruction = stack_.emit_consuming(operation, count);
    instruction.count = static_cast<uint16_t>(count);
    instruction.detail = static_cast<uint16_t>(detail);
    instruction.result = stack_.push_result();
    return instruction;
  }

  void translate(Opcode opcode, int operand) {
    if (translate_variable(opcode, operand) || translate_operator(opcode, operand) ||
        translate_container(opcode, operand) || translate_control(opcode, operand)) {
      return;
    }
    leave_on_stack(Operation::OnStack, opcode, operand);
  }

  void leave_on_stack(Operation operation, Opcode opcode, int operand) {
    const int depth = stack_.depth();
    const int inputs = current().inputs;
    stack_.settle_above(depth - inputs, depth);
    Instruction& instruction = stack_.emit(operation);
    instruction.detail = static_cast<uint16_t>(opcode);
    instruction.a = Operand::of_slot(code_.variable_count + depth);
    instruction.b.bits = operand;
    stack_.replace_settled(inputs, inputs + compiler::stack_effect(opcode, operand, false));
  }

  bool translate_variable(Opcode opcode, int operand) {
    const Operand variable = Operand::of_slot(operand);
    switch (opcode) {
      case Opcode::Nop:
      case Opcode::Resume: break;
      case Opcode::PopTop: stack_.drop_top(); break;
      case Opcode::PushNull: stack_.push(stack_.null()); break;
      case Opcode::Swap: stack_.swap_top(operand); break;
      case Opcode::Copy: duplicate(operand); break;
      case Opcode::LoadConst: stack_.push({Kind::Constant, operand}); break;
      case Opcode::LoadFastCheck: stack_.emit(Operation::CheckBound).a = variable; [[fallthrough]];
      case Opcode::LoadFast:
      case Opcode::LoadClosure: stack_.push({Kind::Borrowed, operand}); break;
      case Opcode::StoreFast: stack_.store_variable(operand); break;
      case Opcode::DeleteFast:
        stack_.release_borrowers(operand);
        stack_.emit(Operation::CheckBound).a = variable;
        stack_.emit(Operation::Clear).a = variable;
        break;
      case Opcode::LoadFastAndClear:
        stack_.release_borrowers(operand);
        compute(Operation::Move, 0).a = Operand::of_slot(operand, Operand::owned);
        break;
      case Opcode::MakeCell:
        stack_.release_borrowers(operand);
        stack_.emit(Operation::MakeCell).a = variable;
        break;
      case Opcode::CopyFreeVars:
        stack_.emit(Operation::CopyFreeVariables).a =
            Operand::of_slot(code_.variable_count - operand);
        stack_.last().b.bits = operand;
        break;
      case Opcode::LoadDeref: compute(Operation::LoadCell, 0).a = variable; break;
      case Opcode::StoreDeref: stack_.emit_consuming(Operation::StoreCell, 1).b = variable; break;
      case Opcode::LoadGlobal:
        if ((operand & 1) != 0) stack_.push(stack_.null());
        access_name(Operation::LoadGlobal, 0, operand >> 1);
        break;
      case Opcode::LoadName: access_name(Operation::LoadName, 0, operand); break;
      case Opcode::StoreGlobal: access_name(Operation::StoreGlobal, 1, operand); break;
      case Opcode::StoreName: access_name(Operation::StoreName, 1, operand); break;
      case Opcode::LoadAttr: load_attribute(operand >> 1, (operand & 1) != 0); break;
      case Opcode::StoreAttr:
        stack_.put_in_register(1);
        access_attribute(Operation::StoreAttribute, 2, operand);
        break;
      case Opcode::LoadSuperAttr: load_super(operand); break;
      default: return false;
    }
    return true;
  }

  void access_name(Operation operation, int count, int index) {
    Instruction& instruction = stack_.emit_consuming(operation, count, 0, true);
    instruction.payload<GlobalSite>() = {name(index)};
    if (count == 0) instruction.result = stack_.push_result();
  }

  Instruction& access_attribute(Operation operation, int count, int index) {
    Instruction& instruction = stack_.emit_consuming(operation, count, 0, true);
    instruction.payload<AttributeSite>() = {name(index)};
    return instruction;
  }

  void load_attribute(int index, bool as_method) {
    stack_.put_in_register(1);
    Instruction& instruction =
        access_attribute(as_method ? Operation::LoadMethod : Operation::LoadAttribute, 1, index);
    instruction.detail = as_method ? 1 : 0;
    instruction.result = stack_.push_result();
    if (as_method) instruction.b = stack_.push_result();
  }

  void load_super(int operand) {
    Instruction& instruction = access_attribute(Operation::LoadSuper, 3, operand >> 2);
    instruction.detail = operand & 3;
    instruction.result = stack_.push_result();
    if ((operand & 1) == 0) return;
    instruction.count = static_cast<uint16_t>(stack_.push_result().slot());
  }

  bool translate_operator(Opcode opcode, int operand) {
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
  void test(Operation alone, Operation fused, int detail, bool is_negated) {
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

  Instruction& branch(Operation operation, int count, bool outcome) {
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

  bool translate_container(Opcode opcode, int operand) {
    switch (opcode) {
      case Opcode::BinarySubscr: compute(Operation::GetItem, 2); break;
      case Opcode::BinarySlice: compute(Operation::GetSlice, 3); break;
      case Opcode::StoreSlice: stack_.emit_consuming(Operation::SetSlice, 4); break;
      case Opcode::BuildSlice:
        if (operand == 2) stack_.push(stack_.none());
        if (const FlowInstruction* const next = follower();
            next != nullptr && next->opcode == Opcode::BinarySubscr) {
          ++index_;
          stack_.origin.offset = next->offset;
          compute(Operation::GetSteppedSlice, 4);
        } else {
          compute(Operation::BuildSlice, 3);
        }
        break;
      case Opcode::StoreSubscr:
        stack_.emit_consuming(Operation::SetItem, 3).result.bits = Operand::discarded;
        break;
      case Opcode::DeleteSubscr: stack_.emit_consuming(Operation::DeleteItem, 2); break;
      case Opcode::BuildTuple:
        if (operand == 0) return false;
        compute(operand == 2 ? Operation::BuildPair : Operation::BuildTuple, operand);
        break;
      case Opcode::BuildList: compute(Operation::BuildList, operand); break;
      case Opcode::BuildMap:
        passes_mapping_ = only_copies_keywords(instructions_, index_);
        if (!passes_mapping_) compute(Operation::BuildDict, 2 * operand);
        break;
      case Opcode::DictMerge: return passes_mapping_;
      case Opcode::BuildConstKeyMap: {
        const Tuple* const keys = constant_tuple(stack_.peek(1));
        is_sound_ &= keys != nullptr && keys->size() == operand;
        compute(Operation::BuildDict, operand + 1, 1);
        break;
      }
      case Opcode::BuildString: compute(Operation::BuildString, operand); break;
      case Opcode::MakeFunction: compute(Operation::MakeFunction, current().inputs, operand); break;
      case Opcode::FormatValue:
        compute(Operation::FormatField,
                (operand & compiler::format_flag::has_specification) != 0 ? 2 : 1,
                operand & compiler::format_flag::conversion_mask);
        break;
      case Opcode::ListAppend: add_to_collection(Operation::ListAppend, 1, operand); break;
      case Opcode::SetAdd: add_to_collection(Operation::SetAdd, 1, operand); break;
      case Opcode::MapAdd: add_to_collection(Operation::DictAdd, 2, operand); break;
      case Opcode::UnpackSequence: unpack(operand, -1); break;
      case Opcode::UnpackEx: unpack((operand & 0xff) + 1 + (operand >> 8), operand & 0xff); break;
      case Opcode::MatchSequence:
      case Opcode::MatchMapping:
        inspect_top(Operation::IsCollection, opcode == Opcode::MatchMapping ? 1 : 0);
        break;
      case Opcode::GetLen: inspect_top(Operation::GetLength, 0); break;
      case Opcode::MatchClass:
        is_sound_ &= constant_tuple(stack_.peek(1)) != nullptr;
        compute(Operation::MatchClass, 3, operand);
        break;
      case Opcode::GetIter:
        counters_.start(compute(Operation::GetIterator, 1), instructions_, index_);
        break;
      default: return false;
    }
    return true;
  }

  void duplicate(int position) {
    const Entry source = stack_.peek(position);
    stack_.push({source.kind == Kind::Owned ? Kind::Borrowed : source.kind, source.index});
  }

  // An operation on the top entry that leaves it in place.
  void inspect_top(Operation operation, int detail) {
    duplicate(1);
    compute(operation, 1, detail);
  }

  const Tuple* constant_tuple(Entry entry) const {
    if (entry.kind != Kind::Constant || entry.index >= code_.constants->size()) return nullptr;
    return try_as<Tuple>((*code_.constants)[entry.index]);
  }

  void add_to_collection(Operation operation, int count, int position) {
    stack_.put_in_register(position + count);
    Instruction& instruction = stack_.emit_consuming(operation, count);
    instruction.operands()[count] = Operand::of_slot(stack_.peek(position).index);
  }

  void unpack(int count, int star) {
    Instruction& instruction = stack_.emit_consuming(Operation::Unpack, 1, count + 1);
    instruction.count = static_cast<uint16_t>(count);
    instruction.detail = static_cast<uint16_t>(star + 1);
    for (int i = count; i >= 1; --i) instruction.operands()[i] = stack_.push_result();
  }

  bool translate_control(Opcode opcode, int operand) {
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

  void drop_under_top() {
    stack_.swap_top(2);
    stack_.drop_top();
  }

  void start_loop() {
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
  void jump(int target) {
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

  void call(int argument_count) {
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

  void call_spread(int count) {
    Instruction& instruction = stack_.emit_consuming(Operation::CallSpread, count);
    instruction.detail = std::exchange(passes_mapping_, false) ? 1 : 0;
    stack_.forget(1);
    instruction.count = static_cast<uint16_t>(count);
    instruction.result = stack_.push_result();
  }

  void yield(int handler_count) {
    is_sound_ &= is_generator_;
    const bool delegates = index_ > 0 && is_delegation(instructions_, index_ - 1);
    Instruction& instruction = compute(Operation::Yield, 1, handler_count);
    instruction.count = delegates ? 1 : 0;
    if (delegates) instruction.b = stack_.home(stack_.depth() - 2);
  }

  const Code& code_;
  const std::vector<FlowInstruction>& instructions_;
  const std::vector<FlowHandler>& handlers_;
  Draft& draft_;
  VirtualStack stack_;
  BlockEdges edges_;
  // For each bytecode instruction: its first unit, and for a FOR_ITER the unit of its Iterate.
  std::vector<uint32_t> unit_of_;
  std::vector<uint32_t> loop_head_;
  std::vector<PendingJump> jumps_;
  LoopCounters counters_;
  size_t index_ = 0;
  int keyword_names_ = -1;
  // The next CALL_FUNCTION_EX gets its mapping as it is.
  bool passes_mapping_ = false;
  bool is_generator_ = false;
  bool is_sound_ = true;
};

}  // namespace

Result<std::unique_ptr<Body>> lower(Thread& thread, const Code& code) {
  const Flow flow = TRY(analyze_flow(thread, code));
  Draft draft;
  for (const bool is_cautious : {false, true}) {
    draft = {};
    Lowering lowering(code, flow, draft, is_cautious);
    if (!lowering.run())
      return thread.raise(SystemError, "malformed bytecode in '{}'", code.qualified_name);
    if (!lowering.needs_caution()) break;
  }
  if (code.variable_count + draft.temporary_count >= Operand::most_slots ||
      draft.stream.size() >= most_units) {
    return thread.raise(MemoryError, "'{}' has too many variables or instructions",
                        code.qualified_name);
  }
  return std::unique_ptr<Body>(std::make_unique<LoweredBody>(code, std::move(draft)));
}

}  // namespace pyassay::vm
