// Making floats and reading them as doubles.
#pragma once

#include <string>

#include "runtime/core/type.hpp"

namespace pyassay::runtime {

// A float that does not fit in a Value, or an instance of a subclass.
struct BoxedFloat : Object {
  static constexpr Type& type = float_type;
  double value;
};

Value make_boxed_float(double number);
PYASSAY_INLINE Value make_float(double number) {
  if (View result; View::try_inline_float(number, result)) [[likely]]
    return Value::adopt(result);
  return make_boxed_float(number);
}

// Includes subclasses.
PYASSAY_INLINE bool is_float(View value) {
  return value.is_inline_float() ||
         (value.is_object() && value.object()->actual_type->has(type_flag::float_family));
}
PYASSAY_INLINE bool is_exact_float(View value) {
  return value.is_inline_float() || is_exactly<BoxedFloat>(value);
}
// Needs is_float(value).
PYASSAY_INLINE double float_value(View value) {
  return value.is_inline_float() ? value.inline_float() : as<BoxedFloat>(value).value;
}

Result<double> to_double_generally(Thread& thread, View value);
// Through __float__ or __index__.
PYASSAY_INLINE Result<double> to_double(Thread& thread, View value) {
  if (value.is_inline_float()) return value.inline_float();
  if (value.is_small_int()) return static_cast<double>(value.small_int());
  return to_double_generally(thread, value);
}

// What repr() gives.
std::string float_repr(double number);
// What float() reads from ASCII text without spaces or underscores, or nothing.
std::optional<double> parse_float(std::string_view text);

}  // namespace pyassay::runtime
