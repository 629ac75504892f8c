// https://docs.python.org/3.12/reference/datamodel.html#customizing-attribute-access
#include "runtime/protocols/attributes.hpp"

#include "runtime/native.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/objects/module_attributes.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/missing_attribute.hpp"

namespace pyassay::runtime {
namespace {

Ref<Dict>& native_dict_field(Object& object) {
  return *reinterpret_cast<Ref<Dict>*>(reinterpret_cast<char*>(&object) +
                                       object.actual_type->dict_offset);
}

// For objects without inline attributes; null if no dict has been made.
PYASSAY_INLINE Dict* existing_dict(Object& object) {
  const int32_t offset = object.actual_type->dict_offset;
  if (offset == 0) return nullptr;
  return offset > 0 ? native_dict_field(object).get() : try_as<Dict>(prefix_value(object, offset));
}

Instance* as_inline_instance(View object) {
  return type_of(object).has(type_flag::inline_attributes) ? &as<Instance>(object) : nullptr;
}

PYASSAY_INLINE View find_own(View object, Str& name) {
  if (!object.is_object()) return {};
  if (Instance* const instance = as_inline_instance(object)) return instance->find(name);
  Dict* const dict = is<Type>(object) ? &as<Type>(object).dict() : existing_dict(*object.object());
  return dict != nullptr ? dict->find(name) : View();
}

PYASSAY_INLINE bool is_readable_data_descriptor(View attribute) {
  const Type& type = type_of(attribute);
  return type.slot(Slot::DescriptorSet) && type.slot(Slot::DescriptorGet);
}

// Whether the name is of a subclass of str that has its own idea of which keys it matches. Such a
// name has to be looked up as any other key is, in real dicts.
PYASSAY_INLINE bool has_own_equality(Str& name) {
  const Type& type = *name.actual_type;
  return &type != &Str::type && (type.slot(Slot::Hash) != Str::type.slot(Slot::Hash) ||
                                 type.slot(Slot::Compare) != Str::type.slot(Slot::Compare));
}

// The plain name under which the object or its classes have what `name` matches, or else `name`.
[[gnu::cold]] Result<Ref<Str>> stored_name(Thread& thread, View object, Str& name) {
  TRY(hash(thread, name));
  std::vector<Ref<Dict>> dicts;
  for (const View owner : {View(type_of(object)), object}) {
    if (!is<Type>(owner)) continue;
    for (const View base : as<Type>(owner).mro()) dicts.emplace_back(as<Type>(base).dict());
  }
  if (Dict* const own = is<Type>(object) ? nullptr : instance_dict(object))
    dicts.emplace_back(*own);
  for (const Ref<Dict>& dict : dicts) {
    // A dict gives the value of a match and not its key, so this one maps names to themselves.
    const Ref<Dict> names = make_dict();
    for (const Ref<List> keys = dict->keys(); const View key : *keys) {
      if (is_exactly<Str>(key)) names->set(as<Str>(key), key);
    }
    if (const View match = TRY(names->find(thread, name))) return as<Str>(match);
  }
  return name;
}

// type_get_attribute, giving empty where it finds nothing.
Result<Value> type_find_attribute(Thread& thread, Type& type, Str& name) {
  if (has_own_equality(name)) [[unlikely]] {
    const Ref<Str> stored = TRY(stored_name(thread, type, name));
    if (stored.get() != &name) return type_find_attribute(thread, type, *stored);
  }
  Type& metaclass = type_of(type);
  const View from_metaclass = lookup_in_line(metaclass, name);
  if (!from_metaclass || !is_readable_data_descriptor(from_metaclass)) {
    if (const View own = lookup_in_line(type, name))
      return bind_attribute(thread, own, View(), type);
    if (!from_metaclass) return Value();
  }
  return bind_attribute(thread, from_metaclass, type, metaclass);
}

// __getattribute__, which may report a missing attribute as the empty value.
Result<Value> find_attribute(Thread& thread, View object, Str& name) {
  const auto slot = type_of(object).slot<Slot::GetAttribute>();
  if (slot == &object_get_attribute) return object_find_attribute(thread, object, name);
  if (slot == &type_get_attribute) return type_find_attribute(thread, as<Type>(object), name);
  return slot(thread, object, name);
}

// What __getattr__ gives, or `found` if there is none.
PYASSAY_INLINE Result<Value> fall_back(Thread& thread, View object, Str& name,
                                       Result<Value> found) {
  Type& type = type_of(object);
  const View fallback =
      type.has(type_flag::heap) ? lookup_in_line(type, "__getattr__"_name) : View();
  if (!fallback) return found;
  const Value hook = fallback;
  if (found.failed()) thread.take_exception();
  const View arguments[] = {object, name};
  return call_type_attribute(thread, hook, {arguments, 2});
}

// The whole lookup, with the fallback to __getattr__; the empty value may mean "missing".
Result<Value> find_or_fall_back(Thread& thread, View object, Str& name) {
  const Result<Value> found = find_attribute(thread, object, name);
  if (found.failed() ? !thread.pending_is(AttributeError) : !found.peek().empty()) return found;
  return fall_back(thread, object, name, found);
}

// An AttributeError raised by Python code learns which lookup it belongs to, for suggestions.
[[gnu::cold]] Failure name_the_failed_lookup(Thread& thread, View object, Str& name) {
  if (!thread.pending_is(AttributeError)) return {};
  Ref<BaseException> error = thread.take_exception();
  const auto annotate = [&]() -> Status {
    if (!TRY(object_get_attribute(thread, error, "name"_name)).is_none()) return {};
    if (!TRY(object_get_attribute(thread, error, "obj"_name)).is_none()) return {};
    TRY(object_set_attribute(thread, error, "name"_name, name));
    return object_set_attribute(thread, error, "obj"_name, object);
  };
  TRY(annotate());
  return thread.restore(std::move(error));
}

PYASSAY_INLINE Result<Value> require_found(Thread& thread, View object, Str& name,
                                           Result<Value> found) {
  if (found.failed()) [[unlikely]]
    return name_the_failed_lookup(thread, object, name);
  if (!found.peek()) [[unlikely]]
    return raise_no_attribute(thread, object, name);
  return found;
}

}  // namespace

Failure raise_no_attribute(Thread& thread, View object, Str& name) {
  const std::string message =
      is<Type>(object)
          ? fmt::format("type object '{}' has no attribute '{}'", as<Type>(object).name(), name)
          : fmt::format("'{}' object has no attribute '{}'", type_name(object), name);
  return raise_about_name(thread, AttributeError, message, name, object);
}

Result<Value> bind_attribute(Thread& thread, View attribute, View instance, Type& owner) {
  const auto get = type_of(attribute).slot<Slot::DescriptorGet>();
  if (get == nullptr) return attribute;
  return get(thread, Value(attribute), instance, Value(owner));
}

Result<Value> object_find_attribute(Thread& thread, View object, Str& name) {
  if (has_own_equality(name)) [[unlikely]] {
    const Ref<Str> stored = TRY(stored_name(thread, object, name));
    if (stored.get() != &name) return object_find_attribute(thread, object, *stored);
  }
  Type& type = type_of(object);
  const View from_class = lookup_in_line(type, name);
  if (!from_class || !is_readable_data_descriptor(from_class)) {
    if (const View own = find_own(object, name)) return own;
    if (!from_class) return Value();
  }
  return bind_attribute(thread, from_class, object, type);
}

Result<Value> object_get_attribute(Thread& thread, View object, Str& name) {
  Value found = TRY(object_find_attribute(thread, object, name));
  if (!found) return raise_no_attribute(thread, object, name);
  return found;
}

Result<Value> type_get_attribute(Thread& thread, View object, Str& name) {
  Value found = TRY(type_find_attribute(thread, as<Type>(object), name));
  if (!found) return raise_no_attribute(thread, object, name);
  return found;
}

Result<Value> get_attribute(Thread& thread, View object, Str& name) {
  return require_found(thread, object, name, find_or_fall_back(thread, object, name));
}

Result<Value> get_missing_attribute(Thread& thread, View object, Str& name) {
  return require_found(thread, object, name, fall_back(thread, object, name, Value()));
}

Result<Value> get_optional_attribute(Thread& thread, View object, Str& name) {
  const Result<Value> found = is_exactly<Module>(object)
                                  ? module_find_attribute(thread, object, name)
                                  : find_or_fall_back(thread, object, name);
  return found.failed() && thread.catch_exception(AttributeError) ? Value() : found;
}

Result<Value> get_method(Thread& thread, View object, Str& name, bool& needs_self) {
  Type& type = type_of(object);
  if (type.slot<Slot::GetAttribute>() == &object_get_attribute) {
    const View method = lookup_in_line(type, name);
    if (method && type_of(method).has(type_flag::method_descriptor) && !find_own(object, name)) {
      needs_self = true;
      return method;
    }
  }
  needs_self = false;
  return get_attribute(thread, object, name);
}

Result<Value> get_special(Thread& thread, View object, Str& name) {
  Type& type = type_of(object);
  const View method = lookup_in_line(type, name);
  return method ? bind_attribute(thread, method, object, type) : Value();
}

Status object_set_attribute(Thread& thread, View object, Str& name, View value) {
  if (has_own_equality(name)) [[unlikely]] {
    const Ref<Str> stored = TRY(stored_name(thread, object, name));
    if (stored.get() != &name) return object_set_attribute(thread, object, *stored, value);
  }
  Type& type = type_of(object);
  const View from_class = lookup_in_line(type, name);
  if (from_class) {
    if (const auto set = type_of(from_class).slot<Slot::DescriptorSet>()) {
      return set(thread, Value(from_class), object, value);
    }
  }
  if (Instance* const instance = as_inline_instance(object)) {
    if (!value) return instance->remove(name) ? Status{} : raise_no_attribute(thread, object, name);
    instance->set(name, value);
    return {};
  }
  const Ref<Dict> dict = instance_dict(object);
  if (!dict && from_class) {
    return thread.raise(AttributeError, "'{}' object attribute '{}' is read-only", type.name(),
                        name);
  }
  if (!dict || (!value && !dict->remove(name))) return raise_no_attribute(thread, object, name);
  if (value) dict->set(name, value);
  return {};
}

Status set_attribute(Thread& thread, View object, Str& name, View value) {
  return type_of(object).slot<Slot::SetAttribute>()(thread, object, name, value);
}

Dict* instance_dict(View object) {
  if (Instance* const instance = as_inline_instance(object)) return &instance->dict();
  if (type_of(object).dict_offset == 0) return nullptr;
  if (existing_dict(*object.object()) == nullptr) replace_instance_dict(object, make_dict());
  return existing_dict(*object.object());
}

void replace_instance_dict(View object, Ref<Dict> dict) {
  const int32_t offset = type_of(object).dict_offset;
  if (Instance* const instance = as_inline_instance(object)) {
    instance->replace_dict(std::move(dict));
  } else if (offset > 0) {
    native_dict_field(*object.object()) = std::move(dict);
  } else {
    prefix_value(*object.object(), offset) = std::move(dict);
  }
}

View find_own_attribute(View object, Str& name) { return find_own(object, name); }

}  // namespace pyassay::runtime
