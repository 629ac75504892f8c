// The Unicode names of characters, as Python 3.12 knows them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pyassay::syntax {

// The character that `\N{name}` stands for. The name may be an alias.
std::optional<char32_t> character_named(std::string_view name);

// Empty for a character that has none.
std::string name_of_character(char32_t code_point);

}  // namespace pyassay::syntax
