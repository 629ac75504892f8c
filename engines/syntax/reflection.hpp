// Tables that describe every node and field, for code that treats all nodes alike.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "syntax/ast.hpp"

namespace pyassay::syntax {
class Tree;
}

namespace pyassay::syntax::ast {

enum class Family : uint8_t {
  ModNode,
  StmtNode,
  ExprNode,
  PatternNode,
  TypeParamNode,
  HandlerNode,
  TypeIgnoreNode,
  Part,
  LocatedPart,
};

// What one value of a field is stored as.
enum class FieldType : uint8_t {
  Node,        // Node*
  Enum,        // uint8_t
  Identifier,  // Identifier
  Text,        // const Text*
  Int,         // int
  Literal,     // Literal
};

enum class Quantity : uint8_t { One, Optional, List };

struct EnumInfo {
  std::string_view name;     // "cmpop"
  std::string_view members;  // "Eq, NotEq, ..."

  size_t size() const;
  std::string_view member(size_t value) const;
};

struct FieldInfo {
  std::string_view name;
  std::string_view type_name;  // As in ASDL: "expr", "identifier", "arguments", "cmpop".
  FieldType type;
  Quantity quantity;
  uint8_t enum_index;  // Into all_enums(), for FieldType::Enum.
  uint16_t offset;

  // The field itself: T is the storage type, or a Sequence of it for a list.
  template <class T>
  T& in(Node& node) const {
    return *reinterpret_cast<T*>(reinterpret_cast<char*>(&node) + offset);
  }
  template <class T>
  const T& in(const Node& node) const {
    return in<T>(const_cast<Node&>(node));
  }
};

struct NodeInfo {
  std::string_view name;  // The class in Python's `ast` module.
  Kind kind;
  Family family;
  uint16_t size;
  std::span<const FieldInfo> fields;
};

std::span<const NodeInfo> all_nodes();  // Indexed by Kind.
std::span<const EnumInfo> all_enums();
inline const NodeInfo& info(Kind kind) { return all_nodes()[static_cast<size_t>(kind)]; }

// "stmt", "expr" and so on; empty for parts, which have no common class.
std::string_view family_name(Family family);
bool has_position(Family family);

// A node of a kind chosen at run time, with every field empty.
Node* make_empty_node(Tree& tree, Kind kind);

// Calls `visit(Node*& child)` on each child that is present, in field order. It may replace the
// child with a node of the same family.
template <class Visit>
void for_each_child(Node& node, Visit&& visit) {
  for (const FieldInfo& field : info(node.node_kind).fields) {
    if (field.type != FieldType::Node) continue;
    if (field.quantity != Quantity::List) {
      if (Node*& child = field.in<Node*>(node)) visit(child);
      continue;
    }
    for (Node*& child : field.in<Sequence<Node*>>(node)) {
      if (child != nullptr) visit(child);
    }
  }
}

template <class Visit>
void for_each_child(const Node& node, Visit&& visit) {
  for_each_child(const_cast<Node&>(node), [&](const Node* child) { visit(*child); });
}

}  // namespace pyassay::syntax::ast
