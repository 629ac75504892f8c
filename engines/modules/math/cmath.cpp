// cmath: the functions of complex numbers. https://docs.python.org/3.12/library/cmath.html
#include <cmath>
#include <complex>
#include <numbers>

#include "modules/math/math.hpp"
#include "runtime/numbers/complex_value.hpp"

namespace pyassay::runtime {
template <>
struct Parameter<ComplexValue> : ConvertedParameter<ComplexValue, &to_complex> {};
}  // namespace pyassay::runtime

namespace pyassay::modules {
namespace {

using Number = std::complex<double>;
using Function = Number (*)(const Number&);

bool has_nan(Thread&, ComplexValue z) { return std::isnan(z.real) || std::isnan(z.imaginary); }
bool has_infinity(Thread&, ComplexValue z) { return std::isinf(z.real) || std::isinf(z.imaginary); }
bool is_finite(Thread&, ComplexValue z) {
  return std::isfinite(z.real) && std::isfinite(z.imaginary);
}

// The C library already gives the special values that Python does; this adds the errors.
Result<ComplexValue> evaluate(Thread& thread, Function function, ComplexValue z, bool has_poles) {
  const Number value = function({z.real, z.imaginary});
  const ComplexValue result{value.real(), value.imag()};
  if (has_nan(thread, result) && !has_nan(thread, z)) return raise_domain_error(thread);
  if (!has_infinity(thread, result) || !is_finite(thread, z)) return result;
  return has_poles ? raise_domain_error(thread) : raise_range_error(thread);
}

template <Function function, bool has_poles = false>
Result<Value> unary(Thread& thread, ComplexValue z) {
  return make_complex(TRY(evaluate(thread, function, z, has_poles)));
}

Number square_root(const Number& z) { return std::sqrt(z); }
Number exponential(const Number& z) { return std::exp(z); }
Number logarithm(const Number& z) { return std::log(z); }
Number common_logarithm(const Number& z) { return std::log(z) / std::numbers::ln10; }
Number hyperbolic_sine(const Number& z) { return std::sinh(z); }
Number hyperbolic_cosine(const Number& z) { return std::cosh(z); }
Number arc_cosine(const Number& z) { return std::acos(z); }
Number area_sine(const Number& z) { return std::asinh(z); }
Number area_tangent(const Number& z) { return std::atanh(z); }

// Python follows C99 for these two, where later C has a number beside the NaN.
Number hyperbolic_tangent(const Number& z) {
  return z.real() == 0 && !std::isfinite(z.imag()) ? Number(NAN, NAN) : std::tanh(z);
}
Number area_cosine(const Number& z) {
  return z.real() == 0 && std::isnan(z.imag()) ? Number(NAN, NAN) : std::acosh(z);
}

Number times_i(const Number& z) { return {-z.imag(), z.real()}; }
Number cosine(const Number& z) { return std::cosh(times_i(z)); }
// An odd circular function from its hyperbolic twin: -i f(iz).
template <Function hyperbolic>
Number circular(const Number& z) {
  const Number value = hyperbolic(times_i(z));
  return {value.imag(), -value.real()};
}

Result<Value> log_in_base(Thread& thread, ComplexValue z, View base) {
  const ComplexValue numerator = TRY(evaluate(thread, &logarithm, z, true));
  if (!base) return make_complex(numerator);
  const ComplexValue denominator =
      TRY(evaluate(thread, &logarithm, TRY(to_complex(thread, base)), true));
  if (const auto quotient = complex_quotient(numerator, denominator))
    return make_complex(*quotient);
  return raise_domain_error(thread);
}

double phase(Thread&, ComplexValue z) { return std::atan2(z.imaginary, z.real); }

Result<Value> to_polar(Thread& thread, ComplexValue z) {
  const double radius = std::hypot(z.real, z.imaginary);
  if (std::isinf(radius) && is_finite(thread, z)) return raise_range_error(thread);
  return make_tuple({make_float(radius), make_float(phase(thread, z))});
}

Result<Value> from_polar(Thread& thread, double radius, double angle) {
  if (angle == 0)
    return make_complex({radius, std::isnan(radius) ? 0 : std::copysign(1, radius) * angle});
  if (std::isfinite(angle))
    return make_complex({radius * std::cos(angle), radius * std::sin(angle)});
  if (radius == 0) return make_complex({});
  if (std::isinf(angle) && !std::isnan(radius)) return raise_domain_error(thread);
  return make_complex({std::isinf(radius) ? HUGE_VAL : NAN, NAN});
}

Result<bool> is_close(Thread& thread, ComplexValue a, ComplexValue b, double relative,
                      double absolute) {
  TRY(check_tolerances(thread, relative, absolute));
  if (a == b || has_infinity(thread, a) || has_infinity(thread, b)) return a == b;
  return is_within_tolerance(std::hypot(a.real - b.real, a.imaginary - b.imaginary),
                             std::hypot(a.real, a.imaginary), std::hypot(b.real, b.imaginary),
                             relative, absolute);
}

const Member functions[] = {
    function<&unary<&square_root>>("sqrt(z, /)", "The square root."),
    function<&unary<&exponential>>("exp(z, /)", "e to the power z."),
    function<&log_in_base>("log(z, base=?, /)", "The logarithm, natural unless a base is given."),
    function<&unary<&common_logarithm, true>>("log10(z, /)", "The logarithm to base 10."),
    function<&unary<&circular<&hyperbolic_sine>>>("sin(z, /)", "The sine."),
    function<&unary<&cosine>>("cos(z, /)", "The cosine."),
    function<&unary<&circular<&hyperbolic_tangent>>>("tan(z, /)", "The tangent."),
    function<&unary<&circular<&area_sine>>>("asin(z, /)", "The inverse sine."),
    function<&unary<&arc_cosine>>("acos(z, /)", "The inverse cosine."),
    function<&unary<&circular<&area_tangent>, true>>("atan(z, /)", "The inverse tangent."),
    function<&unary<&hyperbolic_sine>>("sinh(z, /)", "The hyperbolic sine."),
    function<&unary<&hyperbolic_cosine>>("cosh(z, /)", "The hyperbolic cosine."),
    function<&unary<&hyperbolic_tangent>>("tanh(z, /)", "The hyperbolic tangent."),
    function<&unary<&area_sine>>("asinh(z, /)", "The inverse hyperbolic sine."),
    function<&unary<&area_cosine>>("acosh(z, /)", "The inverse hyperbolic cosine."),
    function<&unary<&area_tangent, true>>("atanh(z, /)", "The inverse hyperbolic tangent."),
    function<&phase>("phase(z, /)", "The angle from the positive real axis, in radians."),
    function<&to_polar>("polar(z, /)", "The magnitude and the phase."),
    function<&from_polar>("rect(r, phi, /)", "The number with that magnitude and phase."),
    function<&is_finite>("isfinite(z, /)", "Whether both parts are finite."),
    function<&has_infinity>("isinf(z, /)", "Whether either part is infinite."),
    function<&has_nan>("isnan(z, /)", "Whether either part is NaN."),
    function<&is_close>("isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)",
                        "Whether a and b are within either tolerance of each other."),
};

Status populate(Thread&, Module& module) {
  add_real_constants(module);
  module.add("infj", make_complex({0, HUGE_VAL}));
  module.add("nanj", make_complex({0, NAN}));
  return {};
}

}  // namespace

extern const NativeModule cmath_module{"cmath", "Functions of complex numbers.", functions,
                                       &populate};

}  // namespace pyassay::modules
