// Handlers for calls of native functions. The commonest built-ins are done without a call.
#pragma once

#include "runtime/core/binding.hpp"
#include "runtime/core/signature.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/native_objects.hpp"
#include "vm/handlers/calls.hpp"
#include "vm/handlers/containers.hpp"

namespace pyassay::vm::handlers {

// Calls `invoke(values)`, which may add to the values. Needs call.count <= most_direct_arguments.
template <class Invoke>
PYASSAY_INLINE Step call_directly(Machine& m, const CallOperands& call, Invoke invoke) {
  uint64_t words[most_direct_arguments];
  call.for_each_argument(
      [&](int i) __attribute__((always_inline)) { words[i] = m.read_argument(call, i).bits(); });
  m.save_position();
  Result<Value> result = invoke(reinterpret_cast<View*>(words));
  if (result.failed()) [[unlikely]]
    return Step::Failed;
  m.drop_all(call);
  return finish_call(m, result.take());
}

PYASSAY_INLINE Step invoke_native(Machine& m, const CallOperands& call, const Native& native) {
  return call_directly(m, call, [&](View* values) __attribute__((always_inline)) {
    if (call.count != native.direct_count) {
      const View* const defaults = m.known_count != 0 ? few_defaults(native, call.count) : nullptr;
      if (defaults == nullptr) return bind_and_invoke(m.thread, native, {values, call.count});
#pragma GCC unroll 4
      for (int i = call.count; i < Signature::few_values; ++i) values[i] = defaults[i];
    }
    return native.invoke(m.thread, values, native);
  });
}

PYASSAY_INLINE Step call_native_type(Machine& m) {
  const CallOperands call = m.call();
  const View type = m.callee(call);
  if (!is_usual<Type>(type)) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const View* values) __attribute__((always_inline)) {
    return call_type(m.thread, type, {values, call.count});
  });
}

// tuple(x), list(x) or set(x).
PYASSAY_INLINE Step call_container_type(Machine& m) {
  const CallOperands call = m.call();
  const View type = m.callee(call);
  if (!is_container_type(type) || call.count != 1) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call,
                       [&](const View* values) __attribute__((always_inline)) -> Result<Value> {
                         if (type == View(Tuple::type)) return to_tuple(m.thread, values[0]);
                         if (type == View(List::type)) return to_list(m.thread, values[0]);
                         return make_set(m.thread, values[0]);
                       });
}

PYASSAY_INLINE Step call_native_function(Machine& m) {
  const CallOperands call = m.call();
  const View function = m.callee(call);
  if (!is_usual<NativeFunction>(function) || as<NativeFunction>(function).native->receivers != 0)
      [[unlikely]]
    return Step::Miss;
  return invoke_native(m, call, *as<NativeFunction>(function).native);
}

PYASSAY_INLINE Step call_native_method(Machine& m) {
  const CallOperands call = m.call();
  const View method = m.callee(call);
  if (!is_usual<NativeMethod>(method) || call.count == 0) [[unlikely]]
    return Step::Miss;
  const Type& type = type_of(m.read_argument(call, 0));
  if (&type != as<NativeMethod>(method).owner) [[unlikely]] {
    if (!type.is_subtype_of(*as<NativeMethod>(method).owner)) return Step::Miss;
  }
  return invoke_native(m, call, *as<NativeMethod>(method).native);
}

// Such as a partial or an itemgetter.
PYASSAY_INLINE Step call_native_object(Machine& m) {
  const CallOperands call = m.call();
  const View callee = m.callee(call);
  const auto entry = type_of(callee).slot<Slot::VectorCall>();
  if (entry == nullptr || plan_function_or_method_call(callee).function != nullptr) [[unlikely]]
    return Step::Miss;
  return call_directly(m, call, [&](const View* values) __attribute__((always_inline)) {
    return entry(m.thread, callee, {values, call.count});
  });
}

template <class Callable>
PYASSAY_INLINE bool is_call_of(const Machine& m, const CallOperands& call, Known which, int count) {
  return is_usual<Callable>(m.callee(call)) &&
         as<Callable>(m.callee(call)).native->known == which && call.count == count;
}

PYASSAY_INLINE Step call_length(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, Known::Length, 1)) [[unlikely]]
    return Step::Miss;
  const int64_t size = builtin_size_of(m.read_argument(call, 0));
  if (size < 0) [[unlikely]] {
    m.save_position();
    Result<int64_t> asked = length(m.thread, m.read_argument(call, 0));
    if (asked.failed()) return Step::Failed;
    m.drop_all(call);
    return finish_call(m, make_int(asked.take()));
  }
  m.drop_all(call);
  return finish_call(m, Value::adopt(View::small(size)));
}

// min() or max() of numbers: a later one wins if it compares so with the best so far.
template <Comparison comparison>
PYASSAY_INLINE Step call_extreme(Machine& m) {
  const CallOperands call = m.call();
  constexpr Known which = comparison == Comparison::Less ? Known::Minimum : Known::Maximum;
  if (!is_call_of<NativeFunction>(m, call, which, call.count) || call.count < 2) [[unlikely]]
    return Step::Miss;
  View best = m.read_argument(call, 0);
  for (int i = 1; i < call.count; ++i) {
    const View next = m.read_argument(call, i);
    bool wins = false;
    if (!try_compare_numbers(comparison, next, best, wins)) [[unlikely]]
      return Step::Miss;
    best = wins ? next : best;
  }
  m.drop_callee(call);
  return finish_call(m, Value::adopt(best));
}

PYASSAY_INLINE Step call_absolute(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, Known::Absolute, 1)) [[unlikely]]
    return Step::Miss;
  const View number = m.read_argument(call, 0);
  View result;
  if (number.is_small_int() && number != View::small(View::smallest_int)) {
    result = View::small(__builtin_labs(number.small_int()));
  } else if (!number.is_inline_float() ||
             !View::try_inline_float(__builtin_fabs(number.inline_float()), result)) {
    return Step::Miss;
  }
  m.drop_callee(call);
  return finish_call(m, Value::adopt(result));
}

PYASSAY_INLINE Step call_dict_get(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, Known::DictGet, call.count == 2 ? 2 : 3) ||
      !is<Dict>(m.read_argument(call, 0))) [[unlikely]] {
    return Step::Miss;
  }
  m.save_position();
  Result<View> found = as<Dict>(m.read_argument(call, 0)).find(m.thread, m.read_argument(call, 1));
  if (found.failed()) [[unlikely]]
    return Step::Failed;
  View item = found.take();
  if (!item) item = call.count == 3 ? m.read_argument(call, 2) : None;
  Value result = item;
  m.drop_all(call);
  return finish_call(m, std::move(result));
}

PYASSAY_INLINE Step call_pop(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, Known::ListPop, 1)) [[unlikely]]
    return Step::Miss;
  List* const list = try_as<List>(m.read_argument(call, 0));
  if (list == nullptr || list->size() == 0) [[unlikely]]
    return Step::Miss;
  m.save_position();
  Value item = list->remove_at(list->size() - 1);
  m.drop_all(call);
  return finish_call(m, std::move(item));
}

PYASSAY_INLINE Step call_is_instance_and_branch(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeFunction>(m, call, Known::IsInstance, 2)) [[unlikely]] {
    return Step::Miss;
  }
  const View value = m.read_argument(call, 0);
  const View classes = m.read_argument(call, 1);
  bool truth = classes == View(type_of(value));
  if (!truth && !is_plainly_foreign(value, classes)) {
    m.save_position();
    Result<bool> answer = is_instance(m.thread, value, classes);
    if (answer.failed()) [[unlikely]]
      return Step::Failed;
    truth = answer.take();
  }
  m.drop_all(call);
  m.advance(m.units());
  return m.branch(truth == m.ip->sense);
}

PYASSAY_INLINE Step call_append(Machine& m) {
  const CallOperands call = m.call();
  if (!is_call_of<NativeMethod>(m, call, Known::ListAppend, 2) ||
      !is<List>(m.read_argument(call, 0))) [[unlikely]] {
    return Step::Miss;
  }
  auto& list = as<List>(m.read_argument(call, 0));
  if (list.append(m.thread, m.take(m.argument(call, 1))).failed()) [[unlikely]]
    return Step::Failed;
  m.drop_callee(call);
  m.drop(m.argument(call, 0));
  // A program that appends until the collector has run must see that before its loop's next test.
  if (m.thread.attention != 0) [[unlikely]] {
    m.save_position();
    if (m.thread.attend().failed()) return Step::Failed;
  }
  return finish_call(m, None);
}

}  // namespace pyassay::vm::handlers
