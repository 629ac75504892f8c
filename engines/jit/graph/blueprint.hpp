// How to make an object that compiled code has so far done without.
#pragma once

#include <vector>

#include "jit/graph/knowledge.hpp"

namespace pyassay::jit {

struct Blueprint {
  enum class Kind : uint8_t {
    // A block of `size` bytes after `prefix`, with each field at its offset.
    Object,
    // The method `name` of the type of the one field.
    Method,
    // The int that `op` gives for the two fields, which need not fit any register.
    WideInt,
    // The int whose bits, read without a sign, are the one field.
    UnsignedInt,
  };
  // The offset of a field that only keeps its value alive.
  static constexpr int32_t unstored = INT32_MIN;

  Kind kind = Kind::Object;
  Type* type = nullptr;
  int32_t size = 0;
  int32_t prefix = 0;
  std::vector<Field> fields = {};
  Str* name = nullptr;
  BinaryOperator op = {};

  bool is_tracked() const { return type->has(type_flag::heap) || type->layout->trace != nullptr; }
  bool operator==(const Blueprint&) const = default;
};

}  // namespace pyassay::jit
