// The float type. https://docs.python.org/3.12/library/functions.html#float
#include <cmath>

#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/formatting.hpp"

namespace pyassay::runtime {
namespace {

// A finite magnitude as mantissa * 2**exponent, where the mantissa is odd or zero.
struct Binary {
  int64_t mantissa;
  int exponent;
};

Binary to_binary(double number) {
  int exponent = 0;
  const auto mantissa = static_cast<uint64_t>(std::frexp(std::fabs(number), &exponent) * 0x1p53);
  if (mantissa == 0) return {0, 0};
  const int zeros = std::countr_zero(mantissa);
  return {static_cast<int64_t>(mantissa >> zeros), exponent - 53 + zeros};
}

Result<double> convert(Thread& thread, View value) {
  if (value.is_small_int() || is_exact_float(value)) return to_double(thread, value);
  if (const Str* text = try_as_exactly<Str>(value); text != nullptr && text->is_ascii) {
    if (const std::optional<double> number = parse_float(text->latin1())) return *number;
  }
  if (const auto method = type_of(value).slot<Slot::Float>();
      method != nullptr && is_float(value)) {
    // A subclass's own __float__ counts here, though not where a function takes a double.
    const Value result = TRY(method(thread, value));
    TRY(check_conversion(thread, result, float_type,
                         fmt::format("{}.__float__", type_name(value))));
    return float_value(result);
  }
  if (type_of(value).slot(Slot::Float) || has_index(value)) return to_double(thread, value);
  std::optional<std::string> text = TRY(text_of_number(thread, value));
  if (!text) {
    return thread.raise(TypeError, "float() argument must be a string or a real number, not '{}'",
                        type_name(value));
  }
  if (remove_underscores(*text)) {
    if (const std::optional<double> number = parse_float(*text)) return *number;
  }
  return thread.raise(ValueError, "could not convert string to float: {}",
                      TRY(repr(thread, value)));
}

Result<Value> to_float(Thread& thread, View value) {
  if (is_exact_float(value)) return value;
  return make_float(TRY(convert(thread, value)));
}

Result<Value> create(Thread& thread, Type& type, View value) {
  if (&type == &float_type) return to_float(thread, value);
  return make_as<BoxedFloat>(type, TRY(convert(thread, value)));
}

Result<Value> exact(Thread&, View self) {
  return is_exact_float(self) ? Value(self) : make_float(float_value(self));
}

Result<Ref<Str>> describe(Thread& thread, View self) {
  StrBuilder output;
  append_float(output, float_value(self), {.keeps_fraction = true});
  return output.finish(thread);
}

int64_t hash_float(Thread&, View self) { return hash_double(float_value(self), self); }
bool is_nonzero(Thread&, View self) { return float_value(self) != 0; }
double zero(Thread&, View) { return 0; }

template <double (*rounding)(double)>
Result<Value> to_whole(Thread& thread, View self) {
  return int_from_double(thread, rounding(float_value(self)));
}

Result<Value> round_to(Thread& thread, View self, View digits) {
  if (digits.is_none()) return to_whole<::rint>(thread, self);
  const double number = float_value(self);
  const double rounded = round_to_digits(number, TRY(to_size(thread, digits, nullptr)));
  if (std::isinf(rounded) && !std::isinf(number)) {
    return thread.raise(OverflowError, "rounded value too large to represent");
  }
  return make_float(rounded);
}

bool is_integer(Thread&, View self) {
  const double number = float_value(self);
  return std::isfinite(number) && std::floor(number) == number;
}

Result<Value> as_ratio(Thread& thread, View self) {
  const double number = float_value(self);
  if (std::isnan(number)) return thread.raise(ValueError, "cannot convert NaN to integer ratio");
  if (std::isinf(number)) {
    return thread.raise(OverflowError, "cannot convert Infinity to integer ratio");
  }
  const int places = std::max(-to_binary(number).exponent, 0);
  const Value numerator = TRY(int_from_double(thread, std::ldexp(number, places)));
  const Value denominator =
      TRY(binary_operation(thread, BinaryOperator::ShiftLeft, View::small(1), View::small(places)));
  return make_tuple({numerator, denominator});
}

std::string to_hex(Thread&, View self) { return float_to_hex(float_value(self)); }

Result<Value> from_hex(Thread& thread, Type& type, View source) {
  if (!is<Str>(source)) return thread.raise(TypeError, "bad argument type for built-in operation");
  const std::string_view text =
      as<Str>(source).is_ascii ? trim_ascii_space(as<Str>(source).latin1()) : "";
  Value result = make_float(TRY(float_from_hex(thread, text)));
  return &type == &float_type ? std::move(result) : call(thread, type, result);
}

Result<Value> get_format(Thread& thread, Type&, Str& kind) {
  if (kind.equals("double") || kind.equals("float")) return make_str("IEEE, little-endian");
  return thread.raise(ValueError, "__getformat__() argument 1 must be 'double' or 'float'");
}

Ref<Tuple> new_arguments(Thread&, View self) { return make_tuple({make_float(float_value(self))}); }

const Member members[] = {
    converting_constructor<float_type, &to_float, &create, "float(x=0, /)", true>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_float>(),
    slot<Slot::Bool, &is_nonzero>(),
    slot<Slot::Positive, &exact>(),
    slot<Slot::Float, &exact>(),
    slot<Slot::Int, &to_whole<::trunc>>(),
    method<&to_whole<::trunc>>("__trunc__()", "The nearest int towards zero."),
    method<&to_whole<::floor>>("__floor__()", "The largest int that is not above the number."),
    method<&to_whole<::ceil>>("__ceil__()", "The smallest int that is not below the number."),
    method<&round_to>("__round__(ndigits=None, /)", "Round to decimal places, ties to even."),
    method<&is_integer>("is_integer()", "Whether the number is whole."),
    method<&as_ratio>("as_integer_ratio()", "The exact value as a fraction in lowest terms."),
    method<&exact>("conjugate()", "The number itself."),
    method<&to_hex>("hex()", "The exact value in hexadecimal."),
    class_method<&from_hex>("fromhex(string, /)", "Read what hex() writes."),
    class_method<&get_format>("__getformat__(typestr, /)", "How the machine stores floats."),
    method<&format_method<&format_float>>("__format__(format_spec, /)", "The number as text."),
    method<&new_arguments>("__getnewargs__()", "What pickle passes to __new__."),
    attribute<&exact>("real", "The number itself."),
    attribute<&zero>("imag", "Always 0.0."),
};

}  // namespace

Type float_type{layout_of<BoxedFloat>,
                "float",
                members,
                {.flags = type_flag::float_family | type_flag::subclassable | type_flag::match_self,
                 .doc = "float(x=0, /): a double-precision binary floating-point number.",
                 .more_members = {&float_operators}}};

Value make_boxed_float(double number) { return make<BoxedFloat>(number); }

// The value modulo 2**61 - 1, where multiplying by two is a rotation.
int64_t hash_double(double number, View owner) {
  if (std::isnan(number)) return hash_identity(owner);
  if (std::isinf(number)) return number > 0 ? 314159 : -314159;
  const auto [mantissa, exponent] = to_binary(number);
  const int turn = (exponent % 61 + 61) % 61;
  const int64_t reduced = (mantissa << turn & hash_modulus) | mantissa >> (61 - turn);
  return hash_small_int(number < 0 ? -reduced : reduced);
}

}  // namespace pyassay::runtime
