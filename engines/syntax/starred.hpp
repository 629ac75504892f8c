// Finds the `*item` among the items of a display, a call or an assignment's targets.
#pragma once

#include "syntax/ast.hpp"

namespace pyassay::syntax::ast {

// The index of the first, or -1.
inline int find_starred(Sequence<ExprNode*> items) {
  for (size_t i = 0; i < items.size(); ++i) {
    if (items[i]->is<Starred>()) return static_cast<int>(i);
  }
  return -1;
}

inline bool has_starred(Sequence<ExprNode*> items) { return find_starred(items) >= 0; }

}  // namespace pyassay::syntax::ast
