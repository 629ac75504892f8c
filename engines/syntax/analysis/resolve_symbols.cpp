// The second half of scope analysis: local, global, free or cell.
#include <algorithm>

#include "syntax/analysis/analysis.hpp"

namespace pyassay::syntax::analysis {
namespace {

using Names = std::vector<Identifier>;

// What the enclosing functions offer under a name.
enum class Offer : uint8_t { Nothing, Variable, TypeParameter };

bool is_free_in_a_child(const Scope& scope, Identifier name) {
  return std::any_of(scope.children.begin(), scope.children.end(),
                     [&](const Scope* child) { return child->binding_of(name) == Binding::Free; });
}

class SymbolResolver {
 public:
  SymbolResolver(Tree& tree, const std::vector<Declaration>& declarations)
      : declarations_(declarations),
        class_(tree.intern("__class__")),
        class_dict_(tree.intern("__classdict__")),
        offers_(tree.identifier_count()) {}

  // Returns the names that the scope needs from those around it, perhaps with repeats.
  Names resolve(Scope& scope, const Scope* visible_class) {
    Names own_needs;
    for (Symbol& symbol : scope.symbols) {
      symbol.binding = binding_of(scope, symbol, visible_class);
      if (symbol.binding == Binding::Free) own_needs.push_back(symbol.name);
    }
    if (scope.children.empty()) return own_needs;

    const size_t earlier_changes = changes_.size();
    offer_to_children(scope);
    Names inlined_cells;
    Names needs = resolve_children(scope, visible_class, inlined_cells);
    for (; changes_.size() > earlier_changes; changes_.pop_back()) {
      offers_[changes_.back().first->index] = changes_.back().second;
    }
    for (const Identifier name : inlined_cells) {
      Symbol& symbol = *scope.find(name);
      symbol.usage |= usage::comprehension_cell;
      if (symbol.binding == Binding::Local && scope.is_function_like()) needs.push_back(name);
    }
    // Marked afterwards, so that a repeated need still finds its local.
    Names cells;
    for (const Identifier name : needs) {
      if (!satisfy(scope, name, cells)) own_needs.push_back(name);
    }
    for (const Identifier name : cells) scope.find(name)->binding = Binding::Cell;
    return own_needs;
  }

 private:
  Binding binding_of(const Scope& scope, const Symbol& symbol, const Scope* visible_class) const {
    const Offer offer = offers_[symbol.name->index];
    if ((symbol.usage & usage::nonlocal) != 0) {
      const std::string name = quoted(symbol.name);
      const Span span = declaration_of(scope, symbol.name);
      if ((symbol.usage & usage::global) != 0)
        fail(span, "name " + name + " is nonlocal and global");
      if (scope.parent == nullptr) fail(span, "nonlocal declaration not allowed at module level");
      if (offer == Offer::Nothing) fail(span, "no binding for nonlocal " + name + " found");
      if (offer == Offer::TypeParameter)
        fail(span, "nonlocal binding not allowed for type parameter " + name);
      return Binding::Free;
    }
    if ((symbol.usage & usage::global) != 0) return Binding::GlobalExplicit;
    if ((symbol.usage & usage::bound) != 0) return Binding::Local;
    // A name that the class binds is looked up in its namespace and then in the globals.
    if (const Symbol* in_class =
            visible_class != nullptr ? visible_class->find(symbol.name) : nullptr) {
      if ((in_class->usage & usage::global) != 0) return Binding::GlobalExplicit;
      if ((in_class->usage & usage::bound) != 0 && (in_class->usage & usage::nonlocal) == 0) {
        return Binding::GlobalImplicit;
      }
    }
    return offer == Offer::Nothing ? Binding::GlobalImplicit : Binding::Free;
  }

  Span declaration_of(const Scope& scope, Identifier name) const {
    for (const Declaration& declaration : declarations_) {
      if (declaration.scope == &scope && declaration.name == name) return declaration.span;
    }
    return {};
  }

  void offer(Identifier name, Offer what) {
    changes_.emplace_back(name, offers_[name->index]);
    offers_[name->index] = what;
  }

  void offer_to_children(const Scope& scope) {
    if (scope.kind == ScopeKind::Class) {
      offer(class_, Offer::Variable);
      offer(class_dict_, Offer::Variable);
    }
    if (!scope.is_function_like()) return;
    for (const Symbol& symbol : scope.symbols) {
      if (symbol.binding == Binding::GlobalExplicit) offer(symbol.name, Offer::Nothing);
      if (symbol.binding != Binding::Local) continue;
      offer(symbol.name,
            (symbol.usage & usage::type_parameter) != 0 ? Offer::TypeParameter : Offer::Variable);
    }
  }

  Names resolve_children(Scope& scope, const Scope* visible_class, Names& inlined_cells) {
    if (scope.kind == ScopeKind::Class) visible_class = &scope;
    Names needs;
    std::vector<Scope*> children;
    children.reserve(scope.children.size());
    for (Scope* child : scope.children) {
      Names child_needs = resolve(*child, child->can_see_class_scope ? visible_class : nullptr);
      child->is_inlined = child->comprehension != ComprehensionKind::None && !child->is_generator;
      if (child->is_inlined) {
        merge_comprehension(scope, *child, child_needs, inlined_cells);
        children.insert(children.end(), child->children.begin(), child->children.end());
      } else {
        children.push_back(child);
      }
      needs.insert(needs.end(), child_needs.begin(), child_needs.end());
    }
    scope.children = std::move(children);
    return needs;
  }

  void merge_comprehension(Scope& scope, Scope& comprehension, Names& needs,
                           Names& inlined_cells) const {
    for (Symbol& symbol : comprehension.symbols) {
      if ((symbol.usage & usage::parameter) != 0) continue;
      if (symbol.binding == Binding::Cell || (symbol.usage & usage::comprehension_cell) != 0) {
        inlined_cells.push_back(symbol.name);
      }
      // The class's own cell is still empty while its body runs.
      if (symbol.name == class_ && symbol.binding == Binding::Free &&
          scope.kind == ScopeKind::Class) {
        symbol.binding = Binding::GlobalImplicit;
        if (!is_free_in_a_child(comprehension, class_)) std::erase(needs, class_);
      }
      if (const Symbol* existing = scope.find(symbol.name); existing == nullptr) {
        scope.find_or_add(symbol.name) = symbol;
      } else if ((existing->usage & usage::bound) != 0 && scope.kind != ScopeKind::Class &&
                 !is_free_in_a_child(comprehension, symbol.name)) {
        std::erase(needs, symbol.name);
      }
    }
  }

  // Whether `scope` itself provides a name that a child needs; if not, it passes the name through.
  bool satisfy(Scope& scope, Identifier name, Names& cells) const {
    if (scope.kind == ScopeKind::Class && (name == class_ || name == class_dict_)) {
      (name == class_ ? scope.needs_class_cell : scope.needs_class_dict_cell) = true;
      return true;
    }
    Symbol* symbol = scope.find(name);
    if (symbol == nullptr) {
      if (offers_[name->index] != Offer::Nothing) scope.find_or_add(name).binding = Binding::Free;
    } else if (symbol->binding == Binding::Local && scope.is_function_like()) {
      cells.push_back(name);
      return true;
    } else if ((scope.kind == ScopeKind::Class || scope.can_see_class_scope) &&
               symbol->usage != 0) {
      symbol->usage |= usage::free_in_class;
    }
    return false;
  }

  const std::vector<Declaration>& declarations_;
  Identifier class_;
  Identifier class_dict_;
  std::vector<Offer> offers_;  // By identifier index.
  std::vector<std::pair<Identifier, Offer>> changes_;
};

}  // namespace

void resolve_symbols(Tree& tree, Scope& module, const std::vector<Declaration>& declarations) {
  SymbolResolver(tree, declarations).resolve(module, nullptr);
}

}  // namespace pyassay::syntax::analysis
