// The layout of itertools.repeat, which timing loops go through and compiled code steps itself.
#pragma once

#include "modules/module.hpp"

namespace pyassay::modules::itertools {

struct Repeat : Object {
  static constexpr int64_t forever = -1;
  Value item;
  int64_t remaining;
  void trace(Tracer& tracer) { tracer(item); }
};

extern Type repeat_type;

}  // namespace pyassay::modules::itertools
