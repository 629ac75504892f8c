// Expands ast.inc into the reflection tables.
#include "syntax/reflection.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "syntax/tree.hpp"

// Nodes use single, non-virtual inheritance, for which both compilers define offsetof.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace pyassay::syntax::ast {
namespace {

constexpr std::array<std::string_view, 9> family_names{
    "mod", "stmt", "expr", "pattern", "type_param", "excepthandler", "type_ignore", "", ""};

constexpr std::array enums{
#define AST_ENUM(Enum, python_name, ...) EnumInfo{#python_name, #__VA_ARGS__},
#include "syntax/ast.inc"
};

struct Storage {
  std::string_view type_name;
  FieldType type;
  uint8_t enum_index = 0;
};

constexpr Storage family_storage(Family family) {
  return {family_names[static_cast<size_t>(family)], FieldType::Node};
}

constexpr Storage enum_storage(std::string_view name) {
  uint8_t index = 0;
  while (enums[index].name != name) ++index;
  return {name, FieldType::Enum, index};
}

template <class T>
constexpr Storage storage = {"constant", FieldType::Literal};
template <>
constexpr Storage storage<int> = {"int", FieldType::Int};
template <>
constexpr Storage storage<Identifier> = {"identifier", FieldType::Identifier};
template <>
constexpr Storage storage<const Text*> = {"string", FieldType::Text};
template <>
constexpr Storage storage<StmtNode*> = family_storage(Family::StmtNode);
template <>
constexpr Storage storage<ExprNode*> = family_storage(Family::ExprNode);
template <>
constexpr Storage storage<PatternNode*> = family_storage(Family::PatternNode);
template <>
constexpr Storage storage<TypeParamNode*> = family_storage(Family::TypeParamNode);
template <>
constexpr Storage storage<HandlerNode*> = family_storage(Family::HandlerNode);
template <>
constexpr Storage storage<TypeIgnoreNode*> = family_storage(Family::TypeIgnoreNode);

#define AST_ENUM(Enum, python_name, ...) \
  template <>                            \
  constexpr Storage storage<Enum> = enum_storage(#python_name);
#define AST_NODE(Base, Class, python_name, fields) \
  template <>                                      \
  [[maybe_unused]] constexpr Storage storage<Class*> = {#python_name, FieldType::Node};
#include "syntax/ast.inc"

template <class T>
constexpr FieldInfo describe(std::string_view name, Quantity quantity, uint16_t offset) {
  return {name, storage<T>.type_name, storage<T>.type, quantity, storage<T>.enum_index, offset};
}

// Each table ends in a spare entry, since an array cannot be empty.
#define AST_FIELD(Type, name) describe<Type>(#name, Quantity::One, offsetof(Owner, name)),
#define AST_OPTIONAL(Type, name) describe<Type>(#name, Quantity::Optional, offsetof(Owner, name)),
#define AST_LIST(Type, name) describe<Type>(#name, Quantity::List, offsetof(Owner, name)),
#define AST_NODE(Base, Class, python_name, fields) \
  constexpr auto Class##_fields = [] {             \
    using Owner [[maybe_unused]] = Class;          \
    return std::array{fields FieldInfo{}};         \
  }();
#include "syntax/ast.inc"

constexpr std::array nodes{
#define AST_NODE(Base, Class, python_name, fields)                 \
  NodeInfo{#python_name, Kind::Class, Family::Base, sizeof(Class), \
           std::span(Class##_fields).first(Class##_fields.size() - 1)},
#include "syntax/ast.inc"
};

}  // namespace

size_t EnumInfo::size() const {
  return static_cast<size_t>(std::count(members.begin(), members.end(), ',')) + 1;
}

std::string_view EnumInfo::member(size_t value) const {
  std::string_view rest = members;
  for (size_t i = 0; i < value; ++i) rest.remove_prefix(rest.find(' ') + 1);
  return rest.substr(0, rest.find(','));
}

std::span<const NodeInfo> all_nodes() { return nodes; }
std::span<const EnumInfo> all_enums() { return enums; }

std::string_view family_name(Family family) { return family_names[static_cast<size_t>(family)]; }

bool has_position(Family family) {
  return family != Family::ModNode && family != Family::TypeIgnoreNode && family != Family::Part;
}

Node* make_empty_node(Tree& tree, Kind kind) {
  switch (kind) {
#define AST_NODE(Base, Class, python_name, fields) \
  case Kind::Class: return tree.make<Class>({});
#include "syntax/ast.inc"
  }
  return nullptr;
}

}  // namespace pyassay::syntax::ast
