// Handlers for calls of native functions. The commonest built-ins are done without a call.
#pragma once

#include "runtime/core/binding.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/objects/descriptors.hpp"
#include "vm/handlers/calls.hpp"
#include "vm/handlers/containers.hpp"

namespace pyassay::vm::handlers {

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
  call.drop_all(m.site());
  return finish_call(m, result.take());
}

PYASSAY_INLINE Step invoke_native(Machine& m, const CallOperands& call, const Native& native) {
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return call_native(m.thread, native, arguments);
  });
}

PYASSAY_INLINE Step call_native_type(Machine& m) {
  const CallOperands call = m.call();
  const View type = call.callee(m.site());
  if (!is_usual<Type>(type)) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return call_type(m.thread, type, arguments);
  });
}

PYASSAY_INLINE Step call_native_function(Machine& m) {
  const CallOperands call = m.call();
  const NativeFunction* const function = try_as_exactly<NativeFunction>(call.callee(m.site()));
  if (function == nullptr || function->native->receivers != 0) [[unlikely]]
    return Step::Miss;
  return invoke_native(m, call, *function->native);
}

PYASSAY_INLINE Step call_native_method(Machine& m) {
  const CallOperands call = m.call();
  const NativeMethod* const method = try_as_exactly<NativeMethod>(call.callee(m.site()));
  if (method == nullptr || call.count == 0 ||
      !is_instance_of(m.read(call.argument(0)), *method->owner)) [[unlikely]] {
    return Step::Miss;
  }
  return invoke_native(m, call, *method->native);
}

// Such as a partial or an itemgetter.
PYASSAY_INLINE Step call_native_object(Machine& m) {
  const CallOperands call = m.call();
  const View callee = call.callee(m.site());
  const auto entry = type_of(callee).slot<Slot::VectorCall>();
  if (entry == nullptr || python_callee_of(callee).function != nullptr) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return entry(m.thread, callee, arguments);
  });
}

PYASSAY_INLINE Step call_bound_native(Machine& m) {
  const CallOperands call = m.call();
  const NativeFunction* const function = try_as_exactly<NativeFunction>(call.callee(m.site()));
  if (function == nullptr) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const Arguments& arguments) __attribute__((always_inline)) {
    return call_native_on(m.thread, *function->native, function->self, arguments);
  });
}

template <class Callable>
PYASSAY_INLINE bool is_call_of(const Machine& m, const CallOperands& call, const Native* native,
                               int count) {
  return is_usual<Callable>(call.callee(m.site())) &&
         as<Callable>(call.callee(m.site())).native == native && call.count == count;
}

PYASSAY_INLINE Step call_length(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, known_natives.length, 1)) [[unlikely]]
    return Step::Miss;
  const int64_t size = builtin_size_of(m.read(call.argument(0)));
  if (size < 0) [[unlikely]] {
    m.save_position();
    Result<int64_t> asked = length(m.thread, m.read(call.argument(0)));
    if (asked.failed()) return Step::Failed;
    call.drop_all(m.site());
    return finish_call(m, make_int(asked.take()));
  }
  call.drop_all(m.site());
  return finish_call(m, Value::adopt(View::small(size)));
}

// min() or max() of numbers: a later one wins if it compares so with the best so far.
template <Comparison comparison>
PYASSAY_INLINE Step call_extreme(Machine& m) {
  const CallOperands call = m.call();
  const Native* const native =
      comparison == Comparison::Less ? known_natives.minimum : known_natives.maximum;
  if (!is_call_of<NativeFunction>(m, call, native, call.count) || call.count < 2) [[unlikely]]
    return Step::Miss;
  View best = m.read(call.argument(0));
  for (int i = 1; i < call.count; ++i) {
    const View next = m.read(call.argument(i));
    bool wins = false;
    if (!try_compare_numbers(comparison, next, best, wins)) [[unlikely]]
      return Step::Miss;
    best = wins ? next : best;
  }
  m.drop(*call.list);
  return finish_call(m, Value::adopt(best));
}

PYASSAY_INLINE Step call_absolute(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, known_natives.absolute, 1)) [[unlikely]]
    return Step::Miss;
  const View number = m.read(call.argument(0));
  View result;
  if (number.is_small_int() && number != View::small(View::smallest_int)) {
    result = View::small(__builtin_labs(number.small_int()));
  } else if (!number.is_inline_float() ||
             !View::try_inline_float(__builtin_fabs(number.inline_float()), result)) {
    return Step::Miss;
  }
  m.drop(*call.list);
  return finish_call(m, Value::adopt(result));
}

PYASSAY_INLINE Step call_dict_get(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, known_natives.get, call.count == 2 ? 2 : 3) ||
      !is<Dict>(m.read(call.argument(0)))) [[unlikely]] {
    return Step::Miss;
  }
  m.save_position();
  Result<View> found = as<Dict>(m.read(call.argument(0))).find(m.thread, m.read(call.argument(1)));
  if (found.failed()) [[unlikely]]
    return Step::Failed;
  View item = found.take();
  if (!item) item = call.count == 3 ? m.read(call.argument(2)) : None;
  Value result = item;
  call.drop_all(m.site());
  return finish_call(m, std::move(result));
}

PYASSAY_INLINE Step call_pop(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, known_natives.pop, 1)) [[unlikely]]
    return Step::Miss;
  List* const list = try_as<List>(m.read(call.argument(0)));
  if (list == nullptr || list->size() == 0) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Value item = list->remove_at(list->size() - 1);
  call.drop_all(m.site());
  return finish_call(m, std::move(item));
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
  call.drop_all(m.site());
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

}  // namespace pyassay::vm::handlers
