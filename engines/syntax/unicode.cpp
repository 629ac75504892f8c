// UTF-8 handling, and character properties from ICU.
#include "syntax/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "syntax/utf8.hpp"

namespace pyassay::syntax {
namespace {

bool is_continuation(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

struct CharacterAliases {
  char32_t code_point;
  std::string_view names;
};

// ICU leaves out the Unicode aliases of control and format characters.
constexpr auto aliases = std::to_array<CharacterAliases>({
    {0x00, "|NULL|NUL|"},
    {0x01, "|START OF HEADING|SOH|"},
    {0x02, "|START OF TEXT|STX|"},
    {0x03, "|END OF TEXT|ETX|"},
    {0x04, "|END OF TRANSMISSION|EOT|"},
    {0x05, "|ENQUIRY|ENQ|"},
    {0x06, "|ACKNOWLEDGE|ACK|"},
    {0x07, "|ALERT|BEL|"},
    {0x08, "|BACKSPACE|BS|"},
    {0x09, "|CHARACTER TABULATION|HORIZONTAL TABULATION|HT|TAB|"},
    {0x0A, "|LINE FEED|NEW LINE|END OF LINE|LF|NL|EOL|"},
    {0x0B, "|LINE TABULATION|VERTICAL TABULATION|VT|"},
    {0x0C, "|FORM FEED|FF|"},
    {0x0D, "|CARRIAGE RETURN|CR|"},
    {0x0E, "|SHIFT OUT|LOCKING-SHIFT ONE|SO|"},
    {0x0F, "|SHIFT IN|LOCKING-SHIFT ZERO|SI|"},
    {0x10, "|DATA LINK ESCAPE|DLE|"},
    {0x11, "|DEVICE CONTROL ONE|DC1|"},
    {0x12, "|DEVICE CONTROL TWO|DC2|"},
    {0x13, "|DEVICE CONTROL THREE|DC3|"},
    {0x14, "|DEVICE CONTROL FOUR|DC4|"},
    {0x15, "|NEGATIVE ACKNOWLEDGE|NAK|"},
    {0x16, "|SYNCHRONOUS IDLE|SYN|"},
    {0x17, "|END OF TRANSMISSION BLOCK|ETB|"},
    {0x18, "|CANCEL|CAN|"},
    {0x19, "|END OF MEDIUM|EOM|EM|"},
    {0x1A, "|SUBSTITUTE|SUB|"},
    {0x1B, "|ESCAPE|ESC|"},
    {0x1C, "|INFORMATION SEPARATOR FOUR|FILE SEPARATOR|FS|"},
    {0x1D, "|INFORMATION SEPARATOR THREE|GROUP SEPARATOR|GS|"},
    {0x1E, "|INFORMATION SEPARATOR TWO|RECORD SEPARATOR|RS|"},
    {0x1F, "|INFORMATION SEPARATOR ONE|UNIT SEPARATOR|US|"},
    {0x20, "|SP|"},
    {0x7F, "|DELETE|DEL|"},
    {0x85, "|NEXT LINE|NEL|"},
    {0x9B, "|CONTROL SEQUENCE INTRODUCER|CSI|"},
    {0xA0, "|NBSP|"},
    {0xAD, "|SHY|"},
    {0x200B, "|ZWSP|"},
    {0x200C, "|ZWNJ|"},
    {0x200D, "|ZWJ|"},
    {0x200E, "|LRM|"},
    {0x200F, "|RLM|"},
    {0x202F, "|NNBSP|"},
    {0x2060, "|WJ|"},
    {0xFE0E, "|VS15|"},
    {0xFE0F, "|VS16|"},
    {0xFEFF, "|BYTE ORDER MARK|BOM|ZWNBSP|"},
});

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
  return code_point == '_' ||
         u_hasBinaryProperty(static_cast<UChar32>(code_point), UCHAR_XID_START) != 0;
}

bool is_identifier_part(char32_t code_point) {
  return u_hasBinaryProperty(static_cast<UChar32>(code_point), UCHAR_XID_CONTINUE) != 0;
}

bool is_printable(char32_t code_point) {
  if (code_point < 0x7F) return code_point >= ' ';
  return (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & (U_GC_C_MASK | U_GC_Z_MASK)) == 0;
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
  const UNormalizer2* normalizer = unorm2_getNFKCInstance(&status);
  length = unorm2_normalize(normalizer, wide.data(), length, normal.data(), size(normal), &status);
  std::string result(static_cast<size_t>(length) * 3, '\0');
  u_strToUTF8(result.data(), size(result), &length, normal.data(), length, &status);
  if (U_FAILURE(status) != 0) return std::string(text);
  result.resize(static_cast<size_t>(length));
  return result;
}

std::optional<char32_t> character_named(std::string_view name) {
  std::string upper(name);
  for (char& c : upper) {
    if (c == '\0' || c == '|') return std::nullopt;
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  for (const UCharNameChoice choice : {U_UNICODE_CHAR_NAME, U_CHAR_NAME_ALIAS}) {
    UErrorCode status = U_ZERO_ERROR;
    const UChar32 code_point = u_charFromName(choice, upper.c_str(), &status);
    if (U_SUCCESS(status) != 0) return static_cast<char32_t>(code_point);
  }
  const std::string delimited = '|' + upper + '|';
  for (const auto& [code_point, names] : aliases) {
    if (names.find(delimited) != std::string_view::npos) return code_point;
  }
  return std::nullopt;
}

std::string hexadecimal(unsigned value, int width, bool upper_case) {
  const std::string_view digits = upper_case ? "0123456789ABCDEF" : "0123456789abcdef";
  std::string text;
  for (; value != 0 || width > 0; value /= 16, --width) text += digits[value % 16];
  std::reverse(text.begin(), text.end());
  return text;
}

}  // namespace pyassay::syntax
