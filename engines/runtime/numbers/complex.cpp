// The complex type. https://docs.python.org/3.12/library/functions.html#complex
#include <cmath>

#include "runtime/native.hpp"
#include "runtime/numbers/complex_value.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/text/formatting.hpp"

namespace pyassay::runtime {
namespace {

ComplexValue value_of(View number) {
  return {as<Complex>(number).real, as<Complex>(number).imaginary};
}

bool is_operand(View value) { return is_float(value) || is_int(value) || is<Complex>(value); }

Result<ComplexValue> operand_value(Thread& thread, View value) {
  if (is<Complex>(value)) return value_of(value);
  return ComplexValue{TRY(real_to_double(thread, value))};
}

template <Result<ComplexValue> (*operation)(Thread&, ComplexValue, ComplexValue)>
Result<Value> on_numbers(Thread& thread, View left, View right) {
  if (is_exactly<Complex>(left) && is_exactly<Complex>(right)) {
    return make_complex(TRY(operation(thread, value_of(left), value_of(right))));
  }
  if (double real = 0; is_exactly<Complex>(left) && try_exact_double(right, real)) {
    return make_complex(TRY(operation(thread, value_of(left), {real})));
  }
  if (double real = 0; is_exactly<Complex>(right) && try_exact_double(left, real)) {
    return make_complex(TRY(operation(thread, {real}, value_of(right))));
  }
  if (!is_operand(left) || !is_operand(right)) return NotImplemented;
  const ComplexValue a = TRY(operand_value(thread, left));
  const ComplexValue b = TRY(operand_value(thread, right));
  return make_complex(TRY(operation(thread, a, b)));
}

ComplexValue product(ComplexValue a, ComplexValue b) {
  return {a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

Result<ComplexValue> add(Thread&, ComplexValue a, ComplexValue b) {
  return ComplexValue{a.real + b.real, a.imaginary + b.imaginary};
}
Result<ComplexValue> subtract(Thread&, ComplexValue a, ComplexValue b) {
  return ComplexValue{a.real - b.real, a.imaginary - b.imaginary};
}
Result<ComplexValue> multiply(Thread&, ComplexValue a, ComplexValue b) { return product(a, b); }
Result<ComplexValue> divide(Thread& thread, ComplexValue a, ComplexValue b) {
  if (const auto quotient = complex_quotient(a, b)) return *quotient;
  return thread.raise(ZeroDivisionError, "complex division by zero");
}

// Multiplying keeps small whole powers exact.
std::optional<ComplexValue> whole_power(ComplexValue base, int exponent) {
  ComplexValue result{1};
  for (int rest = std::abs(exponent); rest != 0; rest /= 2) {
    if (rest % 2 != 0) result = product(result, base);
    base = product(base, base);
  }
  return exponent > 0 ? result : complex_quotient({1}, result);
}

std::optional<ComplexValue> polar_power(ComplexValue base, ComplexValue exponent) {
  if (base == ComplexValue{}) {
    if (exponent.imaginary != 0 || exponent.real < 0) return std::nullopt;
    return ComplexValue{};
  }
  const double radius = std::hypot(base.real, base.imaginary);
  const double angle = std::atan2(base.imaginary, base.real);
  double size = std::pow(radius, exponent.real);
  double turn = angle * exponent.real;
  if (exponent.imaginary != 0) {
    size *= std::exp(-angle * exponent.imaginary);
    turn += exponent.imaginary * std::log(radius);
  }
  return ComplexValue{size * std::cos(turn), size * std::sin(turn)};
}

Result<ComplexValue> raise_to_power(Thread& thread, ComplexValue base, ComplexValue exponent) {
  const bool is_small_and_whole = exponent.imaginary == 0 && std::fabs(exponent.real) <= 100 &&
                                  std::floor(exponent.real) == exponent.real;
  const auto result = is_small_and_whole ? whole_power(base, static_cast<int>(exponent.real))
                                         : polar_power(base, exponent);
  if (!result) return thread.raise(ZeroDivisionError, "0.0 to a negative or complex power");
  if (std::isinf(result->real) || std::isinf(result->imaginary)) {
    return thread.raise(OverflowError, "complex exponentiation");
  }
  return *result;
}

Result<Value> power_modulo(Thread& thread, View base, View exponent, View modulus) {
  if (!modulus.is_none() && is_operand(base) && is_operand(exponent)) {
    return thread.raise(ValueError, "complex modulo");
  }
  return on_numbers<&raise_to_power>(thread, base, exponent);
}

// Reads "1", "2j", "1+2j", "j", "1-j" and so on.
std::optional<ComplexValue> parse(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) {
    const size_t first = text.find_first_not_of(" \t\n\v\f\r", 1);
    const size_t last = text.find_last_not_of(" \t\n\v\f\r", text.size() - 2);
    text = text.substr(first, last + 1 - std::min(first, last + 1));
  }
  const auto is_unit = [](std::string_view rest) { return rest == "j" || rest == "J"; };
  const std::optional<double> first = take_float(text);
  if (first && text.empty()) return ComplexValue{*first};
  if (is_unit(text)) return ComplexValue{0, first.value_or(1)};
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  if (is_unit(text.substr(1))) return ComplexValue{first.value_or(0), text[0] == '-' ? -1.0 : 1.0};
  const std::optional<double> second = take_float(text);
  if (!first || !second || !is_unit(text)) return std::nullopt;
  return ComplexValue{*first, *second};
}

// What __complex__ returns, or empty if there is no such method.
Result<Value> convert_by_method(Thread& thread, View value) {
  Value result = TRY(call_special(thread, value, "__complex__"_name));
  if (result) TRY(check_conversion(thread, result, Complex::type, "__complex__"));
  return result;
}

bool is_number(View value) {
  return type_of(value).slot(Slot::Float) || has_index(value) || is<Complex>(value);
}

Result<ComplexValue> part_value(Thread& thread, View value) {
  if (is<Complex>(value)) return value_of(value);
  return ComplexValue{TRY(to_double(thread, value))};
}

Result<ComplexValue> convert(Thread& thread, View first, View second) {
  if (is<Str>(first)) {
    if (second) {
      return thread.raise(TypeError, "complex() can't take second arg if first is a string");
    }
    std::string text = *TRY(text_of_number(thread, first));
    if (!remove_underscores(text)) {
      return thread.raise(ValueError, "could not convert string to complex: {}",
                          TRY(repr(thread, first)));
    }
    if (const auto number = parse(text)) return *number;
    return thread.raise(ValueError, "complex() arg is a malformed string");
  }
  if (is<Str>(second)) return thread.raise(TypeError, "complex() second arg can't be a string");
  const Value converted = first.is_object() ? TRY(convert_by_method(thread, first)) : Value();
  if (converted) first = converted;
  if (!is_number(first)) {
    return thread.raise(TypeError,
                        "complex() first argument must be a string or a number, not '{}'",
                        type_name(first));
  }
  if (second && !is_number(second)) {
    return thread.raise(TypeError, "complex() second argument must be a number, not '{}'",
                        type_name(second));
  }
  const ComplexValue a = TRY(part_value(thread, first));
  if (!second) return a;
  // Adding an absent part would lose the sign of a zero.
  const ComplexValue b = TRY(part_value(thread, second));
  return ComplexValue{is<Complex>(second) ? a.real - b.imaginary : a.real,
                      is<Complex>(first) ? b.real + a.imaginary : b.real};
}

Result<Value> create(Thread& thread, Type& type, View first, View second) {
  if (&type == &Complex::type && !second && is_exactly<Complex>(first)) return first;
  const ComplexValue number = TRY(convert(thread, first, second));
  return make_as<Complex>(type, number.real, number.imaginary);
}

Result<Ref<Str>> describe(Thread& thread, Complex& self) {
  StrBuilder output;
  if (self.real == 0 && !std::signbit(self.real)) {
    append_float(output, self.imaginary, {});
    output.append('j');
  } else {
    output.append('(');
    append_float(output, self.real, {});
    if (!std::signbit(self.imaginary) || std::isnan(self.imaginary)) output.append('+');
    append_float(output, self.imaginary, {});
    output.append("j)");
  }
  return output.finish(thread);
}

int64_t hash_complex(Thread&, Complex& self) {
  const auto combined =
      static_cast<int64_t>(static_cast<uint64_t>(hash_double(self.real, self)) +
                           static_cast<uint64_t>(hash_double(self.imaginary, self)) * 1000003);
  return combined == -1 ? -2 : combined;
}

Result<Value> compare_with(Thread& thread, Complex& self, View other, Comparison comparison) {
  if (!is_equality(comparison) || !is_operand(other)) return NotImplemented;
  const bool wants_equal = comparison == Comparison::Equal;
  if (is<Complex>(other)) return boolean((value_of(self) == value_of(other)) == wants_equal);
  if (self.imaginary != 0) return boolean(!wants_equal);
  return float_type.slot<Slot::Compare>()(thread, make_float(self.real), other, comparison);
}

Ref<Complex> exact(Thread&, Complex& self) {
  return is_exactly<Complex>(self) ? Ref<Complex>(self) : make_complex(value_of(self));
}
Ref<Complex> negate(Thread&, Complex& self) { return make_complex({-self.real, -self.imaginary}); }
Ref<Complex> conjugate(Thread&, Complex& self) {
  return make_complex({self.real, -self.imaginary});
}
Result<double> absolute(Thread& thread, View self) {
  return complex_magnitude(thread, value_of(self));
}
bool is_nonzero(Thread&, View self) { return value_of(self) != ComplexValue{}; }
Ref<Tuple> new_arguments(Thread&, Complex& self) {
  return make_tuple({make_float(self.real), make_float(self.imaginary)});
}

const Member members[] = {
    constructor<&create, "complex(real=0, imag=?0)">(),
    operator_slots<Slot::Add, &on_numbers<&add>>(),
    operator_slots<Slot::Subtract, &on_numbers<&subtract>>(),
    operator_slots<Slot::Multiply, &on_numbers<&multiply>>(),
    operator_slots<Slot::Divide, &on_numbers<&divide>>(),
    operator_slots<Slot::Power, &on_numbers<&raise_to_power>>(),
    slot<Slot::PowerModulo, &power_modulo>(),
    slot<Slot::Negative, &negate>(),
    slot<Slot::Positive, &exact>(),
    slot<Slot::Absolute, &absolute>(),
    slot<Slot::Bool, &is_nonzero>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_complex>(),
    slot<Slot::Compare, &compare_with>(),
    method<&conjugate>("conjugate()", "The number with its imaginary part negated."),
    method<&exact>("__complex__()", "The number as an exact complex."),
    method<&format_method<&format_complex>>("__format__(format_spec, /)", "The number as text."),
    method<&new_arguments>("__getnewargs__()", "What pickle passes to __new__."),
    field<&Complex::real>("real", "The real part."),
    field<&Complex::imaginary>("imag", "The imaginary part."),
};

}  // namespace

Type Complex::type{layout_of<Complex>,
                   "complex",
                   members,
                   {.flags = type_flag::subclassable,
                    .doc = "complex(real=0, imag=0): a number with a real and an imaginary part."}};

Ref<Complex> make_complex(ComplexValue value) { return make<Complex>(value.real, value.imaginary); }

Result<ComplexValue> to_complex(Thread& thread, View value) {
  if (is<Complex>(value)) return value_of(value);
  const Value converted = TRY(convert_by_method(thread, value));
  return part_value(thread, converted ? static_cast<View>(converted) : value);
}

// Smith's method: dividing through by the divisor's larger part avoids needless overflow.
std::optional<ComplexValue> complex_quotient(ComplexValue a, ComplexValue b) {
  if (b == ComplexValue{}) return std::nullopt;
  if (std::fabs(b.real) >= std::fabs(b.imaginary)) {
    const double ratio = b.imaginary / b.real;
    const double scale = b.real + b.imaginary * ratio;
    return ComplexValue{(a.real + a.imaginary * ratio) / scale,
                        (a.imaginary - a.real * ratio) / scale};
  }
  const double ratio = b.real / b.imaginary;
  const double scale = b.real * ratio + b.imaginary;
  return ComplexValue{(a.real * ratio + a.imaginary) / scale,
                      (a.imaginary * ratio - a.real) / scale};
}

Result<double> complex_magnitude(Thread& thread, ComplexValue value) {
  const double magnitude = std::hypot(value.real, value.imaginary);
  if (std::isinf(magnitude) && std::isfinite(value.real) && std::isfinite(value.imaginary)) {
    return thread.raise(OverflowError, "absolute value too large");
  }
  return magnitude;
}

}  // namespace pyassay::runtime
