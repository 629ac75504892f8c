// The items of a display, a call or an assignment's targets, and the `*item` among them.
#pragma once

#include "syntax/ast.hpp"

namespace pyassay::syntax::ast {

// Those of a tuple or a list; empty for any other expression.
inline Sequence<ExprNode*> items_of(const ExprNode& node) {
  if (const auto* list = node.try_as<List>()) return list->elts;
  return node.is<Tuple>() ? node.as<Tuple>().elts : Sequence<ExprNode*>{};
}

inline const ExprNode& without_star(const ExprNode& item) {
  return item.is<Starred>() ? *item.as<Starred>().value : item;
}

// The index of the first starred item, or -1.
inline int find_starred(Sequence<ExprNode*> items) {
  for (size_t i = 0; i < items.size(); ++i) {
    if (items[i]->is<Starred>()) return static_cast<int>(i);
  }
  return -1;
}

inline bool has_starred(Sequence<ExprNode*> items) { return find_starred(items) >= 0; }

}  // namespace pyassay::syntax::ast
