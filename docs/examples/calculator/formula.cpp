// Compiles an expression to steps, and runs them.
#include "formula.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>

namespace calculator {
namespace {

const Raised too_large{"OverflowError", "the calculator has only 64 bits"};
const Raised invalid_syntax{"SyntaxError", "invalid syntax"};

class Compiler {
 public:
  explicit Compiler(std::string_view source) : rest_(source) {}

  Formula run() {
    sum();
    skip_spaces();
    if (!rest_.empty()) throw Raised(invalid_syntax);
    return formula_;
  }

 private:
  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
  }

  // Returns the symbol that comes next, or nothing.
  std::string_view take(std::initializer_list<std::string_view> symbols) {
    skip_spaces();
    for (const std::string_view symbol : symbols) {
      if (!rest_.starts_with(symbol)) continue;
      rest_.remove_prefix(symbol.size());
      return symbol;
    }
    return {};
  }

  void sum() {
    product();
    for (std::string_view symbol; !(symbol = take({"+", "-"})).empty();) {
      product();
      formula_.push_back({symbol});
    }
  }

  void product() {
    factor();
    for (std::string_view symbol; !(symbol = take({"*", "//", "%"})).empty();) {
      factor();
      formula_.push_back({symbol});
    }
  }

  void factor() {
    if (const std::string_view sign = take({"+", "-"}); !sign.empty()) {
      formula_.push_back({"push", 0});
      factor();
      formula_.push_back({sign});
    } else if (!take({"("}).empty()) {
      sum();
      if (take({")"}).empty()) throw Raised(invalid_syntax);
    } else {
      std::int64_t number = 0;
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
      if (error == std::errc::result_out_of_range) throw Raised(too_large);
      if (error != std::errc()) throw Raised(invalid_syntax);
      rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
      formula_.push_back({"push", number});
    }
  }

  std::string_view rest_;
  Formula formula_;
};

// Wide enough that no operation on two 64-bit numbers overflows.
using Wide = __int128;

Wide operate(std::string_view operation, Wide left, Wide right) {
  if (operation == "+") return left + right;
  if (operation == "-") return left - right;
  if (operation == "*") return left * right;
  if (right == 0) throw Raised{"ZeroDivisionError", "integer division or modulo by zero"};
  // C++ rounds towards zero, and Python down.
  const bool rounded_up = left % right != 0 && (left < 0) != (right < 0);
  const Wide quotient = left / right - (rounded_up ? 1 : 0);
  return operation == "//" ? quotient : left - quotient * right;
}

}  // namespace

Formula compile(std::string_view source) { return Compiler(source).run(); }

std::int64_t evaluate(const Formula& formula) {
  std::vector<std::int64_t> stack;
  for (const auto& [operation, number] : formula) {
    if (operation == "push") {
      stack.push_back(number);
      continue;
    }
    const std::int64_t right = stack.back();
    stack.pop_back();
    const Wide result = operate(operation, stack.back(), right);
    stack.back() = static_cast<std::int64_t>(result);
    if (stack.back() != result) throw Raised(too_large);
  }
  return stack.back();
}

}  // namespace calculator
