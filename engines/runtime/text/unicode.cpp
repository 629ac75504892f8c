// Properties of code points: rules for Latin-1, and ICU for the rest.
#include "runtime/text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include "syntax/character_properties.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::runtime::unicode {
namespace {

using namespace property;

constexpr uint16_t properties_of_ascii(char32_t c) {
  uint16_t result = c >= ' ' && c < 0x7f ? printable : 0;
  if (c - 'a' < 26) result |= alpha | lower | identifier_start | identifier_part;
  if (c - 'A' < 26) result |= alpha | upper | identifier_start | identifier_part;
  if (c - '0' < 10) result |= decimal | digit | numeric | identifier_part;
  if (c == '_') result |= identifier_start | identifier_part;
  if (c == ' ' || (c >= '\t' && c <= '\r')) result |= space | ascii_space;
  if (c >= 0x1c && c <= 0x1f) result |= space;
  if ((c >= '\n' && c <= '\r') || (c >= 0x1c && c <= 0x1e)) result |= line_break;
  return result;
}

// Compiling a regular expression asks about all of these, and should not have to page ICU in.
constexpr uint16_t properties_of_upper_latin1(char32_t c) {
  constexpr uint16_t letter = printable | alpha | identifier_start | identifier_part;
  constexpr char32_t next_line = 0x85, no_break_space = 0xa0, soft_hyphen = 0xad;
  if (c == next_line) return space | line_break;
  if (c == no_break_space) return space;
  if (c < no_break_space || c == soft_hyphen) return 0;
  if (c == U'×' || c == U'÷') return printable;
  if (c >= U'ß' || c == U'ª' || c == U'µ' || c == U'º') return letter | lower;
  if (c >= U'À') return letter | upper;
  if (c == U'¹' || c == U'²' || c == U'³') return printable | digit | numeric;
  if (c >= U'¼' && c <= U'¾') return printable | numeric;
  return c == U'·' ? printable | identifier_part : printable;
}

bool has_one(char32_t c, uint16_t wanted) {
  const auto value = [c](UProperty property) { return syntax::property_of(c, property); };
  const auto is_in = [&](uint32_t mask) {
    return (U_MASK(value(UCHAR_GENERAL_CATEGORY)) & mask) != 0;
  };
  switch (wanted) {
    case alpha: return is_in(U_GC_L_MASK);
    case decimal: return is_in(U_GC_ND_MASK);
    case digit: {
      const int kind = value(UCHAR_NUMERIC_TYPE);
      return kind == U_NT_DECIMAL || kind == U_NT_DIGIT;
    }
    case numeric: return value(UCHAR_NUMERIC_TYPE) != U_NT_NONE;
    case space: return is_in(U_GC_Z_MASK);
    case line_break: return c == 0x2028 || c == 0x2029;
    case lower: return value(UCHAR_LOWERCASE) != 0;
    case upper: return value(UCHAR_UPPERCASE) != 0;
    case title: return is_in(U_GC_LT_MASK);
    case printable: return syntax::is_printable(c);
    case identifier_start: return syntax::is_identifier_start(c);
    case identifier_part: return syntax::is_identifier_part(c);
    default: return false;
  }
}

CaseMapping map_fully(char32_t c, Case wanted) {
  UChar source[2];
  int length = 0;
  U16_APPEND_UNSAFE(source, length, c);
  UChar mapped[8];
  UErrorCode status = U_ZERO_ERROR;
  length = wanted == Case::Folded  ? u_strFoldCase(mapped, 8, source, length, 0, &status)
           : wanted == Case::Lower ? u_strToLower(mapped, 8, source, length, "", &status)
                                   : u_strToUpper(mapped, 8, source, length, "", &status);
  CaseMapping result{};
  for (int i = 0; i < length; ++result.count) {
    U16_NEXT_UNSAFE(mapped, i, result.code_points[result.count]);
  }
  return result;
}

// ICU's own title-casing of strings would link in its word breaker.
CaseMapping map_to_title(char32_t c) {
  const auto simple = static_cast<char32_t>(u_totitle(static_cast<UChar32>(c)));
  CaseMapping result = map_fully(c, Case::Upper);
  if (result.count == 1 || simple != c || has(c, title)) return {{simple}, 1};
  constexpr char32_t capital_iota = 0x399, iota_subscript = 0x345;
  for (int i = has(result.code_points[0], cased) ? 1 : 2; i < result.count; ++i) {
    char32_t& later = result.code_points[i];
    later = later == capital_iota ? iota_subscript : to_lower(later);
  }
  return result;
}

}  // namespace

constinit const std::array<uint16_t, 128> ascii_properties = [] {
  std::array<uint16_t, 128> table{};
  for (char32_t c = 0; c < table.size(); ++c) table[c] = properties_of_ascii(c);
  return table;
}();

uint16_t known_properties[0x10000];

bool look_up_properties(char32_t c, uint16_t properties) {
  constexpr uint16_t every_property = ascii_space - 1, is_known = 0x8000;
  uint16_t found = is_known | (c <= 0xff ? properties_of_upper_latin1(c) : 0);
  const uint16_t asked = c <= 0xff ? 0 : c <= 0xffff ? every_property : properties;
  for (unsigned rest = asked; rest != 0; rest &= rest - 1) {
    const auto one = static_cast<uint16_t>(rest & -rest);
    if (has_one(c, one)) found |= one;
  }
  if (c <= 0xffff) known_properties[c] = found;
  return (found & properties) != 0;
}

bool is_case_ignorable(char32_t c) { return syntax::property_of(c, UCHAR_CASE_IGNORABLE) != 0; }

int decimal_value(char32_t c) {
  if (c < 0x80) return c - '0' < 10 ? static_cast<int>(c - '0') : -1;
  return is_decimal(c) ? digit_value(c) : -1;
}

int digit_value(char32_t c) { return u_charDigitValue(static_cast<UChar32>(c)); }

CaseMapping map_case(char32_t c, Case wanted) {
  if (is_surrogate(c) || syntax::is_too_new(c)) return {{c}, 1};
  // Some small letters have been given a capital since.
  if (syntax::is_too_new(u_toupper(static_cast<UChar32>(c)))) return {{c}, 1};
  constexpr char32_t dotted_capital_i = 0x130;
  if (wanted == Case::Lower && c != dotted_capital_i) {
    return {{static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)))}, 1};
  }
  // Only small letters without a capital of their own, and some of Extended Greek, expand.
  if (wanted == Case::Upper && c >> 8 != 0x1f) {
    const auto simple = static_cast<char32_t>(u_toupper(static_cast<UChar32>(c)));
    if (simple != c || !has(c, lower)) return {{simple}, 1};
  }
  return wanted == Case::Title ? map_to_title(c) : map_fully(c, wanted);
}

}  // namespace pyassay::runtime::unicode
