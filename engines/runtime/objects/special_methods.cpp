// Keeps the slots of classes in step with their special methods.
#include "runtime/objects/special_methods.hpp"

#include <unordered_map>

#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/type_details.hpp"

namespace pyassay::runtime {
namespace {

constexpr SpecialMethod comparison(const char* text, Comparison which) {
  return {text, Slot::Compare, SlotSignature::compare, static_cast<uint8_t>(which)};
}

constexpr SpecialMethod table[] = {
#define SLOT(name, signature, method)            \
  {method, Slot::name, SlotSignature::signature, \
   static_cast<uint8_t>(Slot::name == Slot::Compare ? Comparison::Equal : Comparison{})},
#include "runtime/core/slots.inc"
    comparison("__lt__", Comparison::Less),
    comparison("__le__", Comparison::LessEqual),
    comparison("__ne__", Comparison::NotEqual),
    comparison("__gt__", Comparison::Greater),
    comparison("__ge__", Comparison::GreaterEqual),
    {"__delattr__", Slot::SetAttribute, SlotSignature::set_attribute, 1},
    {"__delete__", Slot::DescriptorSet, SlotSignature::assign, 1},
    {"__rmul__", Slot::Repeat, SlotSignature::repeat},
};
static_assert(std::size(table) <= std::extent_v<decltype(Interpreter::special_names)>);

SlotFunction& slot_of(Type& type, Slot which) { return type.slots[static_cast<int>(which)]; }

// The native type whose own slots `attribute` merely exposes as `method`, or null.
Type* native_provider(Type& type, View attribute, const SpecialMethod& method) {
  if (const SlotWrapper* wrapper = try_as_exactly<SlotWrapper>(attribute)) {
    const bool fits = &wrapper->method->name() == &method.name();
    return fits && type.is_subtype_of(*wrapper->owner) ? wrapper->owner : nullptr;
  }
  if (const NativeMethod* native = try_as_exactly<NativeMethod>(attribute)) {
    const Member* direct = direct_method_for(*native->owner, method.slot);
    const bool fits = direct != nullptr && &direct->native == native->native;
    return fits && type.is_subtype_of(*native->owner) ? native->owner : nullptr;
  }
  // Whichever native __new__ is found, only that of the base can build the base's layout.
  const NativeFunction* function = try_as_exactly<NativeFunction>(attribute);
  if (method.slot == Slot::New && function != nullptr && function->native == &new_member.native) {
    return &native_base_of(type);
  }
  return nullptr;
}

// Slots that callers use without checking, even if a custom MRO leaves `object` out.
bool is_essential(Slot which) {
  return which == Slot::GetAttribute || which == Slot::SetAttribute || which == Slot::Repr ||
         which == Slot::Str || which == Slot::Compare || which == Slot::Initialize;
}

SlotFunction resolve(Type& type, Slot which) {
  std::optional<SlotFunction> native;
  const auto stays_native = [&](const SpecialMethod& method) {
    const View attribute = type.lookup(method.name());
    if (!attribute || (which == Slot::Hash && attribute.is_none())) return true;
    const Type* provider = native_provider(type, attribute, method);
    if (provider == nullptr) return false;
    SlotFunction function = provider->slot(which);
    // A sequence's += comes before the __add__ of a subclass.
    if (which == Slot::InPlaceAdd && !function) function = provider->slot(Slot::InPlaceConcatenate);
    if (native && !(*native == function)) return false;
    native = function;
    return true;
  };
  if (!stays_native(table[static_cast<int>(which)])) return trampoline_for(which);
  for (const SpecialMethod& method : special_methods().subspan(slot_count)) {
    if (method.slot == which && !stays_native(method)) return trampoline_for(which);
  }
  if (!native && is_essential(which)) return trampoline_for(which);
  return native.value_or(SlotFunction());
}

void set_flag(Type& type, uint64_t flag, bool on) {
  type.flags = on ? type.flags | flag : type.flags & ~flag;
}

// Settles what depends on more than one slot.
void reconcile(Type& type) {
  // When only one of a sequence's __mul__ and __rmul__ is overridden, the other must stay in reach.
  if (!type.slot(Slot::Repeat) && native_base_of(type).slot(Slot::Repeat)) {
    for (const Slot which : {Slot::Multiply, Slot::ReflectedMultiply}) {
      if (!type.slot(which)) slot_of(type, which) = trampoline_for(which);
    }
  }
  // In CPython __add__ and __radd__ share a slot, so a sequence with the second is asked for the
  // first before the other operand is.
  if (type.slot(Slot::Concatenate) && type.slot(Slot::ReflectedAdd) && !type.slot(Slot::Add)) {
    slot_of(type, Slot::Add) = trampoline_for(Slot::Add);
  }
  set_flag(type, type_flag::has_vectorcall, static_cast<bool>(type.slot(Slot::VectorCall)));
  if (type.slot(Slot::GetItem) == trampoline_for(Slot::GetItem) &&
      !type.has(type_flag::dict_family)) {
    set_flag(type, type_flag::mapping_only | type_flag::positions_only, false);
  }
}

bool looks_special(const Str& name) {
  return name.is_ascii && name.size() > 4 && name.latin1().starts_with("__") &&
         name.latin1().ends_with("__");
}

// Returns whether any slot goes by that name.
bool resolve_named(Type& type, const Str& name) {
  const auto& slots_by_name = interpreter.state.once([] {
    std::unordered_multimap<const Str*, Slot> index;
    for (const SpecialMethod& method : table) index.emplace(&method.name(), method.slot);
    return index;
  });
  const auto [first, last] = slots_by_name.equal_range(&name);
  for (auto each = first; each != last; ++each)
    slot_of(type, each->second) = resolve(type, each->second);
  return first != last;
}

}  // namespace

Str& SpecialMethod::name() const {
  Str*& known = interpreter.special_names[this - table];
  if (known == nullptr) [[unlikely]]
    known = &intern(text);
  return *known;
}

std::span<const SpecialMethod> special_methods() { return table; }

void update_all_slots(Type& type) {
  for (int i = 0; i < slot_count; ++i) type.slots[i] = resolve(type, static_cast<Slot>(i));
  reconcile(type);
  for (Type* subclass : type.details->subclasses) update_all_slots(*subclass);
}

void initialize_slots(Type& type) {
  if (has_custom_mro(type)) return update_all_slots(type);
  if (type.slot(Slot::InPlaceConcatenate)) resolve_named(type, "__iadd__"_name);
  // C3 keeps the order of the base's MRO, so only the classes that it lacks can make a difference.
  for (const View entry : type.mro()) {
    Type& ancestor = as<Type>(entry);
    if (type.base->is_subtype_of(ancestor)) continue;
    for (int64_t position = 0; const DictEntry* member = ancestor.dict().next(position);) {
      Str* const name = try_as<Str>(member->key);
      if (name != nullptr && looks_special(*name)) resolve_named(type, intern(*name));
    }
  }
  reconcile(type);
}

void update_slots_named(Type& type, Str& name) {
  if (!looks_special(name) || !resolve_named(type, name)) return;
  // What caches know of other classes depends on which of their attributes are descriptors.
  if (name.equals("__get__") || name.equals("__set__") || name.equals("__delete__")) {
    forget_all_versions();
  }
  reconcile(type);
  for (Type* subclass : type.details->subclasses) update_slots_named(*subclass, name);
}

}  // namespace pyassay::runtime
