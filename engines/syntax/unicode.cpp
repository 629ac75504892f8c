// UTF-8 handling, and character properties from ICU.
#include "syntax/unicode.hpp"

#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cstdint>

#include "syntax/character_properties.hpp"
#include "syntax/character_tables.hpp"
#include "syntax/utf8.hpp"

namespace pyassay::syntax {
namespace {

bool is_continuation(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

}  // namespace

bool is_ascii(std::string_view text) { return ascii_prefix_size(text) == text.size(); }

void append_utf8(std::string& text, char32_t code_point) {
  char bytes[4];
  text.append(bytes, write_utf8(bytes, code_point));
}

char32_t next_code_point(std::string_view text, size_t& position) {
  const Utf8Sequence sequence = read_utf8(text.substr(position), true);
  position += sequence.size;
  return sequence.code_point;
}

int count_characters(std::string_view text) {
  return static_cast<int>(text.size()) -
         static_cast<int>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::optional<Utf8Problem> find_invalid_utf8(std::string_view text) {
  if (is_ascii(text)) return std::nullopt;
  for (size_t position = 0; position < text.size();) {
    const Utf8Sequence sequence = read_utf8(text.substr(position), false);
    const int length = sequence.size;
    if (sequence.problem == Utf8Sequence::Problem::None) {
      position += length;
      continue;
    }
    const std::string start = " in position " + std::to_string(position);
    const std::string what =
        length == 1
            ? "byte 0x" + hexadecimal(static_cast<uint8_t>(text[position]), 2, false) + start
            : "bytes" + start + "-" + std::to_string(position + length - 1);
    return Utf8Problem{position, "'utf-8' codec can't decode " + what + ": " + sequence.reason()};
  }
  return std::nullopt;
}

std::string replace_invalid_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code_point, length, problem] = read_utf8(text, false);
    result += problem == Utf8Sequence::Problem::None ? text.substr(0, length) : "\xEF\xBF\xBD";
    text.remove_prefix(length);
  }
  return result;
}

bool is_identifier_start(char32_t code_point) {
  return code_point == '_' || property_of(code_point, UCHAR_XID_START) != 0;
}

bool is_identifier_part(char32_t code_point) {
  return property_of(code_point, UCHAR_XID_CONTINUE) != 0;
}

bool is_printable(char32_t code_point) {
  if (code_point < 0x7F) return code_point >= ' ';
  return (U_MASK(property_of(code_point, UCHAR_GENERAL_CATEGORY)) & (U_GC_C_MASK | U_GC_Z_MASK)) ==
         0;
}

std::string normalize_nfkc(std::string_view text) {
  // No character expands to more than 18 UTF-16 units, nor a unit to more than 3 bytes.
  constexpr size_t largest_expansion = 18;
  const auto size = [](const auto& buffer) { return static_cast<int32_t>(buffer.size()); };
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = 0;
  std::u16string wide(text.size(), u'\0');
  u_strFromUTF8(wide.data(), size(wide), &length, text.data(), size(text), &status);
  std::u16string normal(static_cast<size_t>(length) * largest_expansion, u'\0');
  load_character_tables();
  const UNormalizer2* normalizer = unorm2_getNFKCInstance(&status);
  length = unorm2_normalize(normalizer, wide.data(), length, normal.data(), size(normal), &status);
  std::string result(static_cast<size_t>(length) * 3, '\0');
  u_strToUTF8(result.data(), size(result), &length, normal.data(), length, &status);
  if (U_FAILURE(status) != 0) return std::string(text);
  result.resize(static_cast<size_t>(length));
  return result;
}

std::string hexadecimal(unsigned value, int width, bool upper_case) {
  const std::string_view digits = upper_case ? "0123456789ABCDEF" : "0123456789abcdef";
  std::string text;
  for (; value != 0 || width > 0; value /= 16, --width) text += digits[value % 16];
  std::reverse(text.begin(), text.end());
  return text;
}

}  // namespace pyassay::syntax
