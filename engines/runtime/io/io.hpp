// What the rest of the runtime uses of the _io module.
#pragma once

#include "runtime/core/member.hpp"
#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

extern const NativeModule io_module;

// A text file over a standard descriptor, which it never closes. None if that is not open.
Result<Value> open_standard_stream(Thread& thread, int descriptor, std::string_view encoding,
                                   std::string_view errors, bool buffered);

// For the end of the process: closes the files that something still holds, so no output is lost.
void close_remaining_files(Thread& thread);

// file.write(text), without the call if the file is an ordinary one.
Status write_text(Thread& thread, View file, Str& text);

}  // namespace pyassay::runtime
