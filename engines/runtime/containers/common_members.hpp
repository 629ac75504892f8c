// Rows and conventions that the tables of many containers and iterators share.
#pragma once

#include "runtime/containers/list.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/core/binding.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/iteration.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::runtime {

namespace detail {

template <auto body, Literal text>
Result<Value> construct_positionally(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr &&
      as<Type>(type).slot<Slot::Initialize>() != &object_initialize) {
    return construct<body, text>(thread, type, {arguments.values, arguments.count});
  }
  return construct<body, text>(thread, type, arguments);
}

template <auto general, Type& exact, auto convert>
Result<Value> construct_by_conversion(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.count == 1 && arguments.keyword_names == nullptr && type == View(exact)) [[likely]]
    return convert(thread, arguments[0]);
  return general(thread, type, arguments);
}

template <class T>
Result<Value> construct_empty(Thread&, View type, const Arguments&) {
  return make_as<T>(as<Type>(type));
}

template <class T>
Result<int64_t> size_of(Thread&, View self) {
  return as<T>(self).size();
}

}  // namespace detail

// A __new__ without keywords that lets them pass if a subclass has an __init__ to take them.
template <auto body, Literal text>
constexpr Member positional_constructor() {
  return {Member::Kind::Slot,
          {nullptr, text.characters},
          &detail::construct_positionally<body, text>,
          {},
          Slot::New};
}
// Puts a guard in front of a constructor: exact(value) is convert(thread, value).
template <Type& exact, auto convert, auto body, Literal text, bool is_positional = false>
constexpr Member converting_constructor() {
  constexpr auto general =
      is_positional ? &detail::construct_positionally<body, text> : &detail::construct<body, text>;
  return {Member::Kind::Slot,
          {nullptr, text.characters},
          &detail::construct_by_conversion<general, exact, convert>,
          {},
          Slot::New};
}
// A __new__ that leaves all arguments to __init__.
template <class T>
constexpr Member empty_constructor() {
  return slot<Slot::New, &detail::construct_empty<T>>();
}
template <class T>
constexpr Member length_slot() {
  return slot<Slot::Length, &detail::size_of<T>>();
}
constexpr Member iterates_itself() { return slot<Slot::Iterate, &return_self>(); }
constexpr Member generic_subscript() {
  return class_method<&class_getitem>("__class_getitem__(item, /)", "A type hint.");
}
template <auto body>
constexpr Member reduce_method() {
  return method<body>("__reduce__()", "What pickle needs to rebuild the object.");
}
template <auto body>
constexpr Member set_state_method() {
  return method<body>("__setstate__(state, /)", "Restore the state that __reduce__ gave.");
}
template <auto body>
constexpr Member length_hint_method() {
  return method<body>("__length_hint__()", "An estimate of how many items are left.");
}
template <auto body>
constexpr Member size_method() {
  return method<body>("__sizeof__()", "The size of the object in bytes.");
}

// The next item, borrowed, if the value is a list's iterator that has one; or else empty.
PYASSAY_INLINE View take_list_item(View iterator) {
  auto* const cursor = try_as_exactly<ListIterator>(iterator);
  if (cursor == nullptr || !cursor->list ||
      static_cast<uint64_t>(cursor->index) >= static_cast<uint64_t>(cursor->list->size())) {
    return {};
  }
  return (*cursor->list)[cursor->index++];
}

// The Next slot, for an iterator that wraps another: such wrappers can be stacked without limit. A
// StopIteration stays pending, so that its value passes through the wrapper.
PYASSAY_INLINE Result<Value> relay_next(Thread& thread, View iterator) {
  if (const View item = take_list_item(iterator)) return item;
  if (auto* const cursor = try_as_exactly<TupleIterator>(iterator);
      cursor != nullptr && cursor->tuple && cursor->index < cursor->tuple->size()) {
    return (*cursor->tuple)[cursor->index++];
  }
  if (thread.native_stack_is_low()) [[unlikely]]
    return thread.raise_recursion_error(" while iterating");
  const auto advance = type_of(iterator).slot<Slot::Next>();
  return advance != nullptr ? advance(thread, iterator) : next(thread, iterator);
}

// The same for a wrapper that goes on after the end, which is always the empty value.
PYASSAY_INLINE Result<Value> next_within(Thread& thread, View iterator) {
  const Result<Value> item = relay_next(thread, iterator);
  return item.failed() ? end_of_iteration(thread) : item;
}

// The look-up can run code that advances an iterator, so __reduce__ does it before all else.
inline Result<Value> builtin_named(Thread& thread, Str& name) {
  return get_item(thread, builtins_dict(), name);
}

// A type's name without its module, as a repr shows it.
inline std::string_view short_type_name(View value) {
  const std::string_view name = type_name(value);
  return name.substr(name.rfind('.') + 1);
}

}  // namespace pyassay::runtime
