// Leaving compiled code, and learning from it.
#include "jit/running/exits.hpp"

#include "jit/running/activations.hpp"
#include "jit/running/completion.hpp"
#include "jit/tiering/body.hpp"
#include "jit/tiering/journal.hpp"
#include "jit/tiering/patience.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

using namespace std::chrono_literals;

std::string describe(Reason reason, const Position* position) {
  if (!journal().view || position == nullptr) return std::string(info(reason).text);
  return fmt::format("it kept meeting {} in {} at line {}", info(reason).text,
                     position->body->code.qualified_name, line_of(*position));
}

void learn(Unit& unit, ExitRecord& exit, const Position& position) {
  Feedback& feedback = position.body->profile->feedback[position.index];
  Profile& root = *unit.body->profile;
  feedback.add(exit.reason);
  root.has_wide_ints |= exit.reason == Reason::WideInt;
  root.has_heap_floats |= exit.reason == Reason::HeapFloat;
  if (exit.count++ == 0) {
    for (const Position* each = &position; each != nullptr; each = each->caller)
      each->body->renew_samples();
  }
  if (exit.count < tolerated_exits(unit.code.size(), unit.entry->compilations)) return;
  if (exit.reason != Reason::Unseen && feedback.setbacks < UINT8_MAX) ++feedback.setbacks;
  unit.body->discard(unit, describe(exit.reason, &position));
}

// An exit and the next entry cost about as much as fifty instructions of the interpreter.
void retreat_if_crowded(Unit& unit, Reason reason, const Position* position) {
  constexpr uint32_t batch = 128;
  if (unit.costly_exits++ % batch != 0) return;
  const auto now = std::chrono::steady_clock::now();
  const auto interval = (now - std::exchange(unit.batch_start, now)) / batch;
  // Loops end often until the code around them has been compiled.
  const bool ends_loop = reason == Reason::LoopEnd;
  // A unit that has nothing inlined gains less.
  const auto shortest = ends_loop ? 400ns : unit.depth == 1 ? 4000ns : 1500ns;
  unit.crowded_batches = interval < shortest ? unit.crowded_batches + 1 : 0;
  if (unit.crowded_batches < (ends_loop ? 24 : 2)) return;
  const std::string why = describe(reason, position);
  if (position == nullptr || position->caller == nullptr)
    return unit.body->give_up(*unit.entry, why);
  position->body->profile->is_unfit_for_inlining = true;
  unit.body->discard(unit, why);
}

Result<Value> return_after_finalizers(Thread& thread, Rebuilt& rebuilt) {
  // They see the function's caller as theirs.
  Frame* const host =
      rebuilt.has_host ? std::exchange(thread.frame, thread.frame->previous) : nullptr;
  finish_deferred();
  if (host != nullptr) host->previous = std::exchange(thread.frame, host);
  return std::move(rebuilt.result);
}

}  // namespace

int32_t& stress_countdown() {
  return interpreter.state.once([] { return int32_t{1}; });
}

Departure take_exit(Unit& unit, uint32_t number, const SavedRegisters& registers, uint64_t* stack) {
  Thread& thread = current_thread();
  ExitRecord& exit = unit.exits[number];
  const Reason reason = exit.reason;
  const Position* const position = unit.snapshots[exit.snapshot].position;
  Rebuilt rebuilt = rebuild(unit, exit, &registers, stack, *thread.frame);
  if (position == nullptr) {
    const Result<Value> result = return_after_finalizers(thread, rebuilt);
    return {result.peek().bits(), rebuilt.frame_size};
  }
  thread.frame = rebuilt.frames.back().frame;
  thread.frames_left -= static_cast<int32_t>(rebuilt.frames.size());
  const bool starts = position->completion == Completion::Start;
  // From here on the unit may be gone.
  if (info(reason).remedy == Remedy::Recompile) learn(unit, exit, *position);
  if (info(reason).remedy == Remedy::Retreat) retreat_if_crowded(unit, reason, position);
  if (reason == Reason::Forced)
    stress_countdown() = 1 + static_cast<int32_t>(settings().random_below(400));
  Ref<BaseException> raised = thread.take_exception();
  finish_deferred();
  Result<Value> result = raised ? Result<Value>(thread.restore(std::move(raised))) : None;
  if (reason == Reason::Attention && thread.attend().failed()) result = Failure{};
  if (starts && reason != Reason::Attention && reason != Reason::LoopEnd && !result.failed())
    bypassed_instruction() = vm::position_of(*thread.frame);
  return {run_rebuilt(thread, rebuilt, result).peek().bits(), rebuilt.frame_size};
}

Departure resume_revealed(Result<Value> result, uint64_t* stack) {
  auto [rebuilt, unit] = take_revealed(stack);
  if (unit != nullptr) {
    const Position position = rebuilt.frames.back().position;
    retreat_if_crowded(*unit, Reason::Revealed, &position);
  }
  return {run_rebuilt(current_thread(), rebuilt, result).peek().bits(), rebuilt.frame_size};
}

}  // namespace pyassay::jit
