// The values of number and string tokens.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "syntax/ast.hpp"

namespace pyassay::syntax {

// `token` is a well-formed number.
Literal number_value(std::string_view token, Arena& arena);

struct Unescaped {
  struct Warning {
    size_t position;  // Of the backslash.
    std::string message;
  };

  std::string text;
  std::string error;               // Empty on success.
  std::optional<Warning> warning;  // About the first escape that Python does not define.
};

// `body` is what stands between the quotes.
Unescaped unescape(std::string_view body, bool is_bytes);

}  // namespace pyassay::syntax
