// The format-specification mini-language: parsing it, and the part that applies to any text.
#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE bool is_one_of(char32_t c, std::string_view choices) {
#pragma GCC unroll 8
  for (const char choice : choices) {
    if (c == static_cast<char32_t>(choice)) return true;
  }
  return false;
}

std::string shown_code(char32_t code) {
  if (code > 32 && code < 128) return {static_cast<char>(code)};
  return fmt::format("\\x{:x}", static_cast<uint32_t>(code));
}

Status check_grouping(Thread& thread, const FormatSpecification& specification) {
  const char32_t type = specification.type;
  if (specification.grouping == 0 || type == 0 || is_one_of(type, "deEfFgG%") ||
      (specification.grouping == '_' && is_one_of(type, "boxX"))) {
    return {};
  }
  return thread.raise(ValueError, "Cannot specify '{}' with '{}'.", specification.grouping,
                      shown_code(type));
}

}  // namespace

Result<int64_t> take_format_number(Thread& thread, Text text, int64_t& position) {
  int64_t number = -1;
  for (; position < text.size(); ++position) {
    const char32_t c = text[position];
    if (c < 0x80 && c - '0' >= 10) break;
    const int digit = c < 0x80 ? static_cast<int>(c - '0') : unicode::decimal_value(c);
    if (digit < 0) break;
    if (number > INT32_MAX && number > (INT64_MAX - digit) / 10) {
      return thread.raise(ValueError, "Too many decimal digits in format string");
    }
    number = std::max<int64_t>(number, 0) * 10 + digit;
  }
  return number;
}

Status parse_specification(Thread& thread, View value, Text text, FormatSpecification& result) {
  int64_t position = 0;
  const auto take = [&](std::string_view choices) __attribute__((always_inline)) -> char {
    if (position >= text.size() || !is_one_of(text[position], choices)) return 0;
    return static_cast<char>(text[position++]);
  };
  const bool has_fill = text.size() >= 2 && is_one_of(text[1], "<>=^");
  if (has_fill) result.fill = text[position++];
  const char align = take("<>=^");
  result.sign = take("+- ");
  result.drops_sign_of_zero = take("z") != 0;
  result.alternate = take("#") != 0;
  if (!has_fill && take("0") != 0) {
    result.fill = '0';
    if (result.align == '>') result.align = '=';
  }
  if (align != 0) result.align = align;
  result.width = TRY(take_format_number(thread, text, position));
  result.grouping = take(",_");
  if (result.grouping != 0 && take(result.grouping == ',' ? "_" : ",") != 0) {
    return thread.raise(ValueError, "Cannot specify both ',' and '_'.");
  }
  if (take(".") != 0) {
    result.precision = TRY(take_format_number(thread, text, position));
    if (result.precision < 0) return thread.raise(ValueError, "Format specifier missing precision");
  }
  if (text.size() - position > 1) {
    return thread.raise(ValueError, "Invalid format specifier '{}' for object of type '{}'",
                        TRY(copy_to_str(thread, text)), type_name(value));
  }
  if (position < text.size()) result.type = text[position];
  return check_grouping(thread, result);
}

Failure raise_unknown_format_code(Thread& thread, View value, char32_t code) {
  return thread.raise(ValueError, "Unknown format code '{}' for object of type '{}'",
                      shown_code(code), type_name(value));
}

void append_aligned(StrBuilder& output, Text body, const FormatSpecification& specification) {
  if (specification.width <= body.size()) return output.append(body);
  const int64_t padding = specification.width - body.size();
  const int64_t before = specification.align == '<'   ? 0
                         : specification.align == '^' ? padding / 2
                                                      : padding;
  if (before > 0) output.append_repeated(specification.fill, before);
  output.append(body);
  if (before < padding) output.append_repeated(specification.fill, padding - before);
}

Status format_str(Thread& thread, StrBuilder& output, View value, Text text) {
  FormatSpecification specification{.align = '<', .type = 's'};
  TRY(parse_specification(thread, value, text, specification));
  if (specification.type != 's')
    return raise_unknown_format_code(thread, value, specification.type);
  const char* const refused = specification.sign == ' '          ? "Space"
                              : specification.sign != 0          ? "Sign"
                              : specification.drops_sign_of_zero ? "Negative zero coercion (z)"
                              : specification.alternate          ? "Alternate form (#)"
                              : specification.align == '='       ? "'=' alignment"
                                                                 : nullptr;
  if (refused != nullptr) {
    return thread.raise(ValueError, "{} not allowed in string format specifier", refused);
  }
  Text body = as<Str>(value);
  if (specification.precision >= 0) body.length = std::min(body.length, specification.precision);
  append_aligned(output, body, specification);
  return {};
}

Result<Ref<Str>> finish_unless_same(Thread& thread, const StrBuilder& output, Str& original) {
  if (!is_exactly<Str>(original) && output.size() > 0 && same_text(output.text(), original))
    return original;
  return output.finish(thread);
}

Result<Ref<Str>> format_with(Thread& thread, Formatter formatter, View value, Str& specification) {
  if (specification.size() == 0) return to_str(thread, value);
  StrBuilder output;
  TRY(formatter(thread, output, value, specification));
  return is<Str>(value) ? finish_unless_same(thread, output, as<Str>(value))
                        : output.finish(thread);
}

Status append_formatted(Thread& thread, StrBuilder& output, View value, Text specification) {
  if (specification.empty() && value.is_small_int()) {
    append_small_int(output, value.small_int());
    return {};
  }
  if (specification.empty() && is_exactly<Str>(value)) {
    output.append(as<Str>(value));
    return {};
  }
  if (is_exactly<Str>(value)) return format_str(thread, output, value, specification);
  if (value.is_small_int()) return format_int(thread, output, value, specification);
  if (value.is_inline_float()) return format_float(thread, output, value, specification);
  const Ref<Str> text = TRY(copy_to_str(thread, specification));
  output.append(TRY(format(thread, value, text.get())));
  return {};
}

}  // namespace pyassay::runtime
