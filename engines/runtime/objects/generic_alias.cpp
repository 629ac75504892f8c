// types.GenericAlias. https://docs.python.org/3.12/library/stdtypes.html#types-genericalias
#include <algorithm>

#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/type_hints.hpp"

namespace pyassay::runtime {
namespace {

// Gives the starred form of an alias once, which is what `*tuple[int]` unpacks to.
struct AliasIterator : Object {
  static Type type;
  Ref<GenericAlias> alias;
  void trace(Tracer& tracer) { tracer(alias); }
};

Ref<Tuple> as_arguments(View item) {
  return is<Tuple>(item) ? Ref<Tuple>(as<Tuple>(item)) : make_tuple({item});
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "GenericAlias() takes no keyword arguments");
  }
  if (arguments.count != 2) {
    return thread.raise(TypeError, "GenericAlias expected 2 arguments, got {}", arguments.count);
  }
  return make_as<GenericAlias>(as<Type>(type), arguments[0], as_arguments(arguments[1]));
}

// A list among the arguments holds the parameter types of a callable.
Result<std::string> describe_all(Thread& thread, Tuple& arguments, bool opens_lists) {
  std::string text;
  for (int64_t i = 0; i < arguments.size(); ++i) {
    if (i > 0) text += ", ";
    if (opens_lists && is_exactly<List>(arguments[i])) {
      text += '[' + TRY(describe_all(thread, *make_tuple(as<List>(arguments[i])), false)) + ']';
    } else {
      text += TRY(describe_hint(thread, arguments[i]));
    }
  }
  return text;
}

Result<std::string> describe(Thread& thread, GenericAlias& self) {
  const std::string origin = TRY(describe_hint(thread, self.origin));
  const std::string arguments =
      self.arguments->size() == 0 ? "()" : TRY(describe_all(thread, *self.arguments, true));
  return fmt::format("{}{}[{}]", self.is_starred ? "*" : "", origin, arguments);
}

Result<Ref<Tuple>> get_parameters(Thread& thread, GenericAlias& self) {
  if (!self.parameters) self.parameters = TRY(parameters_among(thread, *self.arguments));
  return self.parameters;
}

Result<Value> subscript(Thread& thread, GenericAlias& self, View item) {
  const Ref<Tuple> parameters = TRY(get_parameters(thread, self));
  Ref<Tuple> arguments =
      TRY(substitute_parameters(thread, self, *self.arguments, *parameters, item));
  return make<GenericAlias>(self.origin, std::move(arguments), self.is_starred);
}

Result<int64_t> hash_alias(Thread& thread, GenericAlias& self) {
  const int64_t mixed = TRY(hash(thread, self.origin)) ^ TRY(hash(thread, self.arguments));
  return mixed == -1 ? -2 : mixed;
}

Result<Value> instantiate(Thread& thread, GenericAlias& self, const Arguments& arguments) {
  Value created = TRY(vectorcall(thread, self.origin, arguments));
  if (set_attribute(thread, created, "__orig_class__"_name, self).failed() &&
      !thread.catch_exception(AttributeError) && !thread.catch_exception(TypeError)) {
    return Failure{};
  }
  return created;
}

// All other attributes are the origin's.
constexpr const char* own_attributes[] = {"__class__",

                                          "__origin__",
                                          "__args__",
                                          "__unpacked__",
                                          "__parameters__",
                                          "__typing_unpacked_tuple_args__",
                                          "__mro_entries__",
                                          "__reduce_ex__",
                                          "__reduce__",
                                          "__copy__",
                                          "__deepcopy__"};

Result<Value> read_attribute(Thread& thread, GenericAlias& self, Str& name) {
  const auto is_named = [&name](const char* own) { return name.equals(own); };
  if (std::any_of(std::begin(own_attributes), std::end(own_attributes), is_named)) {
    return object_get_attribute(thread, self, name);
  }
  const Nesting nesting(thread);
  TRY(nesting.check(" while getting an attribute of a generic alias"));
  return get_attribute(thread, self.origin, name);
}

Result<Value> list_attributes(Thread& thread, GenericAlias& self) {
  const Value listed = TRY(call_special(thread, self.origin, "__dir__"_name));
  const Ref<List> names = listed ? TRY(to_list(thread, listed)) : make_list();
  for (const char* own : own_attributes) {
    if (!TRY(contains(thread, names, intern(own)))) TRY(names->append(thread, intern(own)));
  }
  return names;
}

Result<Value> compare_aliases(Thread& thread, GenericAlias& self, View other,
                              Comparison comparison) {
  const GenericAlias* that = try_as<GenericAlias>(other);
  if (that == nullptr || !is_equality(comparison)) return NotImplemented;
  const bool equal = self.is_starred == that->is_starred &&
                     TRY(identical_or_equal(thread, self.origin, that->origin)) &&
                     TRY(identical_or_equal(thread, self.arguments, that->arguments));
  return boolean(equal == (comparison == Comparison::Equal));
}

Ref<Tuple> mro_entries(Thread&, GenericAlias& self, View) { return make_tuple({self.origin}); }

template <Literal function>
Status refuse_check(Thread& thread, View, View) {
  return thread.raise(TypeError, "{}() argument 2 cannot be a parameterized generic",
                      function.characters);
}

Ref<AliasIterator> start_iteration(Thread&, GenericAlias& self) {
  return make<AliasIterator>(self);
}

Result<Value> reduce(Thread& thread, GenericAlias& self) {
  if (!self.is_starred)
    return make_tuple({type_of(self), make_tuple({self.origin, self.arguments})});
  const Value advance = TRY(builtin_named(thread, "next"_name));
  const Ref<GenericAlias> plain = make<GenericAlias>(self.origin, self.arguments);
  return make_tuple({advance, make_tuple({start_iteration(thread, *plain)})});
}

View get_unpacked_arguments(Thread&, GenericAlias& self) {
  return self.is_starred && self.origin == Tuple::type ? View(self.arguments) : None;
}

Value next_alias(Thread&, AliasIterator& self) {
  const Ref<GenericAlias> alias = std::move(self.alias);
  return alias ? Value(make<GenericAlias>(alias->origin, alias->arguments, true)) : Value();
}

Result<Value> reduce_iterator(Thread& thread, AliasIterator& self) {
  const Value start = TRY(builtin_named(thread, "iter"_name));
  return make_tuple({start, make_tuple({self.alias ? View(self.alias) : View(empty_tuple())})});
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::GetItem, &subscript>(),
    slot<Slot::Hash, &hash_alias>(),
    slot<Slot::Compare, &compare_aliases>(),
    slot<Slot::VectorCall, &instantiate>(),
    slot<Slot::GetAttribute, &read_attribute>(),
    slot<Slot::Iterate, &start_iteration>(),
    operator_slots<Slot::Or, &join_types>(),
    method<&mro_entries>("__mro_entries__(bases, /)", "As a base, an alias means its origin."),
    method<&refuse_check<"isinstance">>("__instancecheck__(instance, /)", "Always a TypeError."),
    method<&refuse_check<"issubclass">>("__subclasscheck__(subclass, /)", "Always a TypeError."),
    method<&reduce>("__reduce__()", "How to pickle this alias."),
    method<&list_attributes>("__dir__()", "The origin's attributes and the alias's own."),
    field<&GenericAlias::origin>("__origin__"),
    field<&GenericAlias::arguments>("__args__"),
    field<&GenericAlias::is_starred>("__unpacked__"),
    attribute<&get_parameters>("__parameters__", "The type variables among the arguments."),
    attribute<&get_unpacked_arguments>("__typing_unpacked_tuple_args__"),
};

const Member iterator_members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_alias>(),
    method<&reduce_iterator>("__reduce__()", "How to pickle this iterator."),
};

Type AliasIterator::type{layout_of<AliasIterator>, "generic_alias_iterator", iterator_members};

}  // namespace

Type GenericAlias::type{
    layout_of<GenericAlias>,
    "types.GenericAlias",
    members,
    {.flags = type_flag::subclassable | type_flag::weak_referenceable | type_flag::mapping_only,
     .doc = "A class with type arguments, such as list[int]."}};

Ref<GenericAlias> make_generic_alias(View origin, View item) {
  return make<GenericAlias>(origin, as_arguments(item));
}

Result<Value> class_getitem(Thread&, Type& origin, View item) {
  return make_generic_alias(origin, item);
}

}  // namespace pyassay::runtime
