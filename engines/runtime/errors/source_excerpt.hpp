// Lines of source for error reports, and the carets under them.
#pragma once

#include <optional>
#include <string>

#include "runtime/objects/code.hpp"

namespace pyassay::runtime {

// The line as UTF-8 with its "\n", if the file can be read. Leaves no exception pending.
std::optional<std::string> read_source_line(Thread& thread, Str& filename, int line);

std::string_view without_indentation(std::string_view line);

// What goes under `line`, once that has lost its indentation. Empty if it would mark all alike.
std::string carets_for(std::string_view line, const Location& location);

}  // namespace pyassay::runtime
