// Functions, lambdas, classes and type aliases, with their type parameters.
#include <algorithm>

#include "compiler/codegen/codegen.hpp"

namespace pyassay::compiler {
namespace {

using enum Opcode;
using runtime::first_line_of;
using TypeParameters = Sequence<ast::TypeParamNode*>;

template <class Definition>
void emit_decorate_and_bind(Unit& unit, const Definition& definition) {
  for (std::size_t index = definition.decorator_list.size(); index-- > 0;) {
    unit.emit(Call, 0, location_of(*definition.decorator_list[index]));
  }
  unit.store_variable(definition.name, location_of(definition));
}

// Type parameters

void emit_type_variable(Unit& unit, const ast::TypeVar& variable) {
  const Location at = location_of(variable);
  const ast::ExprNode* bound = variable.bound;
  if (bound == nullptr) return unit.emit(CallIntrinsic1, Intrinsic1::TypeVar, at);
  emit_closure(unit, unit.compilation.scopes.of(variable), bound->span.line, 0, at,
               [&](Unit& inner) {
                 emit_expression(inner, *bound);
                 inner.emit(ReturnValue, at);
                 inner.return_none();
               });
  unit.emit(
      CallIntrinsic2,
      bound->is<ast::Tuple>() ? Intrinsic2::TypeVarWithConstraints : Intrinsic2::TypeVarWithBound,
      at);
}

Identifier name_of(const ast::TypeParamNode& parameter) {
  if (const auto* variable = parameter.try_as<ast::TypeVar>()) return variable->name;
  if (const auto* specification = parameter.try_as<ast::ParamSpec>()) return specification->name;
  return parameter.as<ast::TypeVarTuple>().name;
}

// Binds each parameter, and pushes a tuple of them.
void emit_type_parameters(Unit& unit, TypeParameters parameters) {
  for (const ast::TypeParamNode* parameter : parameters) {
    const Location at = location_of(*parameter);
    unit.load_text(name_of(*parameter), at);
    if (const auto* variable = parameter->try_as<ast::TypeVar>()) {
      emit_type_variable(unit, *variable);
    } else {
      unit.emit(CallIntrinsic1,
                parameter->is<ast::ParamSpec>() ? Intrinsic1::ParamSpec : Intrinsic1::TypeVarTuple,
                at);
    }
    unit.emit(Copy, 1, at);
    unit.store_variable(name_of(*parameter), at);
  }
  unit.emit(BuildTuple, parameters.size(), location_of(*parameters.front()));
}

// Type parameters live in a function of their own, which is called at once and returns what
// `emit_result` pushes. NULL and its arguments are on the stack.
template <class EmitResult>
void emit_generic(Unit& unit, const ast::Node& definition, int first_line, int arguments,
                  const EmitResult& emit_result) {
  const Location at = location_of(definition);
  const Scope& scope = unit.compilation.scopes.of_type_parameters(definition);
  if (arguments == 2) unit.emit(Swap, 2, at);
  emit_closure(unit, scope, first_line, 0, at, [&](Unit& inner) {
    emit_result(inner);
    inner.positional_count = arguments;
    inner.emit(ReturnValue, no_location);
  });
  if (arguments > 0) unit.emit(Swap, arguments + 1, at);
  unit.emit(Call, arguments, at);
}

// Functions

// Returns the function_part bits of what it pushed.
int emit_defaults(Unit& unit, const ast::Arguments& parameters, const Location& at) {
  int parts = 0;
  if (!parameters.defaults.empty()) {
    emit_expressions(unit, parameters.defaults);
    unit.emit(BuildTuple, parameters.defaults.size(), at);
    parts |= function_part::defaults;
  }
  std::vector<ConstantId> names;
  for (std::size_t index = 0; index < parameters.kwonlyargs.size(); ++index) {
    if (parameters.kw_defaults[index] == nullptr) continue;
    names.push_back(unit.constants().name(unit.mangle(parameters.kwonlyargs[index]->arg)));
    emit_expression(unit, *parameters.kw_defaults[index]);
  }
  if (names.empty()) return parts;
  unit.load(unit.constants().tuple(names), at);
  unit.emit(BuildConstKeyMap, names.size(), at);
  return parts | function_part::keyword_defaults;
}

// Pushes a tuple in which names and annotations alternate, if there are any.
int emit_signature_annotations(Unit& unit, const ast::Arguments& parameters,
                               const ast::ExprNode* returns, const Location& at) {
  int count = 0;
  const auto annotate = [&](Identifier name, const ast::ExprNode& annotation) {
    unit.load_text(unit.mangle(name), at);
    emit_annotation(unit, annotation);
    // `*args: *Ts` means the one item of Ts.
    if (annotation.is<ast::Starred>() && !postpones_annotations(unit)) {
      unit.emit(UnpackSequence, 1, at);
    }
    count += 2;
  };
  const auto annotate_parameter = [&](const ast::Arg* parameter) {
    if (parameter != nullptr && parameter->annotation != nullptr) {
      annotate(parameter->arg, *parameter->annotation);
    }
  };
  std::ranges::for_each(parameters.args, annotate_parameter);
  std::ranges::for_each(parameters.posonlyargs, annotate_parameter);
  annotate_parameter(parameters.vararg);
  std::ranges::for_each(parameters.kwonlyargs, annotate_parameter);
  annotate_parameter(parameters.kwarg);
  if (returns != nullptr) annotate(unit.intern("return"), *returns);
  if (count == 0) return 0;
  unit.emit(BuildTuple, count, at);
  return function_part::annotations;
}

// The first constant of a function is its docstring.
void begin_function(Unit& unit, const ast::Arguments& parameters, const ast::Constant* docstring) {
  unit.add_constant(docstring != nullptr ? unit.constants().of(docstring->value)
                                         : ConstantTable::none);
  unit.positional_only_count = static_cast<int>(parameters.posonlyargs.size());
  unit.positional_count = unit.positional_only_count + static_cast<int>(parameters.args.size());
  unit.keyword_only_count = static_cast<int>(parameters.kwonlyargs.size());
}

template <class Definition>
void emit_function_object(Unit& unit, const Definition& definition, int parts) {
  const Location at = location_of(definition);
  const Scope& scope = unit.compilation.scopes.of(definition);
  parts |= emit_signature_annotations(unit, *definition.args, definition.returns, at);
  emit_closure(unit, scope, first_line_of(definition), parts, at, [&](Unit& inner) {
    const auto* docstring =
        unit.compilation.optimize < 2 ? ast::docstring(definition.body) : nullptr;
    begin_function(inner, *definition.args, docstring);
    inner.place(inner.new_label());
    emit_statements(inner, definition.body.from(docstring != nullptr ? 1 : 0));
    inner.return_none();
  });
}

template <class Definition>
void emit_any_function(Unit& unit, const Definition& definition) {
  const Location at = location_of(definition);
  const bool is_generic = !definition.type_params.empty();
  emit_expressions(unit, definition.decorator_list);
  if (is_generic) unit.emit(PushNull, at);
  const int parts = emit_defaults(unit, *definition.args, at);
  if (is_generic) {
    const int arguments = std::popcount(static_cast<unsigned>(parts));
    emit_generic(unit, definition, first_line_of(definition), arguments, [&](Unit& inner) {
      emit_type_parameters(inner, definition.type_params);
      for (int argument = 0; argument < arguments; ++argument) inner.emit(LoadFast, argument, at);
      emit_function_object(inner, definition, parts);
      inner.emit(Swap, 2, at);
      inner.emit(CallIntrinsic2, Intrinsic2::SetFunctionTypeParams, at);
    });
  } else {
    emit_function_object(unit, definition, parts);
  }
  emit_decorate_and_bind(unit, definition);
}

// Classes

void emit_class_body(Unit& unit, const ast::ClassDef& definition) {
  const Location at = start_of_line(first_line_of(definition));
  unit.load_variable(unit.intern("__name__"), at);
  unit.store_variable(unit.intern("__module__"), at);
  unit.load(unit.constants().text(unit.scope.qualified_name(unit.compilation.tree)), at);
  unit.store_variable(unit.intern("__qualname__"), at);
  if (!definition.type_params.empty()) {
    unit.load_variable(unit.intern(".type_params"), at);
    unit.store_variable(unit.intern("__type_params__"), at);
  }
  if (unit.scope.needs_class_dict_cell) {
    unit.emit(LoadLocals, at);
    unit.emit_cell(StoreDeref, unit.intern("__classdict__"), Binding::Cell, at);
  }
  emit_namespace_body(unit, definition.body, at);

  // type.__new__ finds the cells under these names, and fills them.
  if (unit.scope.needs_class_dict_cell) {
    unit.emit_cell(LoadClosure, unit.intern("__classdict__"), Binding::Cell, no_location);
    unit.store_variable(unit.intern("__classdictcell__"), no_location);
  }
  if (unit.scope.needs_class_cell) {
    unit.emit_cell(LoadClosure, unit.intern("__class__"), Binding::Cell, no_location);
    unit.emit(Copy, 1, no_location);
    unit.store_variable(unit.intern("__classcell__"), no_location);
    unit.emit(ReturnValue, no_location);
  }
  unit.return_none();
}

// Binds `Generic[parameters]` to a hidden variable, and returns the bases followed by it.
Expressions emit_generic_base(Unit& unit, const ast::ClassDef& definition) {
  const Location at = location_of(definition);
  const Identifier base = unit.intern(".generic_base");
  unit.load_variable(unit.intern(".type_params"), at);
  unit.emit(CallIntrinsic1, Intrinsic1::SubscriptGeneric, at);
  unit.store_variable(base, at);
  syntax::Tree& tree = unit.compilation.tree;
  const auto bases = tree.arena().make_sequence<ast::ExprNode*>(definition.bases.size() + 1);
  std::ranges::copy(definition.bases, bases.begin());
  bases.back() = tree.make<ast::Name>(definition.span, base, ast::Context::Load);
  return bases;
}

void emit_class_object(Unit& unit, const ast::ClassDef& definition) {
  const Location at = location_of(definition);
  unit.emit(PushNull, at);
  unit.emit(LoadBuildClass, at);
  emit_closure(unit, unit.compilation.scopes.of(definition), first_line_of(definition), 0, at,
               [&](Unit& inner) { emit_class_body(inner, definition); });
  unit.load_text(definition.name, at);
  const Expressions bases =
      definition.type_params.empty() ? definition.bases : emit_generic_base(unit, definition);
  emit_arguments_and_call(unit, bases, definition.keywords, at, /*stacked=*/2);
}

// Type aliases

void emit_alias_object(Unit& unit, const ast::TypeAlias& alias) {
  const Location at = location_of(alias);
  unit.load_text(alias.name->as<ast::Name>().id, at);
  if (alias.type_params.empty()) {
    unit.load_none(at);
  } else {
    emit_type_parameters(unit, alias.type_params);
  }
  emit_closure(unit, unit.compilation.scopes.of(alias), at.line, 0, at, [&](Unit& inner) {
    inner.add_constant(ConstantTable::none);
    emit_expression(inner, *alias.value);
    inner.emit(ReturnValue, at);
  });
  unit.emit(BuildTuple, 3, at);
  unit.emit(CallIntrinsic1, Intrinsic1::TypeAlias, at);
}

}  // namespace

void emit_function(Unit& unit, const ast::FunctionDef& definition) {
  emit_any_function(unit, definition);
}

void emit_function(Unit& unit, const ast::AsyncFunctionDef& definition) {
  emit_any_function(unit, definition);
}

void emit_lambda(Unit& unit, const ast::Lambda& lambda) {
  const Location at = location_of(lambda);
  const int parts = emit_defaults(unit, *lambda.args, at);
  emit_closure(unit, unit.compilation.scopes.of(lambda), at.line, parts, at, [&](Unit& inner) {
    begin_function(inner, *lambda.args, nullptr);
    emit_expression(inner, *lambda.body);
    inner.emit(ReturnValue, inner.scope.is_generator ? no_location : location_of(*lambda.body));
  });
}

void emit_class(Unit& unit, const ast::ClassDef& definition) {
  emit_expressions(unit, definition.decorator_list);
  if (definition.type_params.empty()) {
    emit_class_object(unit, definition);
  } else {
    unit.emit(PushNull, location_of(definition));
    emit_generic(unit, definition, first_line_of(definition), 0, [&](Unit& inner) {
      emit_type_parameters(inner, definition.type_params);
      inner.store_variable(inner.intern(".type_params"), location_of(definition));
      emit_class_object(inner, definition);
    });
  }
  emit_decorate_and_bind(unit, definition);
}

void emit_type_alias(Unit& unit, const ast::TypeAlias& alias) {
  if (alias.type_params.empty()) {
    emit_alias_object(unit, alias);
  } else {
    unit.emit(PushNull, location_of(alias));
    emit_generic(unit, alias, alias.span.line, 0,
                 [&](Unit& inner) { emit_alias_object(inner, alias); });
  }
  unit.store_variable(alias.name->as<ast::Name>().id, location_of(alias));
}

}  // namespace pyassay::compiler
