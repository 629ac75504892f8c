// Resolves each name to a slot, a cell, the globals or the running namespace.
#include <algorithm>

#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

Result<Value> running_namespace(Thread&, Frame& frame, Views) {
  return frame.locals ? View(frame.locals) : View(frame.globals);
}

// -1 if there is none.
int slot_in(const std::unordered_map<Identifier, int>& slots, Identifier mangled) {
  const auto found = slots.find(mangled);
  return found != slots.end() ? found->second : -1;
}

}  // namespace

int Builder::own_slot(Identifier mangled) const { return slot_in(blueprint_.own_slots, mangled); }

int Builder::free_slot(Identifier mangled) const { return slot_in(blueprint_.free_slots, mangled); }

Builder::Variable Builder::resolve(Identifier name) {
  using enum Variable::Home;
  const Identifier mangled = mangle(name);
  Str& text = source_.text_of(mangled);
  const bool in_class = scope_.kind == syntax::ScopeKind::Class;
  for (auto comprehension = inlined_.rbegin(); comprehension != inlined_.rend(); ++comprehension) {
    const syntax::Symbol* symbol = (*comprehension)->find(mangled);
    if (symbol == nullptr || symbol->binding == Binding::Free) continue;
    if (is_own_variable(*symbol))
      return {symbol->binding == Binding::Cell ? Cell : Slot, own_slot(mangled), text};
    const bool is_explicit = symbol->binding == Binding::GlobalExplicit;
    return {is_explicit || in_class || scope_.is_function_like() ? Global : Namespace, -1, text,
            is_explicit};
  }
  const Binding binding = scope_.binding_of(mangled);
  // A comprehension cannot see the variables of a class around it.
  if (binding == Binding::Free || (in_class && !inlined_.empty())) {
    const int slot = free_slot(mangled);
    return {slot >= 0 ? Cell : Global, slot, text};
  }
  if (binding == Binding::GlobalExplicit) return {Global, -1, text, true};
  if (!scope_.is_function_like()) return {Namespace, -1, text};
  if (binding == Binding::Cell) return {Cell, own_slot(mangled), text};
  if (binding == Binding::Local) return {Slot, own_slot(mangled), text};
  return {Global, -1, text};
}

// The slot with the cell that a nested scope needs.
int Builder::closure_slot(Identifier mangled) {
  const bool is_own =
      std::any_of(inlined_.begin(), inlined_.end(), [&](const Scope* comprehension) {
        return comprehension->binding_of(mangled) == Binding::Cell;
      });
  const bool is_class_cell = scope_.kind == syntax::ScopeKind::Class &&
                             (mangled->text == "__class__" || mangled->text == "__classdict__");
  const int slot = is_own || is_class_cell ? -1 : free_slot(mangled);
  return slot >= 0 ? slot : own_slot(mangled);
}

// The slot of a plain local variable that no expression assigns to, or -1.
int Builder::steady_slot(const ast::ExprNode& node) {
  const int slot = plain_slot(node);
  return slot >= 0 && is_steady(node.as<ast::Name>().id) && !is_hoisted(node) ? slot : -1;
}

bool Builder::is_steady(Identifier name) {
  return !blueprint_.unsteady_names.contains(mangle(name));
}

Expression* Builder::class_namespace(Site site) {
  if (scope_.can_see_class_scope) return make_cell_read(site, free_slot(hidden("__classdict__")));
  return make_primitive(site, &running_namespace, {});
}

Expression* Builder::read(Site site, Identifier name) {
  const Variable variable = resolve(name);
  Expression* outside = nullptr;
  bool class_may_hide = scope_.can_see_class_scope;
  switch (variable.home) {
    case Variable::Home::Slot:
      return make_slot_read(site, variable.slot, !is_observed_ && is_steady(name));
    case Variable::Home::Namespace: return make_name_read(site, variable.name);
    case Variable::Home::Cell:
      outside = make_cell_read(site, variable.slot);
      class_may_hide =
          variable.slot >= code_.variable_count - blueprint_.free_count &&
          (class_may_hide || (scope_.kind == syntax::ScopeKind::Class && inlined_.empty()));
      break;
    case Variable::Home::Global:
      outside = make_global_read(site, variable.name);
      class_may_hide = class_may_hide && !variable.is_explicitly_global;
      break;
  }
  return class_may_hide ? make_read_through(site, class_namespace(site), variable.name, outside)
                        : outside;
}

void Builder::write(Site site, Identifier name, Expression* value) {
  reach(site);
  const Variable variable = resolve(name);
  switch (variable.home) {
    case Variable::Home::Slot: return emit(make_slot_write(site, variable.slot, value));
    case Variable::Home::Cell: return emit(make_cell_write(site, variable.slot, value));
    default:
      return emit(
          make_name_write(site, variable.name, value, variable.home == Variable::Home::Global));
  }
}

void Builder::remove(Site site, Identifier name) {
  reach(site);
  const Variable variable = resolve(name);
  if (variable.slot >= 0)
    return emit(make_variable_delete(site, variable.slot, variable.home == Variable::Home::Cell));
  const Primitive from_globals = [](Thread& thread, Frame& frame, Views operands) {
    return done(delete_global(thread, frame, as<Str>(operands[0])));
  };
  const Primitive from_namespace = [](Thread& thread, Frame& frame, Views operands) {
    return done(delete_name(thread, frame, as<Str>(operands[0])));
  };
  perform(site, variable.home == Variable::Home::Global ? from_globals : from_namespace,
          {make_constant(site, variable.name)});
}

}  // namespace pyassay::tree
