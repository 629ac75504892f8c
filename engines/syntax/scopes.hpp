// What each name means in each scope: the result of scope analysis.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "syntax/ast.hpp"

namespace pyassay::syntax {

class Tree;

// How a scope mentions a name. The values are those of Python's `_symtable` module.
namespace usage {
inline constexpr uint16_t global = 1 << 0;
inline constexpr uint16_t local = 1 << 1;
inline constexpr uint16_t parameter = 1 << 2;
inline constexpr uint16_t nonlocal = 1 << 3;
inline constexpr uint16_t read = 1 << 4;
inline constexpr uint16_t free_in_class = 1 << 6;  // A class binds it and passes it to a method.
inline constexpr uint16_t imported = 1 << 7;
inline constexpr uint16_t annotated = 1 << 8;
inline constexpr uint16_t comprehension_target = 1 << 9;
inline constexpr uint16_t type_parameter = 1 << 10;
inline constexpr uint16_t comprehension_cell = 1 << 11;  // A cell in an inlined comprehension.
inline constexpr uint16_t bound = local | parameter | imported;
}  // namespace usage

enum class Binding : uint8_t { Unknown, Local, GlobalExplicit, GlobalImplicit, Free, Cell };

struct Symbol {
  Identifier name;  // Already mangled.
  uint16_t usage = 0;
  Binding binding = Binding::Unknown;
};

enum class ScopeKind : uint8_t {
  Function,  // Also lambdas, comprehensions and generator expressions.
  Class,
  Module,
  Annotation,  // Under `from __future__ import annotations`; never executed, and nobody's child.
  TypeVarBound,
  TypeAlias,
  TypeParameters,
};

enum class ComprehensionKind : uint8_t { None, List, Dict, Set, Generator };

// Hidden names are those of CPython: ".0" is a comprehension's iterator; ".defaults",
// ".kwdefaults", ".type_params" and ".generic_base" serve generic functions and classes.
class Scope {
 public:
  ScopeKind kind = ScopeKind::Module;
  ComprehensionKind comprehension = ComprehensionKind::None;
  Identifier name = nullptr;  // As `symtable` gives it: "top", "lambda", "listcomp", "f".
  const ast::Node* node = nullptr;
  Scope* parent = nullptr;
  Identifier private_name = nullptr;  // The class whose name mangles `__names` here.
  // An inlined comprehension is replaced here by its own children.
  std::vector<Scope*> children;
  // In order of first mention, then those merged from inlined comprehensions or passed through.
  std::vector<Symbol> symbols;
  // In co_varnames order: positional, keyword-only, *args, **kwargs.
  std::vector<Identifier> parameters;

  bool is_nested = false;  // Inside a function-like scope.
  bool is_generator = false;
  bool is_coroutine = false;  // Both flags together make an asynchronous generator.
  bool is_inlined = false;    // A comprehension that runs in its parent's frame (PEP 709).
  bool has_varargs = false;
  bool has_varkeywords = false;
  bool needs_class_cell = false;       // A class that owns the cell `__class__`.
  bool needs_class_dict_cell = false;  // A class that owns the cell `__classdict__`.
  bool can_see_class_scope = false;    // A PEP 695 scope directly inside a class.

  // Whether locals live in slots rather than in a mapping.
  bool is_function_like() const {
    return kind != ScopeKind::Class && kind != ScopeKind::Module && kind != ScopeKind::Annotation;
  }

  // These take mangled names.
  const Symbol* find(Identifier mangled) const;
  Binding binding_of(Identifier mangled) const {
    const Symbol* symbol = find(mangled);
    return symbol != nullptr ? symbol->binding : Binding::Unknown;
  }

  // co_cellvars: sorted by name, followed by a class's `__class__` and `__classdict__`.
  std::vector<Identifier> cell_variables(Tree& tree) const;
  // co_freevars: sorted by name.
  std::vector<Identifier> free_variables() const;

  // `__name` becomes `_Class__name` inside a class.
  Identifier mangle(Tree& tree, Identifier identifier) const {
    if (private_name == nullptr || !identifier->text.starts_with("__")) return identifier;
    return mangle_private(tree, identifier);
  }

  // co_name and co_qualname: "<module>", "<lambda>", "<generic parameters of f>", "f.<locals>.g".
  std::string code_name() const;
  std::string qualified_name(Tree& tree) const;

  // For scope analysis.
  Symbol* find(Identifier mangled) {
    return const_cast<Symbol*>(static_cast<const Scope*>(this)->find(mangled));
  }
  Symbol& find_or_add(Identifier mangled);
  // Among a generic class's type parameters and bases, only the parameters' names are mangled.
  const Scope* mangles_only_parameters_of = nullptr;
  std::vector<Identifier> declared_type_parameters;

 private:
  Identifier mangle_private(Tree& tree, Identifier identifier) const;
  void index_symbol(size_t position);

  std::vector<uint32_t> index_;  // Open-addressed positions + 1; empty while symbols are few.
};

class Scopes {
 public:
  // The `__future__` flags in force: those passed in and those that the source imports.
  uint32_t future_flags = 0;

  const Scope& module() const { return all_.front(); }

  // The scope of the body of a function, lambda, class, comprehension or generator expression, of
  // a TypeAlias's value, or of a TypeVar's bound.
  const Scope& of(const ast::Node& node) const { return *by_node_.find(&node)->second; }

  // The scope around `of(node)` of a function, class or alias that has type parameters.
  const Scope& of_type_parameters(const ast::Node& node) const { return *of(node).parent; }

  // For scope analysis. A later scope for the same node replaces the earlier one in `of`.
  Scope& add(const ast::Node& node);

 private:
  std::deque<Scope> all_;
  std::unordered_map<const ast::Node*, Scope*> by_node_;
};

}  // namespace pyassay::syntax
