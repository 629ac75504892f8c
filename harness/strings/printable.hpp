// Users' bytes, checked as UTF-8 and made safe to show.
#pragma once

#include <string>
#include <string_view>

namespace pyassay::strings {

// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

// The text with each byte that is not part of a UTF-8 character written as \xNN.
std::string valid_utf8(std::string_view text);

// As valid_utf8, and direction overrides and control characters other than newline and tab become
// escapes such as \x1b.
std::string printable(std::string_view text);

// As printable, with newlines and tabs escaped too.
std::string printable_line(std::string_view text);

}  // namespace pyassay::strings
