// Making a Decimal from other values, and other values from a Decimal.
#include <cmath>

#include "modules/decimal/decimal.hpp"
#include "modules/decimal/text.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::decimal {
namespace {

using Kind = Number::Kind;

Value& tuple_class() {
  return interpreter.state.once([] { return Value(); });
}
// What stands for the exponent in the tuple of a special number, in the order of Kind.
constexpr std::string_view special_exponents[] = {"", "F", "n", "N"};

// To a Decimal

std::optional<Views> items_of(View value) {
  if (is<Tuple>(value)) return Views(as<Tuple>(value));
  if (is<List>(value)) return Views(as<List>(value));
  return std::nullopt;
}

// -1 unless the value is an int from 0 to `greatest`.
int64_t digit_up_to(View value, int64_t greatest) {
  const int64_t digit = is_int(value) ? int_as_int64(value).value_or(-1) : -1;
  return digit >= 0 && digit <= greatest ? digit : -1;
}

Result<Number> read_parts(Thread& thread, Views parts) {
  if (parts.size() != 3) return thread.raise(ValueError, "argument must be a sequence of length 3");
  const int64_t sign = digit_up_to(parts[0], 1);
  if (sign < 0) return thread.raise(ValueError, "sign must be an integer with the value 0 or 1");
  Number number{.is_negative = sign == 1};
  if (const Str* const mark = try_as<Str>(parts[2])) {
    for (const Kind kind : {Kind::Infinite, Kind::QuietNan, Kind::SignalingNan}) {
      if (mark->equals(special_exponents[static_cast<int>(kind)])) number.kind = kind;
    }
    if (number.is_finite()) {
      return thread.raise(ValueError,
                          "string argument in the third position must be 'F', 'n' or 'N'");
    }
  } else {
    if (!is_int(parts[2])) return thread.raise(ValueError, "exponent must be an integer");
    number.exponent = tame_exponent(TRY(to_exponent(thread, parts[2])));
  }
  const std::optional<Views> digits = items_of(parts[1]);
  const char* const complaint = "coefficient must be a tuple of digits";
  if (!digits) return thread.raise(ValueError, complaint);
  std::string run;
  for (const View item : *digits) {
    const int64_t digit = digit_up_to(item, 9);
    if (digit < 0) return thread.raise(ValueError, complaint);
    run += static_cast<char>('0' + digit);
  }
  if (!number.is_infinite()) number.coefficient = Natural::of_digits(run);
  return number;
}

Result<Number> read_real(Thread& thread, View source) {
  if (is_int(source)) return Number::of_int(source);
  if (is_float(source)) return Number::of_double(float_value(source));
  return thread.raise(TypeError, "argument must be int or float");
}

// Anything but text. `context` may be None.
Result<Number> read_value(Thread& thread, View source, View context) {
  if (is<Decimal>(source)) return as<Decimal>(source).number;
  if (is_float(source)) {
    TRY(TRY(chosen_context(thread, context))->signal(thread, condition::float_operation));
  } else if (!is_int(source)) {
    const std::optional<Views> parts = items_of(source);
    return parts ? read_parts(thread, *parts) : Operand::refuse(thread, source);
  }
  return read_real(thread, source);
}

// Signals that a number cannot be made, and gives the NaN that stands for it.
[[gnu::cold]] Result<Value> create_failed(Thread& thread, Type& type, View context,
                                          Conditions reason) {
  TRY(TRY(chosen_context(thread, context))->signal(thread, reason));
  return make_as<Decimal>(type, Number{.kind = Kind::QuietNan});
}

Result<Value> create_exactly(Thread& thread, Type& type, Number&& number, View context) {
  static constexpr Rules widest;
  TRY(Natural::check_memory(thread));
  if (std::abs(number.exponent) > largest_setting / 2 &&
      (number.exponent < widest.tiny_exponent() || number.adjusted() > widest.greatest_exponent)) {
    return create_failed(thread, type, context, condition::invalid_operation);
  }
  if (&type == &Decimal::type) return make<Decimal>(std::move(number));
  return make_as<Decimal>(type, std::move(number));
}

Result<Value> create(Thread& thread, Type& type, View source, View context) {
  if (!context.is_none()) TRY(chosen_context(thread, context));
  if (is<Str>(source)) {
    std::optional<Number> number = parse(as<Str>(source), true);
    if (!number) return create_failed(thread, type, context, condition::conversion_syntax);
    return create_exactly(thread, type, std::move(*number), context);
  }
  if (&type == &Decimal::type && is_exactly<Decimal>(source)) return source;
  if (source.is_small_int()) return create_exactly(thread, type, Number::of_int(source), context);
  return create_exactly(thread, type, TRY(read_value(thread, source, context)), context);
}

Result<Value> from_float(Thread& thread, Type& type, View source) {
  Value exact = TRY(create_exactly(thread, Decimal::type, TRY(read_real(thread, source)), None));
  if (&type == &Decimal::type) return exact;
  return call(thread, type, exact);
}

Number fit(Calculation& calculation, const std::optional<Number>& read) {
  const Rules& rules = calculation.rules;
  if (!read || (read->is_nan() && !read->coefficient.is_zero() &&
                read->coefficient.digits() > rules.precision - rules.clamp)) {
    return calculation.fail(condition::conversion_syntax);
  }
  Number number = *read;
  calculation.finish(number);
  return number;
}

// To other numbers

Status require_finite(Thread& thread, const Number& number, const char* target) {
  if (number.is_finite()) return {};
  return number.is_nan() ? thread.raise(ValueError, "cannot convert NaN to {}", target)
                         : thread.raise(OverflowError, "cannot convert Infinity to {}", target);
}

Result<Value> round_to_int(Thread& thread, Number number, Rounding rounding) {
  TRY(require_finite(thread, number, "integer"));
  if (number.exponent < 0) round_to_exponent(number, 0, rounding);
  return number.coefficient.scaled(number.exponent).as_int(thread, number.is_negative);
}
template <Rounding rounding>
Result<Value> as_int(Thread& thread, Decimal& self) {
  return round_to_int(thread, self.number, rounding);
}

Result<Value> round_to_places(Thread& thread, Decimal& self, View places) {
  if (!places) return round_to_int(thread, self.number, Rounding::HalfEven);
  if (!is_int(places)) return thread.raise(TypeError, "optional arg must be an integer");
  const Number unit{.exponent = -tame_exponent(TRY(to_exponent(thread, places)))};
  const Ref<Context> context = TRY(current_context(thread));
  return calculate(thread, *context, &quantize, self.number, unit, context->rules.rounding);
}

Result<double> as_double(Thread& thread, Decimal& self) {
  const Number& number = self.number;
  if (number.is_signaling())
    return thread.raise(ValueError, "cannot convert signaling NaN to float");
  const double sign = number.is_negative ? -1 : 1;
  if (!number.is_finite()) return std::copysign(number.is_nan() ? NAN : INFINITY, sign);
  // With both terms exact, the processor's one rounding is the right one.
  const Natural& coefficient = number.coefficient;
  if (coefficient.is_one_limb() && coefficient.low() >> 53 == 0 &&
      std::abs(number.exponent) <= limb_digits) {
    const double digits = sign * static_cast<double>(coefficient.low());
    const auto unit = static_cast<double>(powers_of_ten[std::abs(number.exponent)]);
    return number.exponent < 0 ? digits / unit : digits * unit;
  }
  const Ref<Str> text = TRY(to_text(thread, number));
  return *parse_float(text->latin1());
}

Result<Value> as_complex(Thread& thread, Decimal& self) {
  return make<Complex>(TRY(as_double(thread, self)), 0.0);
}

Result<Value> as_ratio(Thread& thread, Decimal& self) {
  const Number& number = self.number;
  TRY(require_finite(thread, number, "integer ratio"));
  const int64_t size =
      number.is_zero() ? 0 : number.coefficient.digits() + std::abs(number.exponent);
  Integer top, bottom;
  if (Natural::affords(static_cast<double>(size))) lowest_terms(number, top, bottom);
  TRY(Natural::check_memory(thread));
  const Value numerator = TRY(int_from_gmp(thread, top));
  return make_tuple({numerator, TRY(int_from_gmp(thread, bottom))});
}

Result<Value> as_parts(Thread& thread, Decimal& self) {
  const Number& number = self.number;
  const Digits digits(number.coefficient);
  TRY(Natural::check_memory(thread));
  const std::string_view run = number.is_nan() && number.coefficient.is_zero() ? "" : digits.text();
  const Ref<Tuple> items = TRY(Tuple::of_size(thread, std::ssize(run)));
  for (int64_t i = 0; i < items->size(); ++i) (*items)[i] = View::small(run[i] - '0');
  const Ref<Tuple> parts = TRY(Tuple::of_size(thread, 3, as<Type>(tuple_class())));
  (*parts)[0] = View::small(number.is_negative ? 1 : 0);
  (*parts)[1] = items;
  (*parts)[2] = number.is_finite()
                    ? make_int(number.exponent)
                    : Value(make_str(special_exponents[static_cast<int>(number.kind)]));
  return parts;
}

// Equal numbers of all types hash alike: as their value modulo a prime.
Result<int64_t> compute_hash(Thread& thread, Decimal& self) {
  constexpr uint64_t one_tenth = 2'075'258'708'292'324'556, infinite_hash = 314'159;
  static_assert(Wide{one_tenth} * 10 % hash_modulus == 1);
  const auto times = [](uint64_t a, uint64_t b) {
    const Wide product = Wide{a} * b;
    return static_cast<uint64_t>((product >> 61) + (product & hash_modulus)) % hash_modulus;
  };
  const Number& number = self.number;
  if (number.is_signaling()) return thread.raise(TypeError, "Cannot hash a signaling NaN value");
  if (number.is_nan()) return hash_identity(self);
  uint64_t residue = 0;
  const Limbs limbs = number.coefficient.limbs();
  for (size_t i = limbs.size(); i-- > 0;)
    residue = (times(residue, limb_base % hash_modulus) + limbs[i]) % hash_modulus;
  if (number.is_infinite()) residue = infinite_hash;
  uint64_t factor = number.exponent < 0 ? one_tenth : 10;
  for (int64_t count = std::abs(number.exponent); count != 0; count /= 2) {
    if (count % 2 != 0) residue = times(residue, factor);
    factor = times(factor, factor);
  }
  return hash_small_int(static_cast<int64_t>(number.is_negative ? -residue : residue));
}

Result<int64_t> hash_decimal(Thread& thread, Decimal& self) {
  if (self.cached_hash == -1) self.cached_hash = TRY(compute_hash(thread, self));
  return self.cached_hash;
}

bool is_nonzero(Thread&, Decimal& self) { return !self.number.is_zero(); }

// To text

Result<Ref<Str>> write(Thread& thread, const Number& number, const Surround& around) {
  const bool uses_capital =
      shows_exponent(number) && TRY(current_context(thread))->rules.capitals != 0;
  return to_text(thread, number, uses_capital, around);
}
Result<Ref<Str>> as_str(Thread& thread, Decimal& self) { return write(thread, self.number, {}); }
Result<Ref<Str>> describe(Thread& thread, Decimal& self) {
  return write(thread, self.number, {"Decimal('", "')"});
}

Result<Value> format_decimal(Thread& thread, Decimal& self, View specification, View locale) {
  if (!is<Str>(specification)) return thread.raise(TypeError, "format arg must be str");
  Str& text = as<Str>(specification);
  if (!locale && text.size() == 0) return as_str(thread, self);
  const Ref<Context> context = TRY(current_context(thread));
  if (!locale) {
    if (Ref<Str> result = TRY(try_format(thread, self.number, text, context->rules))) return result;
  }
  return format_in_library(thread, context->rules, self.number, text, locale);
}

Result<Value> reduce(Thread& thread, Decimal& self) {
  const Ref<Str> text = TRY(as_str(thread, self));
  return make_tuple({type_of(self), make_tuple({text})});
}

View itself(Thread&, View self) { return self; }
View deep_copy(Thread&, View self, View) { return self; }
Ref<Decimal> imaginary_part(Thread&, View) { return make<Decimal>(Number{}); }
uint64_t size_in_memory(Thread&, Decimal& self) {
  return type_of(self).prefix_size + sizeof(Decimal) + self.number.coefficient.heap_size();
}

const Member members[] = {
    constructor<&create, "Decimal(value='0', context=None)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Str, &as_str>(),
    slot<Slot::Int, &as_int<Rounding::Down>>(),
    slot<Slot::Float, &as_double>(),
    slot<Slot::Bool, &is_nonzero>(),
    class_method<&from_float>("from_float(f, /)", "The exact value of a float or an int."),
    method<&as_parts>("as_tuple()", "The sign, the digits and the exponent."),
    method<&as_ratio>("as_integer_ratio()", "The number as a fraction in lowest terms."),
    method<&itself>("canonical()", "The number itself."),
    method<&itself>("conjugate()", "The number itself."),
    method<&itself>("__copy__()", "The number itself."),
    method<&deep_copy>("__deepcopy__(memo, /)", "The number itself."),
    method<&as_int<Rounding::Down>>("__trunc__()", "The nearest int towards zero."),
    method<&as_int<Rounding::Floor>>("__floor__()", "The nearest int that is not greater."),
    method<&as_int<Rounding::Ceiling>>("__ceil__()", "The nearest int that is not less."),
    method<&round_to_places>("__round__(ndigits=?, /)", "An int, or a Decimal of so many places."),
    method<&as_complex>("__complex__()", "The nearest complex number."),
    method<&format_decimal>("__format__(format_spec, override=?, /)", "The number as text."),
    method<&reduce>("__reduce__()", "What pickle stores."),
    method<&size_in_memory>("__sizeof__()", "The size of the object in bytes."),
    attribute<&itself>("real", "The number itself."),
    attribute<&imaginary_part>("imag", "Zero."),
    slot<Slot::Hash, &hash_decimal>(),
};

}  // namespace

constinit const Members decimal_conversions = members;

Failure Operand::refuse(Thread& thread, View value) {
  return thread.raise(TypeError, "conversion from {} to Decimal is not supported",
                      type_name(value));
}

Result<Value> create_in_context(Thread& thread, Context& context, View source) {
  if (is<Str>(source)) return calculate(thread, context, &fit, parse(as<Str>(source), false));
  return calculate(thread, context, &fit, TRY(read_value(thread, source, context)));
}

Result<Value> create_from_real(Thread& thread, Context& context, View source) {
  return calculate(thread, context, &fit, TRY(read_real(thread, source)));
}

Status add_tuple_class(Thread& thread, Module& module) {
  if (!tuple_class()) {
    const Value factory = TRY(import_attribute(thread, "collections", "namedtuple"_name));
    Value made = TRY(call(thread, factory, "DecimalTuple"_name, "sign digits exponent"_name));
    if (!is<Type>(made) || !as<Type>(made).has(type_flag::tuple_family)) {
      return thread.raise(ImportError, "_decimal needs namedtuple() to make a kind of tuple");
    }
    TRY(set_attribute(thread, made, "__module__"_name, "decimal"_name));
    tuple_class() = std::move(made);
  }
  module.add("DecimalTuple", tuple_class());
  return {};
}

}  // namespace pyassay::modules::decimal
