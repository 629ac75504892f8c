// A guard in front of the runtime's binding, for sound calls that involve keywords or defaults.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm {

// It has run before, and has few named parameters.
PYASSAY_INLINE bool can_bind_by_name(const Code& code) {
  return code.body && (code.flags & code_flag::optimized) != 0 &&
         code.argument_count + code.keyword_only_count < 32;
}

// It has "**name", and no keyword-only parameter to come before that.
PYASSAY_INLINE bool collects_keywords(const Code& code) {
  return (code.flags & code_flag::var_keyword) != 0 && code.keyword_only_count == 0;
}

// Pushes the frame of a Call of a function, a bound method or a class, moves the operands there and
// sets its continuation. Otherwise gives null and changes nothing.
Frame* try_push_by_name(Thread& thread, Site site);

}  // namespace pyassay::vm
