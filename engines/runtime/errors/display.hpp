// Exceptions and tracebacks as the interpreter prints them. None of this needs the library.
#pragma once

#include "runtime/errors/exceptions.hpp"

namespace pyassay::runtime {

// The whole report, with chains, groups and notes, as UTF-8 that may encode surrogates. Needs no
// exception to be pending, and leaves none.
std::string format_exception(Thread& thread, View exception);
// "Traceback (most recent call last):" and the entries.
std::string format_traceback(Thread& thread, Traceback& traceback);
// The text, or `fallback` if making it failed: a report goes on whatever the objects in it do.
std::string text_or(Thread& thread, Result<Ref<Str>> text, std::string_view fallback);
// A class's name as reports give it: with its module, unless that is builtins or __main__.
std::string display_name_of(Thread& thread, Type& type);
// sys.unraisablehook as it starts out.
Status display_unraisable(Thread& thread, View details);
// Writes the report to sys.stderr.
void display_exception(Thread& thread, View exception);

}  // namespace pyassay::runtime
