// The properties of characters in Unicode 15.0, which is Python 3.12's, from that or any later ICU.
#pragma once

#include <unicode/uchar.h>

namespace pyassay::syntax {

// Whether the character was added after 15.0, and so must be taken for an unassigned code point.
bool is_too_new(char32_t code_point);

// As u_getIntPropertyValue; a binary property gives 0 or 1.
int property_of(char32_t code_point, UProperty property);

}  // namespace pyassay::syntax
