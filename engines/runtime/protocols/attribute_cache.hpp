// Inline caches for attributes and global names, shared by the engines.
//
// A cache records what the general lookup would do for one version of one type. Its try_ functions
// either give the general answer or give up, and never run Python code.
#pragma once

#include "runtime/containers/dict.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

// Fills in what loading or storing `name`, an interned string, comes to on objects like this one.
// Answers are kept in a shared table, so a site that sees many types can afford to ask each time.
void plan_load(AttributeCache& cache, View object, Str& name);
// Gives InlineSlot, PrefixSlot or General.
void plan_store(AttributeCache& cache, View object, Str& name);

PYASSAY_INLINE bool has_type_version(View object, uint32_t version) {
  return object.is_object() && object.object()->actual_type->version == version;
}

// The borrowed attribute in the object's own slots or dict, or empty.
View find_own_attribute(View object, Str& name);
// For Method and ClassValue, after the version has matched.
PYASSAY_INLINE bool is_unshadowed(Object& object, Str& name) {
  const Type& type = *object.actual_type;
  if (type.has(type_flag::inline_attributes)) [[likely]] {
    if (!static_cast<Instance&>(object).has_dict) [[likely]]
      return true;
  } else if (type.dict_offset != 0 && !type.has(type_flag::type_family)) {
    // The dict is a null Ref or an empty Value until something is put in it.
    const View dict = prefix_value(object, type.dict_offset);
    if (dict.bits() == 0 || dict.empty()) return true;
  }
  return !find_own_attribute(object, name);
}

PYASSAY_INLINE bool matches_module(View object, const AttributeCache& cache) {
  return is_exactly<Module>(object) && as<Module>(object).dict->keys_version == cache.version;
}
PYASSAY_INLINE bool matches_class(View object, const AttributeCache& cache) {
  return has_type_version(object, static_cast<uint32_t>(cache.index)) &&
         as<Type>(object).version == cache.version;
}

// The borrowed value of an InlineSlot attribute, or empty.
PYASSAY_INLINE View try_load_inline_slot(View object, const AttributeCache& cache) {
  if (!has_type_version(object, cache.version)) return {};
  const auto& instance = as<Instance>(object);
  return cache.index < instance.used ? static_cast<View>(instance.slots()[cache.index]) : View();
}
PYASSAY_INLINE View try_load_prefix_slot(View object, const AttributeCache& cache) {
  if (!has_type_version(object, cache.version)) return {};
  return prefix_value(*object.object(), cache.index);
}

// Where an InlineSlot store goes, holding the old value or the empty one; null to give up.
PYASSAY_INLINE Value* try_place_inline_slot(View object, const AttributeCache& cache) {
  if (!has_type_version(object, cache.version)) return nullptr;
  auto& instance = as<Instance>(object);
  Value* const place = &instance.slots()[cache.index];
  if (cache.index < instance.used) return *place ? place : nullptr;
  if (cache.index != instance.used || cache.index >= instance.capacity) return nullptr;
  ++instance.used;
  place->initialize(Value());
  return place;
}

// The whole operation through a site's cache, which is refilled when it does not match.
Result<Value> load_attribute(Thread& thread, View object, Str& name, AttributeCache& cache);
// As get_method; `self` becomes the borrowed first argument, or empty if there is none.
Result<Value> load_method(Thread& thread, View object, Str& name, AttributeCache& cache,
                          View& self);
Status store_attribute(Thread& thread, View object, Str& name, View value, AttributeCache& cache);

// Whether the cache has the method of super(start, self), which then wants `self`.
PYASSAY_INLINE bool matches_super(View start, View self, const AttributeCache& cache) {
  return has_type_version(self, cache.version) && is<Type>(start) &&
         as<Type>(start).version == static_cast<uint32_t>(cache.index);
}
// super(start, self).name as get_method gives it. Fills the cache if the answer will hold.
Result<Value> load_super_method(Thread& thread, View start, View self, Str& name,
                                AttributeCache& cache, bool& needs_self);

struct GlobalCache {
  uint32_t globals_version = AttributeCache::no_version;
  // 0 if the name is in the globals.
  uint32_t builtins_version = 0;
  Value* address = nullptr;

  PYASSAY_INLINE bool matches(const Dict& globals, const Dict& builtins) const {
    return globals.keys_version == globals_version &&
           (builtins_version == 0 || builtins.keys_version == builtins_version);
  }
  // Returns false if the name is in neither, or either is not an exact dict.
  bool fill(Dict& globals, Dict& builtins, Str& name);
};

}  // namespace pyassay::runtime
