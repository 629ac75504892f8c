// Text as UTF-8.
#pragma once

#include "runtime/text/text.hpp"
#include "syntax/utf8.hpp"

namespace pyassay::runtime {

using syntax::ascii_prefix_size, syntax::read_utf8, syntax::Utf8Sequence, syntax::write_utf8;

// For bytes that are known to be ASCII.
Result<Ref<Str>> copy_ascii(Thread& thread, std::string_view ascii);

// The most bytes that the text can take.
inline int64_t utf8_bound(Text text) { return text.length * std::min(text.width + 1, 4); }
// Returns the end of what it wrote, or null at a surrogate that is not allowed.
char* write_utf8(char* target, Text text, bool allows_surrogates);

}  // namespace pyassay::runtime
