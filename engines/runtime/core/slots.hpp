// A type's operations as a table of function pointers.
#pragma once

#include "runtime/core/arguments.hpp"
#include "runtime/core/result.hpp"

namespace pyassay::runtime {

struct BufferInfo;

enum class BinaryOperator : uint8_t {
#define BINARY_OPERATOR(name, symbol, stem) name,
#include "runtime/core/operators.inc"
};
inline constexpr int binary_operator_count = static_cast<int>(BinaryOperator::Xor) + 1;

enum class Comparison : uint8_t { Less, LessEqual, Equal, NotEqual, Greater, GreaterEqual };

template <class T>
PYASSAY_INLINE constexpr bool holds(Comparison comparison, const T& left, const T& right) {
  switch (comparison) {
    case Comparison::Less: return left < right;
    case Comparison::LessEqual: return left <= right;
    case Comparison::Equal: return left == right;
    case Comparison::NotEqual: return left != right;
    case Comparison::Greater: return left > right;
    default: return left >= right;
  }
}
constexpr bool is_equality(Comparison comparison) {
  return comparison == Comparison::Equal || comparison == Comparison::NotEqual;
}

enum class Slot : uint8_t {
#define SLOT(name, signature, method) name,
#include "runtime/core/slots.inc"
};
inline constexpr int slot_count = static_cast<int>(Slot::ReleaseBuffer) + 1;

constexpr Slot forward_slot(BinaryOperator op) { return static_cast<Slot>(op); }
constexpr Slot reflected_slot(BinaryOperator op) {
  return static_cast<Slot>(static_cast<int>(op) + binary_operator_count);
}
constexpr Slot in_place_slot(BinaryOperator op) {
  return static_cast<Slot>(static_cast<int>(op) + 2 * binary_operator_count);
}

#define PYASSAY_SLOT_SIGNATURES(X)                      \
  X(unary, Result<Value>, View)                         \
  X(binary, Result<Value>, View, View)                  \
  X(ternary, Result<Value>, View, View, View)           \
  X(repeat, Result<Value>, View, int64_t)               \
  X(compare, Result<Value>, View, View, Comparison)     \
  X(predicate, Result<bool>, View)                      \
  X(contains, Result<bool>, View, View)                 \
  X(measure, Result<int64_t>, View)                     \
  X(action, Status, View)                               \
  X(remove, Status, View, View)                         \
  X(assign, Status, View, View, View)                   \
  X(get_attribute, Result<Value>, View, Str&)           \
  X(set_attribute, Status, View, Str&, View)            \
  X(vector_call, Result<Value>, View, const Arguments&) \
  X(tuple_call, Result<Value>, View, Tuple&, Dict*)     \
  X(initialize, Status, View, const Arguments&)         \
  X(get_buffer, Status, View, BufferInfo&, int)         \
  X(release_buffer, Status, View, BufferInfo&)

union SlotFunction {
  constexpr SlotFunction() : unary(nullptr) {}
#define PYASSAY_SIGNATURE(name, Return, ...) \
  Return (*name)(Thread&, __VA_ARGS__);      \
  constexpr SlotFunction(Return (*function)(Thread&, __VA_ARGS__)) : name(function) {}
  PYASSAY_SLOT_SIGNATURES(PYASSAY_SIGNATURE)
#undef PYASSAY_SIGNATURE

  explicit operator bool() const { return unary != nullptr; }
  bool operator==(const SlotFunction& other) const { return unary == other.unary; }
};

template <Slot>
struct SlotTraits;
#define SLOT(name, signature, method)                                                \
  template <>                                                                        \
  struct SlotTraits<Slot::name> {                                                    \
    using Function = decltype(SlotFunction::signature);                              \
    PYASSAY_INLINE static Function get(SlotFunction slot) { return slot.signature; } \
  };
#include "runtime/core/slots.inc"

}  // namespace pyassay::runtime
