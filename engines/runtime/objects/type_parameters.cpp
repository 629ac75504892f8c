// TypeVar, ParamSpec, TypeVarTuple, TypeAliasType and Generic, as `typing` imports them. What they
// do under subscription is written in that module, and they call back into it.
#include "runtime/objects/type_parameters.hpp"

#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/type_hints.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"

namespace pyassay::runtime {
namespace {

// A value that is either given or computed on first use.
struct Deferred {
  Value value = {};
  Value compute = {};

  // Empty if there is neither.
  Result<Value> get(Thread& thread) {
    if (!value && compute) value = TRY(call(thread, compute));
    return value;
  }
};

// All three kinds of variable.
struct TypeVariable : Object {
  Ref<Str> name;
  bool is_covariant = false;
  bool is_contravariant = false;
  bool infers_variance = false;
  Deferred bound = {};
  Deferred constraints = {};
  Ref<Dict> dict = {};
  void trace(Tracer& tracer) {
    tracer(name, bound.value, bound.compute, constraints.value, constraints.compute, dict);
  }
};

// P.args and P.kwargs
struct ParameterPart : Object {
  Value origin;
  void trace(Tracer& tracer) { tracer(origin); }
};

struct TypeAlias : Object {
  Ref<Str> name;
  // Null if there are none.
  Ref<Tuple> parameters;
  Deferred meaning;
  Value module;
  void trace(Tracer& tracer) { tracer(name, parameters, meaning.value, meaning.compute, module); }
};

template <class... Values>
Result<Value> call_typing(Thread& thread, Str& name, const Values&... values) {
  const Value function = TRY(import_attribute(thread, "typing", name));
  return call(thread, function, values...);
}

// Generic classes are part of the language, so without the library they get plain aliases.
bool has_typing() { return !library_folder().empty(); }

View calling_module(Thread& thread) {
  return thread.frame != nullptr ? innermost_frame(thread)->function->module.or_none() : None;
}

Result<Value> unpacked(Thread& thread, View variable) {
  const Value unpack = TRY(import_attribute(thread, "typing", "Unpack"_name));
  return get_item(thread, unpack, variable);
}

// The parameters, with each TypeVarTuple as Unpack[Ts].
Result<Value> with_tuples_unpacked(Thread& thread, Tuple& parameters) {
  std::vector<Value> items;
  for (const View parameter : parameters) {
    const bool is_tuple = has_typing() && &type_of(parameter) == &type_variable_tuple_type;
    items.push_back(is_tuple ? TRY(unpacked(thread, parameter)) : Value(parameter));
  }
  return make_tuple(Views(items));
}

// Type variables

Result<Ref<TypeVariable>> declare(Thread& thread, Type& type, Str& name, View bound, bool covariant,
                                  bool contravariant, bool infer_variance) {
  if (covariant && contravariant) {
    return thread.raise(ValueError, "Bivariant types are not supported.");
  }
  if (infer_variance && (covariant || contravariant)) {
    return thread.raise(ValueError, "Variance cannot be specified with infer_variance.");
  }
  Ref<TypeVariable> variable =
      make_as<TypeVariable>(type, name, covariant, contravariant, infer_variance);
  if (!bound.is_none()) {
    variable->bound.value =
        TRY(call_typing(thread, "_type_check"_name, bound, "Bound must be a type."_name));
  }
  instance_dict(variable)->set("__module__"_name, calling_module(thread));
  return variable;
}

Result<Value> create_variable(Thread& thread, Type& type, Str& name, Views constraints, View bound,
                              bool covariant, bool contravariant, bool infer_variance) {
  Ref<TypeVariable> variable =
      TRY(declare(thread, type, name, bound, covariant, contravariant, infer_variance));
  if (constraints.size() == 1) return thread.raise(TypeError, "A single constraint is not allowed");
  if (!constraints.empty() && !bound.is_none()) {
    return thread.raise(TypeError, "Constraints cannot be combined with bound=...");
  }
  variable->constraints.value = make_tuple(constraints);
  return variable;
}

Result<Ref<TypeVariable>> create_variable_tuple(Thread& thread, Type& type, Str& name) {
  return declare(thread, type, name, None, false, false, false);
}

std::string describe_variable(Thread&, TypeVariable& self) {
  if (self.infers_variance || self.actual_type == &type_variable_tuple_type) {
    return self.name->utf8();
  }
  const char* sign = self.is_contravariant ? "-" : "~";
  return fmt::format("{}{}", self.is_covariant ? "+" : sign, self.name);
}

Result<Value> get_bound(Thread& thread, TypeVariable& self) {
  return TRY(self.bound.get(thread)).or_none();
}

Result<Value> get_constraints(Thread& thread, TypeVariable& self) {
  const Value constraints = TRY(self.constraints.get(thread));
  return constraints ? View(constraints) : View(empty_tuple());
}

template <class T>
Ref<Str> reduce_to_name(Thread&, T& self) {
  return self.name;
}

template <Literal function, class... Rest>
Result<Value> ask_typing(Thread& thread, View self, Rest... rest) {
  return call_typing(thread, operator""_name < function>(), self, rest...);
}

Status refuse_as_base(Thread& thread, View self, View) {
  return thread.raise(TypeError, "Cannot subclass an instance of {}", short_name_of(type_of(self)));
}

Status refuse_bare_tuple(Thread& thread, View, View) {
  return thread.raise(TypeError, "Substitution of bare TypeVarTuple is not supported");
}

Result<Value> iterate_variable_tuple(Thread& thread, View self) {
  const Value item = TRY(unpacked(thread, self));
  return iterate(thread, make_tuple({item}));
}

// P.args and P.kwargs

Ref<ParameterPart> create_part(Thread&, Type& type, View origin) {
  return make_as<ParameterPart>(type, origin);
}

template <Type& type>
Ref<ParameterPart> get_part(Thread& thread, View self) {
  return create_part(thread, type, self);
}

Result<std::string> describe_part(Thread& thread, ParameterPart& self) {
  const bool is_plain = &type_of(self.origin) == &parameter_specification_type;
  const Ref<Str> origin =
      is_plain ? as<TypeVariable>(self.origin).name : TRY(repr(thread, self.origin));
  return fmt::format("{}.{}", origin,
                     self.actual_type == &parameter_arguments_type ? "args" : "kwargs");
}

Result<Value> compare_parts(Thread& thread, ParameterPart& self, View other,
                            Comparison comparison) {
  if (&type_of(other) != self.actual_type || !is_equality(comparison)) return NotImplemented;
  return compare(thread, comparison, self.origin, as<ParameterPart>(other).origin);
}

// Type aliases

Ref<Tuple> unless_empty(View parameters) {
  Tuple* const tuple = try_as<Tuple>(parameters);
  return tuple != nullptr && tuple->size() > 0 ? tuple : nullptr;
}

Result<Value> create_alias(Thread& thread, Type& type, Str& name, View value, View parameters) {
  if (!is<Tuple>(parameters)) return thread.raise(TypeError, "type_params must be a tuple");
  return make_as<TypeAlias>(type, name, unless_empty(parameters), Deferred{value},
                            calling_module(thread));
}

Result<Value> get_meaning(Thread& thread, TypeAlias& self) { return self.meaning.get(thread); }

Tuple& get_declared_parameters(Thread&, TypeAlias& self) {
  return self.parameters ? *self.parameters : empty_tuple();
}

Result<Value> get_alias_parameters(Thread& thread, TypeAlias& self) {
  return with_tuples_unpacked(thread, get_declared_parameters(thread, self));
}

View get_alias_module(Thread&, TypeAlias& self) { return self.module.or_none(); }

Result<Value> subscript_alias(Thread& thread, TypeAlias& self, View item) {
  if (self.parameters) return make_generic_alias(self, item);
  return thread.raise(TypeError, "Only generic type aliases are subscriptable");
}

// Generic

template <Literal function>
Result<Value> ask_typing_about_class(Thread& thread, Type& type, const Arguments& arguments) {
  const Value callee = TRY(import_attribute(thread, "typing", operator""_name < function>()));
  return call_prepending(thread, callee, type, arguments);
}

Result<Value> subscript_generic_class(Thread& thread, Type& type, const Arguments& arguments) {
  if (!has_typing() && arguments.count == 1) return class_getitem(thread, type, arguments[0]);
  return ask_typing_about_class<"_generic_class_getitem">(thread, type, arguments);
}

Result<Value> initialize_generic_subclass(Thread& thread, Type& type, const Arguments& arguments) {
  if (has_typing())
    return ask_typing_about_class<"_generic_init_subclass">(thread, type, arguments);
  const Value base = TRY(generic_class(thread));
  const Value next = TRY(get_super_attribute(thread, base, type, "__init_subclass__"_name));
  return vectorcall(thread, next, arguments);
}

const Member generic_members[] = {
    class_method<&subscript_generic_class>("__class_getitem__(*args, **kwargs)",
                                           "The class with these type arguments."),
    class_method<&initialize_generic_subclass>("__init_subclass__(*args, **kwargs)",
                                               "Works out a subclass's type parameters."),
};

constexpr const char* substitution_doc = "Checks what is put in this variable's place.";
constexpr const char* preparation_doc = "Picks this variable's share of an alias's arguments.";

const Member named_rows[] = {
    slot<Slot::Repr, &describe_variable>(),
    method<&reduce_to_name<TypeVariable>>("__reduce__()", "The name under which it is pickled."),
    method<&refuse_as_base>("__mro_entries__(bases, /)", "Always a TypeError."),
    field<&TypeVariable::name>("__name__"),
};
const Members named_members = named_rows;

const Member variance_rows[] = {
    operator_slots<Slot::Or, &ask_typing<"_make_union", View>>(),
    attribute<&get_bound>("__bound__"),
    field<&TypeVariable::is_covariant>("__covariant__"),
    field<&TypeVariable::is_contravariant>("__contravariant__"),
    field<&TypeVariable::infers_variance>("__infer_variance__"),
};
const Members variance_members = variance_rows;

const Member variable_members[] = {
    constructor<&create_variable,
                "typevar(name, *constraints, bound=None, covariant=False, contravariant=False, "
                "infer_variance=False)">(),
    method<&ask_typing<"_typevar_subst", View>>("__typing_subst__(arg)", substitution_doc),
    attribute<&get_constraints>("__constraints__"),
};

const Member specification_members[] = {
    constructor<&declare,
                "paramspec(name, *, bound=None, covariant=False, contravariant=False, "
                "infer_variance=False)">(),
    method<&ask_typing<"_paramspec_subst", View>>("__typing_subst__(arg)", substitution_doc),
    method<&ask_typing<"_paramspec_prepare_subst", View, View>>(
        "__typing_prepare_subst__(alias, args)", preparation_doc),
    attribute<&get_part<parameter_arguments_type>>("args", "The positional arguments."),
    attribute<&get_part<parameter_keywords_type>>("kwargs", "The keyword arguments."),
};

const Member variable_tuple_members[] = {
    constructor<&create_variable_tuple, "typevartuple(name)">(),
    slot<Slot::Iterate, &iterate_variable_tuple>(),
    method<&refuse_bare_tuple>("__typing_subst__(arg)", substitution_doc),
    method<&ask_typing<"_typevartuple_prepare_subst", View, View>>(
        "__typing_prepare_subst__(alias, args)", preparation_doc),
};

const Member part_members[] = {
    constructor<&create_part, "paramspecargs(origin)">(),
    slot<Slot::Repr, &describe_part>(),
    slot<Slot::Compare, &compare_parts>(),
    method<&refuse_as_base>("__mro_entries__(bases, /)", "Always a TypeError."),
    field<&ParameterPart::origin>("__origin__"),
};

const Member alias_members[] = {
    constructor<&create_alias, "typealias(name, value, *, type_params=())">(),
    slot<Slot::Repr, &reduce_to_name<TypeAlias>>(),
    slot<Slot::GetItem, &subscript_alias>(),
    operator_slots<Slot::Or, &join_types>(),
    method<&reduce_to_name<TypeAlias>>("__reduce__()", "The name under which it is pickled."),
    field<&TypeAlias::name>("__name__"),
    attribute<&get_meaning>("__value__"),
    attribute<&get_declared_parameters>("__type_params__"),
    attribute<&get_alias_parameters>("__parameters__"),
    attribute<&get_alias_module>("__module__"),
};

TypeOptions variable_options(const char* doc, const Members* more) {
  return {.flags = type_flag::weak_referenceable,
          .doc = doc,
          .dict_offset = dict_offset_of(&TypeVariable::dict),
          .more_members = {&named_members, more}};
}

Result<Ref<TypeVariable>> make_variable(Thread& thread, Type& type, View name) {
  if (!is<Str>(name)) return thread.raise(TypeError, "the name of a type parameter must be a str");
  return make_as<TypeVariable>(type, as<Str>(name), false, false, true);
}

}  // namespace

Type type_variable_type{layout_of<TypeVariable>, "typing.TypeVar", variable_members,
                        variable_options("A variable that stands for a type.", &variance_members)};
Type parameter_specification_type{
    layout_of<TypeVariable>, "typing.ParamSpec", specification_members,
    variable_options("A variable that stands for a callable's parameters.", &variance_members)};
Type type_variable_tuple_type{
    layout_of<TypeVariable>, "typing.TypeVarTuple", variable_tuple_members,
    variable_options("A variable that stands for any number of types.", nullptr)};
Type parameter_arguments_type{
    layout_of<ParameterPart>,
    "typing.ParamSpecArgs",
    part_members,
    {.flags = type_flag::weak_referenceable, .doc = "The positional part of a ParamSpec."}};
Type parameter_keywords_type{
    layout_of<ParameterPart>,
    "typing.ParamSpecKwargs",
    part_members,
    {.flags = type_flag::weak_referenceable, .doc = "The keyword part of a ParamSpec."}};
Type type_alias_type{layout_of<TypeAlias>,
                     "typing.TypeAliasType",
                     alias_members,
                     {.flags = type_flag::mapping_only, .doc = "What a `type` statement makes."}};

Result<Ref<Type>> generic_class(Thread& thread) {
  Type*& generic = interpreter.state.once([]() -> Type* { return nullptr; });
  if (generic != nullptr) return *generic;
  const Ref<Dict> contents = make_dict();
  contents->set("__module__"_name, "typing"_name);
  contents->set("__doc__"_name, make_str("The base of classes that have type parameters."));
  contents->set("__slots__"_name, empty_tuple());
  for (const Member& member : generic_members) {
    contents->set(intern(name_of(member.native)),
                  make_as<NativeMethod>(native_class_method_type, &member.native, &object_type));
  }
  generic = TRY(make_class(thread, "Generic"_name, empty_tuple(), *contents)).leak();
  TRY(set_attribute(thread, generic, "__slots__"_name, {}));
  return *generic;
}

Result<Value> make_type_variable(Thread& thread, View name, View bound, View constraints) {
  Ref<TypeVariable> variable = TRY(make_variable(thread, type_variable_type, name));
  variable->bound.compute = bound;
  variable->constraints.compute = constraints;
  return variable;
}

Result<Value> make_parameter_specification(Thread& thread, View name) {
  return make_variable(thread, parameter_specification_type, name);
}

Result<Value> make_type_variable_tuple(Thread& thread, View name) {
  return make_variable(thread, type_variable_tuple_type, name);
}

Result<Value> subscript_generic(Thread& thread, View parameters) {
  const Value items = TRY(with_tuples_unpacked(thread, *TRY(to_tuple(thread, parameters))));
  const Value generic = TRY(generic_class(thread));
  return subscript_generic_class(thread, as<Type>(generic), {&items, 1});
}

Result<Value> make_type_alias(Thread& thread, View name, View parameters, View compute_value) {
  if (!is<Str>(name)) return thread.raise(TypeError, "the name of a type alias must be a str");
  const View module = is<Function>(compute_value) ? View(as<Function>(compute_value).module) : None;
  return make_as<TypeAlias>(type_alias_type, as<Str>(name), unless_empty(parameters),
                            Deferred{{}, compute_value}, module);
}

}  // namespace pyassay::runtime
