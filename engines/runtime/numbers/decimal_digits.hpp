// Machine integers as decimal digits.
#pragma once

#include <array>
#include <cstring>

#include "runtime/core/value.hpp"

namespace pyassay::runtime {

inline constexpr std::array<uint64_t, 20> powers_of_ten = [] {
  std::array<uint64_t, 20> powers{1};
  for (size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

PYASSAY_INLINE int count_digits(uint64_t number) {
  // 1233 / 4096 is just under log10(2).
  const int estimate = (64 - std::countl_zero(number | 1)) * 1233 >> 12;
  return estimate + int{(number | 1) >= powers_of_ten[estimate]};
}

// Writes the last `count` digits, with leading zeros if need be.
PYASSAY_INLINE void write_digits(char* target, int count, uint64_t number) {
  static constexpr std::array<char, 200> pairs = [] {
    std::array<char, 200> digits{};
    for (size_t i = 0; i < 100; ++i) {
      digits[2 * i] = static_cast<char>('0' + i / 10);
      digits[2 * i + 1] = static_cast<char>('0' + i % 10);
    }
    return digits;
  }();
  for (; count >= 2; count -= 2, number /= 100) {
    std::memcpy(target + count - 2, &pairs[number % 100 * 2], 2);
  }
  if (count == 1) *target = static_cast<char>('0' + number % 10);
}

}  // namespace pyassay::runtime
