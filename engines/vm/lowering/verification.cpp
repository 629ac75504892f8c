// Finds the kinds of value that each variable and stack entry may hold, until nothing changes.
#include "vm/lowering/verification.hpp"

#include <algorithm>

namespace pyassay::vm {
namespace {

using namespace runtime;
using compiler::Opcode;

// What a variable or stack entry may hold: a set of these bits. Where ways join, the sets unite.
using Kinds = uint16_t;
namespace kind {
constexpr Kinds empty = 1, cell = 2, list = 4, set = 8, dict = 16, exception = 32;
// Tuples of strs, of cells, and of anything.
constexpr Kinds names = 64, closure = 128, other_tuple = 256;
// What the unwinder saves for RERAISE.
constexpr Kinds position = 512, other = 1024;
constexpr Kinds tuple = names | closure | other_tuple;
constexpr Kinds value = static_cast<Kinds>(~empty);
}  // namespace kind

// Both are far more than a person writes. Past the first, only cells are followed.
constexpr size_t most_kinds_for_all_variables = size_t{1} << 22;
constexpr size_t most_recorded_kinds = size_t{1} << 27;

// These only move entries, of any kind, and cannot raise. Among them a comprehension sets aside a
// variable, which may be a cell, and puts it back.
bool is_shuffle(Opcode opcode) {
  using enum Opcode;
  switch (opcode) {
    case Nop:
    case Resume:
    case JumpForward:
    case PopTop:
    case PushNull:
    case Swap:
    case Copy:
    case LoadConst:
    case LoadFastAndClear:
    case PushExcInfo:
    case StoreFast:
    case MakeCell: return true;
    default: return false;
  }
}

// How many of an instruction's inputs it removes or replaces; it only looks at the deeper ones.
PYASSAY_INLINE int consumed_by(const FlowInstruction& instruction) {
  using enum Opcode;
  switch (instruction.opcode) {
    case ForIter:
    case ImportFrom:
    case GetLen:
    case GetAnext:
    case MatchMapping:
    case MatchSequence:
    case MatchKeys:
    case WithExceptStart: return 0;
    case Reraise:
    case Send:
    case CheckExcMatch:
    case ListAppend:
    case ListExtend:
    case SetAdd:
    case SetUpdate:
    case DictUpdate:
    case DictMerge: return 1;
    case MapAdd: return 2;
    default: return instruction.inputs;
  }
}

class Verification {
 public:
  Verification(const Code& code, Flow& flow)
      : code_(code),
        instructions_(flow.instructions),
        handlers_(flow.handlers),
        was_amended_(flow.was_amended),
        blocks_(instructions_.size()),
        place_count_(code.variable_count) {}

  const char* run() {
    if (!has_sound_prologue()) return "the code is entered in the wrong order";
    size_t recorded = lay_out_blocks();
    if (recorded > most_kinds_for_all_variables) {
      follow_only_cells();
      recorded = lay_out_blocks();
    }
    if (recorded > most_recorded_kinds) return "too many cells and blocks";
    recorded_.resize(recorded);

    state_.assign(place_count_, kind::empty);
    if (!places_.empty()) state_[unfollowed] |= kind::value;
    const int flags = code_.flags & (code_flag::var_positional | code_flag::var_keyword);
    const int parameter_count = code_.argument_count + code_.keyword_only_count +
                                std::popcount(static_cast<unsigned>(flags));
    for (int i = 0; i < parameter_count; ++i) set_variable(i, kind::value);
    arrive(0, state_);
    while (first_waiting_ < blocks_.size()) {
      const size_t index = first_waiting_++;
      if (std::exchange(blocks_[index].is_waiting, false) && !visit_block(index)) {
        return "an instruction may get a value of the wrong kind";
      }
    }
    return nullptr;
  }

 private:
  struct Block {
    // Where `recorded_` has its variables and then its stack.
    size_t start = 0;
    bool is_reached = false;
    bool is_waiting = false;
  };

  // The place that the variables share which are not followed. It may always hold anything.
  static constexpr int unfollowed = 0;

  size_t lay_out_blocks() {
    size_t recorded = 0;
    for (size_t i = 0; i < instructions_.size(); ++i) {
      if (i != 0 && !instructions_[i].starts_block) continue;
      blocks_[i].start = recorded;
      recorded += place_count_ + instructions_[i].depth;
    }
    return recorded;
  }

  void follow_only_cells() {
    place_count_ = unfollowed + 1;
    for (const char kind : code_.variable_kinds->view()) {
      const bool is_cell = (kind & (variable_kind::cell | variable_kind::free)) != 0;
      places_.push_back(is_cell ? place_count_++ : unfollowed);
    }
  }

  size_t place_of(size_t variable) const { return places_.empty() ? variable : places_[variable]; }
  bool is_followed(size_t variable) const {
    return places_.empty() || places_[variable] != unfollowed;
  }

  // COPY_FREE_VARS and RETURN_GENERATOR run once, before anything that can jump or raise.
  bool has_sound_prologue() const {
    bool in_prologue = true;
    for (const FlowInstruction& instruction : instructions_) {
      const Opcode opcode = instruction.opcode;
      in_prologue &= !instruction.starts_block && instruction.handler < 0;
      const bool must_be_first =
          opcode == Opcode::CopyFreeVars || opcode == Opcode::ReturnGenerator;
      if (must_be_first && instruction.depth >= 0 && !in_prologue) return false;
      in_prologue &= opcode == Opcode::CopyFreeVars || opcode == Opcode::MakeCell ||
                     opcode == Opcode::Nop || opcode == Opcode::Resume;
    }
    return true;
  }

  void arrive(size_t index, const std::vector<Kinds>& state) {
    Block& block = blocks_[index];
    Kinds* const known = recorded_.data() + block.start;
    Kinds added = std::exchange(block.is_reached, true) ? 0 : 1;
    for (size_t i = 0, size = place_count_ + instructions_[index].depth; i < size; ++i) {
      added |= state[i] & ~known[i];
      known[i] |= state[i];
    }
    if (added == 0) return;
    block.is_waiting = true;
    first_waiting_ = std::min(first_waiting_, index);
  }

  bool visit_block(size_t index) {
    const Kinds* const known = recorded_.data() + blocks_[index].start;
    state_.assign(known, known + place_count_ + instructions_[index].depth);
    informed_handler_ = -1;
    for (;;) {
      FlowInstruction& instruction = instructions_[index];
      if (is_shuffle(instruction.opcode)) {
        shuffle(instruction);
      } else {
        if (!has_sound_inputs(instruction)) return false;
        const int consumed = consumed_by(instruction);
        inform_handler(instruction, consumed);
        compute(instruction, consumed);
      }
      if (instruction.target >= 0) arrive(instruction.target, state_);
      if (!compiler::falls_through(instruction.opcode)) return true;
      if (instructions_[++index].starts_block) {
        arrive(index, state_);
        return true;
      }
    }
  }

  // 1 is the top.
  Kinds& peek(size_t position) { return state_[state_.size() - position]; }
  bool holds(size_t position, Kinds allowed) { return (peek(position) & ~allowed) == 0; }
  int depth() const { return static_cast<int>(state_.size()) - place_count_; }

  void set_variable(size_t variable, Kinds kinds) {
    if (!is_followed(variable)) return;
    Kinds& known = state_[place_of(variable)];
    if ((kinds & ~known) != 0) informed_handler_ = -1;
    known = kinds;
  }

  // The stack is about to change from this depth up.
  void touch(int lowest) {
    if (informed_handler_ >= 0 && lowest < handlers_[informed_handler_].depth) {
      informed_handler_ = -1;
    }
  }

  Kinds kind_of_constant(uint32_t index) const {
    const Tuple* const tuple = try_as<Tuple>((*code_.constants)[index]);
    if (tuple == nullptr) return kind::other;
    return std::all_of(tuple->begin(), tuple->end(), is<Str>) ? kind::names : kind::other_tuple;
  }

  void shuffle(const FlowInstruction& instruction) {
    const uint32_t operand = instruction.operand;
    touch(depth() - instruction.inputs);
    switch (instruction.opcode) {
      case Opcode::PushNull: return state_.push_back(kind::empty);
      case Opcode::LoadConst: return state_.push_back(kind_of_constant(operand));
      case Opcode::Copy: return state_.push_back(peek(operand));
      case Opcode::Swap: return std::swap(peek(1), peek(operand));
      case Opcode::PushExcInfo: return state_.push_back(std::exchange(peek(1), kind::value));
      case Opcode::MakeCell: return set_variable(operand, kind::cell);
      case Opcode::LoadFastAndClear:
        state_.push_back(state_[place_of(operand)]);
        return set_variable(operand, kind::empty);
      case Opcode::StoreFast: set_variable(operand, peek(1)); [[fallthrough]];
      case Opcode::PopTop: return state_.pop_back();
      default: return;
    }
  }

  bool has_sound_inputs(const FlowInstruction& instruction) {
    using enum Opcode;
    const Opcode opcode = instruction.opcode;
    const uint32_t operand = instruction.operand;
    if (compiler::info(opcode).operand == compiler::OperandKind::Cell &&
        (state_[place_of(operand)] & ~kind::cell) != 0) {
      return false;
    }
    const auto are_values = [this](int count) {
      return std::none_of(state_.end() - count, state_.end(),
                          [](Kinds kinds) { return (kinds & kind::empty) != 0; });
    };
    switch (opcode) {
      case Call: return are_values(instruction.inputs - 1);
      case CallFunctionEx:
        return are_values(instruction.inputs - 1) && holds(instruction.inputs, kind::empty);
      case ListAppend:
      case ListExtend: return are_values(1) && holds(operand + 1, kind::list);
      case SetAdd:
      case SetUpdate: return are_values(1) && holds(operand + 1, kind::set);
      case DictUpdate: return are_values(1) && holds(operand + 1, kind::dict);
      case DictMerge:
        return are_values(1) && holds(operand + 1, kind::dict) && holds(operand + 3, kind::value);
      case MapAdd: return are_values(2) && holds(operand + 2, kind::dict);
      case Reraise: return operand == 0 || holds(operand + 1, kind::position);
      case CleanupThrow: return true;
      case WithExceptStart: return holds(1, kind::exception) && holds(4, kind::value);
      case MatchKeys: return are_values(2) && holds(1, kind::tuple);
      case MatchClass: return are_values(3) && holds(1, kind::names);
      case MakeFunction: return are_values(instruction.inputs) && has_its_closure(instruction);
      case CallIntrinsic1:
        return holds(1, operand == static_cast<uint32_t>(compiler::Intrinsic1::StopIterationError)
                            ? kind::exception
                            : kind::value);
      case CallIntrinsic2:
        return are_values(2) &&
               (operand != static_cast<uint32_t>(compiler::Intrinsic2::PrepReraiseStar) ||
                holds(1, kind::list));
      default: return are_values(instruction.inputs);
    }
  }

  // Whether the instruction just before this one, and no other, leads to it and has this opcode.
  bool follows(const FlowInstruction& instruction, Opcode opcode) const {
    return &instruction != instructions_.data() && !instruction.starts_block &&
           (&instruction)[-1].opcode == opcode;
  }

  bool has_its_closure(const FlowInstruction& instruction) {
    if (!follows(instruction, Opcode::LoadConst)) return false;
    const FlowInstruction& load = (&instruction)[-1];
    const Code* const inner = try_as<Code>((*code_.constants)[load.operand]);
    if (inner == nullptr) return false;
    if ((instruction.operand & compiler::function_part::closure) == 0)
      return inner->free_count == 0;
    return holds(2, kind::closure) && follows(load, Opcode::BuildTuple) &&
           (&load)[-1].operand == static_cast<uint32_t>(inner->free_count);
  }

  // Tells the instruction's handler what it finds if the instruction raises.
  void inform_handler(const FlowInstruction& instruction, int consumed) {
    const int kept = depth() - consumed;
    touch(kept);
    if (instruction.handler < 0 || instruction.handler == informed_handler_) return;
    const FlowHandler& handler = handlers_[instruction.handler];
    unwound_.assign(state_.begin(), state_.begin() + place_count_ + std::min(kept, handler.depth));
    unwound_.resize(place_count_ + handler.depth, kind::value | kind::empty);
    if (handler.wants_position) unwound_.push_back(kind::position);
    unwound_.push_back(kind::exception);
    arrive(handler.target, unwound_);
    informed_handler_ = kept >= handler.depth ? instruction.handler : -1;
  }

  void compute(FlowInstruction& instruction, int consumed) {
    using enum Opcode;
    const Opcode opcode = instruction.opcode;
    const uint32_t operand = instruction.operand;
    const bool builds_closure =
        opcode == BuildTuple && std::all_of(state_.end() - operand, state_.end(),
                                            [](Kinds kinds) { return (kinds & ~kind::cell) == 0; });
    for (int i = 0; i < consumed; ++i) state_.pop_back();
    for (int i = -consumed; i < instruction.effect; ++i) state_.push_back(kind::value);
    switch (opcode) {
      case LoadFast:
      case LoadFastCheck:
      case LoadClosure:
        if ((state_[place_of(operand)] & kind::empty) != 0 && opcode != LoadFastCheck) {
          instruction.opcode = LoadFastCheck;
          was_amended_ = true;
        }
        peek(1) = state_[place_of(operand)] & kind::value;
        set_variable(operand, peek(1));
        break;
      case DeleteFast: set_variable(operand, kind::empty); break;
      case CopyFreeVars:
        for (uint32_t i = 1; i <= operand; ++i) set_variable(code_.variable_count - i, kind::cell);
        break;
      case BuildList: peek(1) = kind::list; break;
      case BuildSet: peek(1) = kind::set; break;
      case BuildMap:
      case BuildConstKeyMap: peek(1) = kind::dict; break;
      case BuildTuple: peek(1) = builds_closure ? kind::closure : kind::other_tuple; break;
      case LoadGlobal:
        if ((operand & 1) != 0) peek(2) = kind::empty;
        break;
      case LoadAttr:
      case LoadSuperAttr:
        if ((operand & 1) != 0) peek(2) |= kind::empty;
        break;
      default: break;
    }
  }

  const Code& code_;
  std::vector<FlowInstruction>& instructions_;
  const std::vector<FlowHandler>& handlers_;
  bool& was_amended_;
  // By the index of their first instruction.
  std::vector<Block> blocks_;
  size_t first_waiting_ = 0;
  std::vector<Kinds> recorded_;
  // Where each variable is in a state; empty if each has the place of its own number.
  std::vector<int> places_;
  int place_count_;
  // The variables and then the stack: at the current instruction, and as its handler finds them.
  std::vector<Kinds> state_;
  std::vector<Kinds> unwound_;
  // A handler that already allows for the current state, or -1.
  int informed_handler_ = -1;
};

}  // namespace

const char* verify_values(const Code& code, Flow& flow) { return Verification(code, flow).run(); }

}  // namespace pyassay::vm
