// The owner of one syntax tree's nodes and names.
#pragma once

#include <string_view>
#include <vector>

#include "syntax/arena.hpp"
#include "syntax/ast.hpp"

namespace pyassay::syntax {

// No accepted tree nests deeper, which bounds the stack that a recursive walk needs.
inline constexpr int max_tree_depth = 3000;

class Tree {
 public:
  ast::ModNode* root = nullptr;
  // The decoded source with "\n" line ends; empty when the tree was not parsed from text.
  std::string_view source;

  Arena& arena() { return arena_; }

  // Nodes take their fields in the order of ast.inc; omitted trailing fields are empty.
  template <class T, class... Fields>
  T* make(Span span, Fields... fields) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
    return new (arena_.allocate(sizeof(T))) T{{{T::static_kind, span}}, fields...};
#pragma GCC diagnostic pop
  }

  // Copies `text` as it is; the parser applies NFKC before it interns.
  Identifier intern(std::string_view text);
  size_t identifier_count() const { return identifier_count_; }

 private:
  void grow_name_table();

  Arena arena_;
  std::vector<Identifier> name_table_;
  uint32_t identifier_count_ = 0;
};

}  // namespace pyassay::syntax
