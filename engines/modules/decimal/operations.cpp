// Decimal's operators, and the methods of Decimal and Context that calculate.
#include <functional>

#include "modules/decimal/decimal.hpp"
#include "modules/decimal/text.hpp"

namespace pyassay::modules::decimal {
namespace {

// An operation that has been asked for, in whichever way.
struct Request {
  Thread& thread;
  Context& context;
  const Operand* operands;

  const Number& operator[](int position) const { return *operands[position]; }
};
using Performer = Result<Value> (*)(const Request&);

// Performers

template <auto operation>
PYASSAY_INLINE Result<Value> calculated(const Request& request) {
  using Operation = decltype(operation);
  if constexpr (std::invocable<Operation, Calculation&, Number>) {
    return calculate(request.thread, request.context, operation, request[0]);
  } else if constexpr (std::invocable<Operation, Calculation&, Number, Number>) {
    return calculate(request.thread, request.context, operation, request[0], request[1]);
  } else {
    return calculate(request.thread, request.context, operation, request[0], request[1],
                     request[2]);
  }
}

Result<Value> quotient_and_remainder(const Request& request) {
  Calculation calculation{request.context.rules};
  auto [quotient, rest] = divide_whole(calculation, request[0], request[1]);
  TRY(request.context.signal(request.thread, calculation.raised));
  return make_tuple({make<Decimal>(std::move(quotient)), make<Decimal>(std::move(rest))});
}

Result<Value> is_subnormal(const Request& request) {
  return boolean(request.context.rules.is_subnormal(request[0]));
}
Result<Value> is_normal(const Request& request) {
  const Number& a = request[0];
  return boolean(a.is_finite() && !a.is_zero() && !request.context.rules.is_subnormal(a));
}

Result<Value> number_class(const Request& request) {
  const Number& a = request[0];
  if (a.is_nan()) return a.is_signaling() ? "sNaN"_name : "NaN"_name;
  if (a.is_infinite()) return a.is_negative ? "-Infinity"_name : "+Infinity"_name;
  if (a.is_zero()) return a.is_negative ? "-Zero"_name : "+Zero"_name;
  if (request.context.rules.is_subnormal(a))
    return a.is_negative ? "-Subnormal"_name : "+Subnormal"_name;
  return a.is_negative ? "-Normal"_name : "+Normal"_name;
}

Result<Value> same_quantum(const Request& request) {
  const Number &a = request[0], &b = request[1];
  return boolean(a.is_nan() ? b.is_nan() : a.kind == b.kind && a.exponent == b.exponent);
}

Result<Value> copy_decimal(const Request& request) { return make<Decimal>(Number(request[0])); }
Result<Value> scientific_text(const Request& request) {
  return to_text(request.thread, request[0], request.context.rules.capitals != 0);
}
Result<Value> engineering_text(const Request& request) {
  return to_engineering_text(request.thread, request[0], request.context.rules.capitals != 0);
}

Number copy_sign(Calculation&, const Number& a, const Number& b) {
  return a.with_sign(b.is_negative);
}
Number apply_rules(Calculation& calculation, const Number& a) { return calculation.finished(a); }
Number quantize_by_rules(Calculation& calculation, const Number& a, const Number& b) {
  return quantize(calculation, a, b, calculation.rules.rounding);
}
template <bool is_exact>
Number integral(Calculation& calculation, const Number& a) {
  return to_integral(calculation, a, calculation.rules.rounding, is_exact);
}

// Operators

template <Performer perform>
Result<Value> binary(Thread& thread, View left, View right) {
  Operand operands[2];
  if (!operands[0].load(left) || !operands[1].load(right)) return NotImplemented;
  const Ref<Context> context = TRY(current_context(thread));
  return perform({thread, *context, operands});
}

template <auto operation>
Result<Value> unary(Thread& thread, Decimal& self) {
  const Ref<Context> context = TRY(current_context(thread));
  return calculate(thread, *context, operation, self.number);
}

Result<Value> perform_on(Thread& thread, Performer perform, View chosen, Views given) {
  const Ref<Context> context = TRY(chosen_context(thread, chosen));
  Operand operands[3];
  for (int i = 0; i < given.size(); ++i) TRY(operands[i].require(thread, given[i]));
  return perform({thread, *context, operands});
}

Result<Value> power_in(Thread& thread, View context, View base, View exponent, View modulus) {
  const View given[] = {base, exponent, modulus};
  return modulus.is_none() ? perform_on(thread, &calculated<&raise_to_power>, context, {given, 2})
                           : perform_on(thread, &calculated<&power_modulo>, context, {given, 3});
}

Result<Value> ternary_power(Thread& thread, View base, View exponent, View modulus) {
  for (const View given : {base, exponent, modulus}) {
    if (!is<Decimal>(given) && !is_int(given)) return NotImplemented;
  }
  return power_in(thread, None, base, exponent, modulus);
}

// Methods that the table lists. Those of Decimal take the context last, and of Context, first.

template <Performer perform>
Result<Value> invoke_on_decimal(Thread& thread, const View* values, const Native& native) {
  const int count = native.arity - 1;
  return perform_on(thread, perform, values[count], {values, count});
}
template <Performer perform>
Result<Value> invoke_on_context(Thread& thread, const View* values, const Native& native) {
  return perform_on(thread, perform, values[0], {values + 1, native.arity - 1});
}
constexpr Member listed(decltype(Native::invoke) invoke, int count, const char* text,
                        const char* doc) {
  return {Member::Kind::Method, {invoke, text, doc, static_cast<uint8_t>(count + 1), 1}};
}

template <auto query>
Result<Value> ask(Thread& thread, const View* values, const Native& native) {
  Operand operand;
  TRY(operand.require(thread, values[native.arity - 1]));
  return to_value(std::invoke(query, *operand));
}
Ref<Decimal> without_sign(const Number& a) { return make<Decimal>(a.with_sign(false)); }
Ref<Decimal> with_other_sign(const Number& a) { return make<Decimal>(a.with_sign(!a.is_negative)); }

// The other methods

Result<Rounding> chosen_rounding(Thread& thread, View given, const Context& context) {
  return given.is_none() ? context.rules.rounding : to_rounding(thread, given);
}

Result<Value> quantize_decimal(Thread& thread, Decimal& self, View unit, View mode, View chosen) {
  const Ref<Context> context = TRY(chosen_context(thread, chosen));
  const Rounding rounding = TRY(chosen_rounding(thread, mode, *context));
  Operand operand;
  TRY(operand.require(thread, unit));
  return calculate(thread, *context, &quantize, self.number, *operand, rounding);
}

template <bool is_exact>
Result<Value> integral_decimal(Thread& thread, Decimal& self, View mode, View chosen) {
  const Ref<Context> context = TRY(chosen_context(thread, chosen));
  const Rounding rounding = TRY(chosen_rounding(thread, mode, *context));
  return calculate(thread, *context, &to_integral, self.number, rounding, is_exact);
}

int64_t adjusted(Thread&, Decimal& self) {
  return self.number.is_finite() ? self.number.adjusted() : 0;
}
Ref<Decimal> radix(Thread&, View) { return make<Decimal>(Number{Natural(10)}); }
bool is_canonical(Thread&, View) { return true; }

Result<Value> canonical_in(Thread& thread, View, View given) {
  if (!is<Decimal>(given)) return thread.raise(TypeError, "argument must be a Decimal");
  return given;
}
Result<bool> is_canonical_in(Thread& thread, View self, View given) {
  TRY(canonical_in(thread, self, given));
  return true;
}

#define DECIMAL_PARAMETERS_1 "(context=None)"
#define DECIMAL_PARAMETERS_2 "(other, context=None)"
#define DECIMAL_PARAMETERS_3 "(other, third, context=None)"
#define CONTEXT_PARAMETERS_1 "(x, /)"
#define CONTEXT_PARAMETERS_2 "(x, y, /)"
#define CONTEXT_PARAMETERS_3 "(x, y, z, /)"

const Member decimal_members[] = {
    operator_slots<Slot::Add, &binary<&calculated<&add>>>(),
    operator_slots<Slot::Subtract, &binary<&calculated<&subtract>>>(),
    operator_slots<Slot::Multiply, &binary<&calculated<&multiply>>>(),
    operator_slots<Slot::Divide, &binary<&calculated<&divide>>>(),
    operator_slots<Slot::FloorDivide, &binary<&calculated<&divide_int>>>(),
    operator_slots<Slot::Remainder, &binary<&calculated<&remainder>>>(),
    operator_slots<Slot::Divmod, &binary<&quotient_and_remainder>>(),
    operator_slots<Slot::Power, &binary<&calculated<&raise_to_power>>>(),
    slot<Slot::PowerModulo, &ternary_power>(),
    slot<Slot::Negative, &unary<&minus>>(),
    slot<Slot::Positive, &unary<&plus>>(),
    slot<Slot::Absolute, &unary<&absolute>>(),
    method<&quantize_decimal>("quantize(exp, rounding=None, context=None)",
                              "The number, rounded to the exponent of another."),
    method<&integral_decimal<false>>("to_integral(rounding=None, context=None)",
                                     "The same as to_integral_value()."),
    method<&integral_decimal<false>>("to_integral_value(rounding=None, context=None)",
                                     "As a whole number, with no signal."),
    method<&integral_decimal<true>>("to_integral_exact(rounding=None, context=None)",
                                    "Rounded to a whole number."),
    method<&adjusted>("adjusted()", "The exponent of the first digit, as an int."),
    method<&radix>("radix()", "Ten."),
    method<&is_canonical>("is_canonical()", "True."),
#define SHARED(name, count, perform, doc) \
  listed(&invoke_on_decimal<&perform>, count, #name DECIMAL_PARAMETERS_##count, doc),
#define OF_CONTEXT(name, count, perform, doc)
#define QUERY(name, query, doc) listed(&ask<query>, 0, #name "()", doc),
#include "modules/decimal/operations.inc"
};

const Member context_members[] = {
    method<&create_in_context>("create_decimal(num='0', /)", "A new number, rounded."),
    method<&create_from_real>("create_decimal_from_float(f, /)", "A float or an int, rounded."),
    method<&power_in>("power(a, b, modulo=None)", "a ** b, or that modulo a third number."),
    method<&radix>("radix()", "Ten."),
    method<&canonical_in>("canonical(x, /)", "The number itself."),
    method<&is_canonical_in>("is_canonical(x, /)", "True."),
#define SHARED(name, count, perform, doc) \
  listed(&invoke_on_context<&perform>, count, #name CONTEXT_PARAMETERS_##count, doc),
#define OF_CONTEXT SHARED
#define QUERY(name, query, doc) listed(&ask<query>, 1, #name CONTEXT_PARAMETERS_1, doc),
#include "modules/decimal/operations.inc"
};

}  // namespace

constinit const Members decimal_operations = decimal_members, context_operations = context_members;

}  // namespace pyassay::modules::decimal
