// The complex type's layout.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

struct Complex : Object {
  static Type type;
  double real;
  double imaginary;
};

// Whether int(), float() or complex() would take it as a number.
inline bool can_be_number(View value) {
  const Type& type = type_of(value);
  return type.slot(Slot::Index) || type.slot(Slot::Int) || type.slot(Slot::Float) ||
         is<Complex>(value);
}

}  // namespace pyassay::runtime
