// The correspondence between slots and special methods, in both directions.
#pragma once

#include <array>
#include <span>

#include "runtime/text/str.hpp"

namespace pyassay::runtime {

enum class SlotSignature : uint8_t {
#define PYASSAY_SIGNATURE(name, ...) name,
  PYASSAY_SLOT_SIGNATURES(PYASSAY_SIGNATURE)
#undef PYASSAY_SIGNATURE
};

// One name of one slot. Some slots have several names, and some names several slots.
struct SpecialMethod {
  const char* text;
  Slot slot;
  SlotSignature signature;
  // For Compare, the Comparison; for SetAttribute and DescriptorSet, 1 deletes.
  uint8_t variant = 0;

  Str& name() const;
};

// Row i < slot_count is slot i's first name; the further names follow.
std::span<const SpecialMethod> special_methods();

PYASSAY_INLINE Str& name_of_slot(Slot which) {
  Str* const name = interpreter.special_names[static_cast<int>(which)];
  if (name != nullptr) [[likely]]
    return *name;
  return special_methods()[static_cast<int>(which)].name();
}

PYASSAY_INLINE Str& name_of_comparison(Comparison which) {
  const auto& names = interpreter.state.once([] {
    return std::array{&"__lt__"_name, &"__le__"_name, &"__eq__"_name,
                      &"__ne__"_name, &"__gt__"_name, &"__ge__"_name};
  });
  return *names[static_cast<int>(which)];
}

// wrapper_descriptor: a native type's slot as a method.
struct SlotWrapper : Object {
  static Type type;
  const SpecialMethod* method;
  Type* owner;
};

// A native type's __new__, a function that is bound to that type.
extern const Member new_member;

// For the few slots that are often passed around as functions, such as dict.__getitem__, the row of
// an ordinary method that stands in for the wrapper and is quicker to call. Otherwise null.
const Member* direct_method_for(const Type& type, Slot which);

// The function by which `which` calls a class's special method; null if it has none.
SlotFunction trampoline_for(Slot which);

// Fills the slots of a class from its MRO, and then those of its subclasses.
void update_all_slots(Type& type);
// The same for a new class, whose slots are still those of its base.
void initialize_slots(Type& type);
// Follows a change to the attribute `name`, an interned string, of a class.
void update_slots_named(Type& type, Str& name);

// The buffer protocol for classes, and for native types their __buffer__ and __release_buffer__.
Status get_buffer_by_method(Thread& thread, View self, BufferInfo& info, int flags);
Status release_buffer_by_method(Thread& thread, View self, BufferInfo& info);
Result<Value> view_native_buffer(Thread& thread, Type& owner, View self, View flags);
Status release_native_buffer(Thread& thread, View self, View view);

}  // namespace pyassay::runtime
