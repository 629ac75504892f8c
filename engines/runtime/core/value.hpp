// A Python value in one machine word, borrowed (View) or owned (Value, Ref).
//
//   ...xx1  a 63-bit int
//   ...x10  a float whose own exponent bits spell the tag
//   ...100  None, False, True, NotImplemented, Ellipsis, or no value at all
//   ...000  a pointer to a reference-counted Object
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#define PYASSAY_INLINE [[gnu::always_inline]] inline

namespace pyassay::runtime {

using std::int32_t, std::int64_t, std::size_t, std::uint16_t, std::uint32_t, std::uint64_t,
    std::uint8_t;

struct Type;
class Thread;
struct Str;
struct Tuple;
struct List;
struct Dict;

// The header of everything on the heap. make<T>() fills it in after T is constructed.
struct Object {
  static constexpr uint32_t finalized = 1;
  static constexpr uint32_t weakly_referenced = 2;
  // Its changes and its death are announced; see watcher.hpp. It never dies in quiet work.
  static constexpr uint32_t watched = 4;
  static constexpr uint32_t announces_death = weakly_referenced | watched;
  static constexpr uint32_t flag_bits = 3;
  // A count that balanced retains and releases never bring to zero.
  static constexpr uint32_t immortal = 1U << 30;

  uint32_t references;
  // The flags above, and over them the object's place in the collector's table (0: untracked).
  uint32_t collector_word;
  Type* actual_type;
};

// Finalizes and frees an object whose last reference has gone. May run Python code.
void destroy(Object* object);

PYASSAY_INLINE void retain(Object* object) { ++object->references; }
PYASSAY_INLINE void release(Object* object) {
  if (--object->references == 0) destroy(object);
}

// A value that somebody else keeps alive. A default View is empty: an omitted argument, an unbound
// variable, a missing key or the end of an iteration.
class View {
 public:
  static constexpr uint64_t empty_bits = 0x04, none_bits = 0x0c, false_bits = 0x14,
                            true_bits = 0x1c, not_implemented_bits = 0x24, ellipsis_bits = 0x2c,
                            failure_bits = 0x34;
  static constexpr int64_t smallest_int = -(int64_t{1} << 62), largest_int = (int64_t{1} << 62) - 1;

  PYASSAY_INLINE constexpr View() = default;
  PYASSAY_INLINE View(const Object& object) : bits_(reinterpret_cast<uint64_t>(&object)) {}
  // A null pointer gives the empty view.
  PYASSAY_INLINE View(const Object* object)
      : bits_(object != nullptr ? reinterpret_cast<uint64_t>(object) : empty_bits) {}

  PYASSAY_INLINE static constexpr View from_bits(uint64_t bits) {
    View view;
    view.bits_ = bits;
    return view;
  }
  PYASSAY_INLINE static constexpr bool fits_small_int(int64_t number) {
    return number >= smallest_int && number <= largest_int;
  }
  PYASSAY_INLINE static constexpr View small(int64_t number) {
    return from_bits(static_cast<uint64_t>(number) << 1 | 1);
  }
  // Zero, infinity and magnitudes from about 1e-38 to 1e38 need no allocation. NaN always does, so
  // that each NaN has an identity.
  PYASSAY_INLINE static constexpr bool try_inline_float(double number, View& result) {
    result.bits_ = std::rotl(std::bit_cast<uint64_t>(number) + float_bias, 4);
    return result.is_inline_float() && __builtin_isnan(number) == 0;
  }

  PYASSAY_INLINE constexpr uint64_t bits() const { return bits_; }
  PYASSAY_INLINE constexpr bool empty() const { return bits_ == empty_bits; }
  // Whether there is a value; Python's truth test is is_true().
  PYASSAY_INLINE constexpr explicit operator bool() const { return !empty(); }
  PYASSAY_INLINE constexpr bool is_object() const { return (bits_ & 7) == 0; }
  PYASSAY_INLINE constexpr bool is_small_int() const { return (bits_ & 1) != 0; }
  PYASSAY_INLINE constexpr bool is_inline_float() const { return ((bits_ - 2) & 3) == 0; }
  PYASSAY_INLINE constexpr bool is_none() const { return bits_ == none_bits; }
  PYASSAY_INLINE constexpr bool is_bool() const { return (bits_ | 8) == true_bits; }
  PYASSAY_INLINE constexpr bool is_empty_or_none() const { return (bits_ | 8) == none_bits; }

  PYASSAY_INLINE Object* object() const { return reinterpret_cast<Object*>(bits_); }
  PYASSAY_INLINE constexpr int64_t small_int() const { return static_cast<int64_t>(bits_) >> 1; }
  PYASSAY_INLINE constexpr double inline_float() const {
    return std::bit_cast<double>(std::rotr(bits_, 4) - float_bias);
  }
  PYASSAY_INLINE constexpr View or_none() const { return empty() ? from_bits(none_bits) : *this; }

  // Identity, as Python's `is`.
  PYASSAY_INLINE friend constexpr bool operator==(View left, View right) {
    return left.bits_ == right.bits_;
  }

 protected:
  uint64_t bits_ = empty_bits;

 private:
  static constexpr uint64_t float_bias = uint64_t{640} << 52;
};

inline constexpr View None = View::from_bits(View::none_bits);
inline constexpr View False = View::from_bits(View::false_bits);
inline constexpr View True = View::from_bits(View::true_bits);
inline constexpr View NotImplemented = View::from_bits(View::not_implemented_bits);
inline constexpr View Ellipsis = View::from_bits(View::ellipsis_bits);

PYASSAY_INLINE constexpr View boolean(bool truth) {
  return View::from_bits(View::false_bits + 8 * static_cast<uint64_t>(truth));
}

PYASSAY_INLINE void retain(View view) {
  if (view.is_object()) retain(view.object());
}
PYASSAY_INLINE void release(View view) {
  if (view.is_object()) release(view.object());
}

// An owned, possibly null pointer to an object of known layout.
template <class T>
class Ref {
 public:
  PYASSAY_INLINE constexpr Ref() = default;
  constexpr Ref(std::nullptr_t) {}
  PYASSAY_INLINE Ref(T& object) : object_(&object) { retain(header()); }
  PYASSAY_INLINE Ref(T* object) : object_(object) {
    if (object_ != nullptr) retain(header());
  }
  PYASSAY_INLINE Ref(const Ref& other) : Ref(other.object_) {}
  PYASSAY_INLINE Ref(Ref&& other) noexcept : object_(other.leak()) {}
  template <class Derived>
    requires(!std::is_same_v<Derived, T> && std::is_convertible_v<Derived*, T*>)
  PYASSAY_INLINE Ref(Ref<Derived> other) : object_(other.leak()) {}
  PYASSAY_INLINE ~Ref() {
    if (object_ != nullptr) release(header());
  }
  PYASSAY_INLINE Ref& operator=(Ref other) noexcept {
    T* const old = object_;
    object_ = other.object_;
    other.object_ = old;
    return *this;
  }

  PYASSAY_INLINE static Ref adopt(T* object) {
    Ref result;
    result.object_ = object;
    return result;
  }
  PYASSAY_INLINE T* leak() {
    T* const object = object_;
    object_ = nullptr;
    return object;
  }

  PYASSAY_INLINE T* get() const { return object_; }
  PYASSAY_INLINE T* operator->() const { return object_; }
  PYASSAY_INLINE T& operator*() const { return *object_; }
  PYASSAY_INLINE explicit operator bool() const { return object_ != nullptr; }
  PYASSAY_INLINE operator View() const { return {header()}; }
  PYASSAY_INLINE View or_none() const { return object_ != nullptr ? View(*header()) : None; }
  // Works while T is incomplete: no object has virtual functions, so its header comes first.
  PYASSAY_INLINE Object* header() const { return reinterpret_cast<Object*>(object_); }

 private:
  T* object_ = nullptr;
};

// An owned value. It is a View, so it and arrays of it can be lent at no cost.
class Value : public View {
 public:
  PYASSAY_INLINE constexpr Value() = default;
  PYASSAY_INLINE Value(View view) : View(view) { retain(view); }
  PYASSAY_INLINE Value(const Object& object) : View(object) { retain(this->object()); }
  PYASSAY_INLINE Value(const Object* object) : Value(View(object)) {}
  PYASSAY_INLINE Value(const Value& other) : Value(static_cast<View>(other)) {}
  PYASSAY_INLINE Value(Value&& other) noexcept : View(other.leak()) {}
  template <class T>
  PYASSAY_INLINE Value(const Ref<T>& reference) : Value(View(reference.header())) {}
  template <class T>
  PYASSAY_INLINE Value(Ref<T>&& reference)
      : View(reinterpret_cast<const Object*>(reference.leak())) {}
  PYASSAY_INLINE ~Value() { release(*this); }
  // The old value is released after the new one is in place, so its finalizer sees the change.
  PYASSAY_INLINE Value& operator=(Value other) noexcept {
    const uint64_t old = bits_;
    bits_ = other.bits_;
    other.bits_ = old;
    return *this;
  }

  PYASSAY_INLINE static Value adopt(View view) {
    Value result;
    result.bits_ = view.bits();
    return result;
  }
  PYASSAY_INLINE View leak() {
    const View view = *this;
    bits_ = empty_bits;
    return view;
  }
  // Fills storage that is uninitialised or known to hold no reference.
  PYASSAY_INLINE void initialize(Value value) { bits_ = value.leak().bits(); }
  PYASSAY_INLINE void reset() { release(leak()); }
};

// A borrowed run of values.
class Views {
 public:
  constexpr Views() = default;
  constexpr Views(const View* data, int64_t size) : data_(data), size_(size) {}
  template <class Container>
    requires requires(const Container& c) {
      { c.data() } -> std::convertible_to<const View*>;
    }
  Views(const Container& values)
      : data_(values.data()), size_(static_cast<int64_t>(values.size())) {}

  const View* data() const { return data_; }
  int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const View* begin() const { return data_; }
  const View* end() const { return data_ + size_; }
  View operator[](int64_t index) const { return data_[index]; }
  Views from(int64_t start) const { return {data_ + start, size_ - start}; }
  Views first(int64_t count) const { return {data_, count}; }

 private:
  const View* data_ = nullptr;
  int64_t size_ = 0;
};

}  // namespace pyassay::runtime
