// Native functions and methods as Python objects.
#include "runtime/containers/common_members.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/native_objects.hpp"

namespace pyassay::runtime {
namespace {

// builtin_function_or_method

bool is_free(const NativeFunction& self) { return !self.self || is<Module>(self.self); }

Result<Value> call_function_object(Thread& thread, NativeFunction& self,
                                   const Arguments& arguments) {
  if (self.native->receivers == 0) return call_native(thread, *self.native, arguments);
  return call_native_on(thread, *self.native, self.self, arguments);
}

std::string describe_function(Thread&, NativeFunction& self) {
  if (is_free(self)) return fmt::format("<built-in function {}>", name_of(*self.native));
  return fmt::format("<built-in method {} of {} object at {:#x}>", name_of(*self.native),
                     type_name(self.self), self.self.bits());
}

View compare_functions(Thread&, NativeFunction& self, View other, Comparison comparison) {
  const NativeFunction* that = try_as<NativeFunction>(other);
  if (that == nullptr || !is_equality(comparison)) return NotImplemented;
  const bool equal = self.native->invoke == that->native->invoke && self.self == that->self;
  return boolean(equal == (comparison == Comparison::Equal));
}

int64_t hash_function(Thread&, NativeFunction& self) {
  return hash_binding(self.self, reinterpret_cast<int64_t>(self.native->invoke) >> 4);
}

Result<Value> function_qualified_name(Thread& thread, NativeFunction& self) {
  if (is_free(self)) return make_str(name_of(*self.native));
  const View owner = is<Type>(self.self) ? View(self.self) : View(type_of(self.self));
  const Value prefix = TRY(get_attribute(thread, owner, "__qualname__"_name));
  if (!is<Str>(prefix)) {
    return thread.raise(TypeError, "<method>.__class__.__qualname__ is not a unicode object");
  }
  return make_str(fmt::format("{}.{}", as<Str>(prefix), name_of(*self.native)));
}

// A static method remembers its type only for its name.
bool is_static(const NativeFunction& self) {
  return self.native->receivers == 0 && is<Type>(self.self);
}

View function_self(Thread&, NativeFunction& self) {
  return is_static(self) ? None : self.self.or_none();
}

std::string function_signature(Thread&, NativeFunction& self) {
  if (self.native->receivers == 0) {
    return text_signature(self.native->text, is<Module>(self.self) ? "$module" : "");
  }
  return text_signature(self.native->text, is<Type>(self.self) ? "$type" : "$self");
}

Result<Value> reduce_function(Thread& thread, NativeFunction& self) {
  Str& name = intern(name_of(*self.native));
  return is_free(self) ? name : reduce_to_attribute(thread, self.self, name);
}

template <class T>
Str& get_name(Thread&, T& self) {
  return intern(name_of(*self.native));
}
template <class T>
Value get_doc(Thread&, T& self) {
  return optional_text(self.native->doc);
}

// method_descriptor and classmethod_descriptor

Result<Value> call_method_object(Thread& thread, NativeMethod& self, const Arguments& arguments) {
  if (arguments.count == 0) {
    return thread.raise(TypeError, "unbound method {}() needs an argument",
                        qualify(*self.owner, name_of(*self.native)));
  }
  if (!is_instance_of(arguments[0], *self.owner)) {
    return raise_foreign_instance(thread, name_of(*self.native), *self.owner, arguments[0]);
  }
  return call_native(thread, *self.native, arguments);
}

Result<Value> bind_method(Thread& thread, NativeMethod& self, View instance, View) {
  if (!instance) return self;
  if (!is_instance_of(instance, *self.owner)) {
    return raise_foreign_instance(thread, name_of(*self.native), *self.owner, instance);
  }
  return make<NativeFunction>(self.native, instance);
}

Status check_class(Thread& thread, NativeMethod& self, View type) {
  if (!is<Type>(type)) {
    return thread.raise(TypeError,
                        "descriptor '{}' for type '{}' needs a type, not a '{}' as arg 2",
                        name_of(*self.native), self.owner->name(), type_name(type));
  }
  if (as<Type>(type).is_subtype_of(*self.owner)) return {};
  return thread.raise(TypeError, "descriptor '{}' requires a subtype of '{}' but received '{}'",
                      name_of(*self.native), self.owner->name(), as<Type>(type).name());
}

Result<Value> call_class_method(Thread& thread, NativeMethod& self, const Arguments& arguments) {
  if (arguments.count == 0) {
    return thread.raise(TypeError, "descriptor '{}' of '{}' object needs an argument",
                        name_of(*self.native), self.owner->name());
  }
  TRY(check_class(thread, self, arguments[0]));
  return call_native(thread, *self.native, arguments);
}

Result<Value> bind_class_method(Thread& thread, NativeMethod& self, View instance, View owner) {
  const View type = owner ? owner : View(type_of(instance));
  TRY(check_class(thread, self, type));
  return make<NativeFunction>(self.native, type);
}

std::string describe_method(Thread&, NativeMethod& self) {
  return fmt::format("<method '{}' of '{}' objects>", name_of(*self.native), self.owner->name());
}

std::string method_qualified_name(Thread&, NativeMethod& self) {
  return qualify(*self.owner, name_of(*self.native));
}

std::string method_signature(Thread&, NativeMethod& self) {
  return text_signature(self.native->text, is_exactly<NativeMethod>(self) ? "$self" : "$type");
}

Result<Value> reduce_method(Thread& thread, NativeMethod& self) {
  return reduce_to_attribute(thread, *self.owner, get_name(thread, self));
}

const Member function_members[] = {
    slot<Slot::VectorCall, &call_function_object>(),
    slot<Slot::Repr, &describe_function>(),
    slot<Slot::Compare, &compare_functions>(),
    slot<Slot::Hash, &hash_function>(),
    method<&reduce_function>("__reduce__()", "How to pickle this function."),
    attribute<&get_name<NativeFunction>>("__name__"),
    attribute<&function_qualified_name>("__qualname__"),
    attribute<&get_doc<NativeFunction>>("__doc__"),
    attribute<&function_self>("__self__"),
    attribute<&function_signature>("__text_signature__"),
    writable_field<&NativeFunction::module>("__module__"),
};

const Member descriptor_rows[] = {
    slot<Slot::Repr, &describe_method>(),
    shown_as_field(attribute<&get_name<NativeMethod>>("__name__")),
    attribute<&method_qualified_name>("__qualname__"),
    attribute<&get_doc<NativeMethod>>("__doc__"),
    attribute<&method_signature>("__text_signature__"),
    field<&NativeMethod::owner>("__objclass__"),
};
const Members descriptor_members = descriptor_rows;

const Member method_members[] = {
    slot<Slot::VectorCall, &call_method_object>(),
    slot<Slot::DescriptorGet, &bind_method>(),
    method<&reduce_method>("__reduce__()", "How to pickle this method."),
};

const Member class_method_members[] = {
    slot<Slot::VectorCall, &call_class_method>(),
    slot<Slot::DescriptorGet, &bind_class_method>(),
};

}  // namespace

Type NativeFunction::type{layout_of<NativeFunction>,
                          "builtin_function_or_method",
                          function_members,
                          {.flags = type_flag::weak_referenceable}};
Type NativeMethod::type{
    layout_of<NativeMethod>,
    "method_descriptor",
    method_members,
    {.flags = type_flag::method_descriptor, .more_members = {&descriptor_members}}};
Type native_class_method_type{layout_of<NativeMethod>,
                              "classmethod_descriptor",
                              class_method_members,
                              {.more_members = {&descriptor_members}}};

std::string text_signature(std::string_view text, std::string_view receiver) {
  // binding.hpp describes the forms.
  text.remove_prefix(text.find(") as (") + 1);
  const size_t open = text.find('(');
  std::string parameters(text.substr(open + 1, text.rfind(')') - open - 1));
  for (size_t place = 0; (place = parameters.find("=?", place)) != std::string::npos;) {
    const bool is_bare = place + 2 == parameters.size() || parameters[place + 2] == ',';
    parameters.replace(place, 2, is_bare ? "=<unrepresentable>" : "=");
  }
  if (receiver.empty()) return fmt::format("({})", parameters);
  const bool has_slash = parameters.ends_with(", /") || parameters.find(", /,") != text.npos;
  return fmt::format("({}{}{}{})", receiver, has_slash ? "" : ", /", parameters.empty() ? "" : ", ",
                     parameters);
}

std::string qualify(Type& owner, std::string_view name) {
  return fmt::format("{}.{}", qualified_name_of(owner), name);
}

Value optional_text(const char* text) {
  return text != nullptr && *text != '\0' ? Value(make_str(text)) : Value(None);
}

Result<Value> reduce_to_attribute(Thread& thread, View owner, View name) {
  const Value function = TRY(builtin_named(thread, "getattr"_name));
  return make_tuple({function, make_tuple({owner, name})});
}

Failure raise_foreign_instance(Thread& thread, std::string_view name, Type& owner, View instance) {
  return thread.raise(TypeError, "descriptor '{}' for '{}' objects doesn't apply to a '{}' object",
                      name, owner.name(), type_name(instance));
}

int64_t hash_binding(View self, int64_t function_hash) {
  const int64_t mixed = hash_identity(self) ^ function_hash;
  return mixed == -1 ? -2 : mixed;
}

}  // namespace pyassay::runtime
