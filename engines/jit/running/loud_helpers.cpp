// Each gathers its operands for the runtime.
#include "jit/running/loud_helpers.hpp"

#include "runtime/containers/plain_slices.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/execution/binding_plan.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/execution/function_call.hpp"
#include "runtime/execution/native_context.hpp"
#include "runtime/execution/resumption.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

Arguments arguments_of(const View* values, int64_t count, Tuple* names) {
  return {values, count - (names != nullptr ? names->size() : 0), names};
}

}  // namespace

Result<Value> call_anything(Thread& thread, Value* values, int64_t count, Tuple* names) {
  const View callee = values[0];
  const Arguments arguments = arguments_of(values + 1, count - 1, names);
  const auto release_values = [=] {
    for (int64_t i = 0; i < count; ++i) values[i].reset();
  };
  const CallPlan plan = plan_call(callee);
  if (plan.function == nullptr || thread.native_stack_is_low()) {
    const Result<Value> result = vectorcall(thread, callee, arguments);
    release_values();
    return result;
  }
  // The frame is then the arguments' only owner, as in the interpreter.
  Value self = plan.make_self();
  const auto take = [=](int i) { return std::move(values[i + 1]); };
  Frame* const planned = BindingPlan::try_push(thread, *plan.function, plan.leading(),
                                               static_cast<int>(count - 1), names, take);
  if (planned != nullptr && self) BindingPlan::place_of_self(*planned).initialize(self);
  const Result<Frame*> pushed =
      planned != nullptr ? planned : push_call(thread, *plan.function, self, arguments);
  release_values();
  if (!plan.instantiates) self.reset();
  const Result<Value> result = run_and_pop(thread, *TRY(pushed));
  if (!plan.instantiates) return result;
  TRY(check_initializer_result(thread, TRY(result)));
  return self;
}

Result<Value> call_native_with(Thread& thread, const Native& native, const View* values,
                               int64_t count, Tuple* names) {
  return call_native(thread, native, arguments_of(values, count, names));
}

Result<Value> call_type_with(Thread& thread, View type, const View* values, int64_t count,
                             Tuple* names) {
  return call_type(thread, type, arguments_of(values, count, names));
}

Result<Value> call_spread(Thread& thread, View callee, View positional, View mapping,
                          bool copies_mapping) {
  const CallPlan plan =
      thread.native_stack_is_low() ? CallPlan() : plan_function_or_method_call(callee);
  const auto [spread, keywords] = TRY(spread_arguments(thread, callee, positional, mapping,
                                                       copies_mapping, plan.function != nullptr));
  if (plan.function == nullptr) return call_with_tuple(thread, callee, *spread, keywords.get());
  return run_and_pop(thread, *TRY(push_spread_call(thread, *plan.function, plan.receiver, *spread,
                                                   keywords.get())));
}

Result<Value> get_stepped_slice(Thread& thread, View container, View start, View stop, View step) {
  if (const LentSlice slice(start, stop, step); slice.suits(container))
    return get_item(thread, container, slice);
  return get_item(thread, container, make<Slice>(start, stop, step));
}

Status delete_slice(Thread& thread, View container, View start, View stop, View step) {
  if (const LentSlice slice(start, stop, step); slice.suits(container))
    return delete_item(thread, container, slice);
  return delete_item(thread, container, make<Slice>(start, stop, step));
}

Status set_slice(Thread& thread, View container, View start, View stop, View value) {
  if (const LentSlice slice(start, stop, None); slice.suits(container))
    return set_item(thread, container, slice, value);
  return set_item(thread, container, make<Slice>(start, stop, None), value);
}

Result<Value> build_set(Thread& thread, const View* items, int64_t count) {
  Value set = make_empty_set(set_type);
  for (const View item : Views(items, count)) TRY(set_add(thread, set, item));
  return set;
}

Result<Value> build_dict(Thread& thread, const View* items, int64_t count, View keys) {
  const int64_t size = keys ? count : count / 2;
  Ref<Dict> dict = make_dict(size);
  for (int64_t i = 0; i < size; ++i)
    TRY(keys ? dict->set(thread, as<Tuple>(keys)[i], items[i])
             : dict->set(thread, items[2 * i], items[2 * i + 1]));
  return dict;
}

Status add_to_dict(Thread& thread, Dict& dict, View key, View value) {
  return dict.set(thread, key, value);
}

Result<Value> next_item(Thread& thread, View iterator) { return next(thread, iterator); }

Result<Value> unpack_to_tuple(Thread& thread, View source, int64_t count, int64_t star) {
  // The collector must not hand out a tuple that is being filled.
  std::vector<Value> targets(count);
  TRY(unpack(thread, source, targets.data(), static_cast<int>(count), static_cast<int>(star)));
  return make_tuple(Views(targets));
}

Result<Value> enter_to_pair(Thread& thread, View manager) {
  if (const NativeContext context = type_of(manager).has(type_flag::heap)
                                        ? NativeContext()
                                        : native_context_of(thread, manager)) {
    Value entered = TRY(context.enter(thread, manager));
    return make_pair(std::move(entered), context.bind_exit(manager));
  }
  EnteredContext context = TRY(enter_context(thread, manager, false));
  return make_pair(std::move(context.entered), std::move(context.exit));
}

Result<Value> send_to_delegate(Thread& thread, Generator& delegate, View value,
                               const ItemSink* sink) {
  bool has_finished = false;
  const ItemSink* const outer = std::exchange(delegate.sink, sink);
  const Result<Value> step = send_to(thread, delegate, value, has_finished);
  delegate.sink = outer;
  return step;
}

}  // namespace pyassay::jit
