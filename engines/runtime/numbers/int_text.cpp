// Ints to and from digits.
#include <algorithm>
#include <charconv>

#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/decimal_digits.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/str_storage.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::runtime {
namespace {

constexpr uint64_t nineteen_digits = powers_of_ten[19];

Failure raise_too_many_digits(Thread& thread, std::string_view detail) {
  return thread.raise(ValueError,
                      "Exceeds the limit ({} digits) for integer string conversion{}; use "
                      "sys.set_int_max_str_digits() to increase the limit",
                      interpreter.int_digit_limit, detail);
}

int base_of_prefix(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') return 0;
  switch (text[1] | 0x20) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 0;
  }
}

// For up to 38 decimal digits and nothing else, which it reads eight at a time.
bool try_read_decimal(std::string_view digits, __int128& number) {
  uint64_t head = 0;
  for (const char c : digits.substr(0, digits.size() % 8)) {
    if (c < '0' || c > '9') return false;
    head = head * 10 + (c - '0');
  }
  number = head;
  for (size_t at = digits.size() % 8; at < digits.size(); at += 8) {
    constexpr uint64_t each_byte = 0x0101010101010101;
    uint64_t word = 0;
    std::memcpy(&word, digits.data() + at, 8);
    word ^= '0' * each_byte;
    if (((word | (word + 6 * each_byte)) & 0xf0 * each_byte) != 0) return false;
    // Neighbours join into pairs, fours and the whole.
    word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
    word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
    number = number * powers_of_ten[8] + static_cast<uint32_t>(word * 10000 + (word >> 32));
  }
  return true;
}

// `digits` are valid, and `count` of them are not underscores.
Result<Value> read_long_digits(Thread& thread, std::string_view digits, int64_t count, int base,
                               bool negative) {
  if (!std::has_single_bit(static_cast<unsigned>(base)) && interpreter.int_digit_limit > 0 &&
      count > interpreter.int_digit_limit) {
    return raise_too_many_digits(thread, fmt::format(": value has {} digits", count));
  }
  if (count <= (base <= 10 ? 38 : 24)) {
    __int128 number = 0;
    for (const char c : digits) {
      if (c != '_') number = number * base + unicode::ascii_digit_value(c);
    }
    return make_wide_int(negative ? -number : number);
  }
  TRY(check_int_size(thread, static_cast<double>(count) * 6));
  std::string plain(digits);
  std::erase(plain, '_');
  Integer result;
  mpz_set_str(result, plain.c_str(), base);
  if (negative) mpz_neg(result, result);
  return int_from_gmp(thread, result);
}

// Empty if the text is not a number.
Result<Value> read_int(Thread& thread, std::string_view text, int base) {
  if (text.empty() || text.front() <= ' ' || text.back() <= ' ') text = trim_ascii_space(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (const int named = base_of_prefix(text); named != 0 && (base == 0 || base == named)) {
    base = named;
    text.remove_prefix(text.substr(2).starts_with('_') ? 3 : 2);
  } else if (base == 0) {
    base = 10;
    if (text.starts_with('0') && text.find_first_not_of("0_") != text.npos) return Value();
  }
  if (__int128 number = 0;
      base == 10 && text.size() >= 8 && text.size() <= 38 && try_read_decimal(text, number)) {
    return make_wide_int(negative ? -number : number);
  }
  int64_t count = 0;
  uint64_t number = 0;
  char previous = '_';
  for (const char c : text) {
    if (const int digit = unicode::ascii_digit_value(static_cast<uint8_t>(c)); digit < base) {
      number = number * base + digit;
      ++count;
    } else if (c != '_' || previous == '_') {
      return Value();
    }
    previous = c;
  }
  if (previous == '_') return Value();
  if (count > (base <= 10 ? 18 : 12)) return read_long_digits(thread, text, count, base, negative);
  return make_int(negative ? -static_cast<int64_t>(number) : static_cast<int64_t>(number));
}

// With any sign.
PYASSAY_INLINE int decimal_size(int64_t number) {
  return count_digits(std::abs(number)) + int{number < 0};
}

PYASSAY_INLINE void write_decimal(char* target, int size, int64_t number) {
  *target = '-';
  write_digits(target + int{number < 0}, size - int{number < 0}, std::abs(number));
}

// Needs the quotient by `nineteen_digits` to fit in one limb.
std::string two_limbs_to_text(const IntView& number) {
  const auto magnitude =
      static_cast<unsigned __int128>(number.limbs()[1]) << 64 | number.limbs()[0];
  const auto high = static_cast<uint64_t>(magnitude / nineteen_digits);
  const uint64_t low = number.limbs()[0] - high * nineteen_digits;
  char digits[48] = {'-'};
  char* const first = digits + int{number.is_negative()};
  const int leading = count_digits(high);
  write_digits(first, leading, high);
  write_digits(first + leading, 19, low);
  return {digits, first + leading + 19};
}

// For a base of 2**`bits`, where each digit is some bits of one limb or of two neighbours.
void write_bit_groups(char* target, int64_t count, const IntView& number, int bits) {
  const mp_limb_t* limb = number.limbs();
  const mp_limb_t* const end = limb + number.size();
  const uint64_t mask = (1U << bits) - 1;
  if (bits != 3 || number.size() <= 1) {
    // No digit has bits of two limbs.
    const int64_t per_limb = bits == 3 ? count : GMP_LIMB_BITS >> (bits == 4 ? 2 : 0);
    for (char* next = target + count; next != target;) {
      char* const first = next - std::min(per_limb, next - target);
      for (uint64_t word = limb != end ? *limb++ : 0; next != first; word >>= bits)
        *--next = "0123456789abcdef"[word & mask];
    }
    return;
  }
  uint64_t waiting = 0;
  for (int available = 0; count-- > 0; available -= bits) {
    uint64_t digit = waiting;
    waiting >>= bits;
    if (available < bits) {
      const uint64_t fresh = limb != end ? *limb++ : 0;
      digit |= fresh << available;
      waiting = fresh >> (bits - available);
      available += GMP_LIMB_BITS;
    }
    target[count] = "0123456789abcdef"[digit & mask];
  }
}

Failure raise_invalid_literal(Thread& thread, View source, int base) {
  const Ref<Str> shown = TRY(repr(thread, source));
  const Ref<Str> cut = TRY(substring(thread, *shown, 0, std::min<int64_t>(shown->size(), 200)));
  return thread.raise(ValueError, "invalid literal for int() with base {}: {}", base, cut);
}

}  // namespace

std::string_view trim_ascii_space(std::string_view text) {
  const auto is_space = [](char c) {
    return unicode::ascii_has(static_cast<uint8_t>(c), unicode::property::ascii_space);
  };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

Result<std::optional<std::string>> text_of_number(Thread& thread, View value) {
  if (const Str* text = try_as<Str>(value)) {
    if (text->is_ascii) return std::string(trim_ascii_space(text->latin1()));
    std::string ascii(text->size(), '?');
    for (int64_t i = 0; i < text->size(); ++i) {
      const char32_t c = (*text)[i];
      if (c < 0x80) {
        ascii[i] = static_cast<char>(c);
      } else if (unicode::is_space(c)) {
        ascii[i] = ' ';
      } else if (const int digit = unicode::decimal_value(c); digit >= 0) {
        ascii[i] = static_cast<char>('0' + digit);
      }
    }
    return std::string(trim_ascii_space(ascii));
  }
  if (!has_buffer(value)) return std::optional<std::string>();
  Buffer buffer;
  TRY(buffer.acquire(thread, value));
  return std::string(trim_ascii_space(buffer.view()));
}

bool remove_underscores(std::string& text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  size_t at = text.find('_');
  if (at == text.npos) return true;
  for (; at != text.npos; at = text.find('_', at + 1)) {
    if (at == 0 || !is_digit(text[at - 1]) || !is_digit(text[at + 1])) return false;
  }
  std::erase(text, '_');
  return true;
}

Result<Value> parse_int(Thread& thread, std::string_view text, int base) {
  if (Value result = TRY(read_int(thread, text, base))) return result;
  return raise_invalid_literal(thread, make_str(text), base);
}

Result<Value> int_from_text(Thread& thread, View source, int base) {
  const Str* const text = try_as<Str>(source);
  if (text != nullptr && text->is_ascii) {
    if (base == 10 && text->size() > 0 && text->size() <= 18) {
      uint64_t number = 0;
      const auto* digit = text->units<uint8_t>();
      // The zero that ends the string stops this too.
      for (; *digit >= '0' && *digit <= '9'; ++digit) number = number * 10 + (*digit - '0');
      if (digit == text->units<uint8_t>() + text->size())
        return View::small(static_cast<int64_t>(number));
    }
    if (Value result = TRY(read_int(thread, text->latin1(), base))) return result;
    return raise_invalid_literal(thread, source, base);
  }
  const std::optional<std::string> digits = TRY(text_of_number(thread, source));
  if (!digits) return Value();
  if (Value result = TRY(read_int(thread, *digits, base))) return result;
  if (text != nullptr) return raise_invalid_literal(thread, source, base);
  Buffer buffer;
  TRY(buffer.acquire(thread, source));
  return raise_invalid_literal(thread, make_bytes(buffer.view().substr(0, 200)), base);
}

Ref<Str> small_int_to_str(int64_t number) {
  if (number >= 0 && number < 10) return *interpreter.latin1_characters['0' + number];
  const int size = decimal_size(number);
  Ref<Str> result = allocate_str(size, 0);
  write_decimal(result->units<char>(), size, number);
  return result;
}

void append_small_int(StrBuilder& output, int64_t number) {
  const int size = decimal_size(number);
  if (char* const room = output.room_for_bytes(size)) {
    write_decimal(room, size, number);
    return output.advance_to(room + size);
  }
  output.append(small_int_to_str(number));
}

Result<std::string> int_to_text(Thread& thread, View value, int base) {
  if (value.is_small_int()) {
    char digits[72];
    if (base == 10) {
      const int size = decimal_size(value.small_int());
      write_decimal(digits, size, value.small_int());
      return std::string(digits, size);
    }
    return std::string(digits,
                       std::to_chars(digits, std::end(digits), value.small_int(), base).ptr);
  }
  const IntView number(value);
  if (base == 10 && number.size() == 2 && number.limbs()[1] < nineteen_digits) {
    return two_limbs_to_text(number);
  }
  // This is exact or one too many.
  const size_t estimate = mpz_sizeinbase(number, base);
  const size_t limit =
      base == 10 && interpreter.int_digit_limit > 0 ? interpreter.int_digit_limit : SIZE_MAX;
  if (estimate - 1 > limit) return raise_too_many_digits(thread, "");
  TRY(check_int_size(thread, static_cast<double>(estimate) * 8));
  std::string text(estimate + 2, '\0');
  mpz_get_str(text.data(), base, number);
  text.resize(text.find('\0', estimate - 1));
  if (text.size() - size_t{number.is_negative()} > limit) return raise_too_many_digits(thread, "");
  return text;
}

Result<Ref<Str>> int_with_prefix(Thread& thread, View value, int base) {
  const Value number = TRY(to_index(thread, value));
  const char* const prefix = base == 16 ? "0x" : base == 8 ? "0o" : "0b";
  const IntView view(number);
  const int bits = std::countr_zero(static_cast<unsigned>(base));
  const int64_t length = std::max<int64_t>(bit_length_of_int(number), 1);
  const int64_t count = bits == 3 ? (length + 2) / 3 : bits == 4 ? (length + 3) / 4 : length;
  const int sign = int{view.is_negative()};
  Ref<Str> result = TRY(Str::uninitialized(thread, sign + 2 + count, 0));
  char* const text = result->units<char>();
  text[0] = '-';
  std::copy_n(prefix, 2, text + sign);
  write_bit_groups(text + sign + 2, count, view, bits);
  return result;
}

}  // namespace pyassay::runtime
