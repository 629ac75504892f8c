// Type::lookup in line, for the hottest callers.
#pragma once

#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// `value` is borrowed from a dict that cannot change while the version stands.
struct CachedLookup {
  uint32_t version;
  const Str* name;
  uint64_t value;
};
inline constexpr size_t lookup_cache_size = 2048;
extern CachedLookup lookup_cache[lookup_cache_size];

PYASSAY_INLINE CachedLookup& cached_lookup(uint32_t version, const Str& name) {
  return lookup_cache[(version * 97 + (View(name).bits() >> 4)) % lookup_cache_size];
}

View search_and_remember(Type& type, Str& name);

PYASSAY_INLINE View lookup_in_line(Type& type, Str& name) {
  // No entry has version 0 and a name.
  const CachedLookup& entry = cached_lookup(type.version, name);
  if (entry.version == type.version && entry.name == &name) [[likely]]
    return View::from_bits(entry.value);
  return search_and_remember(type, name);
}

}  // namespace pyassay::runtime
