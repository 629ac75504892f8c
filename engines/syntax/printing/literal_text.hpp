// Literals as Python's repr shows them, for text that is made without a runtime.
#pragma once

#include <string>
#include <string_view>

#include "syntax/ast.hpp"

namespace pyassay::syntax {

std::string literal_text(const Literal& value);
std::string quoted_text(std::string_view text, bool is_bytes = false);
std::string float_text(double value);
std::string complex_text(double real, double imaginary);

}  // namespace pyassay::syntax
