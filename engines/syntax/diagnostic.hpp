// Errors and warnings about source code, in the form that Python's exceptions take.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pyassay::syntax {

// Named after the built-in exception to raise, or the category to warn with.
enum class DiagnosticKind : uint8_t {
  SyntaxError,
  IndentationError,
  TabError,
  SyntaxWarning,
  DeprecationWarning,
  // These carry only a message.
  RecursionError,
  MemoryError,
  ValueError,
  TypeError,
};

// The attributes of a SyntaxError, to be used as they are: offsets count from 1.
struct Diagnostic {
  DiagnosticKind kind = DiagnosticKind::SyntaxError;
  std::string message;
  int line = 0;
  int offset = 0;
  int end_line = 0;
  int end_offset = 0;
  // Absent after parsing has succeeded: CPython then reads the line from the named file, if any.
  std::optional<std::string> text;
};

// Issue the warnings first, in order, even when there is an error. A warning that a filter turns
// into an exception becomes a SyntaxError at the same place.
struct Diagnostics {
  std::vector<Diagnostic> warnings;
  std::optional<Diagnostic> error;
};

}  // namespace pyassay::syntax
