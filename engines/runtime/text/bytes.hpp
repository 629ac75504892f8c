// The bytes type's layout.
#pragma once

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// The bytes follow the struct and end with a zero.
struct Bytes : Object {
  static Type type;

  int64_t length;
  // -1 until computed.
  mutable int64_t cached_hash;

  static Result<Ref<Bytes>> uninitialized(Thread& thread, int64_t length);

  int64_t size() const { return length; }
  char* data() const { return reinterpret_cast<char*>(const_cast<Bytes*>(this) + 1); }
  std::string_view view() const { return {data(), static_cast<size_t>(length)}; }
  uint8_t operator[](int64_t index) const { return static_cast<uint8_t>(data()[index]); }
  size_t allocation_size() const { return sizeof(Bytes) + length + 1; }
};
template <>
inline constexpr uint64_t family_of<Bytes> = type_flag::bytes_family;

Ref<Bytes> make_bytes(std::string_view content);

}  // namespace pyassay::runtime
