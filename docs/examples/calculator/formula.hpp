// A very small part of Python: 64-bit integers with + - * // % and parentheses.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace calculator {

// Thrown where Python would raise.
struct Raised {
  std::string type;
  std::string message;
};

// An instruction for a stack machine: an operator, or "push" and its number.
struct Step {
  std::string_view operation;
  std::int64_t number = 0;
};

using Formula = std::vector<Step>;

Formula compile(std::string_view source);
std::int64_t evaluate(const Formula& formula);

}  // namespace calculator
