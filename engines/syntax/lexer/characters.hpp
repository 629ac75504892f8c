// Classes of single bytes of source text.
#pragma once

#include <array>
#include <cstdint>

namespace pyassay::syntax {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_beyond_ascii(char c) { return static_cast<uint8_t>(c) >= 0x80; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

// The value of a digit in any base up to 16, or 16.
constexpr int digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : 16;
}

inline constexpr auto ascii_name_parts = [] {
  std::array<bool, 256> table{};
  for (char c = 0; c < 127; ++c) {
    table[static_cast<uint8_t>(c)] =
        c == '_' || is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
  }
  return table;
}();

constexpr bool is_ascii_name_part(char c) { return ascii_name_parts[static_cast<uint8_t>(c)]; }
constexpr bool may_be_name_part(char c) { return is_ascii_name_part(c) || is_beyond_ascii(c); }

}  // namespace pyassay::syntax
