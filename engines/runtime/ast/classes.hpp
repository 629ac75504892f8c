// The classes of Python's `ast` module, made on first use from the description of the syntax tree.
#pragma once

#include <array>
#include <vector>

#include "runtime/text/str.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::runtime {

struct AstClasses {
  struct NodeClass {
    Type* type;
    std::vector<Str*> field_names;
  };

  Type* root = nullptr;
  std::vector<Type*> all;
  std::vector<NodeClass> nodes;  // by Kind
  // The one instance of each operator and context class, by enumeration and then by value.
  std::vector<std::vector<Value>> enumerators;
  std::array<Str*, 4> position_names{};  // in the order of syntax::Span

  const NodeClass& of(syntax::ast::Kind kind) const { return nodes[static_cast<size_t>(kind)]; }
};

Result<const AstClasses*> ast_classes(Thread& thread);

// The position of an expression, for one, may lack its end.
bool has_optional_end(syntax::ast::Family family);

}  // namespace pyassay::runtime
