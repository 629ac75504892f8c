// The layouts of native callables and of the descriptors that the attribute caches see through.
#pragma once

#include "runtime/core/allocation.hpp"

namespace pyassay::runtime {

// builtin_function_or_method. `self` is passed only if the native takes a receiver.
struct NativeFunction : Object {
  static Type type;
  const Native* native;
  Value self = {};
  Value module = {};
  void trace(Tracer& tracer) { tracer(self, module); }
};

// method_descriptor
struct NativeMethod : Object {
  static Type type;
  const Native* native;
  Type* owner;
};

// getset_descriptor
struct NativeAttribute : Object {
  static Type type;
  const Member* member;
  Ref<Type> owner;
  void trace(Tracer& tracer) { tracer(owner); }
};

// member_descriptor: a native type's field, or if `member` is null a __slots__ entry.
struct MemberDescriptor : Object {
  static Type type;
  const Member* member;
  Ref<Type> owner;
  Ref<Str> name;
  int32_t prefix_offset = 0;
  void trace(Tracer& tracer) { tracer(owner); }
};

// Re-running __init__ on a Property, ClassMethod or StaticMethod must call forget_all_versions(),
// since caches borrow what they wrap.
struct Property : Object {
  static Type type;
  // Empty where absent.
  Value getter = {};
  Value setter = {};
  Value deleter = {};
  Value doc = {};
  Value name = {};
  bool doc_is_from_getter = false;
  void trace(Tracer& tracer) { tracer(getter, setter, deleter, doc, name); }
};

struct WrappedCallable : Object {
  Value callable = {};
  Ref<Dict> dict = {};
  void trace(Tracer& tracer) { tracer(callable, dict); }
};
struct ClassMethod : WrappedCallable {
  static Type type;
};
struct StaticMethod : WrappedCallable {
  static Type type;
};

// Withdraws the version of every type.
void forget_all_versions();

}  // namespace pyassay::runtime
