// Queries on a scope: finding symbols, mangling, and the names that its code object takes.
#include "syntax/scopes.hpp"

#include <algorithm>

#include "syntax/mangling.hpp"
#include "syntax/tree.hpp"

namespace pyassay::syntax {
namespace {

constexpr size_t max_unindexed_symbols = 12;

std::vector<Identifier> sorted_names(const Scope& scope, Binding binding, uint16_t or_usage) {
  std::vector<Identifier> names;
  for (const Symbol& symbol : scope.symbols) {
    if (symbol.binding == binding || (symbol.usage & or_usage) != 0) names.push_back(symbol.name);
  }
  std::sort(names.begin(), names.end(),
            [](Identifier a, Identifier b) { return a->text < b->text; });
  return names;
}

// The scope whose code object holds the code of `scope`'s parent.
const Scope* enclosing_code(const Scope& scope) {
  const Scope* parent = scope.parent;
  while (parent != nullptr && parent->is_inlined) parent = parent->parent;
  return parent;
}

}  // namespace

const Symbol* Scope::find(Identifier mangled) const {
  if (index_.empty()) {
    for (const Symbol& symbol : symbols) {
      if (symbol.name == mangled) return &symbol;
    }
    return nullptr;
  }
  const size_t mask = index_.size() - 1;
  for (size_t slot = mangled->hash & mask; index_[slot] != 0; slot = (slot + 1) & mask) {
    if (const Symbol& symbol = symbols[index_[slot] - 1]; symbol.name == mangled) return &symbol;
  }
  return nullptr;
}

Symbol& Scope::find_or_add(Identifier mangled) {
  if (Symbol* symbol = find(mangled)) return *symbol;
  if (symbols.empty()) symbols.reserve(max_unindexed_symbols);
  symbols.push_back({mangled});
  if (symbols.size() * 2 <= index_.size()) {
    index_symbol(symbols.size() - 1);
  } else if (symbols.size() > max_unindexed_symbols) {
    index_.assign(index_.empty() ? 64 : index_.size() * 4, 0);
    for (size_t position = 0; position < symbols.size(); ++position) index_symbol(position);
  }
  return symbols.back();
}

void Scope::index_symbol(size_t position) {
  const size_t mask = index_.size() - 1;
  size_t slot = symbols[position].name->hash & mask;
  while (index_[slot] != 0) slot = (slot + 1) & mask;
  index_[slot] = static_cast<uint32_t>(position + 1);
}

std::vector<Identifier> Scope::cell_variables(Tree& tree) const {
  auto names = sorted_names(*this, Binding::Cell, usage::comprehension_cell);
  if (needs_class_cell) names.push_back(tree.intern("__class__"));
  if (needs_class_dict_cell) names.push_back(tree.intern("__classdict__"));
  return names;
}

std::vector<Identifier> Scope::free_variables() const {
  return sorted_names(*this, Binding::Free, usage::free_in_class);
}

Identifier Scope::mangle_private(Tree& tree, Identifier identifier) const {
  if (mangles_only_parameters_of != nullptr) {
    const auto& declared = mangles_only_parameters_of->declared_type_parameters;
    if (std::find(declared.begin(), declared.end(), identifier) == declared.end())
      return identifier;
  }
  return tree.intern(syntax::mangle(private_name->text, identifier->text));
}

std::string Scope::code_name() const {
  const std::string text(name->text);
  if (kind == ScopeKind::Module) return "<module>";
  if (kind == ScopeKind::TypeParameters) return "<generic parameters of " + text + ">";
  const bool is_anonymous = comprehension != ComprehensionKind::None || node->is<ast::Lambda>();
  return is_anonymous ? "<" + text + ">" : text;
}

std::string Scope::qualified_name(Tree& tree) const {
  const auto is_lazy = [](const Scope* scope) {
    return scope->kind == ScopeKind::TypeParameters || scope->kind == ScopeKind::TypeVarBound;
  };
  const Scope* outer = enclosing_code(*this);
  if (outer != nullptr && is_lazy(outer)) outer = enclosing_code(*outer);
  if (outer == nullptr || outer->kind == ScopeKind::Module) return code_name();
  const bool is_definition =
      !is_lazy(this) && comprehension == ComprehensionKind::None && !node->is<ast::Lambda>();
  if (is_definition && outer->binding_of(outer->mangle(tree, name)) == Binding::GlobalExplicit) {
    return code_name();
  }
  const bool has_locals = outer->is_function_like() && !is_lazy(outer) &&
                          outer->comprehension == ComprehensionKind::None;
  return outer->qualified_name(tree) + (has_locals ? ".<locals>." : ".") + code_name();
}

Scope& Scopes::add(const ast::Node& node) {
  Scope& scope = all_.emplace_back();
  scope.node = &node;
  by_node_[&node] = &scope;
  return scope;
}

}  // namespace pyassay::syntax
