// The three kinds of string formatting: format specifications, str.format() and `%`.
#pragma once

#include "runtime/core/arguments.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {

// https://docs.python.org/3.12/library/string.html#formatspec
struct FormatSpecification {
  char32_t fill = ' ';
  char align = '>';
  // '+', ' ', '-', or 0 if none is given.
  char sign = 0;
  bool drops_sign_of_zero = false;
  bool alternate = false;
  int64_t width = -1;
  // ',', '_' or 0.
  char grouping = 0;
  int64_t precision = -1;
  char32_t type = 0;
};

// Whether a number's text needs nothing added to it.
inline bool is_bare(const FormatSpecification& specification) {
  return specification.width <= 0 && specification.sign == 0 && specification.grouping == 0 &&
         specification.type != 'n';
}

// Fills in what `text` gives; the defaults for `align` and `type` are already in `result`.
Status parse_specification(Thread& thread, View value, Text text, FormatSpecification& result);
Failure raise_unknown_format_code(Thread& thread, View value, char32_t code);
// Reads decimal digits at `position` and moves past them; -1 if there are none.
Result<int64_t> take_format_number(Thread& thread, Text text, int64_t& position);
// Appends `body`, filled out to the specification's width.
void append_aligned(StrBuilder& output, Text body, const FormatSpecification& specification);
// The same for a number's text, which may start with a minus sign; `prefix` is like "0x".
void append_number(StrBuilder& output, std::string_view number, std::string_view prefix,
                   const FormatSpecification& specification);

// Each appends what its type's __format__ gives for a specification that is not empty.
Status format_str(Thread& thread, StrBuilder& output, View value, Text specification);
Status format_int(Thread& thread, StrBuilder& output, View value, Text specification);
Status format_float(Thread& thread, StrBuilder& output, View value, Text specification);
Status format_complex(Thread& thread, StrBuilder& output, View value, Text specification);

// The output as a str. If formatting left an instance of a subclass as it was, that instance.
Result<Ref<Str>> finish_unless_same(Thread& thread, const StrBuilder& output, Str& original);

using Formatter = Status (*)(Thread&, StrBuilder&, View, Text);
Result<Ref<Str>> format_with(Thread& thread, Formatter formatter, View value, Str& specification);
template <Formatter formatter>
Result<Ref<Str>> format_method(Thread& thread, View self, Str& specification) {
  return format_with(thread, formatter, self, specification);
}
// Appends format(value, specification), without a call for the built-in types.
Status append_formatted(Thread& thread, StrBuilder& output, View value, Text specification);

// str.format() and str.format_map()
Result<Ref<Str>> format_template(Thread& thread, Str& self, const Arguments& arguments);
Result<Ref<Str>> format_template_from(Thread& thread, Str& self, View mapping);

// Appends `format % values`, by the rules for bytes or those for str. If the whole result is one
// of the values, it appends nothing and gives that str; otherwise null.
Result<Ref<Str>> append_percent_formatted(Thread& thread, StrBuilder& output, Text format,
                                          View values, bool for_bytes);

}  // namespace pyassay::runtime
