// The standard streams, as sys holds them now.
#pragma once

#include <string>

#include "runtime/core/member.hpp"

namespace pyassay::runtime {

// sys.stdout or the like; RuntimeError if it has been deleted.
Result<Value> standard_stream(Thread& thread, Str& name);
// These two need no exception to be pending, and leave none.
// Writes to sys.stderr, or to its descriptor if that fails.
void write_error(Thread& thread, std::string_view utf8);
void flush_quietly(Thread& thread, Str& stream_name);

// sys.displayhook as it starts out.
Status display_value(Thread& thread, View value);

// print() and input().
extern const Members stream_functions;

}  // namespace pyassay::runtime
