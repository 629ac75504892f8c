// Filling and using the inline caches for attributes and global names.
#include "runtime/protocols/attribute_cache.hpp"

#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/protocols/missing_attribute.hpp"

namespace pyassay::runtime {

namespace {

using Kind = AttributeCache::Kind;

constexpr AttributeCache no_plan{};

AttributeCache plan_of(Kind kind, int32_t index = 0, View value = {}) {
  AttributeCache plan;
  plan.kind = kind;
  plan.index = index;
  plan.value = value;
  return plan;
}

AttributeCache plan_prefix_slot(Type& type, View descriptor) {
  const auto* const member = try_as_exactly<MemberDescriptor>(descriptor);
  if (member == nullptr || member->member != nullptr || !type.is_subtype_of(*member->owner)) {
    return no_plan;
  }
  return plan_of(Kind::PrefixSlot, member->prefix_offset);
}

template <class Descriptor>
const Member* native_member_of(Type& type, View attribute) {
  const auto* const descriptor = try_as_exactly<Descriptor>(attribute);
  return descriptor != nullptr && type.is_subtype_of(*descriptor->owner) ? descriptor->member
                                                                         : nullptr;
}

AttributeCache plan_data_descriptor_load(Type& type, View descriptor) {
  // A getter's AttributeError has to reach __getattr__.
  if (!type.lookup("__getattr__"_name)) {
    const auto* const property = try_as_exactly<Property>(descriptor);
    if (property != nullptr && is_exactly<Function>(property->getter)) {
      return plan_of(Kind::Property, 0, property->getter);
    }
    const Member* member = native_member_of<NativeAttribute>(type, descriptor);
    if (member == nullptr) member = native_member_of<MemberDescriptor>(type, descriptor);
    if (member != nullptr && member->first) {
      AttributeCache plan = plan_of(Kind::NativeGetter);
      plan.getter = member->first.unary;
      return plan;
    }
    const Type& kind = type_of(descriptor);
    if (&kind != &MemberDescriptor::type && !kind.has(type_flag::heap) &&
        kind.slot(Slot::DescriptorGet)) {
      return plan_of(Kind::DataDescriptor, 0, descriptor);
    }
  }
  return plan_prefix_slot(type, descriptor);
}

AttributeCache plan_instance_load(Type& type, Str& name) {
  if (type.slot<Slot::GetAttribute>() != &object_get_attribute) return no_plan;
  View attribute = type.lookup(name);
  const Type* const kind = attribute ? &type_of(attribute) : nullptr;
  if (attribute && kind->slot(Slot::DescriptorSet)) {
    return plan_data_descriptor_load(type, attribute);
  }
  const bool is_static =
      is_exactly<StaticMethod>(attribute) && as<StaticMethod>(attribute).callable;
  if (is_static) attribute = as<StaticMethod>(attribute).callable;
  const bool is_plain = is_static || (attribute && !kind->slot(Slot::DescriptorGet));
  const bool is_inline = type.has(type_flag::inline_attributes);
  if (const int index = is_inline ? type.shape->find(name) : -1; index >= 0) {
    return plan_of(Kind::InlineSlot, index, is_plain ? attribute : View());
  }
  const bool has_dict = is_inline || type.dict_offset != 0;
  if (is_plain) {
    return plan_of(has_dict ? Kind::ClassValue : Kind::ClassValueWithoutDict, 0, attribute);
  }
  if (attribute && kind->has(type_flag::method_descriptor)) {
    return plan_of(has_dict ? Kind::Method : Kind::MethodWithoutDict, 0, attribute);
  }
  if (is_exactly<ClassMethod>(attribute) &&
      is_exactly<Function>(as<ClassMethod>(attribute).callable)) {
    return plan_of(Kind::ClassMethod, 0, as<ClassMethod>(attribute).callable);
  }
  return has_dict && !attribute ? plan_of(Kind::OwnDict) : no_plan;
}

AttributeCache plan_instance_store(Type& type, Str& name) {
  if (type.slot<Slot::SetAttribute>() != &object_set_attribute) return no_plan;
  const View attribute = type.lookup(name);
  if (attribute && type_of(attribute).slot(Slot::DescriptorSet)) {
    return plan_prefix_slot(type, attribute);
  }
  const int index = type.has(type_flag::inline_attributes) ? type.shape->find(name) : -1;
  return index >= 0 ? plan_of(Kind::InlineSlot, index) : no_plan;
}

[[gnu::noinline]] AttributeCache plan_module_load(Module& module, Str& name) {
  const DictEntry* const entry = module.dict->find_entry(name);
  if (entry == nullptr || Module::type.lookup(name) || module.dict->ensure_keys_version() == 0) {
    return no_plan;
  }
  AttributeCache plan = plan_of(Kind::ModuleValue);
  plan.version = module.dict->keys_version;
  plan.address = &entry->value;
  return plan;
}

[[gnu::noinline]] AttributeCache plan_class_load(Type& type, Str& name) {
  Type& metaclass = type_of(type);
  if (metaclass.slot<Slot::GetAttribute>() != &type_get_attribute) return no_plan;
  const View overriding = metaclass.lookup(name);
  if (overriding && type_of(overriding).slot(Slot::DescriptorSet)) {
    AttributeCache plan = plan_data_descriptor_load(metaclass, overriding);
    if (plan.kind != Kind::NativeGetter || metaclass.ensure_version() == 0) return no_plan;
    plan.version = metaclass.version;
    return plan;
  }
  View attribute = type.lookup(name);
  if (!attribute) return no_plan;
  Kind kind = Kind::OwnClassValue;
  if (is_exactly<StaticMethod>(attribute)) {
    attribute = as<StaticMethod>(attribute).callable;
  } else if (is_exactly<ClassMethod>(attribute) &&
             is_exactly<Function>(as<ClassMethod>(attribute).callable)) {
    attribute = as<ClassMethod>(attribute).callable;
    kind = Kind::OwnClassMethod;
  } else if (&type_of(attribute) == &native_class_method_type &&
             type.is_subtype_of(*as<NativeMethod>(attribute).owner)) {
    kind = Kind::OwnClassMethod;
  } else if (type_of(attribute).slot(Slot::DescriptorGet) &&
             !type_of(attribute).has(type_flag::method_descriptor)) {
    return no_plan;
  }
  if (!attribute || type.ensure_version() == 0 || metaclass.ensure_version() == 0) return no_plan;
  AttributeCache plan = plan_of(kind, static_cast<int32_t>(metaclass.version), attribute);
  plan.version = type.version;
  return plan;
}

template <auto make_plan>
[[gnu::noinline]] AttributeCache plan_anew(ByVersionAndName<AttributeCache>& table, Type& type,
                                           Str& name) {
  const uint32_t version = type.ensure_version();
  return version != 0 ? table.store(version, name, make_plan(type, name)) : no_plan;
}

PYASSAY_INLINE void refill_for_load(AttributeCache& cache, View object, Str& name) {
  Type& type = type_of(object);
  // The table has no plans for modules and classes, which depend on more than their type.
  if (const AttributeCache* const known = interpreter.load_plans.find(type.version, name))
      [[likely]] {
    cache = *known;
  } else if (&type == &Module::type) {
    cache = plan_module_load(as<Module>(object), name);
  } else if (type.has(type_flag::type_family)) {
    cache = plan_class_load(as<Type>(object), name);
  } else {
    cache = plan_anew<&plan_instance_load>(interpreter.load_plans, type, name);
  }
}

PYASSAY_INLINE void refill_for_store(AttributeCache& cache, Type& type, Str& name) {
  if (const AttributeCache* const known = interpreter.store_plans.find(type.version, name))
      [[likely]] {
    cache = *known;
  } else {
    cache = plan_anew<&plan_instance_store>(interpreter.store_plans, type, name);
  }
}

PYASSAY_INLINE bool matches(View object, const AttributeCache& cache) {
  if (cache.kind < Kind::ModuleValue) [[likely]]
    return type_of(object).version == cache.version;
  return cache.kind == Kind::ModuleValue ? matches_module(object, cache)
                                         : matches_class(object, cache);
}

// Loads by a plan that matches the object. With `self`, methods stay unbound.
PYASSAY_INLINE Result<Value> follow(Thread& thread, View object, Str& name,
                                    const AttributeCache& plan, View* self) {
  View found;
  switch (plan.kind) {
    case Kind::General:
    case Kind::SuperMethod: break;
    case Kind::InlineSlot:
      found = as<Instance>(object).has_dict ? as<Instance>(object).find(name)
                                            : try_load_inline_slot(object, plan);
      if (!found) found = plan.value;
      break;
    case Kind::PrefixSlot: found = prefix_value(*object.object(), plan.index); break;
    case Kind::Method:
      if (!is_unshadowed(*object.object(), name)) break;
      [[fallthrough]];
    case Kind::MethodWithoutDict:
      if (self == nullptr) return bind_attribute(thread, plan.value, object, type_of(object));
      *self = object;
      return plan.value;
    case Kind::ClassValue:
      if (is_unshadowed(*object.object(), name)) found = plan.value;
      break;
    case Kind::ClassValueWithoutDict:
    case Kind::OwnClassValue: return plan.value;
    case Kind::Property: return call_function(thread, plan.value, {&object, 1});
    case Kind::NativeGetter: return plan.getter(thread, object);
    case Kind::DataDescriptor: return bind_attribute(thread, plan.value, object, type_of(object));
    case Kind::OwnDict:
      found = find_own_attribute(object, name);
      if (!found) return get_missing_attribute(thread, object, name);
      break;
    case Kind::ModuleValue: return *plan.address;
    case Kind::ClassMethod:
      if (object.is_object() && !is_unshadowed(*object.object(), name)) break;
      object = type_of(object);
      [[fallthrough]];
    case Kind::OwnClassMethod:
      if (self == nullptr && !is_exactly<Function>(plan.value)) break;
      if (self == nullptr) return make<BoundMethod>(plan.value, object);
      *self = object;
      return plan.value;
  }
  return found ? Result<Value>(found) : get_attribute(thread, object, name);
}

}  // namespace

void plan_load(AttributeCache& cache, View object, Str& name) {
  refill_for_load(cache, object, name);
}

void plan_store(AttributeCache& cache, View object, Str& name) {
  refill_for_store(cache, type_of(object), name);
}

Result<Value> load_attribute(Thread& thread, View object, Str& name, AttributeCache& cache) {
  if (!matches(object, cache)) refill_for_load(cache, object, name);
  return follow(thread, object, name, cache, nullptr);
}

Result<Value> load_method(Thread& thread, View object, Str& name, AttributeCache& cache,
                          View& self) {
  if (!matches(object, cache)) refill_for_load(cache, object, name);
  self = View();
  return follow(thread, object, name, cache, &self);
}

Status store_attribute(Thread& thread, View object, Str& name, View value, AttributeCache& cache) {
  if (type_of(object).version != cache.version) refill_for_store(cache, type_of(object), name);
  if (cache.kind == Kind::PrefixSlot) {
    prefix_value(*object.object(), cache.index) = value;
  } else if (cache.kind != Kind::InlineSlot) {
    return set_attribute(thread, object, name, value);
  } else if (Value* const place = try_place_inline_slot(object, cache)) {
    *place = value;
  } else {
    as<Instance>(object).set(name, value);
  }
  return {};
}

bool GlobalCache::fill(Dict& globals, Dict& builtins, Str& name) {
  *this = {};
  if (!is_exactly<Dict>(globals) || globals.ensure_keys_version() == 0) return false;
  DictEntry* entry = globals.find_entry(name);
  if (entry == nullptr) {
    if (!is_exactly<Dict>(builtins) || builtins.ensure_keys_version() == 0) return false;
    entry = builtins.find_entry(name);
    if (entry == nullptr) return false;
    builtins_version = builtins.keys_version;
  }
  globals_version = globals.keys_version;
  address = &entry->value;
  return true;
}

}  // namespace pyassay::runtime
