// Module objects, and how a native module is defined.
#pragma once

#include "runtime/containers/dict.hpp"

namespace pyassay::runtime {

struct Module : Object {
  static Type type;
  // Never null.
  Ref<Dict> dict;

  void trace(Tracer& tracer) { tracer(dict); }
  void add(std::string_view name, Value value);
  // Under the last part of its name.
  void add(Type& native_type);
  void add(Members functions);
};

Ref<Module> make_module(Str& name);

struct NativeModule {
  const char* name;
  const char* doc;
  Members functions = {};
  // Adds types and constants; may be null.
  Status (*populate)(Thread&, Module&) = nullptr;
};

}  // namespace pyassay::runtime
