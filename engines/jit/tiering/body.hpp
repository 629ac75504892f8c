// One code object's way from the interpreter to machine code, and back.
//
//   cold --threshold--> profiled --window--> compiled --exits that keep coming--> compiled again
//                                                                             `--> given up
#pragma once

#include <memory>

#include "jit/tiering/feedback.hpp"

namespace pyassay::jit {

struct Unit;

// A place where the interpreter may hand a frame over.
struct Entry {
  enum class Kind : uint8_t {
    // The code is called, and needs no frame of its own.
    Function,
    // It takes a frame over at the head of a loop, and gives it back when that loop ends.
    Loop,
    // It takes a frame over until that yields or finishes.
    Rest,
  };
  Kind kind;
  int index;
  // How many more times the interpreter is to come here before compiling.
  int32_t countdown = 0;
  uint8_t compilations = 0;
  bool is_given_up = false;
  std::unique_ptr<Unit> unit;
};

struct Profile {
  Profile(ir::Routine routine, vm::LoweredBody& body);
  ~Profile();
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  Outline outline;
  // For each instruction.
  std::vector<Feedback> feedback;
  // For each loop, the kinds of value that each slot has had at its head, as Types.
  std::vector<std::vector<uint8_t>> kinds_at_heads;
  std::vector<Entry> entries;
  // For each unit of the interpreter's instructions, its entry or null.
  std::vector<Entry*> entry_at;
  // What the code last ran with, weakly.
  uint16_t globals = 0;
  uint16_t builtins = 0;
  // Lessons for all that is compiled with this code: to box numbers where they are computed.
  bool has_wide_ints = false;
  bool has_heap_floats = false;
  bool is_unfit_for_inlining = false;
};

class TieredBody final : public vm::LoweredBody {
 public:
  TieredBody(Code& owner, const ir::Routine& routine, vm::Draft draft);
  ~TieredBody() override;
  TieredBody(const TieredBody&) = delete;
  TieredBody& operator=(const TieredBody&) = delete;

  static TieredBody& of(const Code& code) { return static_cast<TieredBody&>(*code.body); }

  Result<Value> run(Thread& thread, Frame& frame) override;
  Result<Value> resume(Thread& thread, Frame& frame, View sent) override;
  vm::Detour take_detour(Thread& thread, vm::Site site) override;
  void start_observing() override;
  int offset(const Frame& frame) const override;
  Frame& reveal(Frame& hidden) override;
  size_t locate_hidden(const Frame& hidden, const NativeStack* stack,
                       std::span<CodePlace> places) const override;

  // Does nothing if there is one, or can be none.
  void start_profile();
  // Has the interpreter record what it sees for a while again.
  void renew_samples();
  // The compiled form of the function, made now if that is due; or null.
  Unit* unit_for_call();
  // Any activation goes on in the interpreter.
  void discard(Unit& unit, std::string_view why);
  void give_up(Entry& entry, std::string_view why);

  Code& code;
  // What compiled code calls: the function's unit, or 0.
  uint64_t call_address = 0;
  // Null while the code is cold.
  std::unique_ptr<Profile> profile;

 private:
  // Brings the wait for a profile up to the present threshold, and gives whether any is left.
  bool extend_wait();
  void add_entries();
  void note_namespaces(const Frame& frame) const;
  void sample(vm::Site site, int index);
  Unit* unit_for(Entry& entry);
  Entry* entry_at(const vm::Instruction* instruction) const {
    // A generator that was observed when it yielded waits in a copy of the stream.
    const size_t number =
        (std::bit_cast<size_t>(instruction) - std::bit_cast<size_t>(stream.data())) /
        sizeof *instruction;
    return number < stream.size() ? profile->entry_at[number] : nullptr;
  }
  void set_function_unit(const Unit* unit);
  void stop_detours();

  const Unit* function_unit_ = nullptr;
  int32_t wait_ = 0;
  bool can_be_profiled_ = true;
};

// The parameters in all, with "*name" and "**name".
inline int parameter_count_of(const Code& code) {
  return code.argument_count + code.keyword_only_count +
         std::popcount<unsigned>(code.flags & (code_flag::var_positional | code_flag::var_keyword));
}

// The instruction at which compiled code has just left, which the interpreter must run itself.
const vm::Instruction*& bypassed_instruction();

}  // namespace pyassay::jit
