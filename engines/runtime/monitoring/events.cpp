// The events around calls, iteration and exceptions, which are the same on every engine.
#include "runtime/monitoring/events.hpp"

#include "runtime/execution/generator.hpp"
#include "runtime/monitoring/tools.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime::monitoring {
namespace {

Status report_about_call(Thread& thread, Frame& frame, Event event, View callee, View first) {
  if (!is_watched(frame, Event::Call)) return {};
  const View details[] = {callee, first ? first : missing_marker()};
  return report(thread, frame, {event, frame.offset(), {details, 2}});
}

// Gives what a failed step of an iterator stands for: the value of its StopIteration.
Result<Value> end_observably(Thread& thread, Frame& frame) {
  if (!thread.pending_is(StopIteration)) return Failure{};
  report_exception(thread, frame, Event::Raise);
  if (!thread.pending_is(StopIteration)) return Failure{};
  return stop_iteration_value(*thread.take_exception()).or_none();
}

}  // namespace

Status report(Thread& thread, Frame& frame, Event event, View detail) {
  if (!is_watched(frame, event)) return {};
  return report(thread, frame, {event, frame.offset(), {&detail, detail ? 1 : 0}});
}

void report_exception(Thread& thread, Frame& frame, Event event) {
  if (!is_watched(frame, event)) return;
  Ref<BaseException> exception = thread.take_exception();
  if (!report(thread, frame, event, exception).failed())
    thread.pending_exception = std::move(exception);
}

Status report_stop(Thread& thread, Frame& frame, View result) {
  if (!is_watched(frame, Event::StopIteration)) return {};
  const Value stop =
      TRY(result.is_none() ? call(thread, StopIteration) : call(thread, StopIteration, result));
  return report(thread, frame, Event::StopIteration, stop);
}

Status report_call(Thread& thread, Frame& frame, View callee, View first) {
  return report_about_call(thread, frame, Event::Call, callee, first);
}

Result<Value> report_outcome(Thread& thread, Frame& frame, View callee, View first,
                             Result<Value> outcome) {
  if (const auto* const method = try_as_exactly<BoundMethod>(callee)) {
    callee = method->function;
    first = method->self;
  }
  // The frame of a Python function speaks for itself.
  if (is_exactly<Function>(callee)) return outcome;
  if (!outcome.failed()) {
    Value result = outcome.take();
    TRY(report_about_call(thread, frame, Event::NativeReturn, callee, first));
    return result;
  }
  Ref<BaseException> exception = thread.take_exception();
  TRY(report_about_call(thread, frame, Event::NativeRaise, callee, first));
  return thread.restore(std::move(exception));
}

Result<Value> observed_call(Thread& thread, Frame& frame, View callee, const Arguments& arguments) {
  if (!is_watched(frame, Event::Call)) return vectorcall(thread, callee, arguments);
  const View first = arguments.count + arguments.keyword_count() > 0 ? arguments[0] : View();
  TRY(report_call(thread, frame, callee, first));
  return report_outcome(thread, frame, callee, first, vectorcall(thread, callee, arguments));
}

Result<Value> observed_call(Thread& thread, Frame& frame, View callee, Tuple& positional,
                            Dict* keywords) {
  if (!is_watched(frame, Event::Call)) return call_with_tuple(thread, callee, positional, keywords);
  const View first = positional.size() > 0 ? View(positional[0]) : View();
  TRY(report_call(thread, frame, callee, first));
  return report_outcome(thread, frame, callee, first,
                        call_with_tuple(thread, callee, positional, keywords));
}

Result<Value> observed_next(Thread& thread, Frame& frame, View iterator) {
  // CPython runs a loop's generator without raising anything, unless the loop itself is watched.
  constexpr Events in_loops = set_of(Event::Line, Event::Instruction, Event::Branch);
  if (&type_of(iterator) == &generator_type && (frame.code->body->watched_events & in_loops) == 0) {
    bool finished = false;
    Value item = TRY(observed_send(thread, frame, iterator, None, finished));
    return finished ? Value() : std::move(item);
  }
  if (!is_iterator(iterator)) return next(thread, iterator);
  const Result<Value> item = type_of(iterator).slot<Slot::Next>()(thread, iterator);
  if (!item.failed()) return item;
  TRY(end_observably(thread, frame));
  return Value();
}

Result<Value> observed_send(Thread& thread, Frame& frame, View delegate, View value,
                            bool& finished) {
  const Type& type = type_of(delegate);
  if (&type == &generator_type || &type == &coroutine_type) {
    Value step = TRY(send(thread, delegate, value, finished));
    if (finished) TRY(report_stop(thread, frame, step));
    return step;
  }
  const auto advance = type.slot<Slot::Next>();
  const Result<Value> step = value.is_none() && advance != nullptr
                                 ? advance(thread, delegate)
                                 : call_method(thread, delegate, "send"_name, value);
  finished = step.failed() || !step.peek();
  if (step.failed()) return end_observably(thread, frame);
  return finished ? Result<Value>(None) : step;
}

}  // namespace pyassay::runtime::monitoring
