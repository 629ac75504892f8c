// What the number types share: numbers as text, rounding to a double, and hashing one.
#pragma once

#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {

// The characters of a number given as a str or a buffer, trimmed, with any script's digits turned
// into ASCII ones. Nothing if the value is neither.
Result<std::optional<std::string>> text_of_number(Thread& thread, View value);
std::string_view trim_ascii_space(std::string_view text);
// Returns false if an underscore is not between two digits.
bool remove_underscores(std::string& text);
// int(source, base) for such a source; empty if it is not text.
Result<Value> int_from_text(Thread& thread, View source, int base);
// The decimal digits of a small int.
Ref<Str> small_int_to_str(int64_t number);
void append_small_int(StrBuilder& output, int64_t number);

// Reads the longest prefix that is a float and removes it from `text`.
std::optional<double> take_float(std::string_view& text);

struct FloatStyle {
  // 'e', 'f' or 'g' in either case, or 'r' for the shortest digits that read back the same.
  char type = 'r';
  int64_t precision = 0;
  // Always has a point, and keeps trailing zeros.
  bool alternate = false;
  // Never looks like an int.
  bool keeps_fraction = false;
  bool drops_sign_of_zero = false;
};
void append_float(StrBuilder& output, double number, const FloatStyle& style);
// round(number, digits); infinite on overflow.
double round_to_digits(double number, int64_t digits);
std::string float_to_hex(double number);
Result<double> float_from_hex(Thread& thread, std::string_view text);

// mantissa * 2**exponent, rounded half to even. Digits already dropped must show in the lowest bit.
double scale_to_double(uint64_t mantissa, int64_t exponent);
// A NaN hashes as the identity of `owner`.
int64_t hash_double(double number, View owner);
// Needs is_float(value) or is_int(value).
Result<double> real_to_double(Thread& thread, View value);

// Checks what __int__, __index__, __float__ or __complex__ returned: `method` names it. An instance
// of a subclass passes with a warning.
Status check_conversion(Thread& thread, View result, Type& wanted, std::string_view method);

// The operators of int and float, which have a file each.
extern const Members int_operators, float_operators;

}  // namespace pyassay::runtime
