// Handlers for attributes whose site has a plan.
#pragma once

#include "runtime/protocols/attributes.hpp"
#include "vm/handlers/machine.hpp"

namespace pyassay::vm::handlers {

PYASSAY_INLINE AttributeCache& cache_of(Machine& m) { return m.ip->payload<AttributeSite>().cache; }

// Whether the site's plan is for this object. A site that sees several types takes each one's plan
// from the shared table, provided that it is of the same kind.
template <bool is_store = false>
PYASSAY_INLINE bool is_planned_for(Machine& m, View object) {
  auto& [name, cache] = m.ip->payload<AttributeSite>();
  if (!object.is_object()) [[unlikely]]
    return false;
  const uint32_t version = object.object()->actual_type->version;
  if (version == cache.version) [[likely]]
    return true;
  const AttributeCache* const plan =
      (is_store ? interpreter.store_plans : interpreter.load_plans).find(version, *name);
  if (plan == nullptr || plan->kind != cache.kind) [[unlikely]]
    return false;
  cache = *plan;
  return true;
}

// Replaces the object in operand a by its attribute. A callee goes after an empty register.
template <bool is_callee = false>
PYASSAY_INLINE Step finish_load(Machine& m, Value attribute) {
  m.drop(m.a);
  if (!is_callee) return m.finish(std::move(attribute), 2);
  m.slot(m.ip->result).initialize(Value());
  m.second_result().initialize(std::move(attribute));
  return m.advance(2);
}

template <bool is_callee>
PYASSAY_INLINE Step load_inline_slot(Machine& m) {
  const View object = m.slot(m.a);
  if (!is_planned_for(m, object)) [[unlikely]]
    return Step::Miss;
  const auto& instance = as<Instance>(object);
  const int32_t index = cache_of(m).index;
  if (index < instance.used && instance.slots()[index]) [[likely]]
    return finish_load<is_callee>(m, instance.slots()[index]);
  if (instance.has_dict || !cache_of(m).value) return Step::Miss;
  return finish_load<is_callee>(m, cache_of(m).value);
}

PYASSAY_INLINE Step load_with_hint(Machine& m) {
  const View object = m.slot(m.a);
  if (!has_type_version(object, cache_of(m).version) || !as<Instance>(object).has_dict) [[unlikely]]
    return Step::Miss;
  const auto& dict = as<Dict>(as<Instance>(object).slots()[0]);
  const int hint = m.ip->hint;
  if (hint >= dict.entry_count ||
      dict.entries[hint].key != View(*m.ip->payload<AttributeSite>().name)) [[unlikely]] {
    return Step::Miss;
  }
  return finish_load(m, dict.entries[hint].value);
}

PYASSAY_INLINE Step load_prefix_slot(Machine& m) {
  const View object = m.slot(m.a);
  if (!is_planned_for(m, object)) [[unlikely]]
    return Step::Miss;
  const View value = prefix_value(*object.object(), cache_of(m).index);
  return value ? finish_load(m, value) : Step::Miss;
}

PYASSAY_INLINE bool is_planned_and_unshadowed(Machine& m, View object) {
  return is_planned_for(m, object) &&
         is_unshadowed(*object.object(), *m.ip->payload<AttributeSite>().name);
}

PYASSAY_INLINE Step load_class_value(Machine& m) {
  if (!is_planned_and_unshadowed(m, m.slot(m.a))) [[unlikely]]
    return Step::Miss;
  return finish_load(m, cache_of(m).value);
}

template <bool is_callee>
PYASSAY_INLINE Step load_module_value(Machine& m) {
  if (!matches_module(m.slot(m.a), cache_of(m))) [[unlikely]]
    return Step::Miss;
  return finish_load<is_callee>(m, *cache_of(m).address);
}

template <bool is_callee>
PYASSAY_INLINE Step load_own_class_value(Machine& m) {
  if (!matches_class(m.slot(m.a), cache_of(m))) [[unlikely]]
    return Step::Miss;
  return finish_load<is_callee>(m, cache_of(m).value);
}

// By a native getter or a native data descriptor.
PYASSAY_INLINE Step load_computed_value(Machine& m) {
  const View object = m.slot(m.a);
  if (!is_planned_for(m, object)) [[unlikely]]
    return Step::Miss;
  const AttributeCache& plan = cache_of(m);
  m.save_position();
  Result<Value> value = plan.kind == AttributeCache::Kind::NativeGetter
                            ? plan.getter(m.thread, object)
                            : bind_attribute(m.thread, plan.value, object, type_of(object));
  return value.failed() ? Step::Failed : finish_load(m, value.take());
}

PYASSAY_INLINE Step load_property(Machine& m) {
  if (!is_planned_for(m, m.slot(m.a))) [[unlikely]]
    return Step::Miss;
  auto& getter = as<Function>(cache_of(m).value);
  if (!m.can_enter(getter, 1)) [[unlikely]]
    return Step::Miss;
  next_parameters(m.thread)->initialize(m.take(m.a));
  return m.enter(push_frame(m.thread, getter, 1), Continuation::Call);
}

PYASSAY_INLINE Step finish_method_load(Machine& m) {
  Value self = m.take(m.a);
  m.slot(m.ip->result).initialize(*cache_of(m).value.object());
  m.second_result().initialize(std::move(self));
  return m.advance(2);
}

template <bool may_have_dict>
PYASSAY_INLINE bool has_planned_method(Machine& m, View object) {
  return may_have_dict ? is_planned_and_unshadowed(m, object) : is_planned_for(m, object);
}

template <bool may_have_dict>
PYASSAY_INLINE Step load_cached_method(Machine& m) {
  if (!has_planned_method<may_have_dict>(m, m.slot(m.a))) [[unlikely]]
    return Step::Miss;
  return finish_method_load(m);
}

PYASSAY_INLINE Step load_number_method(Machine& m) {
  return type_of(m.slot(m.a)).version == cache_of(m).version ? finish_method_load(m) : Step::Miss;
}

PYASSAY_INLINE Step load_class_method(Machine& m) {
  return matches_class(m.slot(m.a), cache_of(m)) ? finish_method_load(m) : Step::Miss;
}

PYASSAY_INLINE Step load_cached_super_method(Machine& m) {
  if (m.read(m.a) != View(super_type) || !matches_super(m.read(m.b), m.read(m.ip->c), cache_of(m)))
      [[unlikely]]
    return Step::Miss;
  Value method = cache_of(m).value;
  Value self = m.take(m.ip->c);
  m.drop(m.a);
  m.drop(m.b);
  m.store_result(std::move(method));
  m.second_result().initialize(std::move(self));
  return m.advance(2);
}

PYASSAY_INLINE Step finish_store(Machine& m, Value& place) {
  place = m.take(m.a);
  m.drop(m.b);
  return m.advance(2);
}

PYASSAY_INLINE Step store_inline_slot(Machine& m) {
  const View object = m.slot(m.b);
  if (!is_planned_for<true>(m, object)) [[unlikely]]
    return Step::Miss;
  Value* const place = try_place_inline_slot(object, cache_of(m));
  return place != nullptr ? finish_store(m, *place) : Step::Miss;
}

PYASSAY_INLINE Step store_prefix_slot(Machine& m) {
  const View object = m.slot(m.b);
  if (!is_planned_for<true>(m, object)) [[unlikely]]
    return Step::Miss;
  return finish_store(m, prefix_value(*object.object(), cache_of(m).index));
}

}  // namespace pyassay::vm::handlers
