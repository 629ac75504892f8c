// Format specifications applied to int, float and complex.
#include <algorithm>
#include <climits>
#include <clocale>
#include <cmath>

#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

bool is_power_of_two_type(char32_t type) {
  return type == 'b' || type == 'o' || type == 'x' || type == 'X';
}

struct Punctuation {
  Ref<Str> point;
  Ref<Str> separator;
  // The sizes of groups from the right; the last repeats, and CHAR_MAX ends the grouping.
  std::string groups;
};

Punctuation punctuation_for(const FormatSpecification& specification) {
  if (specification.type != 'n') {
    return {make_character('.'), make_character(specification.grouping),
            is_power_of_two_type(specification.type) ? "\4" : "\3"};
  }
  const std::lconv& locale = *std::localeconv();
  return {make_str(locale.decimal_point), make_str(locale.thousands_sep), locale.grouping};
}

// Leading zeros, which are grouped too, make the result at least `width` long.
void append_grouped(StrBuilder& output, std::string_view digits, int64_t width,
                    const Punctuation& punctuation) {
  StrBuilder backwards;
  if (!output.reserve(width)) return;
  auto left = static_cast<int64_t>(digits.size());
  int64_t group = INT64_MAX;
  for (size_t index = 0;; ++index) {
    if (index < punctuation.groups.size()) {
      group = punctuation.groups[index] == CHAR_MAX ? INT64_MAX : punctuation.groups[index];
    }
    for (int64_t count = std::min(group, std::max({left, width, int64_t{1}})); count > 0; --count) {
      backwards.append(left > 0 ? digits[--left] : '0');
      --width;
    }
    if (left == 0 && width <= 0) break;
    for (int64_t i = punctuation.separator->size(); i-- > 0; --width) {
      backwards.append((*punctuation.separator)[i]);
    }
  }
  const Text text = backwards.text();
  for (int64_t i = text.size(); i-- > 0;) output.append(text[i]);
}

void append_punctuated(StrBuilder& output, std::string_view number, int64_t width,
                       const FormatSpecification& specification) {
  const Punctuation punctuation = punctuation_for(specification);
  const size_t whole = is_power_of_two_type(specification.type)
                           ? number.size()
                           : std::min(number.find_first_not_of("0123456789"), number.size());
  std::string_view rest = number.substr(whole);
  const bool has_point = rest.starts_with('.');
  if (has_point) rest.remove_prefix(1);
  width -= static_cast<int64_t>(rest.size()) + (has_point ? punctuation.point->size() : 0);
  if (whole > 0) append_grouped(output, number.substr(0, whole), width, punctuation);
  if (has_point) output.append(punctuation.point);
  output.append(rest);
}

Result<FloatStyle> style_for(Thread& thread, const FormatSpecification& specification) {
  if (specification.precision > INT_MAX) return thread.raise(ValueError, "precision too big");
  FloatStyle style{.type = static_cast<char>(specification.type),
                   .precision = specification.precision < 0 ? 6 : specification.precision,
                   .alternate = specification.alternate,
                   .drops_sign_of_zero = specification.drops_sign_of_zero};
  if (style.type == 0) style.type = specification.precision < 0 ? 'r' : 'g';
  if (style.type == 'n') style.type = 'g';
  if (style.type == '%') style.type = 'f';
  return style;
}

bool is_float_type(char32_t type) {
  const char32_t lower = unicode::ascii_lower(type);
  return lower == 'e' || lower == 'f' || lower == 'g';
}

Status append_real(Thread& thread, StrBuilder& output, double number, const FloatStyle& style,
                   const FormatSpecification& specification) {
  if (is_bare(specification) && specification.type != '%') {
    append_float(output, number, style);
    return {};
  }
  StrBuilder text;
  append_float(text, specification.type == '%' ? number * 100 : number, style);
  if (specification.type == '%') text.append('%');
  TRY(text.check(thread));
  append_number(output, text.text().bytes(), "", specification);
  return {};
}

Status append_real(Thread& thread, StrBuilder& output, double number,
                   const FormatSpecification& specification) {
  FloatStyle style = TRY(style_for(thread, specification));
  style.keeps_fraction = specification.type == 0;
  return append_real(thread, output, number, style, specification);
}

Status append_character(Thread& thread, StrBuilder& output, View value,
                        const FormatSpecification& specification) {
  if (specification.sign != 0 || specification.alternate) {
    return thread.raise(ValueError, "{} not allowed with integer format specifier 'c'",
                        specification.sign != 0 ? "Sign" : "Alternate form (#)");
  }
  const std::optional<int64_t> code = int_as_int64(value);
  if (!code) return thread.raise(OverflowError, "Python int too large to convert to C long");
  if (*code < 0 || *code > unicode::largest_code_point) {
    return thread.raise(OverflowError, "%c arg not in range(0x110000)");
  }
  append_aligned(output, *make_character(static_cast<char32_t>(*code)), specification);
  return {};
}

}  // namespace

void append_number(StrBuilder& output, std::string_view number, std::string_view prefix,
                   const FormatSpecification& specification) {
  const bool is_punctuated = specification.grouping != 0 || specification.type == 'n';
  const bool pads_inside = specification.align == '=';
  char sign = specification.sign == '-' ? '\0' : specification.sign;
  if (sign == 0 && prefix.empty() && !is_punctuated && !pads_inside) {
    return append_aligned(output, number, specification);
  }
  if (number.starts_with('-')) {
    sign = '-';
    number.remove_prefix(1);
  }
  StrBuilder whole;
  StrBuilder& target = pads_inside || specification.width <= 0 ? output : whole;
  if (sign != 0) target.append(sign);
  if (!prefix.empty()) target.append(prefix);

  FormatSpecification inner = specification;
  inner.width = pads_inside ? inner.width - int64_t{sign != 0} - Text(prefix).size() : 0;
  if (is_punctuated) {
    StrBuilder body;
    if (inner.fill == '0' && !output.reserve(inner.width)) return;
    append_punctuated(body, number, inner.fill == '0' ? inner.width : 0, specification);
    append_aligned(target, body.text(), inner);
  } else {
    append_aligned(target, number, inner);
  }
  if (&target == &whole) append_aligned(output, whole.text(), specification);
}

Status format_int(Thread& thread, StrBuilder& output, View value, Text text) {
  FormatSpecification specification{.type = 'd'};
  TRY(parse_specification(thread, value, text, specification));
  const char32_t type = specification.type;
  if (is_float_type(type) || type == '%') {
    return append_real(thread, output, TRY(to_double(thread, value)), specification);
  }
  if (type != 'd' && type != 'n' && type != 'c' && !is_power_of_two_type(type)) {
    return raise_unknown_format_code(thread, value, type);
  }
  if (specification.precision >= 0 || specification.drops_sign_of_zero) {
    return thread.raise(ValueError, "{} not allowed in integer format specifier",
                        specification.precision >= 0 ? "Precision" : "Negative zero coercion (z)");
  }
  if (type == 'c') return append_character(thread, output, value, specification);
  const int base = type == 'b' ? 2 : type == 'o' ? 8 : is_power_of_two_type(type) ? 16 : 10;
  std::string digits = TRY(int_to_text(thread, value, base));
  if (type == 'X') {
    for (char& digit : digits) digit = static_cast<char>(unicode::ascii_upper(digit));
  }
  const char prefix[] = {'0', static_cast<char>(type)};
  append_number(output, digits, {prefix, specification.alternate && base != 10 ? 2U : 0U},
                specification);
  return {};
}

Status format_float(Thread& thread, StrBuilder& output, View value, Text text) {
  FormatSpecification specification;
  TRY(parse_specification(thread, value, text, specification));
  const char32_t type = specification.type;
  if (type != 0 && type != 'n' && type != '%' && !is_float_type(type)) {
    return raise_unknown_format_code(thread, value, type);
  }
  return append_real(thread, output, float_value(value), specification);
}

Status format_complex(Thread& thread, StrBuilder& output, View value, Text text) {
  FormatSpecification specification;
  TRY(parse_specification(thread, value, text, specification));
  const char32_t type = specification.type;
  if (type != 0 && type != 'n' && !is_float_type(type)) {
    return raise_unknown_format_code(thread, value, type);
  }
  const FloatStyle style = TRY(style_for(thread, specification));
  if (specification.fill == '0' || specification.align == '=') {
    return thread.raise(ValueError, "{} is not allowed in complex format specifier",
                        specification.fill == '0' ? "Zero padding" : "'=' alignment flag");
  }
  const Complex& number = as<Complex>(value);
  const bool shows_real = type != 0 || number.real != 0 || std::signbit(number.real);
  const bool is_enclosed = type == 0 && shows_real;
  FormatSpecification part = specification;
  part.width = -1;
  StrBuilder body;
  if (is_enclosed) body.append('(');
  if (shows_real) {
    TRY(append_real(thread, body, number.real, style, part));
    part.sign = '+';
  }
  TRY(append_real(thread, body, number.imaginary, style, part));
  body.append(is_enclosed ? "j)" : "j");
  TRY(body.check(thread));
  append_aligned(output, body.text(), specification);
  return {};
}

}  // namespace pyassay::runtime
