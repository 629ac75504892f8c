// Finishing an instruction of the interpreter whose call compiled code has made.
#include "jit/running/completion.hpp"

#include "jit/tiering/body.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/objects/slot_results.hpp"
#include "runtime/protocols/shortcuts.hpp"
#include "vm/interpreter.hpp"

namespace pyassay::jit {
namespace {

using vm::Instruction;
using vm::Site;

// From what the called function gave to the instruction's own result.
Result<Value> refine(Thread& thread, const Instruction& instruction, const RebuiltFrame& waiting,
                     Result<Value> outcome) {
  const Completion completion = waiting.position.completion;
  if (completion == Completion::Next && outcome.failed()) return end_of_iteration(thread);
  Value answer = TRY(outcome);
  switch (completion) {
    case Completion::Initializer:
      TRY(check_initializer_result(thread, answer));
      return waiting.held[0];
    case Completion::Operator:
      if (answer != NotImplemented) return answer;
      if (general_of(instruction.operation) != vm::Operation::Binary)
        return resume_comparison(thread, instruction.comparison, waiting.held[0], waiting.held[1]);
      return resume_operator(thread, instruction.binary.op, instruction.binary.in_place,
                             waiting.held[0], waiting.held[1]);
    case Completion::Length: return make_int(TRY(length_from(thread, std::move(answer))));
    case Completion::Bool: return boolean(TRY(truth_from(thread, answer)));
    default: return answer;
  }
}

// Gives the instruction to go on with.
Result<Instruction*> deliver(Thread& thread, Site site, Completion completion, Value result) {
  Instruction* const ip = site.ip;
  Instruction* const next = ip + ip->units;
  using enum vm::Operation;
  switch (general_of(ip->operation)) {
    case BranchOnTruth:
    case BranchOnCompare:
    case BranchOnContains:
      return TRY(is_true(thread, result)) == ip->sense ? ip->at(ip->target) : next;
    case Not: result = boolean(!TRY(is_true(thread, result))); break;
    case Contains: result = boolean(TRY(is_true(thread, result)) != ip->is_negated); break;
    case Iterate:
      if (!result) site.slot(ip->a).reset();
      if (!result) return ip->at(ip->target);
      site.store_result(std::move(result));
      return ip->at(ip->body);
    case Send:
      site.store(ip->b, std::move(result));
      return as<Generator>(site.slot(ip->a)).state == Generator::State::Finished
                 ? ip->at(ip->target)
                 : next;
    case Unpack:
      for (int i = 0; i < ip->count; ++i) site.store(ip->operands()[i + 1], as<Tuple>(result)[i]);
      return next;
    case LoadMethod:
    case LoadSuperMethod: site.second_result().initialize(std::exchange(result, Value())); break;
    default: break;
  }
  if (completion == Completion::Pair) {
    site.second_result().initialize(as<Tuple>(result)[1]);
    result = as<Tuple>(result)[0];
  }
  site.store_or_discard_result(std::move(result));
  return next;
}

Result<Instruction*> complete(Thread& thread, RebuiltFrame& waiting, Result<Value> outcome) {
  const Site site{waiting.frame, vm::position_of(*waiting.frame)};
  if (waiting.position.completion == Completion::Start) {
    TRY(outcome);
    return site.ip;
  }
  if (waiting.position.has_result) {
    TRY(outcome);
    outcome = std::move(waiting.held.back());
  }
  Value result = TRY(refine(thread, *site.ip, waiting, outcome));
  for (Value& held : waiting.held) held.reset();
  return deliver(thread, site, waiting.position.completion, std::move(result));
}

// The empty value if it has finished.
Result<Value> leave_generator(Thread& thread, Generator& generator, Result<Value> outcome) {
  generator.leave(thread);
  if (generator.state == Generator::State::Suspended) return outcome;
  generator.finish();
  TRY(outcome);
  return Value();
}

void pop_loose_frame(Thread& thread, Frame& frame) {
  const size_t size = frame_size(*frame.code);
  thread.frame = frame.previous;
  ++thread.frames_left;
  release_frame(frame);
  deallocate(&frame, size);
}

}  // namespace

Result<Value> run_rebuilt(Thread& thread, Rebuilt& rebuilt, Result<Value> result) {
  for (const RebuiltFrame& each : rebuilt.frames) {
    if (!each.position.is_generator) continue;
    HandledException& handled = Generator::of(*each.frame).handled;
    handled.previous = std::exchange(thread.handled, &handled);
  }
  for (; !rebuilt.frames.empty(); rebuilt.frames.pop_back()) {
    RebuiltFrame& current = rebuilt.frames.back();
    Frame& frame = *current.frame;
    Result<Instruction*> next = complete(thread, current, result);
    current.held.clear();
    Instruction* const ip = next.failed() ? vm::position_of(frame) : next.take();
    if (rebuilt.frames.size() == 1 && rebuilt.has_host) {
      // A tracer that has just been set tells from the position which line the frame has been on.
      frame.continuation = ip;
      return next.failed() ? Result<Value>(Failure{}) : None;
    }
    result = vm::interpret(&thread, {&frame, ip}, next.failed());
    if (current.position.is_generator) {
      result = leave_generator(thread, Generator::of(frame), result);
    } else {
      pop_loose_frame(thread, frame);
    }
  }
  return result;
}

}  // namespace pyassay::jit
