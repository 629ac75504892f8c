// Names from ICU, with the aliases that it lacks and without those that Python does.
#include "syntax/character_names.hpp"
#include "syntax/character_properties.hpp"
#include "syntax/character_tables.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include <array>

namespace pyassay::syntax {
namespace {

struct CharacterAliases {
  char32_t code_point;
  std::string_view names;
};

// ICU leaves out the Unicode aliases of control and format characters.
constexpr auto aliases = std::to_array<CharacterAliases>({
    {0x00, "|NUL|NULL|"},
    {0x01, "|START OF HEADING|SOH|"},
    {0x02, "|START OF TEXT|STX|"},
    {0x03, "|END OF TEXT|ETX|"},
    {0x04, "|END OF TRANSMISSION|EOT|"},
    {0x05, "|ENQUIRY|ENQ|"},
    {0x06, "|ACKNOWLEDGE|ACK|"},
    {0x07, "|ALERT|BEL|"},
    {0x08, "|BACKSPACE|BS|"},
    {0x09, "|CHARACTER TABULATION|HORIZONTAL TABULATION|HT|TAB|"},
    {0x0A, "|END OF LINE|LINE FEED|NEW LINE|EOL|LF|NL|"},
    {0x0B, "|LINE TABULATION|VERTICAL TABULATION|VT|"},
    {0x0C, "|FORM FEED|FF|"},
    {0x0D, "|CARRIAGE RETURN|CR|"},
    {0x0E, "|LOCKING-SHIFT ONE|SHIFT OUT|SO|"},
    {0x0F, "|LOCKING-SHIFT ZERO|SHIFT IN|SI|"},
    {0x10, "|DATA LINK ESCAPE|DLE|"},
    {0x11, "|DEVICE CONTROL ONE|DC1|"},
    {0x12, "|DEVICE CONTROL TWO|DC2|"},
    {0x13, "|DEVICE CONTROL THREE|DC3|"},
    {0x14, "|DEVICE CONTROL FOUR|DC4|"},
    {0x15, "|NEGATIVE ACKNOWLEDGE|NAK|"},
    {0x16, "|SYNCHRONOUS IDLE|SYN|"},
    {0x17, "|END OF TRANSMISSION BLOCK|ETB|"},
    {0x18, "|CANCEL|CAN|"},
    {0x19, "|END OF MEDIUM|EOM|"},
    {0x1A, "|SUBSTITUTE|SUB|"},
    {0x1B, "|ESCAPE|ESC|"},
    {0x1C, "|FILE SEPARATOR|INFORMATION SEPARATOR FOUR|FS|"},
    {0x1D, "|GROUP SEPARATOR|INFORMATION SEPARATOR THREE|GS|"},
    {0x1E, "|INFORMATION SEPARATOR TWO|RECORD SEPARATOR|RS|"},
    {0x1F, "|INFORMATION SEPARATOR ONE|UNIT SEPARATOR|US|"},
    {0x20, "|SP|"},
    {0x7F, "|DELETE|DEL|"},
    {0x80, "|PADDING CHARACTER|PAD|"},
    {0x81, "|HIGH OCTET PRESET|HOP|"},
    {0x82, "|BREAK PERMITTED HERE|BPH|"},
    {0x83, "|NO BREAK HERE|NBH|"},
    {0x84, "|INDEX|IND|"},
    {0x85, "|NEXT LINE|NEL|"},
    {0x86, "|START OF SELECTED AREA|SSA|"},
    {0x87, "|END OF SELECTED AREA|ESA|"},
    {0x88, "|CHARACTER TABULATION SET|HORIZONTAL TABULATION SET|HTS|"},
    {0x89,
     "|CHARACTER TABULATION WITH JUSTIFICATION|HORIZONTAL TABULATION WITH JUSTIFICATION|HTJ|"},
    {0x8A, "|LINE TABULATION SET|VERTICAL TABULATION SET|VTS|"},
    {0x8B, "|PARTIAL LINE DOWN|PARTIAL LINE FORWARD|PLD|"},
    {0x8C, "|PARTIAL LINE BACKWARD|PARTIAL LINE UP|PLU|"},
    {0x8D, "|REVERSE INDEX|REVERSE LINE FEED|RI|"},
    {0x8E, "|SINGLE SHIFT TWO|SINGLE-SHIFT-2|SS2|"},
    {0x8F, "|SINGLE SHIFT THREE|SINGLE-SHIFT-3|SS3|"},
    {0x90, "|DEVICE CONTROL STRING|DCS|"},
    {0x91, "|PRIVATE USE ONE|PRIVATE USE-1|PU1|"},
    {0x92, "|PRIVATE USE TWO|PRIVATE USE-2|PU2|"},
    {0x93, "|SET TRANSMIT STATE|STS|"},
    {0x94, "|CANCEL CHARACTER|CCH|"},
    {0x95, "|MESSAGE WAITING|MW|"},
    {0x96, "|START OF GUARDED AREA|START OF PROTECTED AREA|SPA|"},
    {0x97, "|END OF GUARDED AREA|END OF PROTECTED AREA|EPA|"},
    {0x98, "|START OF STRING|SOS|"},
    {0x99, "|SINGLE GRAPHIC CHARACTER INTRODUCER|SGC|"},
    {0x9A, "|SINGLE CHARACTER INTRODUCER|SCI|"},
    {0x9B, "|CONTROL SEQUENCE INTRODUCER|CSI|"},
    {0x9C, "|STRING TERMINATOR|ST|"},
    {0x9D, "|OPERATING SYSTEM COMMAND|OSC|"},
    {0x9E, "|PRIVACY MESSAGE|PM|"},
    {0x9F, "|APPLICATION PROGRAM COMMAND|APC|"},
    {0xA0, "|NBSP|"},
    {0xAD, "|SHY|"},
    {0x34F, "|CGJ|"},
    {0x61C, "|ALM|"},
    {0x180B, "|FVS1|"},
    {0x180C, "|FVS2|"},
    {0x180D, "|FVS3|"},
    {0x180E, "|MVS|"},
    {0x180F, "|FVS4|"},
    {0x200B, "|ZWSP|"},
    {0x200C, "|ZWNJ|"},
    {0x200D, "|ZWJ|"},
    {0x200E, "|LRM|"},
    {0x200F, "|RLM|"},
    {0x202A, "|LRE|"},
    {0x202B, "|RLE|"},
    {0x202C, "|PDF|"},
    {0x202D, "|LRO|"},
    {0x202E, "|RLO|"},
    {0x202F, "|NNBSP|"},
    {0x205F, "|MMSP|"},
    {0x2060, "|WJ|"},
    {0x2066, "|LRI|"},
    {0x2067, "|RLI|"},
    {0x2068, "|FSI|"},
    {0x2069, "|PDI|"},
    {0xFEFF, "|BYTE ORDER MARK|ZWNBSP|BOM|"},
});

// Python has no names for these.
constexpr std::string_view tangut = "TANGUT IDEOGRAPH-";

// The characters that were given a corrected name after Unicode 15.0.
constexpr UChar32 corrected_too_late[] = {0x12327, 0x1680B, 0x16881, 0x1688E,
                                          0x168DC, 0x1697D, 0x1E899, 0x1E89A};

// Names that are made by a rule must be written in capitals.
bool is_made_by_rule(std::string_view name) {
  return name.starts_with("HANGUL SYLLABLE ") || name.starts_with("CJK UNIFIED IDEOGRAPH-");
}

std::optional<char32_t> look_up(UCharNameChoice choice, const std::string& name) {
  load_character_tables();
  UErrorCode status = U_ZERO_ERROR;
  const UChar32 code_point = u_charFromName(choice, name.c_str(), &status);
  if (U_FAILURE(status) != 0 || is_too_new(code_point)) return std::nullopt;
  if (choice == U_CHAR_NAME_ALIAS && std::ranges::count(corrected_too_late, code_point) != 0)
    return std::nullopt;
  return static_cast<char32_t>(code_point);
}

}  // namespace

std::optional<char32_t> character_named(std::string_view name) {
  std::string upper(name);
  for (char& c : upper) {
    if (c == '\0' || c == '|') return std::nullopt;
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  if (upper.starts_with(tangut) || (is_made_by_rule(upper) && upper != name)) return std::nullopt;
  for (const UCharNameChoice choice : {U_UNICODE_CHAR_NAME, U_CHAR_NAME_ALIAS}) {
    if (const auto code_point = look_up(choice, upper)) return code_point;
  }
  if (upper.starts_with("VS")) {
    return look_up(U_UNICODE_CHAR_NAME, "VARIATION SELECTOR-" + upper.substr(2));
  }
  const std::string delimited = '|' + upper + '|';
  for (const auto& [code_point, names] : aliases) {
    if (names.find(delimited) != std::string_view::npos) return code_point;
  }
  return std::nullopt;
}

std::string name_of_character(char32_t code_point) {
  if (is_too_new(code_point)) return "";
  load_character_tables();
  char name[128];
  UErrorCode status = U_ZERO_ERROR;
  const int size =
      u_charName(static_cast<UChar32>(code_point), U_UNICODE_CHAR_NAME, name, sizeof name, &status);
  const std::string_view found(name, U_SUCCESS(status) != 0 ? size : 0);
  return found.starts_with(tangut) ? "" : std::string(found);
}

}  // namespace pyassay::syntax
