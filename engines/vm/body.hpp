// A lowered code object: its instructions, and the way back from each to the bytecode.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "vm/instruction.hpp"

namespace pyassay::vm {

struct ObservedForm;

struct ExceptionHandler {
  // The unit to go to, and how many temporaries stay.
  uint32_t target;
  int32_t depth;
  bool wants_position;
};

struct Origin : ir::Origin {
  // The index of the IR's instruction that it stands for, with any that were fused with that.
  uint32_t instruction : 22 = 0;
  // While it has a detour, its own handler's number; see handler_number_of().
  uint32_t detoured_handler : 10 = 0;
  // The CPython opcode that names the instruction's present specialisation, or 0.
  uint8_t shown_opcode = 0;
  // Kept while counting, as in a RunningOperation; and its patience when it last ran.
  uint8_t runs = 0;
  uint8_t general_runs = 0;
  uint8_t last_patience = 0;
};

// The instructions while they are being written.
struct Draft {
  // The constants, then from `first_instruction` on the instructions.
  std::vector<Instruction> stream;
  size_t first_instruction = 0;
  // One for each unit of the stream.
  std::vector<Origin> origins;
  std::vector<ExceptionHandler> handlers;
  int temporary_count = 0;
  // How many of the temporaries are the IR's; the rest are loop counters.
  int stack_size = 0;
};

// What the interpreter is to do after a detour.
struct Detour {
  enum class Next : uint8_t {
    // Run the instruction, or its general operation.
    Instruction,
    General,
    // Go on at `ip`, or raise the pending exception there.
    Jump,
    Raise,
    // Return the owned `value` from the frame, whose slots hold nothing.
    Return,
  };
  Next next;
  union {
    Instruction* ip = nullptr;
    View value;
  };
};

class LoweredBody : public Body {
 public:
  LoweredBody(const Code& code, Draft draft);
  ~LoweredBody() override;
  LoweredBody(const LoweredBody&) = delete;
  LoweredBody& operator=(const LoweredBody&) = delete;

  Result<Value> run(Thread& thread, Frame& frame) override;
  Result<Value> resume(Thread& thread, Frame& frame, View sent) override;
  View delegate(const Frame& frame) const override;
  bool is_guarded(const Frame& frame) const override;
  int offset(const Frame& frame) const override;
  Ref<Bytes> adaptive_bytecode() const override;
  int sampled_offset(const Frame& frame, NativeStack& stack) const override;
  Result<std::vector<RunningOperation>> operations(Thread& thread, Code& code) const override;
  // Between these two, every instruction's handler is one that moves frames to the observed form.
  void start_observing() override;
  void stop_observing();
  std::vector<View> operand_stack(const Frame& frame) const override;

  // An engine that builds on this one can have instructions call take_detour() before they run.
  // The first `detours_to_skip` of those calls are left out.
  void set_detour(Instruction& instruction, bool has_one);
  virtual Detour take_detour(Thread& /*thread*/, Site /*site*/) {
    return {Detour::Next::Instruction, {}};
  }
  int32_t detours_to_skip = 0;

  // While counting, before the instruction runs.
  void note_run(const Instruction& instruction);

  static LoweredBody& of(const Frame& frame) {
    return static_cast<LoweredBody&>(*frame.code->body);
  }
  bool holds(const Instruction* instruction) const {
    return instruction >= stream.data() && instruction < stream.data() + stream.size();
  }
  // These two also take an instruction of the observed form.
  LoweredBody& form_with(const Instruction* instruction) {
    return observed_body == nullptr || holds(instruction) ? *this : *observed_body;
  }
  Origin& origin_of(const Instruction* instruction) {
    LoweredBody& form = form_with(instruction);
    return form.origins[instruction - form.stream.data()];
  }
  // The Observe for a code unit of the bytecode, or null.
  Instruction* observed_instruction_at(uint64_t offset) const;

  Instruction* first_instruction() const {
    return &stream[static_cast<const Instruction*>(entry) - stream.data()];
  }
  template <class Visit>
  void for_each_instruction(Visit visit) {
    for (Instruction* each = first_instruction(); holds(each); each += each->units) visit(*each);
  }

  // Points one instruction, or every one, at the handler for its operation.
  void link(Instruction& instruction);
  void link();
  static void relink_all();

  // As in the draft. The first two share a block of just their size.
  std::span<Instruction> stream;
  std::span<Origin> origins;
  std::vector<ExceptionHandler> handlers;
  int stack_size;
  // For displays with constant keys: dicts that have just those keys, to be copied.
  std::vector<Ref<Dict>> dict_patterns;
  // Null until the code has run while monitored. See observing/observed_form.hpp.
  std::shared_ptr<ObservedForm> observed;
  LoweredBody* observed_body = nullptr;
  bool is_observed_form = false;

 private:
  const Code& code_;
  bool is_diverted_ = false;
};

}  // namespace pyassay::vm
