// The names in a piece of Python.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::generator {

// Each name that starts at `from` or later, keywords aside, and even inside strings. An attribute
// of a name is "name.attribute"; other attributes are left out.
std::vector<std::string> words_in(std::string_view text, std::size_t from = 0);

}  // namespace pyassay::generator
