// types.SimpleNamespace: an object that is nothing but its attributes.
#pragma once

#include "runtime/containers/dict.hpp"

namespace pyassay::runtime {

struct SimpleNamespace : Object {
  static Type type;
  Ref<Dict> dict;
  void trace(Tracer& tracer) { tracer(dict); }
};

}  // namespace pyassay::runtime
