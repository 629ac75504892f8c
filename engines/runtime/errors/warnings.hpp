// Issuing warnings from native code. The filters are shared with the library's warnings module.
#pragma once

#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

// A warning about a line of a file, which no registry remembers.
Status warn_at(Thread& thread, Type& category, std::string_view message, Str& filename, int line);
// A ResourceWarning about `source`, from its finalizer. A failure is reported as unraisable.
void warn_of_unclosed(Thread& thread, View source, std::string_view message);
// Puts a filter that applies `action` to a whole category before the others.
Status add_warning_filter(Thread& thread, std::string_view action, Type& category);

extern const NativeModule warnings_module;

}  // namespace pyassay::runtime
