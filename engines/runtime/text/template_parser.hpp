// The syntax of str.format() templates, which string.Formatter reads too.
// https://docs.python.org/3.12/library/string.html#formatstrings
#pragma once

#include "runtime/text/text.hpp"

namespace pyassay::runtime {

// Literal text, and the replacement field after it if there is one.
struct TemplatePiece {
  Text literal;
  bool has_field = false;
  Text name;
  // 0 if there is none.
  char32_t conversion = 0;
  Text specification;
  bool has_nested_fields = false;
};
// Removes the next piece from `rest`, which must not be empty.
Status take_template_piece(Thread& thread, Text& rest, TemplatePiece& piece);

// One step of a field's name such as `0.rows[2]`.
struct FieldStep {
  bool is_attribute = false;
  Text name;
  // -1 unless the name is all digits.
  int64_t index = -1;

  // The index as an int, or else the name as a str.
  Result<Value> key(Thread& thread) const;
};
// These remove the step from `rest`. The second needs it not to be empty.
Result<FieldStep> take_first_step(Thread& thread, Text& rest);
Result<FieldStep> take_next_step(Thread& thread, Text& rest);

}  // namespace pyassay::runtime
