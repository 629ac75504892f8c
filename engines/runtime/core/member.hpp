// The rows of the constant tables that describe native types and modules. binding.hpp makes them.
#pragma once

#include "runtime/core/slots.hpp"

namespace pyassay::runtime {

struct Signature;

// The built-ins whose work an engine may do itself.
enum class Known : uint8_t {
  No,
  Length,
  IsInstance,
  Minimum,
  Maximum,
  Absolute,
  ListAppend,
  ListPop,
  DictGet,
  DictKeys,
  DictValues,
  DictItems,
  SetAdd,
  Ordinal,
  Character,
  Divmod,
  Next,
  SquareRoot,
  Sine,
  Cosine,
  Exponential,
  Logarithm,
  Floor,
  Ceiling,
  Magnitude
};

// A C++ function that Python can call.
struct Native {
  // Takes exactly `arity` values, converts them to the C++ parameter types and calls the function.
  Result<Value> (*invoke)(Thread&, const View* values, const Native&) = nullptr;
  // "name(parameters)" as Python would write it, without the receiver. For an attribute, its name.
  const char* text = nullptr;
  const char* doc = nullptr;
  uint8_t arity = 0;
  // 1 if values[0] is `self` or the class.
  uint8_t receivers = 0;
  // The last C++ parameter is `const Arguments&` and stands for "*args, **kwargs".
  bool forwards = false;
  Known known = Known::No;
  // Set once `text` is parsed: a call with this many positional values goes straight to `invoke`.
  mutable std::int16_t direct_count = -1;
  mutable const Signature* signature = nullptr;
  // For messages; set by the type that holds the member.
  mutable const Type* owner = nullptr;
};

struct Member {
  enum class Kind : uint8_t { Function, Method, ClassMethod, StaticMethod, Attribute, Field, Slot };

  Kind kind;
  Native native = {};
  // Slot: the function, and for an operator the reflected one too.
  // Attribute: a `unary` getter and a `remove`-shaped setter (self, value or empty), or null.
  // Field: a getter alone, or both; it shows as a member descriptor.
  SlotFunction first = {};
  SlotFunction second = {};
  Slot slot = {};
  Slot second_slot = {};
};

class Members {
 public:
  constexpr Members() = default;
  template <size_t Count>
  constexpr Members(const Member (&members)[Count]) : begin_(members), end_(members + Count) {}
  constexpr Members(const Member* first, size_t count) : begin_(first), end_(first + count) {}

  const Member* begin() const { return begin_; }
  const Member* end() const { return end_; }

 private:
  const Member* begin_ = nullptr;
  const Member* end_ = nullptr;
};

}  // namespace pyassay::runtime
