// _decimal: the module, and the Decimal type's place among the other numbers.
// https://docs.python.org/3.12/library/decimal.html
#include "modules/decimal/decimal.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules {
namespace decimal {
namespace {

// numbers.Rational
Value& rational_class() {
  return interpreter.state.once([] { return Value(); });
}

PYASSAY_INLINE Result<Value> judge(Thread& thread, const Number& a, const Number& b,
                                   Comparison comparison) {
  if (a.is_nan() || b.is_nan()) [[unlikely]] {
    const bool is_invalid = !is_equality(comparison) || a.is_signaling() || b.is_signaling();
    const Ref<Context> context = TRY(current_context(thread));
    TRY(context->signal(thread, is_invalid ? condition::invalid_operation : 0));
    return boolean(comparison == Comparison::NotEqual);
  }
  const int relation = order(a, b);
  TRY(Natural::check_memory(thread));
  return boolean(holds(comparison, relation, 0));
}

// Mixing with a float always sets the flag, but only ordering can raise.
Result<Value> compare_with_double(Thread& thread, const Number& a, double b,
                                  Comparison comparison) {
  const Ref<Context> context = TRY(current_context(thread));
  context->flags.mask |= condition::float_operation;
  if (!is_equality(comparison)) TRY(context->signal(thread, condition::float_operation));
  return judge(thread, a, Number::of_double(b), comparison);
}

Result<Value> compare_with_rational(Thread& thread, Number a, View b, Comparison comparison) {
  const Value numerator = TRY(get_attribute(thread, b, "numerator"_name));
  const Value denominator = TRY(get_attribute(thread, b, "denominator"_name));
  if (!is_int(numerator) || !is_int(denominator)) {
    return thread.raise(TypeError, "argument must be an integer");
  }
  if (a.is_finite()) {
    const Number factor = Number::of_int(denominator);
    a.coefficient = a.coefficient * factor.coefficient;
    a.is_negative = a.is_negative != factor.is_negative;
  }
  return judge(thread, a, Number::of_int(numerator), comparison);
}

Result<Value> compare_with(Thread& thread, Decimal& self, View other, Comparison comparison) {
  if (Operand operand; operand.load(other)) return judge(thread, self.number, *operand, comparison);
  if (is_float(other)) {
    return compare_with_double(thread, self.number, float_value(other), comparison);
  }
  if (const Complex* const number = try_as<Complex>(other)) {
    if (!is_equality(comparison) || number->imaginary != 0) return NotImplemented;
    return compare_with_double(thread, self.number, number->real, comparison);
  }
  if (!TRY(is_instance(thread, other, rational_class()))) return NotImplemented;
  return compare_with_rational(thread, self.number, other, comparison);
}

const Member members[] = {slot<Slot::Compare, &compare_with>()};

Status populate(Thread& thread, Module& module) {
  TRY(add_signals(thread, module));
  TRY(add_tuple_class(thread, module));
  if (!rational_class()) {
    rational_class() = TRY(import_attribute(thread, "numbers", "Rational"_name));
  }
  const Value number_class = TRY(import_attribute(thread, "numbers", "Number"_name));
  // Only from here on can a program reach the types, which rely on all the above.
  TRY(add_contexts(thread, module));
  TRY(call_method(thread, number_class, "register"_name, Decimal::type));
  module.add(Decimal::type);
  module.add("MAX_PREC", make_int(largest_setting));
  module.add("MAX_EMAX", make_int(largest_setting));
  module.add("MIN_EMIN", make_int(-largest_setting));
  module.add("MIN_ETINY", make_int(Rules().tiny_exponent()));
  module.add("HAVE_THREADS", True);
  module.add("HAVE_CONTEXTVAR", True);
  // The versions of the specification, and of the library whose behaviour this has.
  module.add("__version__", make_str("1.70"));
  module.add("__libmpdec_version__", make_str("2.5.1"));
  return {};
}

}  // namespace

Type Decimal::type{layout_of<Decimal>,
                   "decimal.Decimal",
                   members,
                   {.flags = type_flag::subclassable,
                    .doc = "A number with a sign, decimal digits and an exponent of ten.",
                    .more_members = {&decimal_conversions, &decimal_operations}}};

}  // namespace decimal

extern const NativeModule decimal_module{
    "_decimal", "Decimal floating-point arithmetic.", {}, &decimal::populate};

}  // namespace pyassay::modules
