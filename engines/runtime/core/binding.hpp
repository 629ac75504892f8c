// Exposes typed C++ functions to Python. The parameter types drive the conversion of arguments, and
// the signature text gives their names and defaults:
//
//   Result<int64_t> index(Thread&, List& self, View wanted, SliceIndex start, SliceIndex stop);
//   method<&index>("index(value, start=0, stop=sys.maxsize, /)", "Position of the first match.")
//
// A default is None, True, False, a number, 'text', b'text', (), sys.maxsize, or `?`, which passes
// the empty value. So does `?0`, which `inspect` shows as 0. In "f(*args) as (a, b)" the first list
// is bound and the second is shown.
//
//   parameter          accepts
//   View               anything
//   T&                 an instance of T's type
//   T*                 that, or None or `?` as null; as a Dict*, also "**name"
//   int64_t, int       __index__, with OverflowError
//   SliceIndex         __index__, clamped
//   double             __float__ or __index__
//   bool               anything, by its truth
//   std::string        a str, as UTF-8
//   std::optional<P>   what P does, or None or `?`
//   Views              "*name"
//   const Arguments&   "*args, **kwargs", unpacked, as the last parameter
//
// Other types join in by specialising Parameter. A function returns void, bool, an integer, double,
// std::string, View, Value, Ref<T> or T&, or a Result of one of them.
#pragma once

#include "runtime/core/allocation.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/numbers/int.hpp"
#include "runtime/protocols/operations.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// Matches arguments to the signature and invokes the function. Any receiver is arguments[0].
Result<Value> bind_and_invoke(Thread& thread, const Native& native, const Arguments& arguments);
Result<Value> call_native_on(Thread& thread, const Native& native, View receiver,
                             const Arguments& arguments);
PYASSAY_INLINE Result<Value> call_native(Thread& thread, const Native& native,
                                         const Arguments& arguments) {
  if (arguments.count == native.direct_count && arguments.keyword_names == nullptr) {
    return native.invoke(thread, arguments.values, native);
  }
  return bind_and_invoke(thread, native, arguments);
}
std::string_view name_of(const Native& native);

// Which argument is being converted, for the message if it is wrong.
struct ArgumentSite {
  const Native& native;
  int position;
};
// "f() argument 1 must be `expected`, not int"
[[gnu::cold]] Failure wrong_argument(Thread& thread, ArgumentSite site, std::string_view expected,
                                     View given);

struct SliceIndex {
  int64_t value;
  operator int64_t() const { return value; }
};

template <class T>
struct Parameter;

template <>
struct Parameter<View> {
  View value;
  PYASSAY_INLINE Status load(Thread&, View given, ArgumentSite) {
    value = given;
    return {};
  }
  PYASSAY_INLINE View get() const { return value; }
};

template <std::derived_from<Object> T>
struct Parameter<T&> {
  T* value = nullptr;
  PYASSAY_INLINE Status load(Thread& thread, View given, ArgumentSite site) {
    if (!is<T>(given)) return wrong_argument(thread, site, T::type.name(), given);
    value = &as<T>(given);
    return {};
  }
  PYASSAY_INLINE T& get() const { return *value; }
};

template <std::derived_from<Object> T>
struct Parameter<T*> {
  T* value = nullptr;
  Status load(Thread& thread, View given, ArgumentSite site) {
    if (given.is_empty_or_none()) return {};
    if (!is<T>(given)) {
      return wrong_argument(thread, site, std::string(T::type.name()) + " or None", given);
    }
    value = &as<T>(given);
    return {};
  }
  T* get() const { return value; }
};

// A parameter that a runtime function converts.
template <class T, auto convert>
struct ConvertedParameter {
  T value{};
  PYASSAY_INLINE Status load(Thread& thread, View given, ArgumentSite) {
    value = T{TRY(convert(thread, given))};
    return {};
  }
  PYASSAY_INLINE T get() const { return value; }
};
template <>
struct Parameter<int64_t> : ConvertedParameter<int64_t, &to_int64> {};
template <>
struct Parameter<int> : ConvertedParameter<int, &to_int32> {};
template <>
struct Parameter<SliceIndex> : ConvertedParameter<SliceIndex, &to_slice_index> {};
template <>
struct Parameter<double> : ConvertedParameter<double, &to_double> {};
template <>
struct Parameter<bool> : ConvertedParameter<bool, &is_true> {};

template <>
struct Parameter<std::string> {
  std::string value;
  Status load(Thread& thread, View given, ArgumentSite site);
  std::string&& get() { return std::move(value); }
};
template <>
struct Parameter<const std::string&> : Parameter<std::string> {};

template <class T>
struct Parameter<std::optional<T>> {
  Parameter<T> inner;
  bool present = false;
  Status load(Thread& thread, View given, ArgumentSite site) {
    present = !given.is_empty_or_none();
    return present ? inner.load(thread, given, site) : Status{};
  }
  std::optional<T> get() { return present ? std::optional<T>(inner.get()) : std::nullopt; }
};

// The binder passes "*args" as the address of an Arguments on its own stack.
template <>
struct Parameter<const Arguments&> {
  const Arguments* value = nullptr;
  PYASSAY_INLINE Status load(Thread&, View given, ArgumentSite) {
    value = reinterpret_cast<const Arguments*>(given.bits());
    return {};
  }
  const Arguments& get() const { return *value; }
};
template <>
struct Parameter<Views> : Parameter<const Arguments&> {
  Views get() const { return value->positional(); }
};

// The Python value for a C++ one.
template <class T>
PYASSAY_INLINE Value to_value(T&& given) {
  using Plain = std::remove_cvref_t<T>;
  if constexpr (std::is_same_v<Plain, bool>) {
    return boolean(given);
  } else if constexpr (std::is_same_v<Plain, uint64_t>) {
    return make_unsigned_int(given);
  } else if constexpr (std::is_integral_v<Plain>) {
    return make_int(given);
  } else if constexpr (std::is_floating_point_v<Plain>) {
    return make_float(given);
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return make_str(given);
  } else {
    return Value(std::forward<T>(given));
  }
}

namespace detail {

template <class T>
PYASSAY_INLINE Result<Value> to_result(T&& given) {
  using Plain = std::remove_cvref_t<T>;
  if constexpr (std::is_same_v<Plain, Status>) {
    return given.failed() ? Result<Value>(Failure{}) : Result<Value>(None);
  } else if constexpr (std::is_convertible_v<T, Result<Value>>) {
    return std::forward<T>(given);
  } else if constexpr (requires { given.failed(); }) {
    if (given.failed()) return Failure{};
    return to_value(given.take());
  } else {
    return to_value(std::forward<T>(given));
  }
}

// Calls `function` and gives its outcome the type Wanted.
template <class Wanted, auto function, class... Given>
PYASSAY_INLINE Wanted call_for(Thread& thread, Given&&... given) {
  if constexpr (std::is_void_v<decltype(function(thread, static_cast<Given&&>(given)...))>) {
    function(thread, static_cast<Given&&>(given)...);
    if constexpr (std::is_same_v<Wanted, Status>) {
      return {};
    } else {
      return None;
    }
  } else if constexpr (std::is_same_v<Wanted, Result<Value>>) {
    return to_result(function(thread, static_cast<Given&&>(given)...));
  } else {
    return function(thread, static_cast<Given&&>(given)...);
  }
}

// A receiver has been checked by its descriptor.
template <class Self>
PYASSAY_INLINE Self receiver_as(View self) {
  if constexpr (std::is_reference_v<Self>) {
    return as<std::remove_reference_t<Self>>(self);
  } else {
    return self;
  }
}
template <class Self>
struct Receiver {
  View value;
  PYASSAY_INLINE Status load(Thread&, View given, ArgumentSite) {
    value = given;
    return {};
  }
  PYASSAY_INLINE Self get() const { return receiver_as<Self>(value); }
};

template <auto function, class... Loaders>
PYASSAY_INLINE Result<Value> load_and_call(Thread& thread, [[maybe_unused]] const View* values,
                                           [[maybe_unused]] const Native& native,
                                           Loaders&&... loaders) {
  [[maybe_unused]] int position = -1;
  if (((++position, loaders.load(thread, values[position], {native, position}).failed()) || ...)) {
    return Failure{};
  }
  return call_for<Result<Value>, function>(thread, loaders.get()...);
}

template <auto function, class... Loaders>
Result<Value> invoke(Thread& thread, const View* values, const Native& native) {
  return load_and_call<function>(thread, values, native, Loaders{}...);
}

template <auto function, class R, class... P>
constexpr Native free_native(R (*)(Thread&, P...), const char* text, const char* doc) {
  return {&invoke<function, Parameter<P>...>,          text, doc, sizeof...(P), 0,
          (std::is_same_v<P, const Arguments&> || ...)};
}
template <auto function, class R, class Self, class... P>
constexpr Native bound_native(R (*)(Thread&, Self, P...), const char* text, const char* doc) {
  return {&invoke<function, Receiver<Self>, Parameter<P>...>, text, doc, sizeof...(P) + 1, 1,
          (std::is_same_v<P, const Arguments&> || ...)};
}

template <auto function, class Wanted, class Self, class... Rest>
Wanted adapted(Thread& thread, View self, Rest... rest) {
  return call_for<Wanted, function>(thread, receiver_as<Self>(self), rest...);
}

// `function` with the signature of a slot: itself if it has that signature already.
template <auto function, class Wanted, class... Rest, class R, class Self, class... P>
constexpr SlotFunction adapt(Wanted (*)(Thread&, View, Rest...), R (*)(Thread&, Self, P...)) {
  if constexpr (std::is_same_v<decltype(function), Wanted (*)(Thread&, View, Rest...)>) {
    return function;
  } else {
    Wanted (*const adapter)(Thread&, View, Rest...) = &adapted<function, Wanted, Self, Rest...>;
    return adapter;
  }
}
template <Slot which, auto function>
constexpr SlotFunction adapt_to() {
  return adapt<function>(typename SlotTraits<which>::Function{}, function);
}

template <auto function>
Result<Value> swapped(Thread& thread, View self, View other) {
  return function(thread, other, self);
}

template <auto function, Literal text>
inline const Native constructing_native = bound_native<function>(function, text.characters, "");

template <auto function, Literal text>
Result<Value> construct(Thread& thread, View type, const Arguments& arguments) {
  return call_native_on(thread, constructing_native<function, text>, type, arguments);
}
template <auto function, Literal text>
Status initialize(Thread& thread, View self, const Arguments& arguments) {
  TRY(construct<function, text>(thread, self, arguments));
  return {};
}

template <class T, class F>
T owner_of(F T::*);

template <auto field>
Result<Value> read_field(Thread&, View self) {
  Value value = to_value(as<decltype(owner_of(field))>(self).*field);
  return value ? std::move(value) : Value(None);
}
template <auto field>
Status write_field(Thread&, View self, View value) {
  as<decltype(owner_of(field))>(self).*field = value;
  return {};
}

}  // namespace detail

// A module's function.
template <auto body>
constexpr Member function(const char* text, const char* doc) {
  return {Member::Kind::Function, detail::free_native<body>(body, text, doc)};
}
// The parameter after the thread is `self`: T& or View.
template <auto body>
constexpr Member method(const char* text, const char* doc) {
  return {Member::Kind::Method, detail::bound_native<body>(body, text, doc)};
}
// The parameter after the thread is the Type&.
template <auto body>
constexpr Member class_method(const char* text, const char* doc) {
  return {Member::Kind::ClassMethod, detail::bound_native<body>(body, text, doc)};
}
template <auto body>
constexpr Member static_method(const char* text, const char* doc) {
  return {Member::Kind::StaticMethod, detail::free_native<body>(body, text, doc)};
}

constexpr Member known_as(Known which, Member member) {
  member.native.known = which;
  return member;
}

// A computed attribute: get(thread, self), and set(thread, self, View), where empty deletes.
template <auto get>
constexpr Member attribute(const char* name, const char* doc = nullptr) {
  return {Member::Kind::Attribute, {nullptr, name, doc}, detail::adapt_to<Slot::Repr, get>()};
}
template <auto get, auto set>
constexpr Member attribute(const char* name, const char* doc = nullptr) {
  return {Member::Kind::Attribute,
          {nullptr, name, doc},
          detail::adapt_to<Slot::Repr, get>(),
          detail::adapt_to<Slot::DeleteItem, set>()};
}
// A read-only view of a data member; an empty or null one reads as None.
template <auto member>
constexpr Member field(const char* name, const char* doc = nullptr) {
  return {Member::Kind::Field, {nullptr, name, doc}, &detail::read_field<member>};
}
// A Value member that accepts anything.
template <auto member>
constexpr Member writable_field(const char* name, const char* doc = nullptr) {
  return {Member::Kind::Field,
          {nullptr, name, doc},
          &detail::read_field<member>,
          &detail::write_field<member>};
}

// `body` has the slot's signature, except that self may be a T& and the result need not be wrapped.
template <Slot which, auto body>
constexpr Member slot() {
  return {Member::Kind::Slot, {}, detail::adapt_to<which, body>(), {}, which};
}
// Both directions of an operator from body(thread, View left, View right), which checks both sides.
template <Slot which, auto body>
constexpr Member operator_slots() {
  constexpr Slot reflected = which == Slot::Divmod
                                 ? Slot::ReflectedDivmod
                                 : reflected_slot(static_cast<BinaryOperator>(which));
  return {Member::Kind::Slot, {}, body, &detail::swapped<body>, which, reflected};
}
// __new__, as body(thread, Type&, parameters...).
template <auto body, Literal text>
constexpr Member constructor() {
  return {Member::Kind::Slot,
          {nullptr, text.characters},
          &detail::construct<body, text>,
          {},
          Slot::New};
}
// __init__, as body(thread, self, parameters...).
template <auto body, Literal text>
constexpr Member initializer() {
  return {Member::Kind::Slot,
          {nullptr, text.characters},
          &detail::initialize<body, text>,
          {},
          Slot::Initialize};
}

// The Iterate slot of an iterator.
Result<Value> return_self(Thread& thread, View self);

}  // namespace pyassay::runtime
