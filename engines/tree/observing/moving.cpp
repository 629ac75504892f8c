// Moves frames from the plain nodes to the observed ones, and reports how frames end.
//
// A running frame moves between two statements. While its code is watched, each plain statement is
// replaced by one that suspends the frame, just as a `yield` would, so that the C++ calls for the
// statements around it return. The frame is then resumed at the statement's twin.
#include "runtime/execution/frame_object.hpp"
#include "runtime/execution/generator.hpp"
#include "tree/blueprint.hpp"
#include "tree/body.hpp"
#include "tree/observing/waypoints.hpp"

namespace pyassay::tree {
namespace {

using monitoring::Event;

// In Frame::continuation, where a yielded value would wait.
constexpr uint64_t moves_before = Flow::Break, moves_after = Flow::Continue;

TreeBody& body_of(const Frame& frame) { return static_cast<TreeBody&>(*frame.code->body); }

bool must_move(Frame& frame) {
  if (monitoring::is_watched(frame)) return !monitoring::is_in_callback(current_thread());
  body_of(frame).stop_observing();
  return false;
}

Flow suspend_to_move(Frame& frame, const Statement& statement, uint64_t when) {
  frame_object_of(frame)->next_statement = statement.number;
  frame.continuation = std::bit_cast<const void*>(when);
  return Flow::Suspended;
}

Flow move_or_run(Runnable<Flow>& node, Frame& frame) {
  auto& statement = static_cast<Statement&>(node);
  const auto run = body_of(frame).replaced[statement.number].function;
  return must_move(frame) ? suspend_to_move(frame, statement, moves_before) : run(node, frame);
}

// Follows the last statement of a block, since what the block's owner does next has events too.
struct BlockEnd : Statement {
  Flow run(Frame& frame) const {
    return must_move(frame) ? suspend_to_move(frame, *this, moves_after) : Flow::Normal;
  }
};

Result<const Twin*> twin_of(Thread& thread, Frame& frame, uint32_t number) {
  TreeBody& body = body_of(frame);
  if (body.twins.empty()) TRY(build_twins(thread, *frame.code, body));
  return &body.twins[number];
}

Flow move(Thread& thread, Frame& frame, uint64_t when) {
  const uint32_t number = frame.object->next_statement;
  Result<const Twin*> found = twin_of(thread, frame, number);
  if (found.failed()) return run_on(frame, body_of(frame).statements[number], Flow::Raised);
  const Twin& twin = *found.take();
  if (when == moves_after) return run_on(frame, twin.statement, Flow::Normal);
  return run_on(frame, twin.lead, (*twin.lead)(frame));
}

Flow wake(Frame& frame, View sent) {
  Suspension& suspension = suspension_of(frame);
  return run_on(frame, &suspension, suspension.wake_function(suspension, frame, sent));
}

Status report_return(Thread& thread, Frame& frame, View result) {
  // A frame that has made a generator has handed its object over, and has not ended.
  if (!frame.object || !monitoring::is_watched(frame)) return {};
  TRY(come_to_rest(frame));
  return monitoring::report(thread, frame, Event::Return, result);
}

}  // namespace

void TreeBody::start_observing() {
  if (std::exchange(is_diverted_, true)) return;
  replaced.resize(statements.size());
  for (Statement* const statement : statements) {
    Replaced& original = replaced[statement->number];
    original.function = std::exchange(statement->function, &move_or_run);
    if (statement->next != nullptr) continue;
    if (original.block_end == nullptr) {
      original.block_end = Site{arena, statement->place}.make<BlockEnd>();
      original.block_end->number = statement->number;
    }
    statement->next = original.block_end;
  }
}

void TreeBody::stop_observing() {
  if (!std::exchange(is_diverted_, false)) return;
  for (Statement* const statement : statements) {
    statement->function = replaced[statement->number].function;
    if (statement->next == replaced[statement->number].block_end) statement->next = nullptr;
  }
}

Result<Value> TreeBody::resume_observably(Thread& thread, Frame& frame, View sent) {
  frame_object_of(frame);
  const Suspension& suspension = suspension_of(frame);
  if (statements[suspension.number] == &suspension && must_move(frame)) {
    Result<const Twin*> twin = twin_of(thread, frame, suspension.number);
    if (twin.failed()) return conclude(thread, frame, wake(frame, {}));
    twin.take()->statement->mark(frame);
  }
  if (sent && !suspension.is_start && monitoring::report(thread, frame, Event::Resume).failed())
    sent = {};
  return conclude(thread, frame, wake(frame, sent));
}

void record_error(Frame& frame, Flow error, bool is_handled) {
  Thread& thread = current_thread();
  const bool is_new = error.is(Flow::Raised);
  if (is_new) add_traceback(thread, frame);
  if (!monitoring::is_watched(frame)) [[likely]]
    return;
  monitoring::report_exception(thread, frame, is_new ? Event::Raise : Event::Reraise);
  monitoring::report_exception(thread, frame, is_handled ? Event::Handled : Event::Unwind);
}

// An exception from a callback arises at the `yield` or the `return` that it was told of.
Result<Value> conclude(Thread& thread, Frame& frame, Flow ending) {
  while (ending.is(Flow::Suspended)) {
    const auto waiting = std::bit_cast<uint64_t>(frame.continuation);
    if (waiting == moves_before || waiting == moves_after) {
      ending = move(thread, frame, waiting);
      continue;
    }
    Value yielded = Value::adopt(View::from_bits(waiting));
    if (!monitoring::report(thread, frame, Event::Yield, yielded).failed()) {
      Generator::of(frame).state = Generator::State::Suspended;
      return yielded;
    }
    ending = wake(frame, {});
  }
  if (!ending.is_error()) {
    Value result = ending.take();
    if (!report_return(thread, frame, result).failed()) return result;
    ending = Flow::Raised;
  }
  record_error(frame, ending, false);
  if ((frame.code->flags & code_flag::resumable) == 0) return Failure{};
  return thread.restore(convert_escaping_stop(thread, frame, thread.take_exception()));
}

}  // namespace pyassay::tree
