// The typed nodes of a syntax tree, generated from ast.inc.
#pragma once

#include <cstdint>
#include <string_view>

#include "syntax/arena.hpp"

namespace pyassay::syntax {

// Lines count from 1. Columns count UTF-8 bytes from 0, and the end is exclusive.
struct Span {
  int line = 0;
  int column = 0;
  int end_line = 0;
  int end_column = 0;

  bool operator==(const Span&) const = default;
};

// Within one tree, equal names are one object: compare identifiers as pointers.
struct InternedName {
  std::string_view text;
  uint32_t index;  // Dense, from 0 to Tree::identifier_count(), for tables kept beside the tree.
  uint32_t hash;
};
using Identifier = const InternedName*;

// The value of a field of ASDL type `string`.
struct Text {
  std::string_view text;
};

enum class LiteralKind : uint8_t {
  None,
  False,
  True,
  Ellipsis,
  Int,        // `integer`
  BigInt,     // `text` holds the digits in `base`, with no prefix, sign or underscore
  Float,      // `real`
  Imaginary,  // `real` holds the imaginary part
  Str,        // `text` is UTF-8 in which surrogates may be encoded
  Bytes,      // `text`
  Opaque,     // `opaque` means something only to the layer that supplied it; `text` names its type
};

struct Literal {
  LiteralKind kind = LiteralKind::None;
  uint8_t base = 10;
  union {
    int64_t integer = 0;
    double real;
    uintptr_t opaque;
  };
  std::string_view text;
};

namespace ast {

#define AST_ENUM(Enum, python_name, ...) enum class Enum : uint8_t { __VA_ARGS__ };
#include "syntax/ast.inc"

enum class Kind : uint8_t {
#define AST_NODE(Family, Class, python_name, fields) Class,
#include "syntax/ast.inc"
};

#define AST_NODE(Family, Class, python_name, fields) struct Class;
#include "syntax/ast.inc"

struct Node {
  Kind node_kind{};
  Span span;  // All zero for ModNode, TypeIgnoreNode and Part.

  template <class T>
  bool is() const {
    return node_kind == T::static_kind;
  }
  template <class T>
  T& as() {
    return static_cast<T&>(*this);
  }
  template <class T>
  const T& as() const {
    return static_cast<const T&>(*this);
  }
  // Null when the node is of another kind.
  template <class T>
  T* try_as() {
    return is<T>() ? static_cast<T*>(this) : nullptr;
  }
  template <class T>
  const T* try_as() const {
    return is<T>() ? static_cast<const T*>(this) : nullptr;
  }
};

// The families: `ast.mod`, `ast.stmt`, `ast.expr` and so on. A part derives from `ast.AST` itself.
struct ModNode : Node {};
struct StmtNode : Node {};
struct ExprNode : Node {};
struct PatternNode : Node {};
struct TypeParamNode : Node {};
struct HandlerNode : Node {};
struct TypeIgnoreNode : Node {};
struct Part : Node {};
struct LocatedPart : Node {};

// An absent optional field is null (or 0).
#define AST_FIELD(Type, name) Type name{};
#define AST_OPTIONAL(Type, name) Type name{};
#define AST_LIST(Type, name) Sequence<Type> name;
#define AST_NODE(Family, Class, python_name, fields) \
  struct Class : Family {                            \
    static constexpr Kind static_kind = Kind::Class; \
    fields                                           \
  };
#include "syntax/ast.inc"

// The constant that opens `body`, if it is a string.
inline const Constant* docstring(Sequence<StmtNode*> body) {
  if (body.empty() || !body.front()->is<Expr>()) return nullptr;
  const auto* constant = body.front()->as<Expr>().value->try_as<Constant>();
  return constant != nullptr && constant->value.kind == LiteralKind::Str ? constant : nullptr;
}

}  // namespace ast
}  // namespace pyassay::syntax
