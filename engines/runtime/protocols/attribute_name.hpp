// The check on an attribute's name that a program supplies as a value.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// Borrows from `name`.
inline Result<Str*> attribute_name(Thread& thread, View name) {
  if (is<Str>(name)) return &as<Str>(name);
  return thread.raise(TypeError, "attribute name must be string, not '{}'", type_name(name));
}

}  // namespace pyassay::runtime
