// The UTF-8 and Unicode facts that reading source code depends on.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace pyassay::syntax {

bool is_ascii(std::string_view text);

// Surrogates are encoded like any other code point.
void append_utf8(std::string& text, char32_t code_point);

// Decodes the character at `position` of well-formed text, and moves past it.
char32_t next_code_point(std::string_view text, size_t& position);

// Counts the characters that start in `text`.
int count_characters(std::string_view text);

struct Utf8Problem {
  size_t position;
  std::string message;  // As a UnicodeDecodeError would print.
};
std::optional<Utf8Problem> find_invalid_utf8(std::string_view text);

// Each malformed sequence becomes U+FFFD.
std::string replace_invalid_utf8(std::string_view text);

bool is_identifier_start(char32_t code_point);
bool is_identifier_part(char32_t code_point);
bool is_printable(char32_t code_point);
std::string normalize_nfkc(std::string_view text);

// `value` in at least `width` hexadecimal digits.
std::string hexadecimal(unsigned value, int width, bool upper_case);

}  // namespace pyassay::syntax
