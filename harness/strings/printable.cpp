// Users' bytes, checked as UTF-8 and made safe to show.
#include "strings/printable.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace pyassay::strings {
namespace {

// Negative for bytes that are not a character.
UChar32 next_character(std::string_view text, std::size_t& position) {
  UChar32 character = 0;
  U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), position, text.size(), character);
  return character;
}

bool disturbs_line(UChar32 character) {
  if (character < 0x7f) return character < ' ';
  const auto type = u_charType(character);
  return type == U_CONTROL_CHAR || type == U_LINE_SEPARATOR || type == U_PARAGRAPH_SEPARATOR ||
         u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0 || character == 0xfffe ||
         character == 0xffff;
}

std::string escape_of(UChar32 character) {
  switch (character) {
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    default:
      return character < 0x100 ? fmt::format("\\x{:02x}", character)
                               : fmt::format("\\u{:04x}", character);
  }
}

std::string escaped(std::string_view text, auto needs_escape) {
  std::string shown;
  shown.reserve(text.size());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    const UChar32 character = next_character(text, next);
    const std::string_view bytes = text.substr(start, next - start);
    if (character < 0) {
      for (const unsigned char byte : bytes) shown += fmt::format("\\x{:02x}", byte);
    } else if (needs_escape(character)) {
      shown += escape_of(character);
    } else {
      shown += bytes;
    }
  }
  return shown;
}

}  // namespace

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    if (next_character(text, next) < 0) return start;
  }
  return std::string_view::npos;
}

std::string valid_utf8(std::string_view text) {
  return escaped(text, [](UChar32) { return false; });
}

std::string printable(std::string_view text) {
  return escaped(text, [](UChar32 character) {
    return character != '\n' && character != '\t' && disturbs_line(character);
  });
}

std::string printable_line(std::string_view text) { return escaped(text, disturbs_line); }

}  // namespace pyassay::strings
