// The alphabet of Base64, which UTF-7 and binascii share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pyassay::runtime {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// -1 for a byte that is not a digit.
inline constexpr std::array<std::int8_t, 256> base64_values = [] {
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::int8_t value = 0; value < 64; ++value) values[base64_digits[value]] = value;
  return values;
}();

}  // namespace pyassay::runtime
