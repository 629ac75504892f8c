// Calls, with the shortcuts that avoid making a bound method or a `super` object.
#include <algorithm>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using Keywords = Sequence<ast::Keyword*>;

bool unpacks(Expressions arguments, Keywords keywords) {
  return has_starred(arguments) ||
         std::ranges::any_of(keywords, [](const auto* keyword) { return keyword->arg == nullptr; });
}

// An attribute of a module is no method, so looking for one would be wasted.
bool names_import(const Unit& unit, const ast::ExprNode& expression) {
  const auto* name = expression.try_as<ast::Name>();
  return name != nullptr &&
         (unit.compilation.module->symbol_of(name->id).usage & syntax::usage::imported) != 0;
}

bool is_method_call(const Unit& unit, const ast::Call& call) {
  const std::size_t operands =
      call.args.size() + call.keywords.size() + (call.keywords.empty() ? 0 : 1);
  return call.func->is<ast::Attribute>() && operands < most_stacked_operands &&
         !unpacks(call.args, call.keywords) &&
         !names_import(unit, *call.func->as<ast::Attribute>().value);
}

// The call in `super().name` or `super(a, b).name`, unless the module may rebind `super`.
const ast::Call* plain_super_call(const Unit& unit, const ast::Attribute& attribute) {
  const auto* call = attribute.value->try_as<ast::Call>();
  const auto* name = call != nullptr ? call->func->try_as<ast::Name>() : nullptr;
  if (name == nullptr || name->id->text != "super" || attribute.attr->text == "__class__" ||
      !call->keywords.empty() || unit.binding_of(name->id) != Binding::GlobalImplicit ||
      unit.compilation.module->binding_of(name->id) != Binding::Unknown) {
    return nullptr;
  }
  if (call->args.size() == 2) return has_starred(call->args) ? nullptr : call;
  const bool has_implicit_arguments = call->args.empty() && unit.positional_count > 0 &&
                                      unit.binding_of(unit.intern("__class__")) == Binding::Free;
  return has_implicit_arguments ? call : nullptr;
}

void emit_stacked_arguments(Unit& unit, Expressions arguments, Keywords keywords,
                            const Location& names_at) {
  emit_expressions(unit, arguments);
  if (keywords.empty()) return;
  for (const ast::Keyword* keyword : keywords) emit_expression(unit, *keyword->value);
  unit.emit(KwNames, unit.add_constant(keyword_names(unit, keywords)), names_at);
}

}  // namespace

void emit_attribute_load(Unit& unit, const ast::Attribute& attribute, bool as_method) {
  const Location at = location_of(attribute);
  const Location at_name = from_attribute_name(at, attribute);
  const int method_bit = as_method ? 1 : 0;
  const ast::Call* super_call = plain_super_call(unit, attribute);
  if (super_call == nullptr) {
    emit_expression(unit, *attribute.value);
    return unit.emit(LoadAttr, unit.add_name(unit.mangle(attribute.attr)) << 1 | method_bit,
                     at_name);
  }
  emit_expression(unit, *super_call->func);
  emit_expressions(unit, super_call->args);
  if (super_call->args.empty()) {
    unit.load_variable(unit.intern("__class__"), location_of(*super_call));
    unit.load_variable(unit.scope.parameters.front(), location_of(*super_call));
  }
  const int arguments_bit = super_call->args.empty() ? 0 : 2;
  unit.emit(LoadSuperAttr,
            unit.add_name(unit.mangle(attribute.attr)) << 2 | arguments_bit | method_bit, at);
  unit.emit(Nop, at_name);
}

void emit_call(Unit& unit, const ast::Call& call) {
  if (!is_method_call(unit, call)) {
    unit.emit(PushNull, location_of(*call.func));
    emit_expression(unit, *call.func);
    return emit_arguments_and_call(unit, call.args, call.keywords, location_of(call));
  }
  const auto& method = call.func->as<ast::Attribute>();
  emit_attribute_load(unit, method, /*as_method=*/true);
  emit_stacked_arguments(unit, call.args, call.keywords,
                         from_attribute_name(location_of(method), method));
  unit.emit(Call, call.args.size() + call.keywords.size(),
            from_attribute_name(location_of(call), method));
}

void emit_arguments_and_call(Unit& unit, Expressions arguments, Keywords keywords,
                             const Location& at, int stacked) {
  if (arguments.size() + 2 * keywords.size() <= most_stacked_operands &&
      !unpacks(arguments, keywords)) {
    emit_stacked_arguments(unit, arguments, keywords, at);
    return unit.emit(Call, stacked + arguments.size() + keywords.size(), at);
  }
  if (stacked == 0 && arguments.size() == 1 && arguments.front()->is<ast::Starred>()) {
    emit_expression(unit, *arguments.front());
  } else {
    emit_collection(unit, Collection::Tuple, arguments, at, stacked);
  }
  if (!keywords.empty()) emit_keyword_dict(unit, keywords, at);
  unit.emit(CallFunctionEx, keywords.empty() ? 0 : 1, at);
}

}  // namespace pyassay::compiler
