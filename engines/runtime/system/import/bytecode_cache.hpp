// Compiling source files, and keeping their bytecode where the engine has any.
#pragma once

#include "runtime/objects/code.hpp"

namespace pyassay::runtime::importing {

// How every .pyc file of Python 3.12 starts.
inline constexpr std::string_view magic_number = "\xcb\x0d\r\n";

// sys.implementation.cache_tag
std::string cache_tag();
// What importlib.util.cache_from_source() gives.
std::string cache_path_beside(const std::string& source_path);
// Eight bytes that depend on the source, on this build and on its switches.
std::string hash_source(std::string_view source);

// The code of the file at `path`, with `filename` as its co_filename.
Result<Ref<Code>> code_of_source_file(Thread& thread, Str& path, Str& filename);
// The same for importlib's SourceFileLoader, whose methods do the reading, compiling and writing.
// The library's files need none of that: to importlib they are installed with their bytecode.
Result<Value> code_from_loader(Thread& thread, View importlib, View loader, Str& path);
void rename_code(Code& code, Str& filename);

}  // namespace pyassay::runtime::importing
