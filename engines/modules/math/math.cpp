// math: the functions of real numbers. https://docs.python.org/3.12/library/math.html
#include "modules/math/math.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules {
namespace {

using Unary = double (*)(double);
using Binary = double (*)(double, double);

// What it means when a finite argument gives infinity.
enum class Infinity : uint8_t { Pole, Overflow };

template <Unary function, Infinity meaning = Infinity::Overflow>
Result<double> unary(Thread& thread, double x) {
  const double result = function(x);
  if (std::isfinite(result) || std::isnan(x)) [[likely]]
    return result;
  if (std::isnan(result)) return raise_domain_error(thread);
  if (std::isinf(x)) return result;
  return meaning == Infinity::Pole ? raise_domain_error(thread) : raise_range_error(thread);
}

template <Binary function>
Result<double> binary(Thread& thread, double x, double y) {
  const double result = function(x, y);
  if (std::isnan(result) && !std::isnan(x) && !std::isnan(y)) return raise_domain_error(thread);
  return result;
}

Result<double> power(Thread& thread, double x, double y) {
  const double result = std::pow(x, y);
  if (std::isfinite(result) || !std::isfinite(x) || !std::isfinite(y)) return result;
  return std::isnan(result) || x == 0 ? raise_domain_error(thread) : raise_range_error(thread);
}

template <Unary function>
Result<double> gamma_like(Thread& thread, double x) {
  if (x <= 0 && std::isfinite(x) && std::floor(x) == x) return raise_domain_error(thread);
  return unary<function>(thread, x);
}

// Also of ints that no float holds.
template <Unary function>
Result<double> logarithm(Thread& thread, View x) {
  if (x.is_object() && is_int(x) && bit_length_of_int(x) >= 1024) {
    int64_t exponent = 0;
    const double fraction = split_int(x, exponent);
    if (fraction < 0) return raise_domain_error(thread);
    if (const double number = std::scalbln(fraction, exponent); std::isfinite(number)) {
      return function(number);
    }
    return function(fraction) + function(2) * static_cast<double>(exponent);
  }
  return unary<function, Infinity::Pole>(thread, TRY(to_double(thread, x)));
}

Result<double> log_in_base(Thread& thread, View x, View base) {
  const double numerator = TRY(logarithm<::log>(thread, x));
  if (!base) return numerator;
  const double denominator = TRY(logarithm<::log>(thread, base));
  if (denominator == 0) return thread.raise(ZeroDivisionError, "float division by zero");
  return numerator / denominator;
}

template <Unary rounding, Literal method>
Result<Value> to_whole(Thread& thread, View x) {
  if (x.is_small_int()) return x;
  if (!is_exact_float(x)) {
    if (Value result = TRY(call_special(thread, x, operator""_name < method>()))) return result;
  }
  return int_from_double(thread, rounding(TRY(to_double(thread, x))));
}

Result<Value> truncate(Thread& thread, View x) {
  if (is_exact_float(x)) return int_from_double(thread, float_value(x));
  if (Value result = TRY(call_special(thread, x, "__trunc__"_name))) return result;
  return thread.raise(TypeError, "type {} doesn't define __trunc__ method", type_name(x));
}

Ref<Tuple> split_exponent(Thread&, double x) {
  int exponent = 0;
  const double fraction = std::isfinite(x) ? std::frexp(x, &exponent) : x;
  return make_tuple({make_float(fraction), make_int(exponent)});
}

Result<double> scale(Thread& thread, double x, View exponent) {
  if (!is_int(exponent)) {
    return thread.raise(TypeError, "Expected an int as second argument to ldexp.");
  }
  const double result = std::scalbln(x, TRY(to_size(thread, exponent, nullptr)));
  if (std::isinf(result) && !std::isinf(x)) return raise_range_error(thread);
  return result;
}

Ref<Tuple> split_whole(Thread&, double x) {
  double whole = 0;
  const double fraction = std::modf(x, &whole);
  return make_tuple({make_float(fraction), make_float(whole)});
}

double degrees(Thread&, double x) { return x * (180 / std::numbers::pi); }
double radians(Thread&, double x) { return x * (std::numbers::pi / 180); }
bool is_finite(Thread&, double x) { return std::isfinite(x); }
bool is_infinite(Thread&, double x) { return std::isinf(x); }
bool is_nan(Thread&, double x) { return std::isnan(x); }

Result<bool> is_close(Thread& thread, double a, double b, double relative, double absolute) {
  TRY(check_tolerances(thread, relative, absolute));
  if (a == b || std::isinf(a) || std::isinf(b)) return a == b;
  return is_within_tolerance(std::fabs(a - b), std::fabs(a), std::fabs(b), relative, absolute);
}

Result<double> next_after(Thread& thread, double x, double y, View given_steps) {
  if (given_steps.is_none()) return std::nextafter(x, y);
  const Value steps = TRY(to_index(thread, given_steps));
  if (sign_of_int(steps) < 0)
    return thread.raise(ValueError, "steps must be a non-negative integer");
  const __int128 count = int_as_uint64(steps).value_or(UINT64_MAX);
  if (count == 0 || std::isnan(x)) return x;
  if (std::isnan(y)) return y;
  // Floats of one sign are in the order of their bits.
  const auto rank = [](double number) -> __int128 {
    const auto bits = std::bit_cast<int64_t>(std::fabs(number));
    return std::signbit(number) ? -bits : bits;
  };
  const __int128 reached = std::clamp(rank(y), rank(x) - count, rank(x) + count);
  if (reached == rank(y)) return y;
  const auto magnitude =
      std::bit_cast<double>(static_cast<int64_t>(reached < 0 ? -reached : reached));
  return std::copysign(magnitude, reached == 0 ? x : static_cast<double>(reached));
}

double last_place(Thread&, double x) {
  x = std::fabs(x);
  if (!std::isfinite(x)) return x;
  const double above = std::nextafter(x, HUGE_VAL);
  return std::isinf(above) ? x - std::nextafter(x, 0) : above - x;
}

const Member functions[] = {
    known_as(Known::SquareRoot, function<&unary<::sqrt>>("sqrt(x, /)", "The square root.")),
    function<&unary<::cbrt>>("cbrt(x, /)", "The cube root."),
    known_as(Known::Exponential, function<&unary<::exp>>("exp(x, /)", "e to the power x.")),
    function<&unary<::exp2>>("exp2(x, /)", "2 to the power x."),
    function<&unary<::expm1>>("expm1(x, /)", "exp(x) - 1, accurate also for small x."),
    function<&power>("pow(x, y, /)", "x to the power y, as a float."),
    known_as(Known::Logarithm,
             function<&log_in_base>("log(x, base=?, /)",
                                    "The logarithm, natural unless a base is given.")),
    function<&logarithm<::log2>>("log2(x, /)", "The logarithm to base 2."),
    function<&logarithm<::log10>>("log10(x, /)", "The logarithm to base 10."),
    function<&unary<::log1p, Infinity::Pole>>("log1p(x, /)", "log(1 + x), accurate for small x."),
    known_as(Known::Sine, function<&unary<::sin>>("sin(x, /)", "The sine of x radians.")),
    known_as(Known::Cosine, function<&unary<::cos>>("cos(x, /)", "The cosine of x radians.")),
    function<&unary<::tan>>("tan(x, /)", "The tangent of x radians."),
    function<&unary<::asin>>("asin(x, /)", "The inverse sine, in radians."),
    function<&unary<::acos>>("acos(x, /)", "The inverse cosine, in radians."),
    function<&unary<::atan>>("atan(x, /)", "The inverse tangent, in radians."),
    function<&binary<::atan2>>("atan2(y, x, /)", "The angle of the point (x, y), in radians."),
    function<&unary<::sinh>>("sinh(x, /)", "The hyperbolic sine."),
    function<&unary<::cosh>>("cosh(x, /)", "The hyperbolic cosine."),
    function<&unary<::tanh>>("tanh(x, /)", "The hyperbolic tangent."),
    function<&unary<::asinh>>("asinh(x, /)", "The inverse hyperbolic sine."),
    function<&unary<::acosh>>("acosh(x, /)", "The inverse hyperbolic cosine."),
    function<&unary<::atanh, Infinity::Pole>>("atanh(x, /)", "The inverse hyperbolic tangent."),
    function<&degrees>("degrees(x, /)", "Radians as degrees."),
    function<&radians>("radians(x, /)", "Degrees as radians."),
    function<&unary<::erf>>("erf(x, /)", "The error function."),
    function<&unary<::erfc>>("erfc(x, /)", "1 - erf(x), accurate also for large x."),
    function<&gamma_like<::tgamma>>("gamma(x, /)", "The gamma function."),
    function<&gamma_like<::lgamma>>("lgamma(x, /)", "log(abs(gamma(x))), without overflow."),
    known_as(Known::Floor, function<&to_whole<::floor, "__floor__">>(
                               "floor(x, /)", "The largest int that is not above x.")),
    known_as(Known::Ceiling, function<&to_whole<::ceil, "__ceil__">>(
                                 "ceil(x, /)", "The smallest int that is not below x.")),
    function<&truncate>("trunc(x, /)", "The nearest int towards zero."),
    known_as(Known::Magnitude,
             function<&unary<::fabs>>("fabs(x, /)", "The magnitude, as a float.")),
    function<&binary<::copysign>>("copysign(x, y, /)", "The magnitude of x with the sign of y."),
    function<&binary<::fmod>>("fmod(x, y, /)", "The remainder of x / y that has the sign of x."),
    function<&binary<::remainder>>("remainder(x, y, /)", "x less the nearest multiple of y."),
    function<&split_whole>("modf(x, /)", "The fractional and the whole part."),
    function<&split_exponent>("frexp(x, /)", "The pair (m, e) for which x == m * 2**e."),
    function<&scale>("ldexp(x, i, /)", "x * 2**i."),
    function<&next_after>("nextafter(x, y, /, *, steps=None)", "The next float from x towards y."),
    function<&last_place>("ulp(x, /)", "The worth of the last bit of x."),
    function<&is_finite>("isfinite(x, /)", "Whether x is neither infinite nor NaN."),
    function<&is_infinite>("isinf(x, /)", "Whether x is infinite."),
    function<&is_nan>("isnan(x, /)", "Whether x is NaN."),
    function<&is_close>("isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)",
                        "Whether a and b are within either tolerance of each other."),
};

Status populate(Thread&, Module& module) {
  module.add(integer_functions);
  module.add(summing_functions);
  add_real_constants(module);
  return {};
}

}  // namespace

void add_real_constants(Module& module) {
  module.add("pi", make_float(std::numbers::pi));
  module.add("tau", make_float(2 * std::numbers::pi));
  module.add("e", make_float(std::numbers::e));
  module.add("inf", make_float(HUGE_VAL));
  module.add("nan", make_float(NAN));
}

extern const NativeModule math_module{"math", "Functions of real numbers.", functions, &populate};

}  // namespace pyassay::modules
