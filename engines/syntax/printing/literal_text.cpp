// The repr of each kind of literal.
#include "syntax/printing/literal_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <vector>

#include "syntax/lexer/characters.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace {

std::string shortest_digits(double value) {
  const double size = std::abs(value);
  const bool is_fixed = size == 0 || (size >= 1e-4 && size < 1e16);
  std::array<char, 32> buffer{};
  const auto format = is_fixed ? std::chars_format::fixed : std::chars_format::scientific;
  return {buffer.data(),
          std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr};
}

std::string decimal_digits(std::string_view digits, unsigned base) {
  constexpr uint32_t limb_size = 1'000'000'000;
  std::vector<uint32_t> limbs{0};
  for (const char digit : digits) {
    auto carry = static_cast<uint64_t>(digit_value(digit));
    for (uint32_t& limb : limbs) {
      carry += uint64_t{limb} * base;
      limb = static_cast<uint32_t>(carry % limb_size);
      carry /= limb_size;
    }
    if (carry != 0) limbs.push_back(static_cast<uint32_t>(carry));
  }
  std::string text = std::to_string(limbs.back());
  for (size_t i = limbs.size() - 1; i-- > 0;)
    text += std::to_string(limb_size + limbs[i]).substr(1);
  return text;
}

}  // namespace

std::string float_text(double value) {
  const std::string text = shortest_digits(value);
  return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

std::string complex_text(double real, double imaginary) {
  const std::string last = shortest_digits(imaginary) + 'j';
  if (real == 0 && !std::signbit(real)) return last;
  return '(' + shortest_digits(real) + (last[0] == '-' ? "" : "+") + last + ')';
}

std::string quoted_text(std::string_view text, bool is_bytes) {
  const bool prefers_double =
      text.find('\'') != std::string_view::npos && text.find('"') == std::string_view::npos;
  const char quote = prefers_double ? '"' : '\'';
  std::string result(is_bytes ? "b" : "");
  result += quote;
  for (size_t position = 0; position < text.size();) {
    const char32_t c =
        is_bytes ? static_cast<uint8_t>(text[position++]) : next_code_point(text, position);
    if (c == static_cast<char32_t>(quote) || c == '\\') {
      result += {'\\', static_cast<char>(c)};
    } else if (c == '\t' || c == '\n' || c == '\r') {
      result += c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r";
    } else if (is_printable(c) && (!is_bytes || c < 0x80)) {
      append_utf8(result, c);
    } else {
      result += c < 0x100 ? "\\x" : c < 0x10000 ? "\\u" : "\\U";
      result += hexadecimal(c, c < 0x100 ? 2 : c < 0x10000 ? 4 : 8, false);
    }
  }
  return result + quote;
}

std::string literal_text(const Literal& value) {
  switch (value.kind) {
    case LiteralKind::None: return "None";
    case LiteralKind::False: return "False";
    case LiteralKind::True: return "True";
    case LiteralKind::Ellipsis: return "Ellipsis";
    case LiteralKind::Int: return std::to_string(value.integer);
    case LiteralKind::BigInt: return decimal_digits(value.text, value.base);
    case LiteralKind::Float: return float_text(value.real);
    case LiteralKind::Imaginary: return complex_text(0, value.real);
    case LiteralKind::Str: return quoted_text(value.text);
    case LiteralKind::Bytes: return quoted_text(value.text, true);
    case LiteralKind::Opaque: break;
  }
  return '<' + std::string(value.text) + '>';
}

}  // namespace pyassay::syntax
