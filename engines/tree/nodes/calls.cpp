// Nodes for calls. The arguments of a Python function move straight into its frame.
#include "runtime/protocols/calls.hpp"

#include <array>

#include "runtime/core/binding.hpp"
#include "runtime/execution/binding_plan.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/protocols/argument_buffer.hpp"
#include "runtime/protocols/attributes.hpp"
#include "tree/body.hpp"
#include "tree/native_stack.hpp"
#include "tree/nodes/nodes.hpp"
#include "tree/nodes/operands.hpp"
#include "tree/observing/nodes.hpp"

namespace pyassay::tree {
namespace {

// Stands for a number of arguments that is not known at compile time, keywords included.
constexpr int any_count = -1;

PYASSAY_INLINE bool is_calm(const Thread& thread) {
  return thread.attention == 0 && !thread.native_stack_is_low();
}

PYASSAY_INLINE bool can_enter(const Thread& thread, const Function& function, int64_t count) {
  return function.code->direct_argument_count == count &&
         has_room_for_frame(thread, *function.code) && is_calm(thread);
}

[[gnu::noinline]] Result<Value> conclude_and_pop(Thread& thread, Frame& frame, Flow ending) {
  const Result<Value> result = conclude(thread, frame, ending);
  pop_frame(thread, frame, frame.code->slot_count);
  return result;
}

// pop_frame() would make the second test anyway.
PYASSAY_INLINE Result<Value> run_and_pop(Thread& thread, Frame& frame) {
  const Flow ending = run_frame(frame);
  if (ending.is_error() || has_object_or_locals(frame)) [[unlikely]]
    return conclude_and_pop(thread, frame, ending);
  pop_frame(thread, frame, frame.code->slot_count);
  return ending.take();
}

// Takes over the values, which are the first of `filled` parameters.
PYASSAY_INLINE Result<Value> enter(Thread& thread, Ref<Function> function, const View* values,
                                   int count, int filled) {
  Frame& frame = push_frame(thread, std::move(function), filled);
  for (int i = 0; i < count; ++i) frame.slots()[i].initialize(Value::adopt(values[i]));
  return run_and_pop(thread, frame);
}

// The C++ function behind a built-in function, or behind a built-in method that suits values[0].
template <bool is_method>
PYASSAY_INLINE const Native* native_of(View callee, const View* values) {
  if constexpr (is_method) {
    const auto* const method = try_as_exactly<NativeMethod>(callee);
    return method != nullptr && is_instance_of(values[0], *method->owner) ? method->native
                                                                          : nullptr;
  } else {
    const auto* const function = try_as_exactly<NativeFunction>(callee);
    return function != nullptr && function->native->receivers == 0 ? function->native : nullptr;
  }
}

// Takes over the values.
[[gnu::noinline]] Result<Value> call_python(Thread& thread, Function& function,
                                            const Arguments& arguments) {
  const auto count = static_cast<int>(arguments.count + arguments.keyword_count());
  const View* const values = arguments.values;
  if (is_calm(thread) && has_room_for_frame(thread, *function.code)) [[likely]] {
    if (arguments.keyword_names == nullptr) {
      if (function.code->direct_argument_count == count)
        return enter(thread, function, values, count, count);
      if (TrailingDefaults::suffice(function, count))
        return enter(thread, function, values, count,
                     TrailingDefaults::fill(thread, function, count));
    }
    const auto take = [values](int i) { return Value::adopt(values[i]); };
    if (Frame* frame =
            BindingPlan::try_push(thread, function, 0, count, arguments.keyword_names, take))
      return run_and_pop(thread, *frame);
  }
  const Result<Value> result = thread.native_stack_is_low()
                                   ? call_on_new_stack(thread, function, arguments)
                                   : call_function(thread, function, arguments);
  release_all(values, count);
  return result;
}

// Takes over the callee and the values, before which there is room for one more.
[[gnu::noinline]] Result<Value> call_anything(View owned_callee, View* values, int64_t count,
                                              Tuple* keyword_names) {
  Thread& thread = current_thread();
  Value callee = Value::adopt(owned_callee);
  const Arguments arguments{values, count, keyword_names};
  if (const CallPlan plan = plan_call(callee); plan.function != nullptr) {
    if (!plan.receiver) return call_python(thread, *plan.function, arguments);
    values[-1] = plan.make_self().leak();
    const Arguments with_self{values - 1, count + 1, keyword_names};
    if (!plan.instantiates) return call_python(thread, *plan.function, with_self);
    Value instance = values[-1];
    const Value result = TRY(call_python(thread, *Ref<Function>(plan.function), with_self));
    TRY(check_initializer_result(thread, result));
    return instance;
  }
  const Native* native = native_of<false>(callee, values);
  if (native == nullptr && count > 0) native = native_of<true>(callee, values);
  const Result<Value> result = native != nullptr ? call_native(thread, *native, arguments)
                                                 : vectorcall(thread, callee, arguments);
  callee.reset();
  release_all(values, count + arguments.keyword_count());
  return result;
}

template <int fixed_count>
struct ArgumentList {
  // Room for a method's `self`, and for call_anything's.
  static constexpr int spare = 2;

  explicit ArgumentList(Sequence<Operand> all) {
    for (size_t i = 0; i < all.size(); ++i) operands[i] = all[i];
  }

  template <bool has_self>
  PYASSAY_INLINE Result<Value> call(const Node& node, Frame& frame, Value callee,
                                    Value self = {}) const {
    uint64_t words[spare + fixed_count];
    View* values = reinterpret_cast<View*>(words) + spare;
    TRY(evaluate_all(operands.data(), fixed_count, frame, values));
    if constexpr (has_self) *--values = self.leak();
    constexpr int count = fixed_count + (has_self ? 1 : 0);
    node.mark(frame);
    if (is_exactly<Function>(callee) && can_enter(current_thread(), as<Function>(callee), count)) {
      return enter(current_thread(), as_ref<Function>(std::move(callee)), values, count, count);
    }
    if (const Native* const native = native_of<has_self>(callee, values);
        native != nullptr && native->direct_count == count) {
      const Result<Value> result = native->invoke(current_thread(), values, *native);
      release_all(values, count);
      return result;
    }
    return call_anything(callee.leak(), values, count, nullptr);
  }

  std::array<Operand, fixed_count> operands;
};

template <>
struct ArgumentList<any_count> {
  explicit ArgumentList(Sequence<Operand> all, Tuple* names)
      : operands(all), keyword_names(names) {}

  template <bool has_self>
  Result<Value> call(const Node& node, Frame& frame, Value callee, Value self = {}) const {
    const auto total = static_cast<int64_t>(operands.size());
    const ArgumentBuffer buffer(total + 2);
    View* values = buffer.data() + 2;
    TRY(evaluate_all(operands.begin(), total, frame, values));
    if constexpr (has_self) *--values = self.leak();
    node.mark(frame);
    const int64_t count =
        total + (has_self ? 1 : 0) - (keyword_names != nullptr ? keyword_names->size() : 0);
    return call_anything(callee.leak(), values, count, keyword_names);
  }

  Sequence<Operand> operands;
  Tuple* keyword_names;
};

// Out of line, since it serves the less usual outcomes of several nodes.
template <class List>
[[gnu::noinline]] Result<Value> call_found(const List& arguments, const Node& node, Frame& frame,
                                           View callee, View self) {
  if (self)
    return arguments.template call<true>(node, frame, Value::adopt(callee), Value::adopt(self));
  return arguments.template call<false>(node, frame, Value::adopt(callee));
}

template <class Callee, class List>
struct Call : Expression {
  Callee callee;
  List arguments;

  PYASSAY_INLINE Result<Value> run(Frame& frame) const {
    return arguments.template call<false>(*this, frame, TRY(callee(frame)));
  }
};

struct MethodSite : Node {
  Str* name;
  AttributeCache cache;
};

template <class List>
struct MethodCall : Expression {
  Operand owner;
  MethodSite method;
  List arguments;

  PYASSAY_INLINE Result<Value> run(Frame& frame) {
    Value object = TRY(owner(frame));
    const AttributeCache& cache = method.cache;
    if (has_type_version(object, cache.version) &&
        (cache.kind == AttributeCache::Kind::MethodWithoutDict ||
         (cache.kind == AttributeCache::Kind::Method &&
          is_unshadowed(*object.object(), *method.name)))) [[likely]] {
      return arguments.template call<true>(*this, frame, *cache.value.object(), std::move(object));
    }
    method.mark(frame);
    View self;
    Value callee = TRY(load_method(current_thread(), object, *method.name, method.cache, self));
    if (self != object) object = self;
    return call_found(arguments, *this, frame, callee.leak(), object.leak());
  }
};

template <class List>
struct SuperCall : Expression {
  SuperParts parts;
  MethodSite method;
  List arguments;

  Result<Value> run(Frame& frame) {
    const bool is_built_in = TRY((*parts.global)(frame)) == View(super_type);
    const View start = as<Cell>(frame.slots()[parts.class_slot]).value;
    Value self = frame.slots()[0];
    AttributeCache& cache = method.cache;
    Value callee;
    bool needs_self = true;
    if (!is_built_in || !self || !is<Type>(start)) {
      const Value proxy = TRY((*parts.proxy)(frame));
      method.mark(frame);
      callee = TRY(get_attribute(current_thread(), proxy, *method.name));
      needs_self = false;
    } else if (matches_super(start, self, cache)) {
      callee = cache.value;
    } else {
      method.mark(frame);
      callee =
          TRY(load_super_method(current_thread(), start, self, *method.name, cache, needs_self));
    }
    if (!needs_self) self.reset();
    return call_found(arguments, *this, frame, callee.leak(), self.leak());
  }
};

template <class Make>
Expression* with_list(Site site, const CallArguments& arguments, Make make) {
  const auto operands = operands_of(site.arena, arguments.values);
  switch (arguments.keyword_names == nullptr ? static_cast<int>(operands.size()) : any_count) {
    case 0: return make(ArgumentList<0>(operands));
    case 1: return make(ArgumentList<1>(operands));
    case 2: return make(ArgumentList<2>(operands));
    case 3: return make(ArgumentList<3>(operands));
    default: return make(ArgumentList<any_count>(operands, arguments.keyword_names));
  }
}

}  // namespace

Expression* make_call(Site site, Expression* callee, const CallArguments& arguments) {
  if (site.is_observed) return make_observed_call(site, callee, arguments);
  return with_list(site, arguments, [&](auto list) -> Expression* {
    if (callee->shape != Expression::Shape::Global)
      return site.make<Call<Operand, decltype(list)>>(Operand(callee), list);
    return site.make<Call<GlobalOperand, decltype(list)>>(
        GlobalOperand{static_cast<GlobalRead*>(callee)}, list);
  });
}

Expression* make_method_call(Site site, Site attribute, Expression* object, Str& name,
                             const CallArguments& arguments) {
  if (site.is_observed) return make_observed_call(site, object, arguments, &name, attribute.place);
  return with_list(site, arguments, [&](auto list) -> Expression* {
    return site.make<MethodCall<decltype(list)>>(Operand(object),
                                                 MethodSite{{attribute.place}, &name, {}}, list);
  });
}

Expression* make_super_call(Site site, Site attribute, SuperParts parts, Str& name,
                            const CallArguments& arguments) {
  return with_list(site, arguments, [&](auto list) -> Expression* {
    return site.make<SuperCall<decltype(list)>>(parts, MethodSite{{attribute.place}, &name, {}},
                                                list);
  });
}

}  // namespace pyassay::tree
