// Types, and asking a value what it is.
#pragma once

#include <string_view>

#include "runtime/core/collector.hpp"
#include "runtime/core/member.hpp"

namespace pyassay::runtime {

struct Shape;
struct TypeDetails;

// How instances of a C++ struct are sized, traced and torn down. See layout_of in allocation.hpp.
struct Layout {
  uint32_t size;
  // Runs the destructor and returns the bytes that the object took, without its prefix.
  size_t (*destruct)(Object*);
  // Null for objects that hold no references.
  void (*trace)(Object*, Tracer&);
  // The whole teardown of an instance of a native type that has no finalizer.
  void (*destroy)(Object*);
};

// The low 32 bits are what __flags__ shows, and have CPython's values.
namespace type_flag {
inline constexpr uint64_t
    sequence = 1 << 5,
    mapping = 1 << 6, not_instantiable = 1 << 7, immutable = 1 << 8, heap = 1 << 9,
    subclassable = 1 << 10, has_vectorcall = 1 << 11, collected = 1 << 14,
    // Calling what __get__ returns is calling the descriptor with the instance first.
    method_descriptor = 1 << 17, abstract = 1 << 20, match_self = 1 << 22, int_family = 1 << 24,
    list_family = 1 << 25, tuple_family = 1 << 26, bytes_family = 1 << 27, str_family = 1 << 28,
    dict_family = 1 << 29, exception_family = 1 << 30, type_family = uint64_t{1} << 31,
    float_family = uint64_t{1} << 32, weak_referenceable = uint64_t{1} << 33,
    // Instances are Instance objects, with attributes in inline slots.
    inline_attributes = uint64_t{1} << 34,
    // GetItem takes only keys, so it does not make the object iterable or reversible.
    mapping_only = uint64_t{1} << 35,
    // GetItem takes only positions, so `%` does not take the object for a mapping.
    positions_only = uint64_t{1} << 36;
}  // namespace type_flag

struct TypeOptions {
  Type* base = nullptr;
  uint64_t flags = 0;
  const char* doc = nullptr;
  // For instances with a __dict__: dict_offset_of(&Struct::dict), a Ref<Dict>.
  int32_t dict_offset = 0;
  // Further tables, for a type whose methods fill several files or are shared with another type.
  const Members* more_members[4] = {};
};

struct Type : Object {
  static Type type;

  // Defines a native type with static storage; `qualified` is "name" or "module.name". Start-up
  // fills in its slots, and its dict is built on first use.
  Type(const Layout& instance_layout, const char* qualified, Members members,
       const TypeOptions& options = {});
  // An unfinished class.
  Type();
  ~Type();
  Type(const Type&) = delete;
  Type& operator=(const Type&) = delete;
  void trace(Tracer& tracer);

  template <Slot which>
  PYASSAY_INLINE auto slot() const {
    return SlotTraits<which>::get(slots[static_cast<int>(which)]);
  }
  SlotFunction slot(Slot which) const { return slots[static_cast<int>(which)]; }
  PYASSAY_INLINE bool has(uint64_t flag) const { return (flags & flag) != 0; }
  bool is_subtype_of(const Type& other) const;

  // The name that messages use: a class's __name__, or a native type's "module.name".
  std::string_view name() const;
  Dict& dict();
  Tuple& bases();
  Tuple& mro();
  // The attribute in this type or a base, or empty. Cached by version; never runs Python code.
  View lookup(Str& name);
  // Assigns a version if there is none. 0 means that this type cannot be cached.
  uint32_t ensure_version();
  // Withdraws the version of this type and its subclasses. Call it before any change to them,
  // with the name if only that attribute changes.
  void modified(Str* name = nullptr);

  // Never reused, so equal versions mean the same type in the same state. 0: none at present.
  uint32_t version = 0;
  // Bytes before an instance's header, which hold __slots__ and an added __dict__, as Values.
  uint32_t prefix_size = 0;
  uint64_t flags = 0;
  void (*destroy_instance)(Object*) = nullptr;
  const Layout* layout = nullptr;
  // Where an instance's dict is, from its header; 0 for none. Positive: a Ref<Dict> in the native
  // struct. Negative: a Value in the prefix. Unused with inline_attributes.
  int32_t dict_offset = 0;
  // With inline_attributes, the names of the slots. Owned.
  Shape* shape = nullptr;
  // The base that gives instances their layout; null for `object`.
  Type* base = nullptr;
  // Everything that no fast path reads.
  TypeDetails* details = nullptr;
  // The definition of a native type.
  const char* native_name = nullptr;
  Members native_members;
  TypeOptions native_options;
  Type* next_native = nullptr;
  SlotFunction slots[slot_count];
};

extern Type object_type, int_type, bool_type, float_type, none_type, not_implemented_type,
    ellipsis_type;

PYASSAY_INLINE Type& type_of(View value) {
  return value.is_object() ? *value.object()->actual_type
                           : *interpreter.immediate_types[value.bits() & 63];
}
inline std::string_view type_name(View value) { return type_of(value).name(); }

inline bool is_instance_of(View value, const Type& type) {
  const Type& actual = type_of(value);
  return &actual == &type || actual.is_subtype_of(type);
}

// The flag that T's type and all its subtypes have, where there is one.
template <class T>
inline constexpr uint64_t family_of = 0;
template <>
inline constexpr uint64_t family_of<Type> = type_flag::type_family;
template <>
inline constexpr uint64_t family_of<Str> = type_flag::str_family;
template <>
inline constexpr uint64_t family_of<Tuple> = type_flag::tuple_family;
template <>
inline constexpr uint64_t family_of<List> = type_flag::list_family;
template <>
inline constexpr uint64_t family_of<Dict> = type_flag::dict_family;

// These four accept the empty value, which is nothing's instance.
template <class T>
PYASSAY_INLINE bool is_exactly(View value) {
  return value.is_object() && value.object()->actual_type == &T::type;
}
template <class T>
PYASSAY_INLINE bool is(View value) {
  if (!value.is_object()) return false;
  const Type& actual = *value.object()->actual_type;
  if constexpr (family_of<T> != 0) {
    return actual.has(family_of<T>);
  } else {
    return &actual == &T::type || actual.is_subtype_of(T::type);
  }
}
template <class T>
PYASSAY_INLINE T* try_as(View value) {
  return is<T>(value) ? static_cast<T*>(value.object()) : nullptr;
}
template <class T>
PYASSAY_INLINE T* try_as_exactly(View value) {
  return is_exactly<T>(value) ? static_cast<T*>(value.object()) : nullptr;
}

// Unchecked.
template <class T>
PYASSAY_INLINE T& as(View value) {
  return *static_cast<T*>(value.object());
}
template <class T>
PYASSAY_INLINE Ref<T> as_ref(Value value) {
  return Ref<T>::adopt(static_cast<T*>(value.leak().object()));
}

}  // namespace pyassay::runtime
