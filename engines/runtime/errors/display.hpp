// Exceptions and tracebacks as the interpreter prints them. None of this needs the library.
#pragma once

#include "runtime/errors/exceptions.hpp"

namespace pyassay::runtime {

// The whole report, with chains, groups and notes, as UTF-8 that may encode surrogates. Needs no
// exception to be pending, and leaves none.
std::string format_exception(Thread& thread, View exception);
// "Traceback (most recent call last):" and the entries.
std::string format_traceback(Thread& thread, Traceback& traceback);
// Writes the report to sys.stderr.
void display_exception(Thread& thread, View exception);

}  // namespace pyassay::runtime
