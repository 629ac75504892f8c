// Asking any object for its value as an int or a double.
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/digits.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> truncate_by_method(Thread& thread, View method) {
  TRY(warn(thread, DeprecationWarning, "The delegation of int() to __trunc__ is deprecated."));
  const Value result = TRY(call(thread, method));
  if (!has_index(result)) {
    return thread.raise(TypeError, "__trunc__ returned non-Integral (type {})", type_name(result));
  }
  return to_index(thread, result);
}

}  // namespace

Status check_conversion(Thread& thread, View result, Type& wanted, std::string_view method) {
  if (&type_of(result) == &wanted) return {};
  const std::string problem =
      fmt::format("{} returned non-{} (type {})", method, wanted.name(), type_name(result));
  if (!is_instance_of(result, wanted)) return thread.raise(TypeError, "{}", problem);
  return warn(thread, DeprecationWarning,
              fmt::format("{}.  The ability to return an instance of a strict subclass of {} is "
                          "deprecated, and may be removed in a future version of Python.",
                          problem, wanted.name()));
}

Result<Value> to_index(Thread& thread, View value) {
  if (value.is_small_int()) return value;
  if (is_int(value)) return exact_int(value);
  const auto index = type_of(value).slot<Slot::Index>();
  if (index == nullptr) {
    return thread.raise(TypeError, "'{}' object cannot be interpreted as an integer",
                        type_name(value));
  }
  const Value result = TRY(index(thread, value));
  TRY(check_conversion(thread, result, int_type, "__index__"));
  return exact_int(result);
}

Result<int64_t> to_size(Thread& thread, View value, Type* overflow) {
  if (value.is_small_int()) return value.small_int();
  // sys.maxsize, the usual default, is not a small int.
  if (const BigInt* big = try_as_exactly<BigInt>(value);
      big != nullptr && big->signed_size == 1 && big->limbs()[0] <= INT64_MAX) {
    return static_cast<int64_t>(big->limbs()[0]);
  }
  const Value index = TRY(to_index(thread, value));
  if (const auto number = int_as_int64(index)) return *number;
  if (overflow == nullptr) return sign_of_int(index) < 0 ? INT64_MIN : INT64_MAX;
  return thread.raise(*overflow, "cannot fit '{}' into an index-sized integer", type_name(value));
}

Result<int64_t> to_int64_generally(Thread& thread, View value) {
  const Value index = TRY(to_index(thread, value));
  if (const auto number = int_as_int64(index)) return *number;
  return thread.raise(OverflowError, "Python int too large to convert to C ssize_t");
}

Result<int> to_int32(Thread& thread, View value) {
  const int64_t number =
      value.is_small_int() ? value.small_int() : TRY(to_size(thread, value, nullptr));
  if (number != static_cast<int>(number)) {
    return thread.raise(OverflowError, "Python int too large to convert to C int");
  }
  return static_cast<int>(number);
}

Result<int64_t> to_slice_index(Thread& thread, View value) {
  if (value.is_small_int()) return value.small_int();
  if (!has_index(value)) {
    return thread.raise(TypeError,
                        "slice indices must be integers or None or have an __index__ method");
  }
  return to_size(thread, value, nullptr);
}

Result<Value> to_int(Thread& thread, View value) {
  if (value.is_small_int()) return value;
  if (value.is_inline_float()) return int_from_double(thread, value.inline_float());
  if (is_exactly<Str>(value)) return int_from_text(thread, value, 10);
  if (const auto convert = type_of(value).slot<Slot::Int>()) {
    const Value result = TRY(convert(thread, value));
    TRY(check_conversion(thread, result, int_type, "__int__"));
    return exact_int(result);
  }
  if (has_index(value)) return to_index(thread, value);
  if (const Value method = TRY(get_special(thread, value, "__trunc__"_name))) {
    return truncate_by_method(thread, method);
  }
  if (Value result = TRY(int_from_text(thread, value, 10))) return result;
  return thread.raise(
      TypeError, "int() argument must be a string, a bytes-like object or a real number, not '{}'",
      type_name(value));
}

Result<double> real_to_double(Thread& thread, View value) {
  return is_float(value) ? float_value(value) : int_to_double(thread, value);
}

Result<double> to_double_generally(Thread& thread, View value) {
  if (is_float(value)) return float_value(value);
  if (const auto convert = type_of(value).slot<Slot::Float>()) {
    const Value result = TRY(convert(thread, value));
    if (!is_exact_float(result)) {
      TRY(check_conversion(thread, result, float_type,
                           fmt::format("{}.__float__", type_name(value))));
    }
    return float_value(result);
  }
  if (!has_index(value)) {
    return thread.raise(TypeError, "must be real number, not {}", type_name(value));
  }
  const Value index = TRY(to_index(thread, value));
  return int_to_double(thread, index);
}

}  // namespace pyassay::runtime
