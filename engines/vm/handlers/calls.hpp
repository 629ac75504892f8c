// Handlers for calls and returns. A Python callee's frame runs in the caller's loop.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/core/binding.hpp"
#include "runtime/objects/descriptors.hpp"
#include "vm/handlers/containers.hpp"
#include "vm/named_arguments.hpp"
#include "vm/unwinding.hpp"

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
  return m.thread.poll().failed() ? Step::Failed : m.advance(m.units());
}

PYASSAY_INLINE Step call_anything(Machine& m) {
  m.save_position();
  return follow_call(m, call_generally(m.thread, m));
}

PYASSAY_INLINE Step call_spread(Machine& m) {
  m.save_position();
  return follow_call(m, call_spread_generally(m.thread, m));
}

// Moves the arguments into the next frame's parameters, from `first` on.
PYASSAY_INLINE void pass_arguments(Machine& m, const CallOperands& call, int first) {
  Value* const parameters = m.next_parameters() + first;
  call.for_each_argument([&](int i) __attribute__((always_inline)) {
    parameters[i].initialize(m.take(call.argument(i)));
  });
}

PYASSAY_INLINE Step enter_callee(Machine& m, const CallOperands& call, int filled) {
  return m.enter_from_call(push_frame(m.thread, as_ref<Function>(m.take(*call.list)), filled),
                           Continuation::Call);
}

PYASSAY_INLINE Step call_python_function(Machine& m) {
  const CallOperands call = m.call();
  if (!is_usual<Function>(call.callee(m)) || !m.can_enter(as<Function>(call.callee(m)), call.count))
      [[unlikely]] {
    return Step::Miss;
  }
  pass_arguments(m, call, 0);
  return enter_callee(m, call, call.count);
}

PYASSAY_INLINE Step call_with_defaults(Machine& m) {
  const CallOperands call = m.call();
  const Function* const function = try_as_exactly<Function>(call.callee(m));
  if (function == nullptr || !function->defaults) [[unlikely]]
    return Step::Miss;
  const int total = function->code->direct_argument_count;
  const int64_t missing = total - call.count;
  if (missing < 0 || missing > function->defaults->size() || !m.can_enter(*function, total))
      [[unlikely]] {
    return Step::Miss;
  }
  pass_arguments(m, call, 0);
  const Value* const defaults = function->defaults->end() - missing;
  for (int i = 0; i < missing; ++i) m.next_parameters()[call.count + i].initialize(defaults[i]);
  return enter_callee(m, call, total);
}

PYASSAY_INLINE Step call_by_name(Machine& m) {
  Frame* const callee = try_push_by_name(m.thread, m);
  return callee != nullptr ? m.enter_from_call(*callee, Continuation::Call) : Step::Miss;
}

PYASSAY_INLINE Step call_bound_method(Machine& m) {
  const CallOperands call = m.call();
  const BoundMethod* const method = try_as_exactly<BoundMethod>(call.callee(m));
  Function* const function =
      method != nullptr ? try_as_exactly<Function>(method->function) : nullptr;
  if (function == nullptr || !m.can_enter(*function, call.count + 1)) [[unlikely]]
    return Step::Miss;
  m.next_parameters()->initialize(method->self);
  pass_arguments(m, call, 1);
  Frame& callee = push_frame(m.thread, *function, call.count + 1);
  m.drop(*call.list);
  return m.enter_from_call(callee, Continuation::Call);
}

PYASSAY_INLINE Step call_class(Machine& m) {
  const CallOperands call = m.call();
  Function* const initializer = python_initializer_of(call.callee(m));
  if (initializer == nullptr || !m.can_enter(*initializer, call.count + 1)) [[unlikely]] {
    return Step::Miss;
  }
  Value instance = make_plain_object(as<Type>(call.callee(m)));
  m.next_parameters()->initialize(instance);
  pass_arguments(m, call, 1);
  m.drop(*call.list);
  m.slot(call.spare()).initialize(std::move(instance));
  return m.enter_from_call(push_frame(m.thread, *initializer, call.count + 1),
                           Continuation::Initializer);
}

// Calls `invoke(arguments)`. Needs call.count <= most_direct_arguments.
template <class Invoke>
PYASSAY_INLINE Step call_directly(Machine& m, const CallOperands& call, Invoke invoke) {
  uint64_t words[most_direct_arguments];
  call.for_each_argument(
      [&](int i) __attribute__((always_inline)) { words[i] = m.read(call.argument(i)).bits(); });
  m.save_position();
  Result<Value> result = invoke(Arguments{reinterpret_cast<const View*>(words), call.count});
  if (result.failed()) [[unlikely]]
    return Step::Failed;
  call.drop_all(m);
  return finish_call(m, result.take());
}

PYASSAY_INLINE Step invoke_native(Machine& m, const CallOperands& call, const Native& native) {
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return call_native(m.thread, native, arguments);
  });
}

PYASSAY_INLINE Step call_native_type(Machine& m) {
  const CallOperands call = m.call();
  const View type = call.callee(m);
  if (!is_usual<Type>(type) || as<Type>(type).has(type_flag::heap)) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return call_type(m.thread, type, arguments);
  });
}

PYASSAY_INLINE Step call_native_function(Machine& m) {
  const CallOperands call = m.call();
  const NativeFunction* const function = try_as_exactly<NativeFunction>(call.callee(m));
  if (function == nullptr || function->native->receivers != 0) [[unlikely]]
    return Step::Miss;
  return invoke_native(m, call, *function->native);
}

PYASSAY_INLINE Step call_native_method(Machine& m) {
  const CallOperands call = m.call();
  const NativeMethod* const method = try_as_exactly<NativeMethod>(call.callee(m));
  if (method == nullptr || call.count == 0 ||
      !is_instance_of(m.read(call.argument(0)), *method->owner)) [[unlikely]] {
    return Step::Miss;
  }
  return invoke_native(m, call, *method->native);
}

template <class Callable>
PYASSAY_INLINE bool is_call_of(const Machine& m, const CallOperands& call, const Native* native,
                               int count) {
  return is_usual<Callable>(call.callee(m)) && as<Callable>(call.callee(m)).native == native &&
         call.count == count;
}

PYASSAY_INLINE Step call_length(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, known_natives.length, 1)) [[unlikely]]
    return Step::Miss;
  Result<int64_t> size = measure(m, m.read(call.argument(0)));
  if (size.failed()) [[unlikely]]
    return Step::Failed;
  m.drop(call.list[0]);
  m.drop(call.list[1]);
  return finish_call(m, make_int(size.take()));
}

PYASSAY_INLINE Step call_is_instance(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, known_natives.is_instance, 2)) [[unlikely]] {
    return Step::Miss;
  }
  const View value = m.read(call.argument(0));
  const View classes = m.read(call.argument(1));
  m.save_position();
  Result<bool> truth =
      classes == View(type_of(value)) ? Result<bool>(true) : is_instance(m.thread, value, classes);
  if (truth.failed()) [[unlikely]]
    return Step::Failed;
  call.drop_all(m);
  return finish_call(m, boolean(truth.take()));
}

PYASSAY_INLINE Step call_append(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, known_natives.append, 2) ||
      !is<List>(m.read(call.argument(0)))) [[unlikely]] {
    return Step::Miss;
  }
  auto& list = as<List>(m.read(call.argument(0)));
  if (list.append(m.thread, m.take(call.argument(1))).failed()) [[unlikely]]
    return Step::Failed;
  m.drop(call.list[0]);
  m.drop(call.list[1]);
  return finish_call(m, None);
}

// Ends the current frame, which is on the frame stack.
PYASSAY_INLINE Step return_value(Machine& m, Value value) {
  Frame& finished = *m.frame;
  const Continuation continuation = continuation_of(finished);
  m.save_position();
  if (continuation == Continuation::Native) return m.leave(std::move(value));
  Instruction* const next = return_address_of(finished);
  m.frame = finished.previous;
  pop_frame(m.thread, finished, finished.code->variable_count);
  m.ip = position_of(*m.frame);
  if (continuation == Continuation::Initializer) [[unlikely]] {
    if (!value.is_none()) [[unlikely]] {
      static_cast<void>(reject_initializer_result(m.thread, value));
      return Step::Failed;
    }
    value.initialize(std::move(m.slot(m.ip->operands()[m.ip->count])));
  }
  m.store_or_discard_result(std::move(value));
  m.ip = next;
  return Step::Next;
}

PYASSAY_INLINE Step return_from_function(Machine& m) { return return_value(m, m.take(m.a)); }

PYASSAY_INLINE Step reraise(Machine& m) {
  m.save_position();
  return prepare_reraise(m.thread, m).failed() ? Step::Failed : Step::Reraised;
}

PYASSAY_INLINE Step handle_or_reraise(Machine& m) {
  m.save_position();
  return handle_stop(m.thread, m) ? m.advance() : Step::Reraised;
}

}  // namespace pyassay::vm::handlers
