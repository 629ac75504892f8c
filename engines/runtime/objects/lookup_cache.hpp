// Type::lookup in line, for the hottest callers.
#pragma once

#include "runtime/text/str.hpp"

namespace pyassay::runtime {

View search_and_remember(Type& type, Str& name);

PYASSAY_INLINE View lookup_in_line(Type& type, Str& name) {
  // No entry has version 0 and a name.
  if (const CachedLookup* const known = interpreter.lookups.find(type.version, name)) [[likely]]
    return known->value;
  return search_and_remember(type, name);
}

}  // namespace pyassay::runtime
