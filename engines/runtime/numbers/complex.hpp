// The complex type's layout.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

struct Complex : Object {
  static Type type;
  double real;
  double imaginary;
};

}  // namespace pyassay::runtime
