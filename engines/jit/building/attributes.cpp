// Attributes, by the runtime's plans for the types that each site has seen.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {
namespace {

using Kind = AttributeCache::Kind;

uint64_t key_of_plan(const AttributeCache& plan, const Type& type) {
  const uint64_t layout =
      (type.has(type_flag::inline_attributes) ? 1 : 0) + 2 * (type.dict_offset != 0 ? 1 : 0);
  return plan.value.bits() << 16 ^ static_cast<uint64_t>(static_cast<uint16_t>(plan.index)) << 8 ^
         (static_cast<uint64_t>(plan.kind) << 2 | layout);
}

Places holding_attribute(Str& name) { return places::in_dicts | places::of_attribute(name); }

bool is_namespace(const Type& type) {
  return &type == &Module::type || type.has(type_flag::type_family);
}

}  // namespace

// False if what the class has under the name changes too often to be relied on.
bool Translator::watch_attribute(Type& type, Str& name) {
  if (!type.has(type_flag::heap)) return true;
  for (const View ancestor : type.mro()) {
    if (watchers().is_variable(*ancestor.object(), name)) return false;
  }
  for (const View ancestor : type.mro()) {
    if (as<Type>(ancestor).has(type_flag::heap))
      depend_on(*ancestor.object(), Dependency::Aspect::Value, &name);
  }
  return true;
}

// A class's bit stands only as long as its special methods do.
Function* Translator::special_method(Types bit, Str& name) {
  return python_method_of(specimen(bit), name);
}

Node* Translator::bind(Node* function, Node* self) {
  return make_object(BoundMethod::type, sizeof(BoundMethod),
                     {{fields::method_self, self}, {fields::method_function, function}});
}

// Makes a path for each of the site's targets, or for the constant that the value is.
bool Translator::split_by_identity(Node* value, const std::function<bool(Object&)>& suits,
                                   const std::function<void(Object&)>& arm) {
  const std::optional<View> known = constant_of(value);
  if (known && !known->is_object()) return false;
  const std::vector<Object*> targets =
      known ? std::vector{known->object()} : feedback().targets.all();
  if (targets.empty() || is_general() || (!known && feedback().targets.has_others) ||
      blueprint_of(value) != nullptr || value->form != Form::Tagged ||
      !std::ranges::all_of(targets, [&](Object* each) { return suits(*each); })) {
    return false;
  }
  for (Object* target : targets) {
    depend_on(*target);
    const Test is_it = is_equal(value, constant(*target));
    State rest;
    target == targets.back() ? guard(is_it, Reason::Target) : void(rest = fork(is_it));
    if (!is_dead()) arm(*target);
    resume(std::move(rest));
  }
  return true;
}

bool Translator::try_namespace_attribute(Node* object, Str& name, bool wants_method) {
  if (!constant_of(object)) {
    const Types expected = expect(object, 0);
    if ((expected & types::other_object) != 0) return false;
    for (Types left = expected; left != 0; left &= left - 1) {
      if (!is_namespace(type_at(left & -left))) return false;
    }
  }
  const auto plan_for = [&name](Object& target) {
    AttributeCache plan;
    if (is_namespace(*target.actual_type)) plan_load(plan, target, name);
    return plan;
  };
  const auto suits = [&](Object& target) {
    const AttributeCache plan = plan_for(target);
    if (plan.kind == Kind::ModuleValue) return is_exactly<Dict>(as<Module>(target).dict);
    const bool is_bindable =
        plan.kind == Kind::OwnClassMethod && (wants_method || is_exactly<Function>(plan.value));
    return (plan.kind == Kind::OwnClassValue || is_bindable) && class_bit(as<Type>(target)) != 0 &&
           class_bit(*target.actual_type) != 0 && watch_attribute(as<Type>(target), name) &&
           watch_attribute(*target.actual_type, name);
  };
  return split_by_identity(object, suits, [&](Object& target) {
    const AttributeCache plan = plan_for(target);
    Node* const value = plan.kind == Kind::ModuleValue ? load_entry(*as<Module>(target).dict, name)
                                                       : constant(plan.value);
    if (plan.kind == Kind::OwnClassMethod)
      return wants_method ? finish({value, object}) : finish({bind(value, object)});
    wants_method ? finish({empty_, value}) : finish({value});
  });
}

// One guard then does for all the attributes that instances here have always had.
void Translator::guard_used(Node* instance, int count) {
  Node* const used = load(instance, fields::instance_used);
  if (know(used).least >= count) return;
  const bool trusts_detail =
      feedback().detail != UINT8_MAX && feedback().setbacks == 0 &&
      know(used).most >= feedback().detail &&
      is_within(types_of(instance),
                expect(instance, instruction().as<ir::StoreAttribute>() ? 1 : 0));
  guard(is_at_most(integer(trusts_detail ? std::max<int>(count, feedback().detail) : count), used),
        Reason::Missing);
}

Node* Translator::require_value(Node* value) {
  guard(!has_type(value, types::empty), Reason::Missing);
  return value;
}

void Translator::guard_unshadowed(Node* object, Str& name, Type& type) {
  if (type.has(type_flag::inline_attributes) && !feedback().has(Sight::InstanceDict)) {
    // An instance with a dict uses none of its slots.
    if (feedback().detail != 0 && feedback().detail != UINT8_MAX &&
        blueprint_of(object) == nullptr) {
      if (know(load(object, fields::instance_used)).most > 0) return guard_used(object, 1);
    }
    return guard(is_equal(load(object, fields::instance_has_dict), integer(0)), Reason::Missing);
  }
  object = box(object);
  Node* const own = call_quietly(
      HELPER(find_own_attribute), {object, constant(name)},
      {.knowledge = {}, .may_decline = false, .reads = holding_attribute(name), .holder = object});
  guard(has_type(own, types::empty), Reason::Missing);
}

void Translator::load_inline_slot(Node* object, Str& name, const AttributeCache& plan,
                                  const std::function<void(Node*)>& done) {
  const Action by_default = [&] {
    plan.value ? done(constant(plan.value)) : leave(Reason::Missing);
  };
  const auto unless_empty = [&](Node* value) {
    either(!has_type(value, types::empty), [&] { done(value); }, by_default);
  };
  if (feedback().has(Sight::InstanceDict) && blueprint_of(object) == nullptr) {
    const Places reads = holding_attribute(name);
    return unless_empty(
        call_quietly(HELPER(find_own_attribute), {object, constant(name)},
                     {.knowledge = {}, .may_decline = false, .reads = reads, .holder = object}));
  }
  const Field slot = fields::inline_slot(plan.index, name);
  if (!plan.value || !feedback().has(Reason::Missing)) {
    guard_used(object, plan.index + 1);
    return done(require_value(load(object, slot)));
  }
  either(
      is_less(integer(plan.index), load(object, fields::instance_used)),
      [&] { unless_empty(load(object, slot)); },
      [&] {
        guard(is_equal(load(object, fields::instance_has_dict), integer(0)), Reason::Missing);
        by_default();
      });
}

void Translator::load_by_plan(Node* object, Str& name, Types group, bool wants_method,
                              const Action& general) {
  Type& type = type_at(group & -group);
  AttributeCache plan;
  plan_load(plan, specimen(group), name);
  const auto done = [&](Node* value) { wants_method ? finish({empty_, value}) : finish({value}); };
  const auto done_bound = [&](Node* function, Node* self) {
    wants_method ? finish({function, self}) : finish({bind(function, self)});
  };
  switch (plan.kind) {
    case Kind::InlineSlot: return load_inline_slot(object, name, plan, done);
    case Kind::PrefixSlot:
      return done(require_value(load(object, fields::prefix_slot(plan.index, name))));
    case Kind::Method: guard_unshadowed(object, name, type); [[fallthrough]];
    case Kind::MethodWithoutDict: {
      if (!wants_method && !is_exactly<Function>(plan.value)) return general();
      bool is_shared = true;
      for (Types left = group & types_of(object); left != 0; left &= left - 1)
        is_shared &= type_at(left & -left).lookup(name) == plan.value;
      if (is_shared) return done_bound(constant(plan.value), object);
      // The call then chooses by the receiver's type, and so knows that in what it inlines.
      return done_bound(
          make_virtual(
              {.kind = Blueprint::Kind::Method, .fields = {fields::value(0)}, .name = &name},
              std::span(&object, 1)),
          object);
    }
    case Kind::ClassValue: guard_unshadowed(object, name, type); [[fallthrough]];
    case Kind::ClassValueWithoutDict: return done(constant(plan.value));
    case Kind::ClassMethod:
      if (type.has(type_flag::inline_attributes) || type.dict_offset != 0)
        guard_unshadowed(object, name, type);
      return done_bound(constant(plan.value), constant(type));
    case Kind::Property: return call_special(as<Function>(plan.value), {object});
    default:
      if (name.equals("__class__") && !may_claim_another_class(type)) return done(constant(type));
      call_out({"getter", std::bit_cast<int64_t>(plan.getter)}, {box(object)});
  }
}

void Translator::load_from_many(Node* object, Str& name, bool wants_method, const Action& general) {
  object = box(object);
  const Places reads = places::seldom | (wants_method ? places::none : holding_attribute(name));
  Node* const found =
      call_quietly(wants_method ? HELPER(find_planned_method) : HELPER(find_planned_attribute),
                   {object, constant(name)},
                   {.knowledge = {}, .may_decline = false, .reads = reads, .holder = object});
  // The shared table may have lost the plan, which only the general operation puts back.
  either(
      !has_type(found, types::empty),
      [&] { wants_method ? finish({found, object}) : finish({found}); }, general);
}

void Translator::load_attribute(Node* object, Str& name, bool wants_method) {
  const Action general = [&] {
    call_out(HELPER(runtime::load_attribute), {box(object), constant(name), new_cache()});
  };
  if (try_namespace_attribute(object, name, wants_method)) return;
  const Types expected = expect(object, 0);
  const auto key_of = [&](Types bit) -> uint64_t {
    Type& type = type_at(bit);
    if (is_namespace(type) || !watch_attribute(type, name)) return 0;
    AttributeCache plan;
    plan_load(plan, specimen(bit), name);
    if (plan.kind == Kind::General || plan.kind == Kind::DataDescriptor ||
        plan.kind == Kind::OwnDict)
      return 0;
    if (plan.kind == Kind::ClassMethod || plan.kind == Kind::NativeGetter) return bit << 8 | 0xff;
    const bool is_method = plan.kind == Kind::Method || plan.kind == Kind::MethodWithoutDict;
    if (is_method && wants_method && is_exactly<Function>(plan.value)) plan.value = None;
    return key_of_plan(plan, type);
  };
  const Action from_many = [&] { load_from_many(object, name, wants_method, general); };
  if ((expected & types::other_object) != 0 || is_general()) return from_many();
  if (!split(
          object, expected, key_of,
          [&](Types group) { load_by_plan(object, name, group, wants_method, general); }, general))
    general();
}

void Translator::translate(const ir::LoadAttribute& action) {
  load_attribute(read(action.object), *action.name.text, false);
}
void Translator::translate(const ir::LoadMethod& action) {
  load_attribute(read(action.object), *action.name.text, true);
}

// As Instance::set(), for an attribute that comes in the shape's order.
void Translator::store_inline_slot(Node* object, Str& name, int index, Node* value) {
  const Field slot = fields::inline_slot(index, name);
  Node* const used = load(object, fields::instance_used);
  const Action replace_old = [&] {
    replace(object, slot, require_value(load(object, slot)), value);
    finish();
  };
  const Action add_new = [&] {
    // A virtual instance's unused slots are empty already.
    if (blueprint_of(object) == nullptr) guard(is_equal(used, integer(index)), Reason::Missing);
    guard(is_less(integer(index), load(object, fields::instance_capacity)), Reason::Missing);
    // Storing the value may make a virtual instance real, with the slots that it uses by then.
    if (blueprint_of(object) != nullptr) store(object, fields::instance_used, integer(index + 1));
    store(object, slot, value);
    store(object, fields::instance_used, integer(index + 1));
    finish();
  };
  const Test is_old = is_less(integer(index), used);
  if (decide(is_old) || feedback().has(Sight::NewAttribute) == feedback().has(Sight::OldAttribute))
    return either(is_old, replace_old, add_new);
  if (feedback().has(Sight::NewAttribute)) return guard(!is_old, Reason::Missing), add_new();
  guard_used(object, index + 1);
  replace_old();
}

void Translator::translate(const ir::StoreAttribute& action) {
  Node* const value = read(action.value);
  Node* const object = read(action.object);
  Str& name = *action.name.text;
  const Action general = [&] {
    call_out(VALUE_HELPER(store_attribute), {box(object), constant(name), box(value), new_cache()});
  };
  const auto setter_of = [&name](Type& type) -> Function* {
    const auto* const property = try_as_exactly<Property>(type.lookup(name));
    return property != nullptr && type.slot<Slot::SetAttribute>() == &object_set_attribute
               ? try_as_exactly<Function>(property->setter)
               : nullptr;
  };
  const auto plan_for = [&](Types bit) {
    AttributeCache plan;
    plan_store(plan, specimen(bit), name);
    return plan;
  };
  const bool is_orderly =
      !feedback().has(Sight::InstanceDict) &&
      (!feedback().has(Sight::SkippedAttribute) || blueprint_of(object) != nullptr) &&
      feedback().setbacks < 3;
  const auto key_of = [&](Types bit) -> uint64_t {
    Type& type = type_at(bit);
    if (is_namespace(type) || !watch_attribute(type, name)) return 0;
    if (Function* const setter = setter_of(type)) return std::bit_cast<uint64_t>(setter);
    const AttributeCache plan = plan_for(bit);
    return plan.kind == Kind::PrefixSlot || (plan.kind == Kind::InlineSlot && is_orderly)
               ? key_of_plan(plan, type)
               : 0;
  };
  const Types expected = expect(object, 1);
  const bool is_done = (expected & types::other_object) == 0 &&
                       split(
                           object, expected, key_of,
                           [&](Types group) {
                             if (Function* const setter = setter_of(type_at(group & -group)))
                               return call_special(*setter, {object, value});
                             const AttributeCache plan = plan_for(group);
                             if (plan.kind == Kind::InlineSlot)
                               return store_inline_slot(object, name, plan.index, value);
                             const Field slot = fields::prefix_slot(plan.index, name);
                             replace(object, slot, load(object, slot), value);
                             finish();
                           },
                           general);
  if (!is_done) general();
}

void Translator::translate(const ir::LoadSuperAttribute& action) {
  if (constant_of(read(action.super)) != View(super_type)) return leave(Reason::Unsupported);
  call_out(HELPER(get_super_attribute),
           {box(read(action.start)), box(read(action.self)), constant(*action.name.text)});
}

void Translator::translate(const ir::LoadSuperMethod& action) {
  if (constant_of(read(action.super)) != View(super_type)) return leave(Reason::Unsupported);
  Node* const start = read(action.start);
  Node* const self = read(action.self);
  Str& name = *action.name.text;
  const Action general = [&] {
    call_out(HELPER(get_super_attribute), {box(start), box(self), constant(name)});
  };
  const bool is_done = split_by_identity(
      start, [](Object& each) { return is<Type>(each); },
      [&](Object& first) {
        const auto key_of = [&](Types bit) -> uint64_t {
          Type& type = type_at(bit);
          if (is_namespace(type) || !type.is_subtype_of(as<Type>(first)) ||
              !watch_attribute(type, name))
            return 0;
          const View found = find_after(type, as<Type>(first), name);
          return found && type_of(found).has(type_flag::method_descriptor) ? found.bits() : 0;
        };
        const Arm arm = [&](Types group) {
          finish({constant(View::from_bits(key_of(group & -group))), self});
        };
        if (!split(self, expect(self, 2), key_of, arm, general)) general();
      });
  if (!is_done) general();
}

}  // namespace pyassay::jit
