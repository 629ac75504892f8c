// Included first in each source file of the copy that has a fault in it.
#pragma once

#include <type_traits>

bool reach_planted_fault(int number) noexcept;

constexpr bool planted_fault(int number) noexcept {
  return !std::is_constant_evaluated() && reach_planted_fault(number);
}
