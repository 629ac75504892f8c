// Text as UTF-8.
#pragma once

#include "runtime/text/text.hpp"
#include "syntax/utf8.hpp"

namespace pyassay::runtime {

using syntax::ascii_prefix_size, syntax::read_utf8, syntax::utf8_size, syntax::Utf8Sequence,
    syntax::write_utf8;

// These two take a surrogate like any other code point.
int64_t utf8_size(Text text);
void write_utf8(char* target, Text text);

}  // namespace pyassay::runtime
