// Floats to and from decimal and hexadecimal digits.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "runtime/native.hpp"
#include "runtime/numbers/decimal_digits.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

// No double has a nonzero decimal digit further than this after its point or its first digit.
constexpr int64_t most_digits = 1100;

// magnitude * 10**places, rounded half to even, where that is exact in machine integers.
bool try_scale(double magnitude, int64_t places, uint64_t& scaled) {
  if (places < 0 || places >= std::ssize(powers_of_ten)) return false;
  scaled = 0;
  if (magnitude == 0) return true;
  const auto bits = std::bit_cast<uint64_t>(magnitude);
  const int shift = 1075 - static_cast<int>(bits >> 52);
  if (shift <= 0 || shift > 126) return false;
  const uint64_t mantissa = bits << 12 >> 12 | uint64_t{1} << 52;
  const unsigned __int128 product =
      static_cast<unsigned __int128>(mantissa) * powers_of_ten[places];
  const unsigned __int128 just_under_half = (static_cast<unsigned __int128>(1) << (shift - 1)) - 1;
  const unsigned __int128 rounded = (product + just_under_half + (product >> shift & 1)) >> shift;
  scaled = static_cast<uint64_t>(rounded);
  return rounded >> 63 == 0;
}

bool try_append_fixed(StrBuilder& output, double number, int64_t precision) {
  uint64_t scaled = 0;
  if (!try_scale(std::fabs(number), precision, scaled)) return false;
  const auto places = static_cast<int>(precision);
  const uint64_t whole = scaled / powers_of_ten[places];
  const int whole_size = count_digits(whole);
  char* end = output.room_for_bytes(whole_size + places + 2);
  if (end == nullptr) return false;
  if (std::signbit(number)) *end++ = '-';
  write_digits(end, whole_size, whole);
  end[whole_size] = '.';
  write_digits(end + whole_size + 1, places, scaled);
  output.advance_to(end + whole_size + (places > 0 ? places + 1 : 0));
  return true;
}

// A finite magnitude as 0.DIGITS * 10**point, without trailing zeros.
class Decimal {
 public:
  // The shortest digits that read back the same.
  explicit Decimal(double magnitude) {
    if (try_shortest(magnitude)) return;
    read(std::to_chars(storage_, std::end(storage_), magnitude, std::chars_format::scientific).ptr);
  }
  Decimal(double magnitude, std::chars_format format, int64_t precision) {
    if (format == std::chars_format::scientific && try_round(magnitude, precision + 1)) return;
    read(std::to_chars(storage_, std::end(storage_), magnitude, format,
                       static_cast<int>(std::min(precision, most_digits)))
             .ptr);
  }

  // Empty for zero.
  std::string_view digits;
  int64_t point = 1;

  // The digits at positions first..last, where those beyond either end are zeros.
  void append_range(StrBuilder& output, int64_t first, int64_t last) const {
    const auto size = static_cast<int64_t>(digits.size());
    if (first < 0) output.append_repeated('0', std::min<int64_t>(last, 0) - first);
    const int64_t from = std::clamp<int64_t>(first, 0, size);
    output.append(digits.substr(from, std::clamp(last, from, size) - from));
    if (last > size) output.append_repeated('0', last - std::max(first, size));
  }

 private:
  void assign(uint64_t scaled, int64_t places) {
    const int size = count_digits(scaled);
    write_digits(storage_, size, scaled);
    digits = {storage_, static_cast<size_t>(size)};
    while (digits.back() == '0') digits.remove_suffix(1);
    point = size - places;
  }

  // To so many significant digits.
  bool try_round(double magnitude, int64_t count) {
    if (!(magnitude >= 1 && magnitude < 1e15)) return false;
    const int64_t places = count - count_digits(static_cast<int64_t>(magnitude));
    uint64_t scaled = 0;
    if (!try_scale(magnitude, places, scaled)) return false;
    assign(scaled, places);
    return true;
  }

  // Most numbers that are printed have few digits. Up to fifteen, no two numbers share a double, so
  // one that reads back the same is the shortest; and one exact division is what reading it does.
  bool try_shortest(double magnitude) {
    constexpr int places = 6;
    constexpr auto scale = static_cast<double>(powers_of_ten[places]);
    if (!(magnitude > 0 && magnitude < 1e9)) return false;
    const auto scaled =
        static_cast<int64_t>(magnitude * scale + 0.5);  // NOLINT(*-incorrect-roundings)
    if (static_cast<double>(scaled) / scale != magnitude) return false;
    assign(scaled, places);
    return true;
  }

  void read(char* end) {
    char* const mark = std::find(storage_, end, 'e');
    int exponent = 0;
    if (mark != end) std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, exponent);
    char* const dot = std::find(storage_, mark, '.');
    char* const first = dot != mark ? std::copy_backward(storage_, dot, dot + 1) : storage_;
    const std::string_view all(first, mark);
    const size_t zeros = all.find_first_not_of('0');
    if (zeros == all.npos) return;
    digits = all.substr(zeros, all.find_last_not_of('0') + 1 - zeros);
    point = dot - storage_ + exponent - static_cast<int64_t>(zeros);
  }

  char storage_[most_digits + 320];
};

Decimal to_decimal(double magnitude, char type, int64_t precision) {
  if (type == 'r') return Decimal(magnitude);
  if (type == 'f') return {magnitude, std::chars_format::fixed, precision};
  return {magnitude, std::chars_format::scientific, type == 'e' ? precision : precision - 1};
}

bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() < word.size()) return false;
  for (size_t i = 0; i < word.size(); ++i) {
    if ((text[i] | 0x20) != word[i]) return false;
  }
  text.remove_prefix(word.size());
  return true;
}

// Returns -1 or 1.
int take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative ? -1 : 1;
}

PYASSAY_INLINE std::optional<double> take_special(std::string_view& text) {
  if (text.empty() || text[0] <= '9') return std::nullopt;
  if (take_word(text, "infinity") || take_word(text, "inf")) return HUGE_VAL;
  if (take_word(text, "nan")) return NAN;
  return std::nullopt;
}

// A signed decimal number that is all of `text`. One too large to matter is clamped.
PYASSAY_INLINE std::optional<int64_t> read_exponent(std::string_view text) {
  const int sign = take_sign(text);
  if (text.empty()) return std::nullopt;
  int64_t exponent = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return std::nullopt;
    exponent = std::min(exponent * 10 + (c - '0'), int64_t{1} << 56);
  }
  return sign * exponent;
}

// For a literal that no double holds: whether it is too large rather than too small.
bool is_huge(std::string_view literal) {
  const size_t mark = std::min(literal.find_first_of("eE"), literal.size());
  const auto point = static_cast<int64_t>(std::min(literal.find('.'), mark));
  const auto first = static_cast<int64_t>(literal.find_first_not_of("0."));
  const int64_t exponent =
      mark < literal.size() ? read_exponent(literal.substr(mark + 1)).value_or(0) : 0;
  return point - first + exponent > 0;
}

}  // namespace

std::optional<double> take_float(std::string_view& text) {
  std::string_view rest = text;
  const int sign = take_sign(rest);
  std::optional<double> magnitude = take_special(rest);
  if (!magnitude) {
    if (rest.starts_with('-')) return std::nullopt;
    double number = 0;
    const auto [end, problem] = std::from_chars(rest.begin(), rest.end(), number);
    if (problem == std::errc::invalid_argument) return std::nullopt;
    if (problem != std::errc()) number = is_huge({rest.begin(), end}) ? HUGE_VAL : 0;
    rest = {end, rest.end()};
    magnitude = number;
  }
  text = rest;
  return std::copysign(*magnitude, sign);
}

std::optional<double> parse_float(std::string_view text) {
  const std::optional<double> number = take_float(text);
  return text.empty() ? number : std::nullopt;
}

void append_float(StrBuilder& output, double number, const FloatStyle& style) {
  const char type = static_cast<char>(style.type | 0x20);
  const bool upper = type != style.type;
  if (std::isnan(number)) return output.append(upper ? "NAN" : "nan");
  if (std::isinf(number)) {
    if (number < 0) output.append('-');
    return output.append(upper ? "INF" : "inf");
  }
  if (type == 'f' && style.precision < 64 && !style.alternate && !style.drops_sign_of_zero) {
    if (try_append_fixed(output, number, style.precision)) return;
    char text[384];
    const char* const end = std::to_chars(text, std::end(text), number, std::chars_format::fixed,
                                          static_cast<int>(style.precision))
                                .ptr;
    return output.append(std::string_view(text, end));
  }
  const int64_t precision = type == 'g' ? std::max<int64_t>(style.precision, 1) : style.precision;
  const Decimal decimal = to_decimal(std::fabs(number), type, precision);
  if (std::signbit(number) && !(style.drops_sign_of_zero && decimal.digits.empty())) {
    output.append('-');
  }

  const int64_t widest = type == 'r' ? 16 : precision - int64_t{style.keeps_fraction};
  const bool scientific =
      type == 'e' || (type != 'f' && (decimal.point <= -4 || decimal.point > widest));
  const int64_t point = scientific ? 1 : decimal.point;
  int64_t end = static_cast<int64_t>(decimal.digits.size());
  if (type == 'e' || type == 'f') end = point + precision;
  if (type == 'g' && style.alternate) end = precision;
  end = std::max(end, point + int64_t{style.keeps_fraction && !scientific});

  decimal.append_range(output, std::min<int64_t>(point - 1, 0), point);
  if (end > point || style.alternate) output.append('.');
  decimal.append_range(output, point, end);
  if (!scientific) return;
  const int64_t exponent = std::abs(decimal.point - 1);
  output.append(upper ? 'E' : 'e');
  output.append(decimal.point < 1 ? '-' : '+');
  if (exponent < 10) output.append('0');
  append_small_int(output, exponent);
}

std::string float_repr(double number) {
  StrBuilder output;
  append_float(output, number, {.keeps_fraction = true});
  return std::string(output.text().bytes());
}

double round_to_digits(double number, int64_t digits) {
  if (!std::isfinite(number) || digits > 323) return number;
  if (digits < -308) return 0 * number;
  const double magnitude = std::fabs(number);
  if (uint64_t scaled = 0; try_scale(magnitude, digits, scaled) && scaled >> 53 == 0) {
    // Both operands are exact, so the quotient is the nearest double.
    return std::copysign(static_cast<double>(scaled) / static_cast<double>(powers_of_ten[digits]),
                         number);
  }
  char text[most_digits];
  char* end = nullptr;
  if (digits >= 0) {
    end = std::to_chars(text, std::end(text), magnitude, std::chars_format::fixed,
                        static_cast<int>(digits))
              .ptr;
  } else {
    const Decimal exact(magnitude, std::chars_format::scientific, most_digits);
    const int64_t kept = exact.point + digits;
    if (kept < 0 || (kept == 0 && exact.digits <= "5")) return 0 * number;
    if (kept == 0) return std::copysign(*parse_float(fmt::format("1e{}", -digits)), number);
    end = std::to_chars(text, std::end(text), magnitude, std::chars_format::scientific,
                        static_cast<int>(kept - 1))
              .ptr;
  }
  return std::copysign(*parse_float({text, end}), number);
}

std::string float_to_hex(double number) {
  if (!std::isfinite(number)) return float_repr(number);
  const char* const sign = std::signbit(number) ? "-" : "";
  if (number == 0) return fmt::format("{}0x0.0p+0", sign);
  const auto bits = std::bit_cast<uint64_t>(number);
  const auto biased = static_cast<int>(bits >> 52 & 0x7ff);
  return fmt::format("{}0x{}.{:013x}p{:+}", sign, biased != 0 ? 1 : 0, bits << 12 >> 12,
                     std::max(biased, 1) - 1023);
}

Result<double> float_from_hex(Thread& thread, std::string_view text) {
  const auto invalid = [&] {
    return thread.raise(ValueError, "invalid hexadecimal floating-point string");
  };
  const int sign = take_sign(text);
  if (const std::optional<double> special = take_special(text)) {
    if (!text.empty()) return invalid();
    return std::copysign(*special, sign);
  }
  if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
  size_t mark = 0;
  while (mark < text.size() && (text[mark] | 0x20) != 'p') ++mark;
  std::optional<int64_t> exponent = mark == text.size() ? 0 : read_exponent(text.substr(mark + 1));
  if (!exponent) return invalid();

  uint64_t mantissa = 0;
  bool in_fraction = false;
  bool has_digits = false;
  for (const char c : text.substr(0, mark)) {
    if (c == '.' && !std::exchange(in_fraction, true)) continue;
    const int digit = unicode::ascii_digit_value(static_cast<uint8_t>(c));
    if (digit >= 16) return invalid();
    has_digits = true;
    if (mantissa >> 60 == 0) {
      mantissa = mantissa * 16 + digit;
    } else {
      mantissa |= uint64_t{digit != 0};
      *exponent += 4;
    }
    if (in_fraction) *exponent -= 4;
  }
  if (!has_digits) return invalid();
  const double magnitude = scale_to_double(mantissa, *exponent);
  if (std::isinf(magnitude)) {
    return thread.raise(OverflowError, "hexadecimal value too large to represent as a float");
  }
  return std::copysign(magnitude, sign);
}

}  // namespace pyassay::runtime
