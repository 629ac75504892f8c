// `type` itself: calling a class, and the attributes and methods that every class has.
#include "runtime/core/member_appearance.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/objects/type_hints.hpp"

namespace pyassay::runtime {
namespace {

bool is_class(const Type& type) { return type.has(type_flag::heap); }

// int() and float() of a number, where neither it nor the result is on the heap.
PYASSAY_INLINE bool try_convert_number(const Type& type, View number, View& result) {
  result = number;
  if (&type == &int_type && number.is_inline_float()) {
    const double real = number.inline_float();
    if (!(real > -0x1p62 && real < 0x1p62)) return false;
    result = View::small(static_cast<int64_t>(real));
    return true;
  }
  if (&type == &float_type && number.is_small_int()) {
    return View::try_inline_float(static_cast<double>(number.small_int()), result);
  }
  return &type == &int_type ? number.is_small_int()
                            : &type == &float_type && number.is_inline_float();
}

Status check_mutable(Thread& thread, Type& self, std::string_view name) {
  if (!self.has(type_flag::immutable)) return {};
  return thread.raise(TypeError, "cannot set '{}' attribute of immutable type '{}'", name,
                      self.name());
}

// For attributes that can be set on a class but not deleted.
Status check_assignment(Thread& thread, Type& self, const char* name, View value) {
  TRY(check_mutable(thread, self, name));
  if (value) return {};
  return thread.raise(TypeError, "cannot delete '{}' attribute of immutable type '{}'", name,
                      self.name());
}

Status check_name_assignment(Thread& thread, Type& self, const char* name, View value) {
  TRY(check_assignment(thread, self, name, value));
  if (is<Str>(value)) return {};
  return thread.raise(TypeError, "can only assign string to {}.{}, not '{}'", self.name(), name,
                      type_name(value));
}

// Sets or deletes an entry of the class's dict. Returns the old value, which is released only
// after the class is consistent again.
Value store(Type& self, Str& name, View value) {
  self.modified(&name);
  Dict& contents = self.dict();
  Value old;
  if (!value) {
    old = contents.remove(name);
  } else if (DictEntry* const entry = contents.find_entry(name)) {
    old = std::exchange(entry->value, value);
  } else {
    contents.set(name, value);
  }
  update_slots_named(self, name);
  return old;
}

Status set_class_attribute(Thread& thread, Type& self, Str& given_name, View value) {
  if (self.has(type_flag::immutable)) return check_mutable(thread, self, given_name.utf8());
  Str& name = intern(given_name);
  if (const Value descriptor = lookup_in_line(type_of(self), name)) {
    if (const auto set = type_of(descriptor).slot<Slot::DescriptorSet>()) {
      return set(thread, descriptor, self, value);
    }
  }
  if (store(self, name, value) || value) return {};
  return raise_about_name(thread, AttributeError,
                          fmt::format("type object '{}' has no attribute '{}'", self.name(), name),
                          name, self);
}

Ref<Str> get_name(Thread&, Type& self) { return short_name_of(self); }

Status set_name(Thread& thread, Type& self, View value) {
  TRY(check_name_assignment(thread, self, "__name__", value));
  std::string text = TRY(encode_utf8(thread, as<Str>(value)));
  if (std::strlen(text.c_str()) != text.size()) {
    return thread.raise(ValueError, "type name must not contain null characters");
  }
  self.details->name_text = std::move(text);
  self.details->name = as<Str>(value);
  return {};
}

Ref<Str> get_qualified_name(Thread&, Type& self) { return qualified_name_of(self); }

Status set_qualified_name(Thread& thread, Type& self, View value) {
  TRY(check_name_assignment(thread, self, "__qualname__", value));
  self.details->qualified_name = as<Str>(value);
  return {};
}

Result<Value> get_module(Thread& thread, Type& self) {
  if (!is_class(self)) {
    const Ref<Str> module = displayed_module_of(self);
    return module ? *module : "builtins"_name;
  }
  if (const View module = self.dict().find("__module__"_name)) return module;
  return thread.raise_with(AttributeError, "__module__"_name);
}

template <Literal name>
Status set_entry(Thread& thread, Type& self, View value) {
  TRY(check_assignment(thread, self, name.characters, value));
  store(self, operator""_name < name>(), value);
  return {};
}

Tuple& get_bases(Thread&, Type& self) { return self.bases(); }

Status assign_bases(Thread& thread, Type& self, View value) {
  TRY(check_assignment(thread, self, "__bases__", value));
  return set_bases(thread, self, value);
}

View get_mro(Thread&, Type& self) { return self.mro().size() > 0 ? View(self.mro()) : None; }
View get_base(Thread&, Type& self) { return View(self.base).or_none(); }
Value get_dict(Thread&, Type& self) { return make_mapping_proxy(self.dict()); }

Result<Value> get_abstract_methods(Thread& thread, Type& self) {
  const View names = is_class(self) ? self.dict().find("__abstractmethods__"_name) : View();
  if (!names) return thread.raise_with(AttributeError, "__abstractmethods__"_name);
  return names;
}

Status set_abstract_methods(Thread& thread, Type& self, View names) {
  TRY(check_mutable(thread, self, "__abstractmethods__"));
  const bool has_any = names && TRY(is_true(thread, names));
  const Value old = store(self, "__abstractmethods__"_name, names);
  if (!names && !old) return thread.raise_with(AttributeError, "__abstractmethods__"_name);
  self.flags = has_any ? self.flags | type_flag::abstract : self.flags & ~type_flag::abstract;
  return {};
}

Result<Value> get_doc(Thread& thread, Type& self) {
  if (!is_class(self)) return optional_text(self.native_options.doc);
  const Value doc = self.dict().find("__doc__"_name).or_none();
  return bind_attribute(thread, doc, {}, self);
}

// A class may state its signature as the first line of its docstring: "Name(a, b)\n--\n\n".
Value signature_in_doc(Type& self) {
  const Str* doc = try_as<Str>(self.dict().find("__doc__"_name));
  if (doc == nullptr) return None;
  const std::string text = doc->utf8();
  const size_t start = self.name().size();
  const size_t end = text.find(")\n--\n\n");
  const bool is_signature = text.starts_with(std::string(self.name()) + '(') &&
                            end != std::string::npos && text.find("\n\n") > end;
  return is_signature ? Value(make_str(text.substr(start, end + 1 - start))) : Value(None);
}

Value get_text_signature(Thread&, Type& self) {
  if (is_class(self)) return signature_in_doc(self);
  if (&self == &object_type) return make_str("()");
  for (const Slot which : {Slot::Initialize, Slot::New}) {
    const Member* member = find_slot_member(self, which);
    if (member == nullptr || member->native.text == nullptr) continue;
    // Python cannot spell an omitted value, and bare "*args" says nothing.
    const std::string text = text_signature(member->native.text, {});
    if (text.find("=<") != text.npos || text.starts_with("(*args")) return None;
    return make_str(text);
  }
  return None;
}

Result<Value> get_annotations(Thread& thread, Type& self) {
  if (!is_class(self)) {
    return thread.raise(AttributeError, "type object '{}' has no attribute '__annotations__'",
                        self.name());
  }
  if (const Value known = self.dict().find("__annotations__"_name)) {
    return bind_attribute(thread, known, {}, self);
  }
  Ref<Dict> annotations = make_dict();
  store(self, "__annotations__"_name, annotations);
  return annotations;
}

Status set_annotations(Thread& thread, Type& self, View value) {
  TRY(check_mutable(thread, self, "__annotations__"));
  if (store(self, "__annotations__"_name, value) || value) return {};
  return thread.raise_with(AttributeError, "__annotations__"_name);
}

View get_type_parameters(Thread&, Type& self) {
  const View known = is_class(self) ? self.dict().find("__type_params__"_name) : View();
  return known ? known : View(empty_tuple());
}

bool has_added_dict(const Type& type) {
  return type.has(type_flag::inline_attributes) || type.dict_offset < 0;
}

int64_t get_flags(Thread&, Type& self) {
  constexpr int64_t managed_weak_references = 1 << 3, managed_dict = 1 << 4, ready = 1 << 12;
  const bool adds_weak_references = self.has(type_flag::weak_referenceable) &&
                                    !native_base_of(self).has(type_flag::weak_referenceable);
  return static_cast<uint32_t>(self.flags) | ready | (has_added_dict(self) ? managed_dict : 0) |
         (adds_weak_references ? managed_weak_references : 0);
}

int64_t get_basic_size(Thread&, Type& self) {
  const int64_t dict_size = self.dict_offset < 0 ? sizeof(Value) : 0;
  return native_base_of(self).layout->size + self.prefix_size - dict_size;
}
int get_item_size(Thread&, Type& self) { return item_size_of(self); }
int get_dict_offset(Thread&, Type& self) { return has_added_dict(self) ? -1 : self.dict_offset; }
// Weak references are kept apart from the object, which a negative offset signals.
int get_weak_reference_offset(Thread&, Type& self) {
  return self.has(type_flag::weak_referenceable) ? -1 : 0;
}

std::string describe(Thread&, Type& self) {
  return fmt::format("<class '{}'>", displayed_name_of(self));
}

Status initialize(Thread& thread, View, const Arguments& arguments) {
  if (arguments.count == 1 && arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "type.__init__() takes no keyword arguments");
  }
  if (arguments.count == 1 || arguments.count == 3) return {};
  return thread.raise(TypeError, "type.__init__() takes 1 or 3 arguments");
}

// A module's native type may rely on what importing the module sets up, so programs must not come
// upon it sooner. Adding it to the module is the first thing that asks for its name.
bool is_published(Type& type) {
  return type.has(type_flag::heap) || type.name().find('.') == std::string_view::npos ||
         details_of(type).name;
}

Result<Ref<List>> list_subclasses(Thread& thread, Type& self) {
  Ref<List> listed = make_list();
  for (Ref<Type>& subclass : subclasses_of(self)) {
    if (is_published(*subclass)) TRY(listed->append(thread, std::move(subclass)));
  }
  return listed;
}

Ref<Dict> prepare(Thread&, Type&, const Arguments&) { return make_dict(); }

Result<bool> check_instance(Thread& thread, View self, View instance) {
  return is_plain_instance(thread, instance, self);
}
Result<bool> check_subclass(Thread& thread, View self, View subclass) {
  return is_plain_subclass(thread, subclass, self);
}

Result<Ref<List>> list_attributes(Thread& thread, View self) {
  const Ref<Dict> names = make_dict();
  TRY(collect_class_attributes(thread, *names, self));
  return names->keys();
}

int64_t size_in_memory(Thread&, Type& self) {
  return static_cast<int64_t>(sizeof(Type) + (self.details != nullptr ? sizeof(TypeDetails) : 0));
}

const Member members[] = {
    slot<Slot::New, &type_new>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::VectorCall, &call_type>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::GetAttribute, &type_get_attribute>(),
    slot<Slot::SetAttribute, &set_class_attribute>(),
    operator_slots<Slot::Or, &join_types>(),
    method<&linearize>("mro()", "The order in which this class and its bases are searched."),
    method<&list_subclasses>("__subclasses__()", "The live classes that have this one as a base."),
    class_method<&prepare>("__prepare__(*args, **kwargs)", "The namespace for a class body."),
    method<&check_instance>("__instancecheck__(instance, /)", "Whether the object is an instance."),
    method<&check_subclass>("__subclasscheck__(subclass, /)", "Whether the class is a subclass."),
    method<&list_attributes>("__dir__()", "The names of the attributes of this class."),
    method<&size_in_memory>("__sizeof__()", "The size of the class in bytes."),
    shown_as_field(attribute<&get_basic_size>("__basicsize__")),
    shown_as_field(attribute<&get_item_size>("__itemsize__")),
    shown_as_field(attribute<&get_flags>("__flags__")),
    shown_as_field(attribute<&get_weak_reference_offset>("__weakrefoffset__")),
    shown_as_field(attribute<&get_base>("__base__")),
    shown_as_field(attribute<&get_dict_offset>("__dictoffset__")),
    attribute<&get_name, &set_name>("__name__"),
    attribute<&get_qualified_name, &set_qualified_name>("__qualname__"),
    attribute<&get_bases, &assign_bases>("__bases__"),
    attribute<&get_mro>("__mro__"),
    attribute<&get_module, &set_entry<"__module__">>("__module__"),
    attribute<&get_abstract_methods, &set_abstract_methods>("__abstractmethods__"),
    attribute<&get_dict>("__dict__"),
    attribute<&get_doc, &set_entry<"__doc__">>("__doc__"),
    attribute<&get_text_signature>("__text_signature__"),
    attribute<&get_annotations, &set_annotations>("__annotations__"),
    attribute<&get_type_parameters, &set_entry<"__type_params__">>("__type_params__"),
};

}  // namespace

Type Type::type{
    layout_of<Type>,
    "type",
    members,
    {.flags = type_flag::subclassable | type_flag::type_family | type_flag::weak_referenceable,
     .doc = "type(object) is the object's type; type(name, bases, dict, **kwds) is a new class."}};

Result<Value> call_type(Thread& thread, View callee, const Arguments& arguments) {
  Type& type = as<Type>(callee);
  if (&type == &Type::type && arguments.count != 3) {
    if (arguments.count != 1) return thread.raise(TypeError, "type() takes 1 or 3 arguments");
    if (arguments.keyword_names != nullptr) {
      return thread.raise(TypeError, "type() takes no keyword arguments");
    }
    return type_of(arguments[0]);
  }
  if (View number; arguments.count == 1 && arguments.keyword_names == nullptr &&
                   try_convert_number(type, arguments[0], number)) {
    return Value::adopt(number);
  }
  if (arguments.count == 0 && arguments.keyword_names == nullptr) {
    if (&type == &Str::type) return empty_str();
    if (&type == &Tuple::type) return empty_tuple();
    if (&type == &int_type) return View::small(0);
  }
  const auto create = type.slot<Slot::New>();
  if (create == nullptr)
    return thread.raise(TypeError, "cannot create '{}' instances", type.name());
  Value created = TRY(create(thread, type, arguments));
  const Type& actual = type_of(created);
  const auto initializer = actual.slot<Slot::Initialize>();
  // Any complaint that object.__init__ could make, __new__ has made already.
  if (&actual == &type ? initializer != &object_initialize : actual.is_subtype_of(type)) {
    TRY(initializer(thread, created, arguments));
  }
  return created;
}

Status collect_class_attributes(Thread& thread, Dict& names, View type) {
  const Nesting nesting(thread);
  TRY(nesting.check(" while listing attributes"));
  if (const Value own = TRY(get_optional_attribute(thread, type, "__dict__"_name))) {
    TRY(names.merge(thread, own));
  }
  const Value bases = TRY(get_optional_attribute(thread, type, "__bases__"_name));
  if (!bases) return {};
  const int64_t count = TRY(length(thread, bases));
  for (int64_t i = 0; i < count; ++i) {
    const Value base = TRY(get_item(thread, bases, View::small(i)));
    TRY(collect_class_attributes(thread, names, base));
  }
  return {};
}

}  // namespace pyassay::runtime
