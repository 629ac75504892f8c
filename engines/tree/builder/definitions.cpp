// Builds what makes functions, classes and type aliases, with their type parameters.
#include <algorithm>

#include "runtime/objects/type_parameters.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

// Operands: the code, defaults, keyword defaults and annotations (None if absent), then the cells.
Result<Value> assemble_function(Thread& thread, Frame& frame, Views operands) {
  constexpr int first_cell = 4;
  Ref<Function> function = make_function(thread, as<Code>(operands[0]), *frame.globals);
  if (is<Tuple>(operands[1]) && as<Tuple>(operands[1]).size() > 0)
    function->defaults = as<Tuple>(operands[1]);
  function->keyword_defaults = try_as<Dict>(operands[2]);
  if (!operands[3].is_none()) function->annotations = operands[3];
  if (operands.size() > first_cell) function->closure = make_tuple(operands.from(first_cell));
  return function;
}

// Operands: the name, and any function that computes the bound or the constraints.
Primitive type_parameter_maker(const ast::TypeParamNode& parameter) {
  if (parameter.is<ast::ParamSpec>()) {
    return [](Thread& thread, Frame&, Views operands) {
      return make_parameter_specification(thread, operands[0]);
    };
  }
  if (parameter.is<ast::TypeVarTuple>()) {
    return [](Thread& thread, Frame&, Views operands) {
      return make_type_variable_tuple(thread, operands[0]);
    };
  }
  const ast::ExprNode* bound = parameter.as<ast::TypeVar>().bound;
  if (bound == nullptr)
    return [](Thread& thread, Frame&, Views operands) {
      return make_type_variable(thread, operands[0]);
    };
  if (bound->is<ast::Tuple>()) {
    return [](Thread& thread, Frame&, Views operands) {
      return make_type_variable(thread, operands[0], {}, operands[1]);
    };
  }
  return [](Thread& thread, Frame&, Views operands) {
    return make_type_variable(thread, operands[0], operands[1]);
  };
}

Identifier name_of(const ast::TypeParamNode& parameter) {
  if (parameter.is<ast::TypeVar>()) return parameter.as<ast::TypeVar>().name;
  return parameter.is<ast::ParamSpec>() ? parameter.as<ast::ParamSpec>().name
                                        : parameter.as<ast::TypeVarTuple>().name;
}

}  // namespace

Expression* Builder::closure(Site site, const Scope& scope, Defaults defaults,
                             Expression* annotations) {
  const auto& nested = blueprint_.nested_code;
  // Definitions are mostly built in the order in which they were surveyed.
  while (nested[next_nested_ % nested.size()].first != &scope) ++next_nested_;
  Expressions operands{make_constant(site, nested[next_nested_ % nested.size()].second)};
  for (Expression* part : {defaults.positional, defaults.keyword, annotations}) {
    operands.push_back(part != nullptr ? part : make_constant(site, None));
  }
  for (const Identifier name : scope.free_variables())
    operands.push_back(read_temporary(site, closure_slot(name)));
  return make_primitive(site, &assemble_function, operands);
}

Builder::Defaults Builder::defaults_of(const ast::Arguments& parameters, Site site) {
  SyntaxList all(parameters.defaults.begin(), parameters.defaults.end());
  all.insert(all.end(), parameters.kw_defaults.begin(), parameters.kw_defaults.end());
  hoist(all);
  Defaults defaults;
  if (!parameters.defaults.empty())
    defaults.positional = make_tuple_display(site, elements(parameters.defaults));
  std::vector<Entry> entries;
  for (size_t i = 0; i < parameters.kwonlyargs.size(); ++i) {
    if (parameters.kw_defaults[i] == nullptr) continue;
    entries.push_back({make_constant(site, mangled_text(parameters.kwonlyargs[i]->arg)),
                       expression(*parameters.kw_defaults[i])});
  }
  if (!entries.empty()) defaults.keyword = make_dict_display(site, entries);
  return defaults;
}

// A tuple in which names and annotations alternate, or null.
Expression* Builder::annotations_of(const ast::Arguments& parameters, const ast::ExprNode* returns,
                                    Site site) {
  std::vector<Element> items;
  const auto add = [&](Identifier name, const ast::ExprNode* node) {
    if (node == nullptr) return;
    Expression* const value = annotation(*node);
    items.push_back({make_constant(site, mangled_text(name))});
    items.push_back({in_order(site, value)});
  };
  const auto add_parameter = [&](const ast::Arg* parameter) {
    if (parameter != nullptr) add(parameter->arg, parameter->annotation);
  };
  std::for_each(parameters.args.begin(), parameters.args.end(), add_parameter);
  std::for_each(parameters.posonlyargs.begin(), parameters.posonlyargs.end(), add_parameter);
  add_parameter(parameters.vararg);
  std::for_each(parameters.kwonlyargs.begin(), parameters.kwonlyargs.end(), add_parameter);
  add_parameter(parameters.kwarg);
  add(hidden("return"), returns);
  return items.empty() ? nullptr : make_tuple_display(site, items);
}

// In a definition that suspends, each part gets a statement of its own, to keep their order.
Expression* Builder::in_order(Site site, Expression* part) {
  return part != nullptr && in_suspending_definition_ ? spill(site, part) : part;
}

template <class Definition>
void Builder::decorate_and_bind(const Definition& node, const std::function<Expression*()>& build) {
  Expressions decorators;
  for (const ast::ExprNode* decorator : node.decorator_list)
    decorators.push_back(spill(at(*decorator), expression(*decorator)));
  Expression* value = build();
  reach(node);
  for (size_t i = decorators.size(); i-- > 0;) {
    const Site site = at(*node.decorator_list[i]);
    Expression* const decorated = spill(site, value);
    reach(site);
    value = as_operand(site, make_call(site, decorators[i], {{decorated}}));
  }
  write(at(node), node.name, value);
}

template <class Definition>
void Builder::function_definition(const Definition& node) {
  decorate_and_bind(node, [&] {
    const Site site = at(node);
    Defaults defaults = defaults_of(*node.args, site);
    defaults = {in_order(site, defaults.positional), in_order(site, defaults.keyword)};
    if (node.type_params.empty())
      return closure(site, scopes_.of(node), defaults,
                     annotations_of(*node.args, node.returns, site));
    CallArguments passed{
        {defaults.positional != nullptr ? defaults.positional : make_constant(site, None)}};
    if (defaults.keyword != nullptr) passed.values.push_back(defaults.keyword);
    return make_call(site, closure(site, scopes_.of_type_parameters(node)), passed);
  });
}

// Type parameters live in a function of their own, which runs at once and makes the definition.
void Builder::definition(const ast::StmtNode& node) {
  in_suspending_definition_ = suspends(node);
  const auto generic = [&] {
    const Site site = at(node);
    return make_call(site, closure(site, scopes_.of_type_parameters(node)), {});
  };
  if (const auto* type = node.try_as<ast::ClassDef>()) {
    decorate_and_bind(*type,
                      [&] { return type->type_params.empty() ? class_object(*type) : generic(); });
  } else if (const auto* alias = node.try_as<ast::TypeAlias>()) {
    assign(*alias->name, alias->type_params.empty() ? alias_object(*alias) : generic());
  } else if (node.is<ast::FunctionDef>()) {
    function_definition(node.as<ast::FunctionDef>());
  } else {
    function_definition(node.as<ast::AsyncFunctionDef>());
  }
}

template <class Definition>
Expression* Builder::generic_function(const Definition& node) {
  const Site site = at(node);
  Expression* const parameters = type_parameters(node.type_params);
  const Defaults defaults{read(site, hidden(".defaults")), scope_.parameters.size() > 1
                                                               ? read(site, hidden(".kwdefaults"))
                                                               : nullptr};
  const Primitive attach = [](Thread&, Frame&, Views operands) -> Result<Value> {
    as<Function>(operands[1]).type_parameters = operands[0];
    return operands[1];
  };
  return make_primitive(site, attach,
                        {parameters, closure(site, scopes_.of(node), defaults,
                                             annotations_of(*node.args, node.returns, site))});
}

void Builder::generic_body(const ast::Node& node) {
  const Site site = at(node);
  Expression* result = nullptr;
  if (const auto* type = node.try_as<ast::ClassDef>()) {
    write(site, hidden(".type_params"), type_parameters(type->type_params));
    result = class_object(*type);
  } else if (node.is<ast::TypeAlias>()) {
    result = alias_object(node.as<ast::TypeAlias>());
  } else {
    result = node.is<ast::FunctionDef>() ? generic_function(node.as<ast::FunctionDef>())
                                         : generic_function(node.as<ast::AsyncFunctionDef>());
  }
  emit(make_return(site, result));
}

// Binds each parameter, and gives a tuple of them.
Expression* Builder::type_parameters(Sequence<ast::TypeParamNode*> parameters) {
  std::vector<Element> items;
  for (const ast::TypeParamNode* parameter : parameters) {
    const Site site = at(*parameter);
    const Identifier name = name_of(*parameter);
    Expressions operands{make_constant(site, source_.text_of(name))};
    if (parameter->is<ast::TypeVar>() && parameter->as<ast::TypeVar>().bound != nullptr) {
      operands.push_back(closure(site, scopes_.of(*parameter)));
    }
    write(site, name, make_primitive(site, type_parameter_maker(*parameter), operands));
    items.push_back({read(site, name)});
  }
  return make_tuple_display(at(*parameters.front()), items);
}

Expression* Builder::class_object(const ast::ClassDef& node) {
  const Site site = at(node);
  reach(site);
  hoist_arguments({node.bases.begin(), node.bases.end()}, node.keywords);
  std::vector<Element> positional{{closure(site, scopes_.of(node))},
                                  {make_constant(site, source_.text_of(node.name))}};
  for (const Element& base : elements(node.bases)) positional.push_back(base);
  if (!node.type_params.empty()) {
    const Primitive generic_base = [](Thread& thread, Frame&, Views parameters) {
      return subscript_generic(thread, parameters[0]);
    };
    positional.push_back(
        {make_primitive(site, generic_base, {read(site, hidden(".type_params"))})});
  }
  const Primitive class_builder = [](Thread& thread, Frame& frame, Views) {
    return load_build_class(thread, frame);
  };
  return call_of(site, make_primitive(site, class_builder, {}), positional, node.keywords);
}

void Builder::class_body(const ast::ClassDef& node) {
  const Site site = at(start_of_line(blueprint_.first_line));
  const auto define = [&](std::string_view name, Expression* value) {
    write(site, hidden(name), value);
  };
  define("__module__", read(site, hidden("__name__")));
  define("__qualname__", constant(site, make_str(scope_.qualified_name(tree_))));
  if (!node.type_params.empty()) define("__type_params__", read(site, hidden(".type_params")));
  const int dict_cell = own_slot(hidden("__classdict__"));
  if (scope_.needs_class_dict_cell) emit(make_cell_write(site, dict_cell, class_namespace(site)));
  namespace_body(node.body, site);
  // type.__new__ finds the cells under these names, and fills them.
  if (scope_.needs_class_dict_cell)
    silently([&] { define("__classdictcell__", read_temporary(site, dict_cell)); });
  if (!scope_.needs_class_cell) return;
  Expression* const cell = read_temporary(site, own_slot(hidden("__class__")));
  silently([&] { define("__classcell__", cell); });
  emit(make_return(site, cell));
}

Expression* Builder::alias_object(const ast::TypeAlias& node) {
  const Site site = at(node);
  const Primitive assemble = [](Thread& thread, Frame&, Views operands) {
    return make_type_alias(thread, operands[0], operands[1], operands[2]);
  };
  return make_primitive(
      site, assemble,
      {make_constant(site, source_.text_of(node.name->as<ast::Name>().id)),
       node.type_params.empty() ? make_constant(site, None) : type_parameters(node.type_params),
       closure(site, scopes_.of(node))});
}

}  // namespace pyassay::tree
