// Reading and writing decimal numbers.
#include "modules/decimal/text.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/text/formatting.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::modules::decimal {
namespace {

bool take_one(std::string_view& text, std::string_view choices) {
  if (text.empty() || std::find(choices.begin(), choices.end(), text[0]) == choices.end()) {
    return false;
  }
  text.remove_prefix(1);
  return true;
}

// Whether there is a minus sign.
bool take_sign(std::string_view& text) { return !take_one(text, "+") && take_one(text, "-"); }

bool take_word(std::string_view& text, std::string_view lower) {
  const auto matches = [](char wanted, char given) { return wanted == (given | 0x20); };
  if (text.size() < lower.size() ||
      !std::equal(lower.begin(), lower.end(), text.begin(), matches)) {
    return false;
  }
  text.remove_prefix(lower.size());
  return true;
}

// Also appends the digits to `value`, which wraps round if they are many.
PYASSAY_INLINE std::string_view take_digits(std::string_view& text, uint64_t& value) {
  size_t count = 0;
  for (; count < text.size() && text[count] >= '0' && text[count] <= '9'; ++count) {
    value = value * 10 + (text[count] - '0');
  }
  const std::string_view digits(text.data(), count);
  text.remove_prefix(count);
  return digits;
}

std::optional<Number> parse_special(std::string_view text, bool is_negative) {
  Number result = Number::infinity(is_negative);
  if (take_word(text, "inf")) {
    take_word(text, "inity");
  } else {
    result.kind = take_word(text, "s") ? Number::Kind::SignalingNan : Number::Kind::QuietNan;
    if (!take_word(text, "nan")) return std::nullopt;
    uint64_t ignored = 0;
    result.coefficient = Natural::of_digits(take_digits(text, ignored));
  }
  if (!text.empty()) return std::nullopt;
  return result;
}

std::optional<Number> parse_ascii(std::string_view text) {
  const bool is_negative = take_sign(text);
  uint64_t value = 0;
  const std::string_view whole = take_digits(text, value);
  const bool has_point = take_one(text, ".");
  const std::string_view fraction = take_digits(text, value);
  const size_t count = whole.size() + fraction.size();
  if (count == 0) return has_point ? std::nullopt : parse_special(text, is_negative);

  int64_t exponent = 0;
  if (take_one(text, "eE")) {
    const int sign = take_sign(text) ? -1 : 1;
    uint64_t magnitude = 0;
    const std::string_view digits = take_digits(text, magnitude);
    if (digits.empty()) return std::nullopt;
    const bool has_wrapped =
        digits.size() > limb_digits && digits.find_first_not_of('0') < digits.size() - limb_digits;
    if (has_wrapped || magnitude > wildest_exponent) magnitude = wildest_exponent;
    exponent = sign * static_cast<int64_t>(magnitude);
  }
  if (!text.empty()) return std::nullopt;
  return Number{count <= limb_digits ? Natural(value)
                                     : Natural::of_digits(std::string(whole).append(fraction)),
                exponent - static_cast<int64_t>(fraction.size()), is_negative};
}

// How the digits of a number are set out.
struct Picture {
  bool is_negative;
  std::string_view digits;
  // How many digits go before the point. Zeros make up for those that are missing.
  int64_t point;
  // The least number of digits after the point.
  int64_t places = 0;
  // The letter before the exponent, or 0 for no exponent.
  char letter = 0;
  int64_t exponent = 0;
};

PYASSAY_INLINE Result<Ref<Str>> draw(Thread& thread, const Picture& picture,
                                     const Surround& around) {
  TRY(Natural::check_memory(thread));
  char exponent[24] = {picture.letter, '+'};
  const char* exponent_end = exponent;
  if (picture.letter != 0) {
    exponent_end = std::to_chars(exponent + (picture.exponent < 0 ? 1 : 2), std::end(exponent),
                                 picture.exponent)
                       .ptr;
  }
  const int64_t count = std::ssize(picture.digits), point = picture.point;
  const int64_t whole = std::clamp<int64_t>(point, 0, count), width = std::max<int64_t>(point, 1);
  const int64_t written = std::max<int64_t>(count - point, 0);
  const int64_t places = std::max(written, picture.places);
  const int64_t size = std::ssize(around.before) + int{picture.is_negative} + width +
                       int{places > 0} + places + (exponent_end - exponent) +
                       std::ssize(around.after);
  Ref<Str> result = TRY(Str::uninitialized(thread, size, '~'));

  char* next = result->units<char>();
  const auto put = [&](std::string_view text) { next = std::copy(text.begin(), text.end(), next); };
  put(around.before);
  if (picture.is_negative) *next++ = '-';
  put(picture.digits.substr(0, whole));
  next = std::fill_n(next, width - whole, '0');
  if (places > 0) *next++ = '.';
  next = std::fill_n(next, -point, '0');
  put(picture.digits.substr(whole));
  next = std::fill_n(next, places - written, '0');
  put({exponent, exponent_end});
  put(around.after);
  return result;
}

// Whether a specification that suits a float means the same for a decimal.
bool is_usual(const FormatSpecification& specification, std::string_view text) {
  const char32_t type = unicode::ascii_lower(specification.type);
  if (type != 0 && type != 'e' && type != 'f' && type != 'g' && type != '%') return false;
  if (specification.alternate || specification.grouping == '_' || text.ends_with('\0') ||
      specification.precision > largest_setting) {
    return false;
  }
  const bool has_fill = text.size() > 1 && text[1] == specification.align;
  const bool is_aligned = has_fill || text.starts_with(specification.align);
  if (is_aligned && specification.fill == '0' && specification.grouping != 0) return false;
  text.remove_prefix(int{has_fill} + int{is_aligned});
  take_one(text, "+- ");
  take_one(text, "z");
  return !text.starts_with(is_aligned ? "0" : "00");
}

// The number without alignment or grouping. `type` is a letter or '%'.
Result<Ref<Str>> styled(Thread& thread, Number number, char type,
                        const FormatSpecification& specification, Rounding rounding) {
  const char32_t style = unicode::ascii_lower(type);
  const bool is_fixed = style == 'f' || style == '%';
  const int64_t precision = specification.precision;
  if (style == '%') number.exponent += 2;
  if (is_fixed) {
    if (precision >= 0 && number.exponent < -precision) {
      round_to_exponent(number, -precision, rounding);
    }
    if (number.is_zero()) number.exponent = std::min<int64_t>(number.exponent, 0);
  } else if (precision >= 0) {
    const int64_t kept = style == 'e' ? precision + 1 : std::max<int64_t>(precision, 1);
    // Rounding up can add a digit, which a second round removes.
    while (number.coefficient.digits() > kept) {
      round_to_exponent(number, number.adjusted() + 1 - kept, rounding);
    }
  }
  const Digits digits(number.coefficient);
  Picture picture{number.is_negative && !(number.is_zero() && specification.drops_sign_of_zero),
                  digits.text(), std::ssize(digits.text()) + number.exponent,
                  style == 'g' ? 0 : std::max<int64_t>(precision, 0)};
  if (style == 'e' || (style == 'g' && shows_exponent(number))) {
    picture.letter = type == 'E' || type == 'G' ? 'E' : 'e';
    picture.exponent =
        std::exchange(picture.point, 1) - 1 + (number.is_zero() ? picture.places : 0);
  }
  return draw(thread, picture, {.after = style == '%' ? "%" : ""});
}

}  // namespace

std::optional<Number> parse(const Str& text, bool is_lenient) {
  if (text.is_ascii) {
    if (std::optional<Number> number = parse_ascii(text.latin1())) return number;
  }
  int64_t start = 0, stop = text.size();
  while (is_lenient && start < stop && unicode::is_space(text[start])) ++start;
  while (is_lenient && start < stop && unicode::is_space(text[stop - 1])) --stop;
  if (!Natural::affords(static_cast<double>(stop - start))) return Number{};
  std::string ascii;
  for (int64_t i = start; i < stop; ++i) {
    const char32_t c = text[i];
    if (c < 0x80) {
      if (c != '_' || !is_lenient) ascii += static_cast<char>(c);
    } else {
      if (!unicode::is_decimal(c)) return std::nullopt;
      ascii += static_cast<char>('0' + unicode::decimal_value(c));
    }
  }
  return parse_ascii(ascii);
}

bool shows_exponent(const Number& number) {
  return number.exponent > 0 || (number.exponent < -6 && number.adjusted() < -6);
}

Result<Ref<Str>> to_text(Thread& thread, const Number& number, bool uses_capital,
                         const Surround& around) {
  const Digits digits(number.coefficient);
  Picture picture{number.is_negative, digits.text(), std::ssize(digits.text()) + number.exponent};
  std::string word;
  if (!number.is_finite()) {
    word = number.is_infinite() ? "Infinity" : number.is_signaling() ? "sNaN" : "NaN";
    if (!number.coefficient.is_zero()) word += digits.text();
    picture = {number.is_negative, word, std::ssize(word)};
  } else if (shows_exponent(number)) {
    picture.letter = uses_capital ? 'E' : 'e';
    picture.exponent = std::exchange(picture.point, 1) - 1;
  }
  return draw(thread, picture, around);
}

Result<Ref<Str>> to_engineering_text(Thread& thread, const Number& number, bool uses_capital) {
  if (!shows_exponent(number)) return to_text(thread, number, uses_capital);
  const Digits digits(number.coefficient);
  const int64_t first = number.adjusted(), above_multiple = (first % 3 + 3) % 3;
  // A zero can have no more digits before its point, so it moves to the next multiple.
  const int64_t point = 1 + above_multiple - (number.is_zero() && above_multiple != 0 ? 3 : 0);
  Picture picture{number.is_negative, digits.text(), point};
  picture.exponent = first + 1 - point;
  if (picture.exponent != 0) picture.letter = uses_capital ? 'E' : 'e';
  return draw(thread, picture, {});
}

Result<Ref<Str>> try_format(Thread& thread, const Number& number, const Str& text,
                            const Rules& rules) {
  if (!number.is_finite() || !text.is_ascii) return nullptr;
  FormatSpecification specification;
  if (parse_specification(thread, None, text, specification).failed()) {
    thread.take_exception();
    return nullptr;
  }
  if (!is_usual(specification, text.latin1())) return nullptr;
  if (specification.width > largest_setting)
    return thread.raise(ValueError, "invalid format string");
  const char fallback = rules.capitals != 0 ? 'G' : 'g';
  const char type = specification.type != 0 ? static_cast<char>(specification.type) : fallback;
  Ref<Str> plain = TRY(styled(thread, number, type, specification, rules.rounding));
  if (specification.width <= 0 && specification.grouping == 0 && specification.sign == 0)
    return plain;
  StrBuilder output;
  append_number(output, plain->latin1(), {}, specification);
  return output.finish(thread);
}

}  // namespace pyassay::modules::decimal
