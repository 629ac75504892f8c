// The source positions that tracebacks show for the nodes of a syntax tree, on any engine.
#pragma once

#include <algorithm>

#include "runtime/objects/code.hpp"
#include "syntax/ast.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::runtime {

inline Location location_of(const syntax::ast::Node& node) {
  return {node.span.line, node.span.end_line, node.span.column, node.span.end_column};
}

inline Location start_of_line(int line) { return {line, line, 0, 0}; }

// In a chain that spans lines, an attribute or method call starts at its name.
inline Location from_attribute_name(Location at, const syntax::ast::Attribute& attribute) {
  if (at.line == attribute.span.end_line) return at;
  at.line = attribute.span.end_line;
  at.column = attribute.span.end_column - syntax::count_characters(attribute.attr->text);
  // A tree that was not parsed may hold any positions.
  if (at.column < 0) at.column = at.end_column = -1;
  at.end_line = std::max(at.line, at.end_line);
  if (at.line == at.end_line) at.end_column = std::max(at.column, at.end_column);
  return at;
}

// co_firstlineno of a function or class.
template <class Definition>
int first_line_of(const Definition& definition) {
  const auto decorators = definition.decorator_list;
  return decorators.empty() ? definition.span.line : decorators.front()->span.line;
}

}  // namespace pyassay::runtime
