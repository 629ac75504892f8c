// Measures a tree no deeper than the limit.
#include "syntax/depth.hpp"

#include "syntax/reflection.hpp"
#include "syntax/tree.hpp"

namespace pyassay::syntax {
namespace {

bool fits(const ast::Node& node, int levels) {
  bool all_fit = levels > 0;
  ast::for_each_child(
      node, [&](const ast::Node& child) { all_fit = all_fit && fits(child, levels - 1); });
  return all_fit;
}

}  // namespace

std::optional<Diagnostic> check_depth(const ast::Node& root) {
  if (fits(root, max_tree_depth)) return std::nullopt;
  Diagnostic error;
  error.kind = DiagnosticKind::RecursionError;
  error.message = "maximum recursion depth exceeded during compilation";
  return error;
}

}  // namespace pyassay::syntax
