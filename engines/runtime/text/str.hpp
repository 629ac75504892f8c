// Strings: code points stored in the narrowest of one, two or four bytes that holds them all.
#pragma once

#include <fmt/format.h>

#include <cstring>
#include <string>

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// The units follow the struct and end with a zero unit.
struct Str : Object {
  static Type type;

  int64_t length;
  // -1 until computed.
  mutable int64_t cached_hash;
  uint8_t width;
  bool is_ascii;
  // Interned strings are immortal, and equal only if identical.
  bool is_interned;
  // If not 0, the block has 2**spare_order bytes, so that `+=` can grow the string in place.
  uint8_t spare_order;

  // A string whose units the caller fills in; `largest` must need the same width as the real ones
  // and be ASCII only if they are.
  static Result<Ref<Str>> uninitialized(Thread& thread, int64_t length, char32_t largest);

  int64_t size() const { return length; }
  template <class Unit>
  Unit* units() const {
    return reinterpret_cast<Unit*>(const_cast<Str*>(this) + 1);
  }
  // Calls visitor(const Unit* units) with uint8_t, uint16_t or uint32_t.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    if (width == 1) return visitor(units<const uint8_t>());
    if (width == 2) return visitor(units<const uint16_t>());
    return visitor(units<const uint32_t>());
  }
  PYASSAY_INLINE char32_t operator[](int64_t index) const {
    if (width == 1) [[likely]]
      return units<uint8_t>()[index];
    return width == 2 ? units<uint16_t>()[index] : units<uint32_t>()[index];
  }
  // Needs width == 1; it is UTF-8 too if is_ascii.
  std::string_view latin1() const { return {units<char>(), static_cast<size_t>(length)}; }
  // Never fails: a surrogate is encoded like any other code point.
  std::string utf8() const;
  bool equals(std::string_view ascii) const { return is_ascii && latin1() == ascii; }
  PYASSAY_INLINE bool equals(const Str& other) const {
    if (this == &other) return true;
    if (length != other.length || width != other.width) return false;
    const size_t size = length * width;
    if (size > 16) return std::memcmp(units<char>(), other.units<char>(), size) == 0;
    // The first word overlaps the last, which in a short string reaches back into the struct.
    const auto differences = [&](int64_t offset) {
      uint64_t words[2];
      std::memcpy(&words[0], units<char>() + offset, 8);
      std::memcpy(&words[1], other.units<char>() + offset, 8);
      return words[0] ^ words[1];
    };
    const auto last = static_cast<int64_t>(size) - 8;
    if (last >= 0) return (differences(0) | differences(last)) == 0;
    return differences(last) >> 8 >> (56 - 8 * size) == 0;
  }
  // Negative, zero or positive, by code point.
  int compare(const Str& other) const;
  PYASSAY_INLINE int64_t hash() const { return cached_hash != -1 ? cached_hash : compute_hash(); }
  int64_t compute_hash() const;
  size_t allocation_size() const { return sizeof(Str) + (length + 1) * width; }
};

// From UTF-8 that may encode surrogates. A byte that is not UTF-8 becomes U+DC80..U+DCFF.
Ref<Str> make_str(std::string_view utf8);
Str& empty_str();
Ref<Str> make_character(char32_t code_point);
// Needs 0 <= start <= stop <= size. The result is an exact str.
Result<Ref<Str>> substring(Thread& thread, Str& text, int64_t start, int64_t stop);
// Every part is a str. The result is an exact str.
Result<Ref<Str>> concatenate(Thread& thread, Views parts);
// target += tail for exact strs, in amortised constant time when `target` is the only reference.
Status append_to_str(Thread& thread, Value& target, Str& tail);
// Strict: fails on a surrogate.
Result<std::string> encode_utf8(Thread& thread, Str& text);
bool is_identifier(const Str& text);

Str& intern(std::string_view utf8);
Str& intern(Str& text);
// Runs before any string is made.
void initialize_strings();

// A string literal as a template argument.
template <size_t Size>
struct Literal {
  char characters[Size] = {};
  constexpr Literal(const char (&text)[Size]) {
    for (size_t i = 0; i < Size; ++i) characters[i] = text[i];
  }
};

// "__init__"_name is that string, interned on first use.
template <Literal text>
PYASSAY_INLINE Str& operator""_name() {
  static Str* interned = nullptr;
  if (interned == nullptr) [[unlikely]]
    interned = &intern(text.characters);
  return *interned;
}

fmt::format_context::iterator write_str(const Str& text, fmt::format_context& context);

}  // namespace pyassay::runtime

// Strings go into messages as "{}".
template <>
struct fmt::formatter<pyassay::runtime::Str> {
  constexpr auto parse(format_parse_context& context) { return context.begin(); }
  auto format(const pyassay::runtime::Str& text, format_context& context) const {
    return pyassay::runtime::write_str(text, context);
  }
};
template <>
struct fmt::formatter<pyassay::runtime::Ref<pyassay::runtime::Str>>
    : formatter<pyassay::runtime::Str> {
  auto format(const pyassay::runtime::Ref<pyassay::runtime::Str>& text,
              format_context& context) const {
    return pyassay::runtime::write_str(*text, context);
  }
};
