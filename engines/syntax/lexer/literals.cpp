// Converts digits to numbers and resolves backslash escapes.
#include "syntax/lexer/literals.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "syntax/character_names.hpp"
#include "syntax/lexer/characters.hpp"
#include "syntax/unicode.hpp"

namespace pyassay::syntax {
namespace {

constexpr size_t npos = std::string_view::npos;

double float_value(std::string_view text) {
  double value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc{})
    return value;
  // Out of range: the order of magnitude tells overflow from underflow.
  const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
  double exponent = 0;
  for (const char c : text.substr(mantissa.size())) {
    if (is_digit(c)) exponent = exponent * 10 + digit_value(c);
  }
  if (text.find('-') != npos) exponent = -exponent;
  const auto point = static_cast<double>(std::min(mantissa.find('.'), mantissa.size()));
  const auto first_digit = static_cast<double>(mantissa.find_first_not_of("0."));
  return point - first_digit + exponent > 0 ? std::numeric_limits<double>::infinity() : 0.0;
}

class Unescaper {
 public:
  Unescaper(std::string_view body, bool is_bytes) : body_(body), is_bytes_(is_bytes) {}

  Unescaped run() {
    while (result_.error.empty()) {
      start_ = body_.find('\\', position_);
      // The text of an f-string may end in a backslash, before a field.
      if (start_ == npos || start_ + 1 == body_.size()) {
        result_.text += body_.substr(position_);
        break;
      }
      result_.text += body_.substr(position_, start_ - position_);
      position_ = start_ + 2;
      escape(body_[start_ + 1]);
    }
    return std::move(result_);
  }

 private:
  void escape(char letter) {
    constexpr std::string_view letters = "\\'\"abfnrtv";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    if (letter == '\n') return;
    if (const size_t index = letters.find(letter); index != npos) {
      result_.text += meanings[index];
    } else if (digit_value(letter) < 8) {
      octal();
    } else if (letter == 'x') {
      hexadecimal_digits(2, "truncated \\xXX escape");
    } else if (letter == 'u' && !is_bytes_) {
      hexadecimal_digits(4, "truncated \\uXXXX escape");
    } else if (letter == 'U' && !is_bytes_) {
      hexadecimal_digits(8, "truncated \\UXXXXXXXX escape");
    } else if (letter == 'N' && !is_bytes_) {
      named();
    } else {
      if (!is_beyond_ascii(letter)) warn("invalid escape sequence");
      result_.text += '\\';
      --position_;
    }
  }

  // Reads up to `count` digits, and returns how many there were.
  int read_digits(int base, int count, char32_t& value) {
    int read = 0;
    for (; read < count && position_ < body_.size() && digit_value(body_[position_]) < base;
         ++read) {
      value = value * static_cast<char32_t>(base) +
              static_cast<char32_t>(digit_value(body_[position_++]));
    }
    return read;
  }

  void octal() {
    char32_t value = 0;
    --position_;
    read_digits(8, 3, value);
    if (value > 0xFF) warn("invalid octal escape sequence");
    append(value);
  }

  void hexadecimal_digits(int count, std::string_view if_truncated) {
    char32_t value = 0;
    if (read_digits(16, count, value) < count) return fail(if_truncated);
    if (value > 0x10FFFF) return fail("illegal Unicode character");
    append(value);
  }

  void named() {
    constexpr std::string_view malformed = "malformed \\N character escape";
    if (!body_.substr(position_).starts_with('{')) return fail(malformed);
    const size_t first = position_ + 1;
    position_ = std::min(body_.find('}', first), body_.size());
    if (position_ == body_.size() || position_ == first) return fail(malformed);
    const auto character = character_named(body_.substr(first, position_++ - first));
    if (!character) return fail("unknown Unicode character name");
    append(*character);
  }

  void append(char32_t value) {
    if (is_bytes_) {
      result_.text += static_cast<char>(value);
    } else {
      append_utf8(result_.text, value);
    }
  }

  void warn(const std::string& what) {
    if (result_.warning) return;
    result_.warning = {start_,
                       what + " '" + std::string(body_.substr(start_, position_ - start_)) + "'"};
  }

  // CPython counts a character beyond ASCII as the ten bytes of its \U escape.
  std::string reported(size_t position, size_t less = 0) const {
    const std::string_view before = body_.substr(0, position);
    const auto wide_bytes =
        static_cast<size_t>(std::count_if(before.begin(), before.end(), is_beyond_ascii));
    const size_t ascii = position - wide_bytes;
    return std::to_string(ascii + (static_cast<size_t>(count_characters(before)) - ascii) * 10 -
                          less);
  }

  void fail(std::string_view reason) {
    result_.error = is_bytes_
                        ? "(value error) invalid \\x escape at position " + reported(start_)
                        : "(unicode error) 'unicodeescape' codec can't decode bytes in position " +
                              reported(start_) + "-" + reported(position_, 1) + ": " +
                              std::string(reason);
  }

  std::string_view body_;
  bool is_bytes_;
  size_t start_ = 0;  // Of the current escape.
  size_t position_ = 0;
  Unescaped result_;
};

}  // namespace

Literal number_value(std::string_view token, Arena& arena) {
  std::string without_underscores;
  if (token.find('_') != npos) {
    without_underscores = token;
    std::erase(without_underscores, '_');
    token = without_underscores;
  }
  Literal literal;
  if (token.size() > 2 && token[0] == '0') {
    const char letter = to_lower(token[1]);
    literal.base = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
    if (literal.base != 10) token.remove_prefix(2);
  }
  if (literal.base == 10 && !std::all_of(token.begin(), token.end(), is_digit)) {
    const bool is_imaginary = to_lower(token.back()) == 'j';
    literal.kind = is_imaginary ? LiteralKind::Imaginary : LiteralKind::Float;
    literal.real = float_value(token.substr(0, token.size() - (is_imaginary ? 1 : 0)));
    return literal;
  }
  const char* end = token.data() + token.size();
  if (std::from_chars(token.data(), end, literal.integer, literal.base).ec == std::errc{}) {
    literal.kind = LiteralKind::Int;
  } else {
    literal.kind = LiteralKind::BigInt;
    literal.text = arena.copy(token);
  }
  return literal;
}

Unescaped unescape(std::string_view body, bool is_bytes) { return Unescaper(body, is_bytes).run(); }

}  // namespace pyassay::syntax
