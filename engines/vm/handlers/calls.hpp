// Handlers for calls of Python code and returns. A Python callee's frame runs in the caller's loop.
#pragma once

#include "runtime/execution/native_context.hpp"
#include "vm/handlers/machine.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE Step finish_call(Machine& m, Value result) {
  m.store_or_discard_result(std::move(result));
  return m.advance(m.units());
}

// After a general call, which has either finished or pushed a frame.
PYASSAY_INLINE Step follow_call(Machine& m, Result<Frame*> outcome) {
  if (outcome.failed()) [[unlikely]]
    return Step::Failed;
  Frame* const callee = outcome.take();
  if (callee != nullptr) return m.enter(*callee, continuation_of(*callee));
  return m.thread.safe_point().failed() ? Step::Failed : m.advance(m.units());
}

PYASSAY_INLINE Step call_anything(Machine& m) {
  m.save_position();
  return follow_call(m, call_generally(m.thread, m.site()));
}

PYASSAY_INLINE Step call_spread(Machine& m) {
  m.save_position();
  return follow_call(m, call_spread_generally(m.thread, m.site()));
}

// Moves the arguments into the next frame's parameters, from `first` on.
PYASSAY_INLINE void pass_arguments(Machine& m, const CallOperands& call, int first) {
  Value* const parameters = next_parameters(m.thread) + first;
  call.for_each_argument([&](int i) __attribute__((always_inline)) {
    parameters[i].initialize(m.take(m.argument(call, i)));
  });
}

PYASSAY_INLINE Step enter_callee(Machine& m, const CallOperands& call, int filled) {
  return m.enter_from_call(push_frame(m.thread, as_ref<Function>(m.take_callee(call)), filled),
                           Continuation::Call);
}

PYASSAY_INLINE Step call_python_function(Machine& m) {
  const CallOperands call = m.call();
  if (!is_usual<Function>(m.callee(call)) || !m.can_enter(as<Function>(m.callee(call)), call.count))
      [[unlikely]] {
    return Step::Miss;
  }
  pass_arguments(m, call, 0);
  return enter_callee(m, call, call.count);
}

PYASSAY_INLINE Step call_with_defaults(Machine& m) {
  const CallOperands call = m.call();
  const Function* const function = try_as_exactly<Function>(m.callee(call));
  if (function == nullptr || !TrailingDefaults::suffice(*function, call.count) ||
      !has_room_for_frame(m.thread, *function->code)) [[unlikely]] {
    return Step::Miss;
  }
  const int filled = TrailingDefaults::fill(m.thread, *function, call.count);
  pass_arguments(m, call, 0);
  return enter_callee(m, call, filled);
}

PYASSAY_INLINE Step call_by_name(Machine& m) {
  Frame* const callee = try_push_by_plan(m.thread, m.site());
  return callee != nullptr ? m.enter_from_call(*callee, continuation_of(*callee)) : Step::Miss;
}

// A bound method or a class.
template <CallPlan (*make_plan)(View)>
PYASSAY_INLINE Step call_with_self(Machine& m) {
  const CallOperands call = m.call();
  const CallPlan plan = make_plan(m.callee(call));
  if (plan.function == nullptr || !m.can_enter(*plan.function, call.count + 1)) [[unlikely]]
    return Step::Miss;
  next_parameters(m.thread)->initialize(plan.make_self());
  pass_arguments(m, call, 1);
  Frame& callee = push_frame(m.thread, *plan.function, call.count + 1);
  m.drop_callee(call);
  if (plan.instantiates) m.slot(call.spare()).initialize(*callee.slots()->object());
  return m.enter_from_call(callee, continuation_for(plan));
}

// Runs a special method on operands a and b.
PYASSAY_INLINE Step enter_special_method(Machine& m, Function* method, Continuation continuation) {
  if (method == nullptr || !m.can_enter(*method, 2)) [[unlikely]]
    return Step::Miss;
  next_parameters(m.thread)[0].initialize(m.read(m.a));
  next_parameters(m.thread)[1].initialize(m.read(m.b));
  return m.enter(push_frame(m.thread, *method, 2), continuation);
}

PYASSAY_INLINE Step operate_by_method(Machine& m) {
  const auto [op, in_place] = m.ip->binary;
  return enter_special_method(m, python_operator_of(op, in_place, m.read(m.a), m.read(m.b)),
                              Continuation::Operator);
}

template <Continuation continuation>
PYASSAY_INLINE Step compare_by_method(Machine& m) {
  return enter_special_method(m, python_comparison_of(m.ip->comparison, m.read(m.a), m.read(m.b)),
                              continuation);
}

PYASSAY_INLINE Step enter_native_context(Machine& m, View manager) {
  const NativeContext context = native_context_of(m.thread, manager);
  if (!context) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Result<Value> entered = context.enter(m.thread, manager);
  if (entered.failed()) [[unlikely]]
    return Step::Failed;
  m.second_result().initialize(context.bind_exit(m.take(m.a)));
  return m.finish(entered.take());
}

PYASSAY_INLINE Step enter_context_directly(Machine& m) {
  const View manager = m.read(m.a);
  if (!type_of(manager).has(type_flag::heap)) return enter_native_context(m, manager);
  Function* const enter = python_method_of(manager, "__enter__"_name);
  Function* const exit = python_method_of(manager, "__exit__"_name);
  if (enter == nullptr || exit == nullptr || !m.can_enter(*enter, 1)) return Step::Miss;
  next_parameters(m.thread)->initialize(manager);
  m.second_result().initialize(make<BoundMethod>(*exit, m.take(m.a)));
  return m.enter(push_frame(m.thread, *enter, 1), Continuation::Call);
}

// Ends the current frame, which is on the frame stack. Only its first `live` slots may hold
// objects.
PYASSAY_INLINE Step return_value(Machine& m, Value value, int live) {
  Frame& finished = *m.frame;
  const Continuation continuation = continuation_of(finished);
  m.save_position();
  if (continuation == Continuation::Native) return m.leave(std::move(value));
  Instruction* const next = return_address_of(finished);
  m.frame = finished.previous;
  pop_frame(m.thread, finished, live);
  m.ip = position_of(*m.frame);
  if (continuation != Continuation::Call) [[unlikely]] {
    if (continuation != Continuation::Initializer) {
      Instruction* const following =
          finish_special_method(m.thread, m.site(), continuation, value.leak());
      if (following == nullptr) return Step::Failed;
      m.ip = following;
      return Step::Next;
    }
    if (check_initializer_result(m.thread, value).failed()) return Step::Failed;
    value.initialize(std::move(m.slot(m.ip->operands()[m.ip->count])));
  }
  m.store_or_discard_result(std::move(value));
  m.ip = next;
  return Step::Next;
}

PYASSAY_INLINE Step return_from_function(Machine& m) {
  return return_value(m, m.take(m.a),
                      m.known_variable_count != 0 ? m.known_variable_count : m.ip->variable_count);
}

}  // namespace pyassay::vm::handlers
