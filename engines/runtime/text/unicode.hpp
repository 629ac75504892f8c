// Properties of code points, as str's methods and the re module define them.
#pragma once

#include <array>

#include "runtime/core/value.hpp"

namespace pyassay::runtime::unicode {

inline constexpr char32_t largest_code_point = 0x10ffff;
constexpr bool is_surrogate(char32_t c) { return c - 0xd800 < 0x800; }
constexpr bool is_high_surrogate(char32_t c) { return c - 0xd800 < 0x400; }
constexpr bool is_low_surrogate(char32_t c) { return c - 0xdc00 < 0x400; }
constexpr char32_t high_surrogate_of(char32_t c) { return 0xd800 + ((c - 0x10000) >> 10); }
constexpr char32_t low_surrogate_of(char32_t c) { return 0xdc00 + (c & 0x3ff); }
constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

// Bits of a mask. `ascii_space` is what bytes.isspace() accepts.
namespace property {
inline constexpr uint16_t alpha = 1, decimal = 2, digit = 4, numeric = 8, space = 0x10,
                          line_break = 0x20, lower = 0x40, upper = 0x80, title = 0x100,
                          printable = 0x200, identifier_start = 0x400, identifier_part = 0x800,
                          ascii_space = 0x1000, alphanumeric = alpha | numeric,
                          cased = lower | upper | title;
}

extern const std::array<uint16_t, 128> ascii_properties;
// Those of the Basic Multilingual Plane, filled in as they are met; 0 until then.
extern uint16_t known_properties[0x10000];
bool look_up_properties(char32_t c, uint16_t properties);
PYASSAY_INLINE bool has_beyond_ascii(char32_t c, uint16_t properties) {
  const uint16_t known = c <= 0xffff ? known_properties[c] : 0;
  return known != 0 ? (known & properties) != 0 : look_up_properties(c, properties);
}
// Whether the code point has any of the properties.
PYASSAY_INLINE bool has(char32_t c, uint16_t properties) {
  return c < 0x80 ? (ascii_properties[c] & properties) != 0 : has_beyond_ascii(c, properties);
}
PYASSAY_INLINE bool ascii_has(char32_t c, uint16_t properties) {
  return c < 0x80 && (ascii_properties[c] & properties) != 0;
}

inline bool is_alphanumeric(char32_t c) { return has(c, property::alphanumeric); }
inline bool is_decimal(char32_t c) { return has(c, property::decimal); }
inline bool is_space(char32_t c) { return has(c, property::space); }
inline bool is_line_break(char32_t c) { return has(c, property::line_break); }
inline bool is_printable(char32_t c) { return has(c, property::printable); }
bool is_case_ignorable(char32_t c);

// -1 if it has none.
int decimal_value(char32_t c);
int digit_value(char32_t c);
// Of a digit in any base up to 36; 99 for anything else.
constexpr int ascii_digit_value(char32_t c) {
  if (c - '0' < 10) return static_cast<int>(c - '0');
  return (c | 0x20) - 'a' < 26 ? static_cast<int>((c | 0x20) - 'a' + 10) : 99;
}

constexpr char32_t ascii_lower(char32_t c) { return c - 'A' < 26 ? c + 0x20 : c; }
constexpr char32_t ascii_upper(char32_t c) { return c - 'a' < 26 ? c - 0x20 : c; }

enum class Case : uint8_t { Lower, Upper, Title, Folded };
struct CaseMapping {
  char32_t code_points[3];
  int count;
};
// The full mapping, without regard to context or language.
CaseMapping map_case(char32_t c, Case wanted);
// The first code point of the full mapping, which is what re compares.
inline char32_t to_lower(char32_t c) {
  return c < 0x80 ? ascii_lower(c) : map_case(c, Case::Lower).code_points[0];
}
inline char32_t to_upper(char32_t c) {
  return c < 0x80 ? ascii_upper(c) : map_case(c, Case::Upper).code_points[0];
}

}  // namespace pyassay::runtime::unicode
