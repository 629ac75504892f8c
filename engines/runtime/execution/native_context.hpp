// `with` on a lock, a file or anything else whose two methods are native.
#pragma once

#include "runtime/core/binding.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/lookup_cache.hpp"

namespace pyassay::runtime {

struct NativeContext {
  // Both are null for any other kind of manager.
  const Native* enter_method = nullptr;
  const Native* exit_method = nullptr;

  explicit operator bool() const { return enter_method != nullptr; }
  PYASSAY_INLINE Result<Value> enter(Thread& thread, View manager) const {
    return call_native(thread, *enter_method, {&manager, 1});
  }
  PYASSAY_INLINE Value bind_exit(Value manager) const {
    return make<NativeFunction>(exit_method, std::move(manager));
  }
};

PYASSAY_INLINE NativeContext native_context_of(const Thread& thread, View manager) {
  const auto method_named = [manager](Str& name) __attribute__((always_inline)) {
    const auto* const method = try_as_exactly<NativeMethod>(lookup_in_line(type_of(manager), name));
    return method != nullptr && is_instance_of(manager, *method->owner) ? method->native : nullptr;
  };
  const Native* const enter = method_named("__enter__"_name);
  if (enter == nullptr || !thread.vectorcall_enabled) return {};
  const Native* const exit = method_named("__exit__"_name);
  return exit != nullptr ? NativeContext{enter, exit} : NativeContext();
}

}  // namespace pyassay::runtime
