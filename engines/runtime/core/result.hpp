// Errors by value: a fallible function returns a Result, and the exception waits in the Thread.
//
// Results of values and references are one trivially copyable word, so they return in a register.
// They have no destructor: TRY, take() or returning the result passes its reference on, once.
#pragma once

#include <optional>

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

// "An exception is pending." Converts to every Result.
struct [[nodiscard]] Failure {};

template <class T>
class [[nodiscard]] Result {
 public:
  PYASSAY_INLINE Result(Failure) {}
  PYASSAY_INLINE Result(T value) : value_(std::move(value)), succeeded_(true) {}
  template <class U>
    requires(std::is_class_v<T> && std::is_convertible_v<U, T> &&
             !std::is_same_v<std::remove_cvref_t<U>, T> &&
             !std::is_same_v<std::remove_cvref_t<U>, Failure> &&
             !std::is_same_v<std::remove_cvref_t<U>, Result>)
  PYASSAY_INLINE Result(U&& value) : value_(std::forward<U>(value)), succeeded_(true) {}

  PYASSAY_INLINE bool failed() const { return !succeeded_; }
  PYASSAY_INLINE T take() { return static_cast<T&&>(value_); }

 private:
  T value_{};
  bool succeeded_ = false;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  PYASSAY_INLINE Result(Failure) : failed_(true) {}

  PYASSAY_INLINE bool failed() const { return failed_; }
  PYASSAY_INLINE void take() {}

 private:
  bool failed_ = false;
};

// Success is `return {};`.
using Status = Result<void>;

template <class T>
class [[nodiscard]] Result<Ref<T>> {
 public:
  PYASSAY_INLINE Result(Failure) : bits_(View::failure_bits) {}
  PYASSAY_INLINE Result(Ref<T> reference) : bits_(reinterpret_cast<uint64_t>(reference.leak())) {}
  PYASSAY_INLINE Result(T& object) : Result(Ref<T>(object)) {}
  PYASSAY_INLINE Result(std::nullptr_t) : bits_(0) {}

  PYASSAY_INLINE bool failed() const { return bits_ == View::failure_bits; }
  PYASSAY_INLINE Ref<T> take() { return Ref<T>::adopt(reinterpret_cast<T*>(bits_)); }
  PYASSAY_INLINE uint64_t bits() const { return bits_; }

 private:
  uint64_t bits_;
};

template <>
class [[nodiscard]] Result<Value> {
 public:
  PYASSAY_INLINE Result(Failure) : bits_(View::failure_bits) {}
  PYASSAY_INLINE Result(Value&& value) : bits_(value.leak().bits()) {}
  PYASSAY_INLINE Result(const View& view) : Result(Value(view)) {}
  PYASSAY_INLINE Result(const Object& object) : Result(Value(object)) {}
  template <class T>
  PYASSAY_INLINE Result(Ref<T> reference) : Result(Value(std::move(reference))) {}
  template <class T>
  PYASSAY_INLINE Result(Result<Ref<T>> other)
      : bits_(other.bits() != 0 ? other.bits() : View::empty_bits) {}

  PYASSAY_INLINE bool failed() const { return bits_ == View::failure_bits; }
  // Looks at the value and leaves the reference in the result.
  PYASSAY_INLINE View peek() const { return View::from_bits(bits_); }
  PYASSAY_INLINE Value take() { return Value::adopt(peek()); }

 private:
  uint64_t bits_;
};

static_assert(sizeof(Result<Value>) == 8 && std::is_trivially_copyable_v<Result<Value>>);

}  // namespace pyassay::runtime

// The value of a Result, or an early return of its failure.
#define TRY(...)                            \
  ({                                        \
    auto try_result = (__VA_ARGS__);        \
    if (try_result.failed()) [[unlikely]]   \
      return ::pyassay::runtime::Failure{}; \
    try_result.take();                      \
  })
