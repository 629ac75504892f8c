// Undoes what versions of Unicode after 15.0 have changed.
#include "syntax/character_properties.hpp"

namespace pyassay::syntax {
namespace {

// ICU 72 and 73 have Unicode 15.0.
constexpr bool library_is_newer = U_ICU_VERSION_MAJOR_NUM > 73;

struct Revision {
  char32_t first, last;
  UProperty property;
  int former_value;
};

// The characters of 15.0 whose properties changed by 17.0. If a later version changes more, the
// checksums in suites/conformance/library/unicode_version.yaml no longer match.
constexpr Revision revisions[] = {
    {0x295, 0x295, UCHAR_GENERAL_CATEGORY, U_LOWERCASE_LETTER},
    {0x295, 0x295, UCHAR_LOWERCASE, 1},
    {0x1171E, 0x1171E, UCHAR_GENERAL_CATEGORY, U_NON_SPACING_MARK},
    {0x1171E, 0x1171E, UCHAR_CASE_IGNORABLE, 1},
    {0x1171E, 0x1171E, UCHAR_BIDI_CLASS, U_DIR_NON_SPACING_MARK},
    {0x1D6C1, 0x1D6C1, UCHAR_BIDI_CLASS, U_LEFT_TO_RIGHT},
    {0x1D6FB, 0x1D6FB, UCHAR_BIDI_CLASS, U_LEFT_TO_RIGHT},
    {0x1D735, 0x1D735, UCHAR_BIDI_CLASS, U_LEFT_TO_RIGHT},
    {0x1D76F, 0x1D76F, UCHAR_BIDI_CLASS, U_LEFT_TO_RIGHT},
    {0x1D7A9, 0x1D7A9, UCHAR_BIDI_CLASS, U_LEFT_TO_RIGHT},
    {0x200C, 0x200D, UCHAR_XID_CONTINUE, 0},
    {0x30FB, 0x30FB, UCHAR_XID_CONTINUE, 0},
    {0xFF65, 0xFF65, UCHAR_XID_CONTINUE, 0},
    {0x226D, 0x226D, UCHAR_BIDI_MIRRORED, 0},
    {0x2630, 0x2637, UCHAR_EAST_ASIAN_WIDTH, U_EA_NEUTRAL},
    {0x268A, 0x268F, UCHAR_EAST_ASIAN_WIDTH, U_EA_NEUTRAL},
    {0x4DC0, 0x4DFF, UCHAR_EAST_ASIAN_WIDTH, U_EA_NEUTRAL},
    {0x1D300, 0x1D356, UCHAR_EAST_ASIAN_WIDTH, U_EA_NEUTRAL},
    {0x1D360, 0x1D376, UCHAR_EAST_ASIAN_WIDTH, U_EA_NEUTRAL},
    {0x4E24, 0x4E24, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x4EAC, 0x4EAC, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x4FE9, 0x4FE9, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x5006, 0x5006, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x62D0, 0x62D0, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x6D1E, 0x6D1E, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x7695, 0x7695, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x79ED, 0x79ED, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x920E, 0x920E, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x94A9, 0x94A9, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x12038, 0x12039, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x12079, 0x12079, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x12226, 0x12226, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x1222B, 0x1222B, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x1230B, 0x1230B, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x1230D, 0x1230D, UCHAR_NUMERIC_TYPE, U_NT_NONE},
    {0x12399, 0x12399, UCHAR_NUMERIC_TYPE, U_NT_NONE},
};

}  // namespace

bool is_too_new(char32_t code_point) {
  if (!library_is_newer) return false;
  UVersionInfo age;
  u_charAge(static_cast<UChar32>(code_point), age);
  return age[0] > 15 || (age[0] == 15 && age[1] > 0);
}

int property_of(char32_t code_point, UProperty property) {
  if (is_too_new(code_point)) {
    // The planes of ideographs are wide throughout. All else that is unassigned has the value 0.
    const char32_t plane = code_point >> 16;
    return property == UCHAR_EAST_ASIAN_WIDTH && (plane == 2 || plane == 3) ? U_EA_WIDE : 0;
  }
  if (library_is_newer) {
    for (const auto& [first, last, changed, former_value] : revisions) {
      if (changed == property && code_point >= first && code_point <= last) return former_value;
    }
  }
  return u_getIntPropertyValue(static_cast<UChar32>(code_point), property);
}

}  // namespace pyassay::syntax
