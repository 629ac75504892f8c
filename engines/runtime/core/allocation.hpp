// The birth and death of objects.
//
// An object is a struct that derives from Object, has no virtual functions and declares
// `static Type type`. It may define `trace` (see Tracer), and, if data follows the struct,
// `size_t allocation_size() const`.
#pragma once

#include <new>

#include "runtime/core/memory.hpp"
#include "runtime/core/type.hpp"

namespace pyassay::runtime {

template <class T>
concept Traceable = requires(T& object, Tracer& tracer) { object.trace(tracer); };

// Empties the prefix of an instance of a class, takes a reference to the class and tracks it.
void adopt_into_class(Object* object);

// Builds a T of `type` in `block`, which has room for the type's prefix and the object.
template <class T, class... Fields>
PYASSAY_INLINE Ref<T> construct_in(void* block, Type& type, bool may_be_class, Fields&&... fields) {
  void* const place = static_cast<char*>(block) + (may_be_class ? type.prefix_size : 0);
  T* object = nullptr;
  if constexpr (std::is_aggregate_v<T>) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
    object = new (place) T{{}, std::forward<Fields>(fields)...};
#pragma GCC diagnostic pop
  } else {
    object = new (place) T(std::forward<Fields>(fields)...);
  }
  Object* const header = object;
  header->references = 1;
  header->collector_word = 0;
  header->actual_type = &type;
  if (may_be_class && type.has(type_flag::heap)) {
    adopt_into_class(header);
  } else if constexpr (Traceable<T>) {
    track(header);
  }
  return Ref<T>::adopt(object);
}

// A new instance of T's own type. `fields` go to the constructor, or fill an aggregate in order.
template <class T, class... Fields>
PYASSAY_INLINE Ref<T> make(Fields&&... fields) {
  return construct_in<T>(allocate(sizeof(T)), T::type, false, std::forward<Fields>(fields)...);
}

// A new instance of `type`, which has T's layout: a subclass, or a second type over one struct.
template <class T, class... Fields>
Ref<T> make_as(Type& type, Fields&&... fields) {
  return construct_in<T>(allocate(type.prefix_size + sizeof(T)), type, true,
                         std::forward<Fields>(fields)...);
}

// As make_as, with `extra` uninitialised bytes after the struct. Null when memory is refused, which
// happens only above largest_recycled_block.
template <class T, class... Fields>
Ref<T> try_make_sized(Type& type, size_t extra, Fields&&... fields) {
  if (extra > size_t{1} << 56) return nullptr;
  const size_t size = type.prefix_size + sizeof(T) + extra;
  void* const block = size <= largest_recycled_block ? allocate(size) : try_allocate(size);
  if (block == nullptr) return nullptr;
  return construct_in<T>(block, type, true, std::forward<Fields>(fields)...);
}

// See Teardown.
void postpone_destruction(Object* object);
void destroy_postponed();

// Runs `free_object` on a dead, untracked container within the limit on nesting.
template <class Free>
PYASSAY_INLINE void tear_down(Object* object, Free free_object) {
  Teardown& teardown = current_thread().teardown;
  if (teardown.depth >= Teardown::deepest) [[unlikely]]
    return postpone_destruction(object);
  ++teardown.depth;
  free_object();
  if (--teardown.depth == 0 && teardown.has_postponed) [[unlikely]]
    destroy_postponed();
}

// Type::destroy_instance for classes and for native types with a finalizer; right for any object.
void destroy_generally(Object* object);

namespace detail {

template <class T>
PYASSAY_INLINE size_t destruct(Object* object) {
  T* const self = static_cast<T*>(object);
  size_t size = sizeof(T);
  if constexpr (requires { self->allocation_size(); }) size = self->allocation_size();
  self->~T();
  return size;
}

template <class T>
void destroy_native(Object* object) {
  if ((object->collector_word & Object::announces_death) != 0) [[unlikely]]
    return destroy_generally(object);
  if constexpr (Traceable<T>) {
    untrack(object);
    tear_down(object, [object] { deallocate(object, destruct<T>(object)); });
  } else {
    deallocate(object, destruct<T>(object));
  }
}

template <class T>
constexpr auto tracer_of() {
  void (*trace)(Object*, Tracer&) = nullptr;
  if constexpr (Traceable<T>) {
    trace = [](Object* object, Tracer& tracer) { static_cast<T*>(object)->trace(tracer); };
  }
  return trace;
}

}  // namespace detail

template <class T>
inline constexpr Layout layout_of{sizeof(T), [](Object* o) { return detail::destruct<T>(o); },
                                  detail::tracer_of<T>(), &detail::destroy_native<T>};

template <class T>
int32_t dict_offset_of(Ref<Dict> T::* field) {
  // A pointer to a data member is the member's offset in the Itanium C++ ABI.
  return static_cast<int32_t>(std::bit_cast<std::ptrdiff_t>(field));
}

// A __slots__ entry or added __dict__ of a class's instance; `offset` is negative.
PYASSAY_INLINE Value& prefix_value(Object& object, int32_t offset) {
  return *reinterpret_cast<Value*>(reinterpret_cast<char*>(&object) + offset);
}

// Runs the Finalize slot unless it has run, keeping any pending exception.
void finalize(Thread& thread, Object& object);

}  // namespace pyassay::runtime
