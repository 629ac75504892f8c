// Guards with which an engine can go straight to the heart of a common operation.
#pragma once

#include <optional>

#include "runtime/errors/exceptions.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/function.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/objects/special_methods.hpp"

namespace pyassay::runtime {

// The position that a small int selects among `size` items, or a negative number.
PYASSAY_INLINE int64_t position_in(int64_t size, View index) {
  if (!index.is_small_int()) [[unlikely]]
    return -1;
  const int64_t position = index.small_int();
  if (static_cast<uint64_t>(position) < static_cast<uint64_t>(size)) [[likely]]
    return position;
  return position < 0 ? position + size : -1;
}

// Whether isinstance() is sure to say no, given that `type` is not the value's own.
PYASSAY_INLINE bool is_plainly_foreign(View value, View type) {
  const Type& own = type_of(value);
  return own.base == &object_type && !own.has(type_flag::heap) && is_exactly<Type>(type) &&
         type != View(object_type) &&
         own.slot(Slot::GetAttribute) == object_type.slot(Slot::GetAttribute);
}

// Whether reading __class__ from an instance could give anything but `type`.
bool may_claim_another_class(Type& type);

// What the first class after `start` in the order of `searched` has under the name, or empty.
View find_after(Type& searched, Type& start, Str& name);

// The special method, if it is a Python function.
PYASSAY_INLINE Function* python_method_of(View self, Str& name) {
  Type& type = type_of(self);
  return type.has(type_flag::heap) ? try_as_exactly<Function>(lookup_in_line(type, name)) : nullptr;
}

// Whether `right` is sure not to be asked before `left`, as an instance of a subclass might be.
PYASSAY_INLINE bool is_asked_second(View right, View left) {
  return &type_of(right) == &type_of(left) || !type_of(right).has(type_flag::heap);
}

// The Python function that gets the first word on `left op right`, or null.
PYASSAY_INLINE Function* python_operator_of(BinaryOperator op, bool in_place, View left,
                                            View right) {
  if (in_place && type_of(left).slot(in_place_slot(op))) return nullptr;
  if (!is_asked_second(right, left) && type_of(right).slot(reflected_slot(op))) return nullptr;
  return python_method_of(left, name_of_slot(forward_slot(op)));
}
PYASSAY_INLINE Function* python_comparison_of(Comparison comparison, View left, View right) {
  if (!is_asked_second(right, left)) return nullptr;
  return python_method_of(left, name_of_comparison(comparison));
}
PYASSAY_INLINE bool compare_by_identity(View left, View right) {
  const SlotFunction plain = object_type.slot(Slot::Compare);
  return type_of(left).slot(Slot::Compare) == plain && type_of(right).slot(Slot::Compare) == plain;
}

PYASSAY_INLINE bool are_alike_and_native(View left, View right) {
  if (!left.is_object() || !right.is_object()) [[unlikely]] {
    return (left.is_object() || right.is_object()) && &type_of(left) == &type_of(right);
  }
  const Type* const type = left.object()->actual_type;
  return type == right.object()->actual_type && !type->has(type_flag::heap);
}
// Whether `right` is sure not to be asked before this slot of a native type.
PYASSAY_INLINE bool leaves_first_word(View right, Slot which) {
  const Type& type = type_of(right);
  return !type.has(type_flag::heap) && type.base == &object_type &&
         ((which != Slot::Concatenate && which != Slot::InPlaceConcatenate) ||
          !type.slot(Slot::ReflectedAdd));
}

// The slot of a native `left` that gets the first word, or Slot::Repeat for a sequence and an int.
// If it declines it has done nothing.
std::optional<Slot> native_operator_of(BinaryOperator op, bool in_place, View left, View right);
// The rest of those operations, after that function has returned NotImplemented.
Result<Value> resume_operator(Thread& thread, BinaryOperator op, bool in_place, View left,
                              View right);
Result<Value> resume_comparison(Thread& thread, Comparison comparison, View left, View right);

}  // namespace pyassay::runtime
