// The check that comes before joining strings.
#pragma once

#include "runtime/errors/exceptions.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// An f-string needs it too, since one that was not parsed from text may hold anything.
PYASSAY_INLINE Status require_str_parts(Thread& thread, Views parts) {
  for (int64_t i = 0; i < parts.size(); ++i) {
    if (is<Str>(parts[i])) continue;
    return thread.raise(TypeError, "sequence item {}: expected str instance, {} found", i,
                        type_name(parts[i]));
  }
  return {};
}

}  // namespace pyassay::runtime
