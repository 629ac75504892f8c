// The limit on how deeply a tree may nest.
#pragma once

#include <optional>

#include "syntax/ast.hpp"
#include "syntax/diagnostic.hpp"

namespace pyassay::syntax {

// A RecursionError if `root` is more than max_tree_depth levels deep.
std::optional<Diagnostic> check_depth(const ast::Node& root);

}  // namespace pyassay::syntax
