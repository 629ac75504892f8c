// timedelta. https://docs.python.org/3.12/library/datetime.html#timedelta-objects
#include <cmath>

#include "modules/datetime/formatting.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/core/member_appearance.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::datetime {
namespace {

using Wide = __int128;

bool is_narrow(Wide number) { return number > INT64_MIN && number <= INT64_MAX; }

// Wide division is a slow call, and few spans need it.
PYASSAY_INLINE Division<Wide> divide_down(Wide dividend, Wide divisor) {
  if (!is_narrow(dividend) || !is_narrow(divisor)) return {dividend, divisor};
  const Division narrow(static_cast<int64_t>(dividend), static_cast<int64_t>(divisor));
  Division<Wide> result(0, 1);
  result.quotient = narrow.quotient;
  result.remainder = narrow.remainder;
  return result;
}

[[gnu::cold]] Failure raise_too_long(Thread& thread, Wide days) {
  if (days != static_cast<int>(days))
    return thread.raise(OverflowError, "Python int too large to convert to C int");
  return thread.raise(OverflowError, "days={}; must have magnitude <= {}", static_cast<int>(days),
                      most_days);
}

[[gnu::cold]] Failure raise_zero_divisor(Thread& thread) {
  return thread.raise(ZeroDivisionError, "integer division or modulo by zero");
}

Result<Value> from_span(Thread& thread, Span span, Type& type = Delta::type) {
  if (span.days < -most_days || span.days > most_days) return raise_too_long(thread, span.days);
  return &type == &Delta::type ? make_delta(span) : make_as<Delta>(type, span);
}

Result<Value> from_total(Thread& thread, Wide microseconds, Type& type = Delta::type) {
  if (is_narrow(microseconds))
    return from_span(thread, Span::of(static_cast<int64_t>(microseconds)), type);
  const Division<Wide> days(microseconds, microseconds_per_day);
  if (!is_narrow(days.quotient)) return raise_too_long(thread, days.quotient);
  return from_span(
      thread,
      Span::of(static_cast<int64_t>(days.quotient), 0, static_cast<int64_t>(days.remainder)), type);
}

// Clamps an int to a range that no span reaches and in which sums cannot overflow.
Wide clamp_to_wide(mpz_srcptr number) {
  constexpr size_t most_bits = 120;
  const Wide magnitude = mpz_sizeinbase(number, 2) > most_bits
                             ? Wide{1} << most_bits
                             : Wide{mpz_getlimbn(number, 1)} << 64 | mpz_getlimbn(number, 0);
  return mpz_sgn(number) < 0 ? -magnitude : magnitude;
}

// The constructor's sum: exact, except for the fractions of a microsecond, which are rounded once.
class Total {
 public:
  PYASSAY_INLINE Status add(Thread& thread, View amount, int64_t unit, const char* name) {
    if (amount.is_small_int()) [[likely]] {
      whole_ += Wide{amount.small_int()} * unit;
      return {};
    }
    return add_generally(thread, amount, unit, name);
  }

  Wide rounded() const {
    const Wide whole = huge_ ? whole_ + clamp_to_wide(IntView(huge_)) : whole_;
    if (fraction_ == 0) return whole;
    // A tie goes to the even total.
    const int odd = static_cast<int>(whole & 1);
    const double nearest = std::round(fraction_);
    const bool is_tie = std::abs(nearest - fraction_) == 0.5;
    return whole + static_cast<int64_t>(is_tie ? std::rint(fraction_ + odd) - odd : nearest);
  }

 private:
  Status add_generally(Thread& thread, View amount, int64_t unit, const char* name) {
    if (is_float(amount)) {
      double units = 0, microseconds = 0;
      const double fraction = std::modf(float_value(amount), &units);
      TRY(add(thread, TRY(int_from_double(thread, units)), unit, name));
      fraction_ += std::modf(fraction * static_cast<double>(unit), &microseconds);
      whole_ += static_cast<int64_t>(microseconds);
      return {};
    }
    if (!is_int(amount)) {
      return thread.raise(TypeError, "unsupported type for timedelta {} component: {}", name,
                          type_name(amount));
    }
    const Value product = TRY(
        binary_operation(thread, BinaryOperator::Multiply, exact_int(amount), View::small(unit)));
    huge_ = huge_ ? TRY(binary_operation(thread, BinaryOperator::Add, huge_, product)) : product;
    return {};
  }

  Wide whole_ = 0;
  // Amounts of any size, which may yet cancel out.
  Value huge_;
  double fraction_ = 0;
};

Result<Value> create(Thread& thread, Type& type, View days, View seconds, View microseconds,
                     View milliseconds, View minutes, View hours, View weeks) {
  Total total;
  TRY(total.add(thread, microseconds, 1, "microseconds"));
  TRY(total.add(thread, milliseconds, 1000, "milliseconds"));
  TRY(total.add(thread, seconds, microseconds_per_second, "seconds"));
  TRY(total.add(thread, minutes, 60 * microseconds_per_second, "minutes"));
  TRY(total.add(thread, hours, 3600 * microseconds_per_second, "hours"));
  TRY(total.add(thread, days, microseconds_per_day, "days"));
  TRY(total.add(thread, weeks, 7 * microseconds_per_day, "weeks"));
  return from_total(thread, total.rounded(), type);
}

template <int sign>
Result<Value> add(Thread& thread, View left, View right) {
  if (!is<Delta>(left) || !is<Delta>(right)) return NotImplemented;
  const Span a = as<Delta>(left).span, b = as<Delta>(right).span;
  return from_span(thread, Span::carried(a.days + sign * b.days, a.seconds + sign * b.seconds,
                                         a.microseconds + sign * b.microseconds));
}

// Whether a quotient that was rounded down goes up instead. `excess` is the sign of the remainder's
// distance beyond half of the divisor.
bool rounds_up(int excess, bool is_odd) { return excess > 0 || (excess == 0 && is_odd); }

// span * numerator / denominator, for ints, to the nearest microsecond.
Result<Value> scale(Thread& thread, Span span, View numerator, View denominator) {
  if (sign_of_int(denominator) == 0) return raise_zero_divisor(thread);
  if (numerator.is_small_int() && denominator.is_small_int() && is_narrow(span.total())) {
    const Wide product = span.total() * numerator.small_int();
    const int64_t divisor = denominator.small_int();
    const Division<Wide> parts = divide_down(product, divisor);
    const int64_t excess = 2 * std::abs(static_cast<int64_t>(parts.remainder)) - std::abs(divisor);
    const bool up = rounds_up(int{excess > 0} - int{excess < 0}, (parts.quotient & 1) != 0);
    return from_total(thread, parts.quotient + int{up});
  }
  const Value product = TRY(binary_operation(thread, BinaryOperator::Multiply,
                                             make_wide_int(span.total()), exact_int(numerator)));
  Integer quotient, remainder;
  mpz_fdiv_qr(quotient, remainder, IntView(product), IntView(denominator));
  mpz_mul_2exp(remainder, remainder, 1);
  const bool up = rounds_up(mpz_cmpabs(remainder, IntView(denominator)), mpz_tstbit(quotient, 0));
  return from_total(thread, clamp_to_wide(quotient) + int{up});
}

Result<Value> scale_by_float(Thread& thread, Span span, View number, bool divides) {
  const Value ratio = TRY(call_method(thread, number, "as_integer_ratio"_name));
  if (!is<Tuple>(ratio)) {
    return thread.raise(TypeError,
                        "unexpected return type from as_integer_ratio(): expected tuple, got '{}'",
                        type_name(ratio));
  }
  const Tuple& pair = as<Tuple>(ratio);
  if (pair.size() != 2) return thread.raise(ValueError, "as_integer_ratio() must return a 2-tuple");
  return scale(thread, span, TRY(to_index(thread, pair[int{divides}])),
               TRY(to_index(thread, pair[int{!divides}])));
}

Result<Value> multiply(Thread& thread, View left, View right) {
  if (!is<Delta>(left)) std::swap(left, right);
  const Span span = as<Delta>(left).span;
  if (right.is_small_int() && is_narrow(span.total()))
    return from_total(thread, span.total() * right.small_int());
  if (is_int(right)) return scale(thread, span, right, View::small(1));
  return is_float(right) ? scale_by_float(thread, span, right, false) : NotImplemented;
}

Result<double> ratio_of(Thread& thread, Wide dividend, Wide divisor) {
  constexpr Wide exact = Wide{1} << 53;
  if (divisor != 0 && -exact < std::min(dividend, divisor) && std::max(dividend, divisor) < exact) {
    return static_cast<double>(static_cast<int64_t>(dividend)) /
           static_cast<double>(static_cast<int64_t>(divisor));
  }
  return float_value(TRY(binary_operation(thread, BinaryOperator::Divide, make_wide_int(dividend),
                                          make_wide_int(divisor))));
}

Result<Value> divide(Thread& thread, View left, View right) {
  if (!is<Delta>(left)) return NotImplemented;
  const Span span = as<Delta>(left).span;
  if (is_int(right)) return scale(thread, span, View::small(1), right);
  if (is_float(right)) return scale_by_float(thread, span, right, true);
  if (!is<Delta>(right)) return NotImplemented;
  return make_float(TRY(ratio_of(thread, span.total(), as<Delta>(right).span.total())));
}

Result<Value> floor_divide(Thread& thread, View left, View right) {
  const bool by_int = is_int(right);
  if (!is<Delta>(left) || (!by_int && !is<Delta>(right))) return NotImplemented;
  const Wide divisor = right.is_small_int() ? right.small_int()
                       : by_int             ? clamp_to_wide(IntView(right))
                                            : as<Delta>(right).span.total();
  if (divisor == 0) return raise_zero_divisor(thread);
  const Wide quotient = divide_down(as<Delta>(left).span.total(), divisor).quotient;
  return by_int ? from_total(thread, quotient) : make_wide_int(quotient);
}

template <bool with_quotient>
Result<Value> remainder(Thread& thread, View left, View right) {
  if (!is<Delta>(left) || !is<Delta>(right)) return NotImplemented;
  if (as<Delta>(right).span.is_zero()) {
    return with_quotient ? raise_zero_divisor(thread)
                         : thread.raise(ZeroDivisionError, "integer modulo by zero");
  }
  const auto parts = divide_down(as<Delta>(left).span.total(), as<Delta>(right).span.total());
  Value rest = TRY(from_total(thread, parts.remainder));
  if (!with_quotient) return rest;
  return make_pair(make_wide_int(parts.quotient), std::move(rest));
}

Result<Value> negative(Thread& thread, Delta& self) { return from_span(thread, -self.span); }
Result<Value> positive(Thread& thread, Delta& self) { return from_span(thread, self.span); }
Result<Value> absolute(Thread& thread, Delta& self) {
  return from_span(thread, self.span.days < 0 ? -self.span : self.span);
}
bool is_nonzero(Thread&, Delta& self) { return !self.span.is_zero(); }

View compare_deltas(Thread&, Delta& self, View other, Comparison comparison) {
  if (!is<Delta>(other)) return NotImplemented;
  return boolean(holds(comparison, self.span.total(), as<Delta>(other).span.total()));
}

Ref<Tuple> fields_of(Span span) {
  return make_tuple(
      {View::small(span.days), View::small(span.seconds), View::small(span.microseconds)});
}

int64_t hash_delta(Thread& thread, Delta& self) {
  if (self.cached_hash == -1) self.cached_hash = hash_span(thread, self.span);
  return self.cached_hash;
}

Ref<Str> represent(Thread&, Delta& self) {
  const auto [days, seconds, microseconds] = self.span;
  Writer text;
  for (const auto& [name, amount] : {std::pair<std::string_view, int64_t>{"days=", days},
                                     {"seconds=", seconds},
                                     {"microseconds=", microseconds}}) {
    if (amount == 0) continue;
    if (!text.view().empty()) text.put(", ");
    text.put(name).number(amount);
  }
  return call_text(self, self.span.is_zero() ? "0" : text.view());
}

Ref<Str> display(Thread&, Delta& self) {
  const auto [days, seconds, microseconds] = self.span;
  const Clock clock = Clock::at(seconds, microseconds);
  Writer text;
  if (days != 0) text.number(days).put(days == 1 || days == -1 ? " day, " : " days, ");
  text.number(clock.hour).put(':').digits<2>(clock.minute).put(':').digits<2>(clock.second);
  if (microseconds != 0) text.put('.').digits<6>(microseconds);
  return text.finish();
}

Result<double> total_seconds(Thread& thread, Delta& self) { return seconds_in(thread, self.span); }
Ref<Tuple> reduce(Thread&, Delta& self) { return make_pair(type_of(self), fields_of(self.span)); }

template <auto part>
View read_part(Thread&, Delta& self) {
  return View::small(self.span.*part);
}

const Member members[] = {
    constructor<&create,
                "timedelta(days=0, seconds=0, microseconds=0, milliseconds=0, minutes=0, hours=0, "
                "weeks=0)">(),
    operator_slots<Slot::Add, &add<1>>(),
    operator_slots<Slot::Subtract, &add<-1>>(),
    operator_slots<Slot::Multiply, &multiply>(),
    operator_slots<Slot::Divide, &divide>(),
    operator_slots<Slot::FloorDivide, &floor_divide>(),
    operator_slots<Slot::Remainder, &remainder<false>>(),
    operator_slots<Slot::Divmod, &remainder<true>>(),
    slot<Slot::Negative, &negative>(),
    slot<Slot::Positive, &positive>(),
    slot<Slot::Absolute, &absolute>(),
    slot<Slot::Bool, &is_nonzero>(),
    slot<Slot::Compare, &compare_deltas>(),
    slot<Slot::Hash, &hash_delta>(),
    slot<Slot::Repr, &represent>(),
    slot<Slot::Str, &display>(),
    shown_as_field(
        attribute<&read_part<&Span::days>>("days", "Whole days, which may be negative.")),
    shown_as_field(attribute<&read_part<&Span::seconds>>("seconds", "Seconds beyond the days.")),
    shown_as_field(attribute<&read_part<&Span::microseconds>>("microseconds",
                                                              "Microseconds beyond the seconds.")),
    method<&total_seconds>("total_seconds()", "The whole length in seconds."),
    reduce_method<&reduce>(),
};

}  // namespace

Type Delta::type{layout_of<Delta>,
                 "datetime.timedelta",
                 members,
                 {.flags = type_flag::subclassable, .doc = "A length of time."}};

// That of the tuple of its fields, so that sets of spans have the order that they have in CPython.
int64_t hash_span(Thread& thread, Span span) { return hash_tuple(thread, *fields_of(span)).take(); }

Result<double> seconds_in(Thread& thread, Span span) {
  return ratio_of(thread, span.total(), microseconds_per_second);
}

}  // namespace pyassay::modules::datetime
