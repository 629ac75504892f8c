// Chooses the interpreter's first operation for each instruction of the IR. Most keep their own;
// each overload of `translate` is an exception.
#include "vm/fusion.hpp"

#include <algorithm>

#include "vm/packer.hpp"
#include "vm/specialization.hpp"

namespace pyassay::vm {
namespace {

// An operand reaches back to its constant by 23 bits of words.
constexpr size_t most_units = (size_t{1} << 23) * sizeof(View) / sizeof(Instruction);

// Options share storage, with each other and with the length of a list.
constexpr size_t unshared = 0;
template <class Type>
constexpr size_t shared_by = unshared;
template <class Item>
constexpr size_t shared_by<ir::Several<Item>> = offsetof(Instruction, count);
constexpr bool are_distinct(std::initializer_list<size_t> offsets) {
  return std::ranges::all_of(offsets, [&](size_t offset) {
    return offset == unshared || std::ranges::count(offsets, offset) == 1;
  });
}
#define OPERAND(Type, field) shared_by<ir::Type>,
#define OPTION(Type, field) offsetof(Instruction, field),
#define OPERATION(name, effects, fields) static_assert(are_distinct({fields}), #name);
#include "vm/ir/operations.inc"

class Fusion {
 public:
  explicit Fusion(const ir::Routine& routine)
      : routine_(routine), instructions_(routine.instructions()), packer_(routine) {}

  Draft run() {
    for (index_ = 0; index_ < instructions_.size(); ++index_) {
      packer_.stand_for(index_);
      instructions_[index_].visit([this](const auto& action) { this->translate(action); });
    }
    Draft draft = packer_.finish();
    draft.stack_size = routine_.temporary_count();
    draft.temporary_count = draft.stack_size + static_cast<int>(counted_iterators_.size());
    return draft;
  }

 private:
  // Writes the operation of the same name. An option goes to the member of its name.
#define OPERAND(Type, field) packer_.put(action.field);
#define OPTION(Type, field) packer_.last().field = action.field;
#define OPERATION(name, effects, fields)               \
  template <class Operations = Operation>              \
  void pack([[maybe_unused]] const ir::name& action) { \
    packer_.begin(Operations::name);                   \
    fields                                             \
  }
#include "vm/ir/operations.inc"

  // The next instruction, if it is of this kind and can be part of the present one: nothing else
  // leads to it, and what it raises goes to the same handler.
  template <class Action>
  const Action* follower() const {
    if (index_ + 1 == instructions_.size()) return nullptr;
    const ir::Instruction& next = instructions_[index_ + 1];
    const bool needs_own_handler = (Action::effects & ir::effect::raises) != 0 &&
                                   next.origin.handler != instructions_[index_].origin.handler;
    return next.starts_block || needs_own_handler ? nullptr : next.as<Action>();
  }

  // Passes over the follower and gives it, if its `input` consumes `result`.
  template <class Action>
  const Action* absorb(ir::Output result, ir::Input Action::* input) {
    const Action* const next = follower<Action>();
    if (next == nullptr || !result.is_consumed_by(next->*input)) return nullptr;
    ++index_;
    return next;
  }

  // Sends a result straight to the variable that a Move would store it in.
  bool absorb_store(Operand& result) {
    const ir::Move* const move = follower<ir::Move>();
    if (move == nullptr || !result.has(Operand::vacant) ||
        routine_.is_temporary(move->result.slot) ||
        absorb({static_cast<int>(result.slot())}, &ir::Move::source) == nullptr) {
      return false;
    }
    result = Operand::of_slot(move->result.slot);
    return true;
  }

  // For a call or a suspension, whose result may also be dropped as it arrives.
  void absorb_store_or_clear(ir::Output result) {
    if (absorb(result, &ir::Clear::value) != nullptr) {
      packer_.last().result.bits |= Operand::discarded;
    } else {
      absorb_store(packer_.last().result);
    }
  }

  // With `operation` in place of its own.
  template <class Action>
  void translate_as(Operation operation, const Action& action) {
    translate<Action>(action);
    packer_.last().operation = operation;
  }

  template <class Action>
  void translate(const Action& action) {
    pack(action);
    if constexpr ((Action::effects & ir::effect::suspends) != 0 ||
                  std::is_same_v<Action, ir::CallSpread>) {
      absorb_store_or_clear(action.result);
    } else if (packer_.output_count() == 1) {
      absorb_store(packer_.last().result);
    }
  }

  void translate(const ir::Unpack& unpack) {
    pack(unpack);
    // The stores keep their order, so none can be absorbed after one that is not.
    Operand* const targets = packer_.last().operands() + 1;
    for (int i = 0; i < unpack.targets.count && absorb_store(targets[i]);) ++i;
  }

  void translate(const ir::CopyFreeVariables& copy) {
    packer_.write(Operation::CopyFreeVariables, Operand::of_slot(routine_[copy.cells][0].slot));
    packer_.last().count = static_cast<uint16_t>(copy.cells.count);
  }

  void translate(const ir::LoadCell& load) {
    translate<ir::LoadCell>(load);
    if (interpreter.is_specializing && follower<ir::LoadCell>() != nullptr)
      packer_.last().operation = Operation::LoadTwoCells;
  }

  void translate(const ir::Unary& unary) {
    const bool negates = interpreter.is_specializing && unary.unary == UnaryOperator::Negative;
    translate_as(negates ? Operation::Negate : Operation::Unary, unary);
  }

  void translate(const ir::BuildTuple& tuple) {
    translate_as(tuple.items.count == 2 ? Operation::BuildPair : Operation::BuildTuple, tuple);
  }

  void translate(const ir::EnterContext& enter) {
    translate_as(
        interpreter.is_specializing ? Operation::EnterContextDirectly : Operation::EnterContext,
        enter);
  }

  void translate(const ir::Return& action) {
    pack(action);
    packer_.last().variable_count = static_cast<uint16_t>(routine_.code().variable_count);
  }

  // A slice that is used at once need not become an object. The subscript is what can fail.
  void translate(const ir::BuildSlice& slice) {
    if (const auto* const get = absorb(slice.result, &ir::GetItem::key)) {
      packer_.stand_for(index_);
      packer_.write(Operation::GetSteppedSlice, get->result, get->container, slice.start,
                    slice.stop, slice.step);
      absorb_store(packer_.last().result);
    } else if (const auto* const removal = absorb(slice.result, &ir::DeleteItem::key)) {
      packer_.stand_for(index_);
      packer_.write(Operation::DeleteSlice, removal->container, slice.start, slice.stop,
                    slice.step);
    } else {
      translate<ir::BuildSlice>(slice);
    }
  }

  // Calls. See CallOperands.

  template <class Action, class... Leading>
  void translate_call(const Action& call, Leading... leading) {
    packer_.write(Operation::Call, call.result, leading..., call.arguments,
                  ir::Place{call.result.slot}, call.keywords, Operand{}, Operand{});
    packer_.last().count += sizeof...(leading);
    if (call.keywords.kind != ir::Input::Kind::Empty)
      packer_.last().call_flags = CallOperands::has_keywords;
    absorb_store_or_clear(call.result);
  }
  void translate(const ir::Call& call) { translate_call(call, call.callee); }
  void translate(const ir::CallMethod& call) { translate_call(call, call.method, call.receiver); }

  // Branches.

  const ir::Iterate* loop_behind(ir::Label label) const {
    return is_behind(label) ? instructions_[label.instruction].as<ir::Iterate>() : nullptr;
  }
  bool is_behind(ir::Label label) const { return static_cast<size_t>(label.instruction) <= index_; }

  // Bytecode can only branch forwards, so a `while` loop branches over a jump back.
  template <class... Inputs>
  void write_branch(Operation operation, bool sense, ir::Label target, Inputs... inputs) {
    if (const ir::Jump* const jump = follower<ir::Jump>();
        jump != nullptr && static_cast<size_t>(target.instruction) == index_ + 2 &&
        is_behind(jump->target) && loop_behind(jump->target) == nullptr) {
      ++index_;
      target = jump->target;
      sense = !sense;
    }
    packer_.write(operation, inputs..., target);
    packer_.last().sense = sense;
  }
  void translate(const ir::BranchOnTruth& branch) {
    write_branch(Operation::BranchOnTruth, branch.sense, branch.target, branch.value);
  }
  void translate(const ir::BranchOnNone& branch) {
    write_branch(Operation::BranchOnNone, branch.sense, branch.target, branch.value);
  }

  // A test whose result only decides a branch becomes the branch `fused`.
  template <class Test>
  void translate_test(const Test& test, Operation fused, bool is_negated, ir::Input left,
                      ir::Input right) {
    const auto* const branch = absorb(test.result, &ir::BranchOnTruth::value);
    if (branch == nullptr) return translate<Test>(test);
    write_branch(fused, branch->sense != is_negated, branch->target, left, right);
  }
  void translate(const ir::Compare& test) {
    translate_test(test, Operation::BranchOnCompare, false, test.left, test.right);
    packer_.last().comparison = test.comparison;
  }
  void translate(const ir::Is& test) {
    translate_test(test, Operation::BranchOnIdentity, test.is_negated, test.left, test.right);
  }
  void translate(const ir::Contains& test) {
    translate_test(test, Operation::BranchOnContains, test.is_negated, test.item, test.container);
  }

  // Loops. See LoopCounter.

  // A jump back to a `for` loop's head is replaced by a copy of the head.
  void translate(const ir::Jump& jump) {
    const ir::Iterate* const loop = loop_behind(jump.target);
    if (loop == nullptr) return pack(jump);
    packer_.repeat_loop_head(jump.target);
    packer_.put(loop->exit);
  }

  void translate(const ir::Iterate& loop) {
    translate<ir::Iterate>(loop);
    packer_.last().body = Distance::between(0, 1);
    if (&loop == counted_loop_) packer_.last().counter = counter_for(loop);
  }

  void translate(const ir::GetIterator& start) {
    counted_loop_ = interpreter.is_specializing ? only_user_of(start.result) : nullptr;
    translate<ir::GetIterator>(start);
    if (counted_loop_ != nullptr) packer_.last().counter = counter_for(*counted_loop_);
  }

  // The loop that a new iterator reaches before anything else can see it, or null. A comprehension
  // saves its variables and makes its collection in between, and so moves the iterator about.
  const ir::Iterate* only_user_of(ir::Output iterator) const {
    for (const ir::Instruction& next : instructions_.subspan(index_ + 1)) {
      if (const auto* const loop = next.as<ir::Iterate>())
        return loop->iterator.slot == iterator.slot ? loop : nullptr;
      if (next.starts_block) break;
      if (const auto* const swap = next.as<ir::Swap>()) {
        if (swap->first.slot == iterator.slot) {
          iterator.slot = swap->second.slot;
        } else if (swap->second.slot == iterator.slot) {
          iterator.slot = swap->first.slot;
        }
      } else if (const auto* const move = next.as<ir::Move>()) {
        if (!move->source.is_register() || move->source.index != iterator.slot) continue;
        if (!iterator.is_consumed_by(move->source) || !routine_.is_temporary(move->result.slot))
          break;
        iterator = move->result;
      } else if (!next.as<ir::MakeCell>() && !next.as<ir::NewList>() && !next.as<ir::NewSet>() &&
                 !next.as<ir::NewDict>()) {
        break;
      }
    }
    return nullptr;
  }

  // Loops whose iterators are in the same register never overlap, so they share a counter.
  uint16_t counter_for(const ir::Iterate& loop) {
    auto found = std::ranges::find(counted_iterators_, loop.iterator.slot);
    if (found == counted_iterators_.end())
      found = counted_iterators_.insert(found, loop.iterator.slot);
    return static_cast<uint16_t>(routine_.code().variable_count + routine_.temporary_count() +
                                 (found - counted_iterators_.begin()));
  }

  const ir::Routine& routine_;
  const std::span<const ir::Instruction> instructions_;
  Packer packer_;
  size_t index_ = 0;
  // The loop of the latest GetIterator, if it can count.
  const ir::Iterate* counted_loop_ = nullptr;
  // For each counter, the register of its loops' iterators.
  std::vector<int> counted_iterators_;
};

}  // namespace

Result<Draft> fuse(Thread& thread, const ir::Routine& routine) {
  Draft draft = Fusion(routine).run();
  if (routine.code().variable_count + draft.temporary_count >= Operand::most_slots ||
      draft.stream.size() >= most_units || routine.instructions().size() >= 2 * most_units) {
    return thread.raise(MemoryError, "'{}' has too many variables or instructions",
                        routine.code().qualified_name);
  }
  return draft;
}

}  // namespace pyassay::vm
