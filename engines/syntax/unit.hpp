// A checked piece of source, as an engine receives it.
#pragma once

#include "syntax/syntax.hpp"

namespace pyassay::syntax {

struct Unit {
  Options options;
  Tree tree;
  Scopes scopes;
};

}  // namespace pyassay::syntax
