// Private names. https://docs.python.org/3.12/reference/expressions.html#atom-identifiers
#pragma once

#include <string>
#include <string_view>

namespace pyassay::syntax {

// What `name` stands for inside the class `class_name`: __x in class C is _C__x.
inline std::string mangle(std::string_view class_name, std::string_view name) {
  const size_t start = class_name.find_first_not_of('_');
  const bool is_private =
      name.starts_with("__") && !name.ends_with("__") && name.find('.') == std::string_view::npos;
  if (!is_private || start == std::string_view::npos) return std::string(name);
  return std::string("_").append(class_name.substr(start)).append(name);
}

}  // namespace pyassay::syntax
