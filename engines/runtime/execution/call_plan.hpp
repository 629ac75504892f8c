// Plans for calling Python code: which function a call runs, and what goes before its arguments.
//
// A plan is for sound calls only, and making it runs no Python code. Without one an engine takes
// the general way, vectorcall() or push_call(), which also raises all the errors.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/objects/lookup_cache.hpp"

namespace pyassay::runtime {

struct CallPlan {
  // Null if there is no plan.
  Function* function = nullptr;
  // The object of a bound method, the class to instantiate, or empty.
  View receiver = {};
  // The function is an __init__: the call's value is its `self`, after check_initializer_result().
  bool instantiates = false;

  // How many arguments go before the caller's.
  PYASSAY_INLINE int leading() const { return receiver ? 1 : 0; }
  // That argument, or empty. Ask only once the call is sure to be made.
  PYASSAY_INLINE Value make_self() const {
    return instantiates ? make_plain_object(as<Type>(receiver)) : Value(receiver);
  }
};

PYASSAY_INLINE CallPlan plan_method_call(View callee) {
  const BoundMethod* const method = try_as_exactly<BoundMethod>(callee);
  if (method == nullptr) return {};
  return {try_as_exactly<Function>(method->function), method->self};
}

// For a class that needs nothing but its Python __init__.
PYASSAY_INLINE CallPlan plan_instantiation(View callee) {
  Type* const type = try_as<Type>(callee);
  if (type == nullptr || type->slot<Slot::New>() != &object_new ||
      (type->flags & (type_flag::heap | type_flag::abstract)) != type_flag::heap ||
      type->actual_type->slot<Slot::VectorCall>() != &call_type) {
    return {};
  }
  return {try_as_exactly<Function>(lookup_in_line(*type, "__init__"_name)), callee, true};
}

PYASSAY_INLINE CallPlan plan_function_or_method_call(View callee) {
  return is_exactly<Function>(callee) ? CallPlan{&as<Function>(callee)} : plan_method_call(callee);
}

PYASSAY_INLINE CallPlan plan_call(View callee) {
  const CallPlan plan = plan_function_or_method_call(callee);
  return plan.function != nullptr ? plan : plan_instantiation(callee);
}

PYASSAY_INLINE Status check_initializer_result(Thread& thread, View result) {
  if (result.is_none()) [[likely]]
    return {};
  return thread.raise(TypeError, "__init__() should return None, not '{}'", type_name(result));
}

// The simplest binding: `count` positional arguments, and defaults for the parameters after them.
struct TrailingDefaults {
  PYASSAY_INLINE static bool suffice(const Function& function, int count) {
    const int missing = function.code->direct_argument_count - count;
    return missing >= 0 && function.defaults && missing <= function.defaults->size();
  }
  // Returns how many of the next frame's slots are then filled.
  PYASSAY_INLINE static int fill(Thread& thread, const Function& function, int count) {
    const int total = function.code->direct_argument_count;
    const Value* const defaults = function.defaults->end();
    Value* const slots = next_parameters(thread);
    for (int i = count; i < total; ++i) slots[i].initialize(defaults[i - total]);
    return total;
  }
};

}  // namespace pyassay::runtime
