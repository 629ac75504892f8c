// The interpreter's state, and what its handlers have in common.
#pragma once

#include "vm/forms.hpp"
#include "vm/general.hpp"

namespace pyassay::vm::handlers {

enum class Step : uint8_t {
  // Run the instruction at `ip`.
  Next,
  // The guard failed and nothing has changed: run the general operation.
  Miss,
  // As Next, after the thread's pending work.
  Attend,
  Failed,
  // An exception goes on its way, with no new traceback entry.
  Reraised,
  // Return `outcome` to C++.
  Leave,
};

// A guard, which nearly always holds.
template <class T>
PYASSAY_INLINE bool is_usual(View value) {
  return __builtin_expect(value.is_object(), true) &&
         __builtin_expect(value.object()->actual_type == &T::type, true);
}

// What a load hands straight to the call that follows it, and so never stores. See
// joined_calls.hpp.
enum class Joint : uint8_t {
  Nothing,
  // The callee.
  Callee,
  // The callee and, as its first argument, the load's operand.
  Method,
};

// It lives in machine registers only while its address goes to nothing but PYASSAY_INLINE
// functions. A member's constructor would be enough to leave dead stores in every handler.
struct Machine : Site {
  Thread& thread;
  // The bits of an owned value.
  uint64_t outcome = 0;
  // The instruction that the handler began with, as its form knows it.
  Operand a = {};
  Operand b = {};
  bool is_vacant = false;
  // 0 if the form does not know it.
  int known_count = 0;
  int known_variable_count = 0;
  Joint joint = Joint::Nothing;
  // For a joint: the bits of the borrowed callee.
  uint64_t joined_callee = 0;

  template <Form known>
  PYASSAY_INLINE void decode() {
    constexpr FormFacts facts = facts_of(known);
    a.bits = facts.a.apply(ip->a.bits);
    b.bits = facts.b.apply(ip->b.bits);
    is_vacant = facts.is_vacant;
    known_count = facts.count;
    known_variable_count = facts.variable_count;
  }
  // For a function that is out of line. Slicing instead would make g++ keep the whole in memory.
  PYASSAY_INLINE Site site() const { return {frame, ip}; }
  PYASSAY_INLINE CallOperands call() const {
    return known_count == 0 ? CallOperands(site()) : CallOperands(site(), known_count, false);
  }
  PYASSAY_INLINE View callee(const CallOperands& call) const {
    return joint != Joint::Nothing ? View::from_bits(joined_callee) : call.callee(site());
  }
  PYASSAY_INLINE Operand argument(const CallOperands& call, int index) const {
    return joint == Joint::Method && index == 0 ? a : call.argument(index);
  }
  PYASSAY_INLINE View read_argument(const CallOperands& call, int index) const {
    return read(argument(call, index));
  }
  PYASSAY_INLINE void drop_callee(const CallOperands& call) const {
    if (joint == Joint::Nothing) drop(*call.list);
  }
  // Needs a callee that is an object.
  PYASSAY_INLINE Value take_callee(const CallOperands& call) const {
    if (joint == Joint::Nothing) return take(*call.list);
    return *callee(call).object();
  }
  PYASSAY_INLINE void drop_all(const CallOperands& call) const {
    drop_callee(call);
    call.for_each_argument([&](int i) __attribute__((always_inline)) { drop(argument(call, i)); });
  }
  // The length of a call, or of any instruction with no form of its own.
  PYASSAY_INLINE int units() const { return known_count != 0 ? 2 : ip->units; }

  PYASSAY_INLINE Step advance(int units = 1) {
    ip += units;
    return Step::Next;
  }
  PYASSAY_INLINE Step finish(Value value, int units = 1) {
    if (is_vacant) {
      slot(ip->result).initialize(std::move(value));
    } else {
      store_result(std::move(value));
    }
    return advance(units);
  }
  // Only a jump back polls. What a poll raises belongs to the target, and one that is ahead may lie
  // outside the `try` or `with` that was running.
  PYASSAY_INLINE Step jump_to(Distance distance) {
    ip = ip->at(distance);
    if (thread.attention != 0) [[unlikely]]
      return distance.bytes <= 0 ? Step::Attend : Step::Next;
    return Step::Next;
  }
  PYASSAY_INLINE Step branch(bool taken) { return taken ? jump_to(ip->target) : advance(); }
  PYASSAY_INLINE Step polled() const {
    if (thread.attention != 0) [[unlikely]]
      return Step::Attend;
    return Step::Next;
  }

  // Continues in a frame that has just been pushed.
  PYASSAY_INLINE Step enter(Frame& callee, Continuation continuation) {
    save_position();
    set_continuation(callee, continuation, ip + units());
    frame = &callee;
    ip = position_of(callee);
    return polled();
  }
  // The same from a call. It goes by the entry that the call remembers, so that the processor can
  // run ahead into the callee instead of waiting for the loads that lead to its code.
  PYASSAY_INLINE Step enter_from_call(Frame& callee, Continuation continuation) {
    Instruction*& remembered = reinterpret_cast<Instruction**>(ip + units())[-1];
    Instruction* entry = remembered;
    asm("" : "+r"(entry));
    if (remembered != position_of(callee)) [[unlikely]]
      entry = remembered = position_of(callee);
    const Step step = enter(callee, continuation);
    ip = entry;
    return step;
  }
  // Continues at the instruction that the thread's current frame is waiting in.
  PYASSAY_INLINE void return_to_caller() {
    frame = thread.frame;
    ip = position_of(*frame);
  }
  PYASSAY_INLINE Step leave(Value value) {
    outcome = value.leak().bits();
    return Step::Leave;
  }

  // Whether `function` can be entered with `count` positional arguments and no binding.
  PYASSAY_INLINE bool can_enter(const Function& function, int count) const {
    return __builtin_expect(function.code->direct_argument_count == count, true) &&
           __builtin_expect(has_room_for_frame(thread, *function.code), true);
  }
};

// An operation that is done wholly out of line.
template <Status (*operation)(Thread&, Site), int units = 1>
PYASSAY_INLINE Step general(Machine& machine) {
  machine.save_position();
  if (operation(machine.thread, machine.site()).failed()) [[unlikely]]
    return Step::Failed;
  return machine.advance(units);
}

// An operation done out of line, which reads its length from the instruction.
template <Status (*operation)(Thread&, Site)>
PYASSAY_INLINE Step general_of_any_length(Machine& machine) {
  machine.save_position();
  if (operation(machine.thread, machine.site()).failed()) [[unlikely]]
    return Step::Failed;
  return machine.advance(machine.ip->units);
}

}  // namespace pyassay::vm::handlers
