// `object`: what every value can do unless its type says otherwise.
#include <charconv>

#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/objects/type_details.hpp"
#include "runtime/objects/weak_reference.hpp"

namespace pyassay::runtime {
namespace {

bool has_any(const Arguments& arguments) {
  return arguments.count != 0 || arguments.keyword_names != nullptr;
}

Failure raise_abstract(Thread& thread, Type& type) {
  const Value methods = TRY(get_attribute(thread, type, "__abstractmethods__"_name));
  const Ref<List> names = TRY(to_list(thread, methods));
  TRY(names->sort(thread));
  const Value joined = TRY(call_method(thread, "', '"_name, "join"_name, names));
  return thread.raise(
      TypeError,
      "Can't instantiate abstract class {} without an implementation for abstract method{} '{}'",
      type.name(), names->size() > 1 ? "s" : "", as<Str>(joined));
}

std::string describe(Thread&, View self) {
  char digits[16];
  std::string text = '<' + displayed_name_of(type_of(self)) + " object at 0x";
  text.append(digits, std::to_chars(digits, std::end(digits), self.bits(), 16).ptr);
  return text += '>';
}

Result<Value> to_text(Thread& thread, View self) {
  return type_of(self).slot<Slot::Repr>()(thread, self);
}

int64_t hash_object(Thread&, View self) { return hash_identity(self); }

Result<Value> compare_objects(Thread& thread, View self, View other, Comparison comparison) {
  if (comparison == Comparison::Equal && self == other) return True;
  if (comparison != Comparison::NotEqual) return NotImplemented;
  const Value equal =
      TRY(type_of(self).slot<Slot::Compare>()(thread, self, other, Comparison::Equal));
  if (equal == NotImplemented) return NotImplemented;
  return boolean(!TRY(is_true(thread, equal)));
}

Result<Ref<Str>> format_object(Thread& thread, View self, Str& specification) {
  if (specification.size() == 0) return to_str(thread, self);
  return thread.raise(TypeError, "unsupported format string passed to {}.__format__",
                      type_name(self));
}

int64_t size_in_memory(Thread&, View self) {
  Type& type = type_of(self);
  const int64_t items = is<Tuple>(self) ? as<Tuple>(self).size() * sizeof(Value) : 0;
  return native_base_of(type).layout->size + type.prefix_size + items;
}

Result<Ref<List>> list_attributes(Thread& thread, View self) {
  const Value own = TRY(get_optional_attribute(thread, self, "__dict__"_name));
  const Ref<Dict> names = is<Dict>(own) ? as<Dict>(own).copy() : make_dict();
  if (const Value type = TRY(get_optional_attribute(thread, self, "__class__"_name))) {
    TRY(collect_class_attributes(thread, *names, type));
  }
  return names->keys();
}

Status initialize_subclass(Thread& thread, Type& type, const Arguments& arguments) {
  if (!has_any(arguments)) return {};
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "{}.__init_subclass__() takes no keyword arguments",
                        qualified_name_of(type));
  }
  return thread.raise(TypeError, "{}.__init_subclass__() takes no arguments ({} given)",
                      qualified_name_of(type), arguments.count);
}

View subclass_hook(Thread&, Type&, Views) { return NotImplemented; }

Type& get_class(Thread&, View self) { return type_of(self); }

bool is_descriptor(const Type& type) {
  return type.slot(Slot::DescriptorGet) || type.slot(Slot::DescriptorSet);
}

Status set_class(Thread& thread, View self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete __class__ attribute");
  if (!is<Type>(value)) {
    return thread.raise(TypeError, "__class__ must be set to a class, not '{}' object",
                        type_name(value));
  }
  Type& from = type_of(self);
  Type& to = as<Type>(value);
  const bool are_modules = from.is_subtype_of(Module::type) && to.is_subtype_of(Module::type);
  if (!are_modules && (from.has(type_flag::immutable) || to.has(type_flag::immutable))) {
    return thread.raise(
        TypeError,
        "__class__ assignment only supported for mutable types or ModuleType subclasses");
  }
  TRY(check_same_layout(thread, from, to, "__class__"));
  announce(*self.object(), Change::Anything);
  announce_membership(from);
  announce_membership(to);
  // Inline slots are named by the old class's shape.
  if (from.has(type_flag::inline_attributes)) instance_dict(self);
  if (is_descriptor(from) || is_descriptor(to)) forget_all_versions();
  if (to.has(type_flag::heap)) retain(&to);
  self.object()->actual_type = &to;
  if (from.has(type_flag::heap)) release(&from);
  return {};
}

Result<Value> get_dict(Thread& thread, View self) {
  if (Dict* dict = instance_dict(self)) return *dict;
  return thread.raise(AttributeError, "This object has no __dict__");
}

Status set_dict(Thread& thread, View self, View value) {
  if (!value) return thread.raise(TypeError, "cannot delete __dict__");
  if (!is<Dict>(value)) {
    return thread.raise(TypeError, "__dict__ must be set to a dictionary, not a '{}'",
                        type_name(value));
  }
  replace_instance_dict(self, as<Dict>(value));
  return {};
}

// A class's __dict__ descriptor also reaches instances of subclasses with a native base that has a
// dict of its own. That base's descriptor, which this returns, has the last word.
View native_dict_descriptor(View self) {
  Type& native = native_base_of(type_of(self));
  const bool has_own = native.dict_offset != 0 || native.has(type_flag::type_family);
  return has_own ? native.lookup("__dict__"_name) : View();
}

Result<Value> get_class_dict(Thread& thread, View self) {
  if (const View native = native_dict_descriptor(self)) {
    return bind_attribute(thread, native, self, type_of(self));
  }
  return get_dict(thread, self);
}

Status set_class_dict(Thread& thread, View self, View value) {
  if (const View native = native_dict_descriptor(self)) {
    return type_of(native).slot<Slot::DescriptorSet>()(thread, native, self, value);
  }
  TRY(get_dict(thread, self));
  if (value) return set_dict(thread, self, value);
  replace_instance_dict(self, nullptr);
  return {};
}

View get_weak_reference(Thread&, View self) { return View(first_weak_reference(self)).or_none(); }

const Member members[] = {
    slot<Slot::New, &object_new>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_object>(),
    slot<Slot::Str, &to_text>(),
    slot<Slot::GetAttribute, &object_get_attribute>(),
    slot<Slot::SetAttribute, &object_set_attribute>(),
    slot<Slot::Compare, &compare_objects>(),
    slot<Slot::Initialize, &object_initialize>(),
    class_method<&subclass_hook>("__subclasshook__(*args)",
                                 "Lets an abstract class decide issubclass(); this one declines."),
    class_method<&initialize_subclass>("__init_subclass__(*args, **kwargs)",
                                       "Called when a subclass is created; this one does nothing."),
    method<&format_object>("__format__(format_spec, /)", "str(self), for an empty format."),
    method<&size_in_memory>("__sizeof__()", "The size of the object in bytes."),
    method<&list_attributes>("__dir__()", "The names of the object's attributes."),
    attribute<&get_class, &set_class>("__class__", "The object's class."),
};

}  // namespace

const Member native_dict_member = attribute<&get_dict, &set_dict>("__dict__");
const Member class_dict_member =
    attribute<&get_class_dict, &set_class_dict>("__dict__", "dictionary for instance variables");
const Member weak_reference_member =
    attribute<&get_weak_reference>("__weakref__", "list of weak references to the object");

Type object_type{layout_of<Object>,
                 "object",
                 members,
                 {.flags = type_flag::subclassable,
                  .doc = "The base of every class. Its own instances have no attributes.",
                  .more_members = {&object_pickling_members}}};

Result<Value> object_new(Thread& thread, View wanted, const Arguments& arguments) {
  Type& type = as<Type>(wanted);
  if (has_any(arguments)) {
    if (type.slot<Slot::New>() != &object_new) {
      return thread.raise(TypeError,
                          "object.__new__() takes exactly one argument (the type to instantiate)");
    }
    if (type.slot<Slot::Initialize>() == &object_initialize) {
      return thread.raise(TypeError, "{}() takes no arguments", type.name());
    }
  }
  if (type.has(type_flag::abstract)) [[unlikely]]
    return raise_abstract(thread, type);
  return make_plain_object(type);
}

Status object_initialize(Thread& thread, View self, const Arguments& arguments) {
  if (!has_any(arguments)) return {};
  const Type& type = type_of(self);
  const bool is_overridden = type.slot<Slot::Initialize>() != &object_initialize;
  if (!is_overridden && type.slot<Slot::New>() != &object_new) return {};
  return thread.raise(TypeError,
                      "{}.__init__() takes exactly one argument (the instance to initialize)",
                      is_overridden ? "object" : type.name());
}

}  // namespace pyassay::runtime
