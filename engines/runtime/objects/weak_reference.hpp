// The layout of weak references and proxies.
#pragma once

#include "runtime/core/type.hpp"
#include "runtime/objects/weak_references.hpp"

namespace pyassay::runtime {

// The references to one object form a list: the shared plain reference, the shared proxy, and then
// the others, newest first.
struct WeakReference : Object {
  static Type type;
  // Borrowed; null once dead.
  Object* referent = nullptr;
  Value callback;
  WeakReference* previous = nullptr;
  WeakReference* next = nullptr;
  // -1 until computed.
  int64_t cached_hash = -1;

  explicit WeakReference(View function) : callback(function) {}
  ~WeakReference() { unlink(); }
  void trace(Tracer& tracer) { tracer(callback); }
  void unlink();
};

extern Type weak_proxy_type, callable_weak_proxy_type;

inline bool is_weak_proxy(View value) {
  return &type_of(value) == &weak_proxy_type || &type_of(value) == &callable_weak_proxy_type;
}

// A reference or proxy of `type`; those without a callback are shared unless `type` is a class.
Result<Value> refer_weakly(Thread& thread, Type& type, View object, View callback);
// The head of the object's list, or null.
WeakReference* first_weak_reference(View object);

}  // namespace pyassay::runtime
