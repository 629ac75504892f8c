// Chooses the instruction and operand that reach a variable.
#include <algorithm>

#include "compiler/codegen/unit.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using syntax::ScopeKind;

Opcode choose(ast::Context context, Opcode load, Opcode store, Opcode remove) {
  if (context == ast::Context::Load) return load;
  return context == ast::Context::Store ? store : remove;
}

}  // namespace

const Unit::InlinedName* Unit::find_inlined(Identifier mangled) const {
  for (auto inlined = inlined_names_.rbegin(); inlined != inlined_names_.rend(); ++inlined) {
    if (inlined->symbol.name == mangled) return &*inlined;
  }
  return nullptr;
}

syntax::Symbol Unit::symbol_of(Identifier mangled) const {
  if (const InlinedName* inlined = find_inlined(mangled)) return inlined->symbol;
  const syntax::Symbol* symbol = scope.find(mangled);
  return symbol != nullptr ? *symbol : syntax::Symbol{mangled};
}

// Until finish() knows how many locals there are, cells count from 0 and free variables follow.
void Unit::emit_cell(Opcode opcode, Identifier mangled, Binding binding, const Location& at) {
  const bool is_free = binding != Binding::Cell;
  std::vector<Identifier>& variables = is_free ? free_variables_ : cell_variables_;
  const auto index =
      static_cast<std::size_t>(std::ranges::find(variables, mangled) - variables.begin());
  // A comprehension in a class body can mention a free variable that the class itself lacks.
  if (index == variables.size()) variables.push_back(mangled);
  emit(opcode, index + (is_free ? cell_variables_.size() : 0), at);
}

void Unit::load_from_class_namespace(const Location& at) {
  emit_cell(LoadDeref, intern("__classdict__"), Binding::Free, at);
}

void Unit::access(Identifier name, ast::Context context, const Location& at) {
  const Identifier mangled = mangle(name);
  const InlinedName* inlined = find_inlined(mangled);
  const Binding binding = inlined != nullptr ? inlined->symbol.binding : scope.binding_of(mangled);
  const bool is_load = context == ast::Context::Load;
  const bool in_function = scope.is_function_like();
  const bool in_class = scope.kind == ScopeKind::Class;

  if (binding == Binding::Local && (in_function || (inlined != nullptr && inlined->has_slot))) {
    emit(choose(context, LoadFast, StoreFast, DeleteFast), add_local(mangled), at);
  } else if (binding == Binding::Cell || binding == Binding::Free) {
    Opcode opcode = choose(context, LoadDeref, StoreDeref, DeleteDeref);
    if (is_load && in_class && inlined_starts_.empty()) {
      emit(LoadLocals, at);
      opcode = LoadFromDictOrDeref;
    } else if (is_load && scope.can_see_class_scope) {
      load_from_class_namespace(at);
      opcode = LoadFromDictOrDeref;
    }
    emit_cell(opcode, mangled, binding, at);
  } else if (is_load && binding == Binding::GlobalImplicit && scope.can_see_class_scope) {
    load_from_class_namespace(at);
    emit(LoadFromDictOrGlobals, add_name(mangled), at);
  } else if (binding == Binding::GlobalExplicit ||
             (binding == Binding::GlobalImplicit && in_function) ||
             (is_load && in_class && !inlined_starts_.empty())) {
    emit(choose(context, LoadGlobal, StoreGlobal, DeleteGlobal),
         add_name(mangled) << (is_load ? 1 : 0), at);
  } else {
    emit(choose(context, LoadName, StoreName, DeleteName), add_name(mangled), at);
  }
}

void Unit::make_function(const CompiledUnit& compiled, int parts, const Location& at) {
  for (const Identifier name : compiled.free_variables) {
    const bool is_class_cell = scope.kind == ScopeKind::Class &&
                               (name->text == "__class__" || name->text == "__classdict__");
    emit_cell(LoadClosure, name, is_class_cell ? Binding::Cell : binding_of(name), at);
  }
  if (!compiled.free_variables.empty()) {
    emit(BuildTuple, compiled.free_variables.size(), at);
    parts |= function_part::closure;
  }
  load(compiled.code, at);
  emit(MakeFunction, parts, at);
}

std::vector<int> Unit::enter_inlined(const Scope& comprehension, const Location& at) {
  // A class's own variables are invisible to a comprehension in its body.
  const bool hides_class = scope.kind == ScopeKind::Class && inlined_starts_.empty();
  inlined_starts_.push_back(inlined_names_.size());
  std::vector<int> slots;
  for (const syntax::Symbol& symbol : comprehension.symbols) {
    // `__debug__` has been folded away, and `__class__` means what it does in the class's body.
    if (symbol.name->text == "__debug__" || (hides_class && symbol.name->text == "__class__" &&
                                             symbol.binding == Binding::GlobalImplicit)) {
      continue;
    }
    const InlinedName* enclosing = find_inlined(symbol.name);
    const syntax::Symbol outer = symbol_of(symbol.name);
    const bool means_the_same = symbol.binding == outer.binding ||
                                symbol.binding == Binding::Free ||
                                (symbol.binding == Binding::Cell && outer.binding == Binding::Free);
    const bool takes_slot =
        hides_class ||
        (symbol.usage & (syntax::usage::local | syntax::usage::nonlocal)) == syntax::usage::local;
    inlined_names_.push_back({means_the_same && !hides_class ? outer : symbol,
                              takes_slot || (enclosing != nullptr && enclosing->has_slot)});
    if (!takes_slot) continue;
    slots.push_back(add_local(symbol.name));
    emit(LoadFastAndClear, slots.back(), at);
    if (symbol.binding == Binding::Cell) {
      emit_cell(MakeCell, symbol.name,
                outer.binding == Binding::Free ? Binding::Free : Binding::Cell, at);
    }
  }
  return slots;
}

void Unit::leave_inlined() {
  inlined_names_.resize(inlined_starts_.back());
  inlined_starts_.pop_back();
}

}  // namespace pyassay::compiler
