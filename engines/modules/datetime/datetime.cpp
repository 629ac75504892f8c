// datetime. https://docs.python.org/3.12/library/datetime.html#datetime-objects
#include <cmath>

#include "modules/datetime/clock_members.hpp"
#include "modules/datetime/formatting.hpp"
#include "modules/datetime/parsing.hpp"
#include "modules/time/duration.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::datetime {
namespace {

PYASSAY_INLINE Result<Value> instantiate(Thread& thread, Type& type, Moment moment, View zone) {
  if (&type == &DateTime::type) [[likely]]
    return make<DateTime>(moment, zone);
  const Day day = moment.day;
  const View date[] = {View::small(day.year), View::small(day.month), View::small(day.day)};
  return call_subclass(thread, type, {date, std::ssize(date)}, moment.clock, zone);
}

Result<Value> from_fields(Thread& thread, Type& type, View year, View month, View day, View hour,
                          View minute, View second, View microsecond, View zone, View fold) {
  const Moment moment{TRY(read_day(thread, {}, year, month, day)),
                      TRY(read_clock(thread, {}, hour, minute, second, microsecond, fold))};
  TRY(check_zone(thread, zone));
  return make_as<DateTime>(type, moment, zone);
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (has_state(arguments, day_state_size + clock_state_size) &&
      state_unit(arguments, 2) % fold_bit - 1 < 12) {
    const uint8_t* const state = TRY(state_bytes(thread, arguments, "datetime"));
    Moment moment{unpack_day(state), unpack_clock(state + day_state_size)};
    moment.clock.fold = state[2] / fold_bit;
    return make_as<DateTime>(as<Type>(type), moment, TRY(state_zone(thread, arguments)));
  }
  return detail::construct<&from_fields,
                           "datetime(year, month, day, hour=0, minute=0, second=0, microsecond=0, "
                           "tzinfo=None, *, fold=0)">(thread, type, arguments);
}

Result<Value> replace(Thread& thread, DateTime& self, View year, View month, View day, View hour,
                      View minute, View second, View microsecond, View zone, View fold) {
  const Moment moment{TRY(read_day(thread, self.day, year, month, day)),
                      TRY(read_clock(thread, self.clock, hour, minute, second, microsecond, fold))};
  if (zone) TRY(check_zone(thread, zone));
  return instantiate(thread, type_of(self), moment, zone ? zone : View(self.zone));
}

Result<Value> combine(Thread& thread, Type& type, Date& date, Time& time, View zone) {
  if (zone) TRY(check_zone(thread, zone));
  return instantiate(thread, type, {date.day, time.clock}, zone ? zone : View(time.zone));
}

Result<Value> from_iso_format(Thread& thread, Type& type, View text) {
  Parsed parsed;
  TRY(parse_datetime(thread, text, parsed));
  return instantiate(thread, type, {TRY(parsed.day(thread)), TRY(parsed.clock(thread))},
                     parsed.zone);
}

Result<Value> from_pattern(Thread& thread, Type& type, Str& text, Str& pattern) {
  const Value parse = TRY(import_attribute(thread, "_strptime", "_strptime_datetime"_name));
  return call(thread, parse, type, text, pattern);
}

PYASSAY_INLINE Result<Moment> shift(Thread& thread, Moment start, Span span) {
  const Span end = Span::carried(span.days, span.seconds + start.clock.seconds(),
                                 span.microseconds + start.clock.microsecond);
  return Moment{TRY(add_days(thread, start.day, end.days)),
                Clock::at(end.seconds, end.microseconds)};
}

Result<Value> from_utc(Thread& thread, Type& type, Moment moment, View zone) {
  if (&type == &DateTime::type && is_exactly<FixedZone>(zone))
    return make<DateTime>(TRY(shift(thread, moment, as<FixedZone>(zone).offset->span)), zone);
  return call_method(thread, zone, "fromutc"_name, TRY(instantiate(thread, type, moment, zone)));
}

// POSIX time.
struct Instant {
  int64_t seconds;
  int32_t microsecond;
};

Instant present() {
  timespec time{};
  clock_gettime(CLOCK_REALTIME, &time);
  return {time.tv_sec, static_cast<int32_t>(time.tv_nsec / 1000)};
}

// To the nearest microsecond.
Result<Instant> read_instant(Thread& thread, View timestamp) {
  if (timestamp.is_small_int()) return Instant{timestamp.small_int(), 0};
  if (!is_float(timestamp) || !(std::abs(float_value(timestamp)) < 0x1p53))
    return Instant{TRY(to_timestamp(thread, timestamp)).tv_sec, 0};
  const auto whole = static_cast<int64_t>(float_value(timestamp));
  const double fraction = float_value(timestamp) - static_cast<double>(whole);
  const Division carried(static_cast<int64_t>(std::rint(fraction * 1e6)), microseconds_per_second);
  return Instant{whole + carried.quotient, static_cast<int32_t>(carried.remainder)};
}

// A `zone` of None asks for local time, and an empty one for UTC; both give a naive result.
Result<Value> from_instant(Thread& thread, Type& type, Instant instant, View zone) {
  if (zone) TRY(check_zone(thread, zone));
  Moment moment = TRY((zone.is_none() ? local_moment : utc_moment)(thread, instant.seconds));
  moment.clock.microsecond = instant.microsecond;
  return zone.is_empty_or_none() ? instantiate(thread, type, moment, None)
                                 : from_utc(thread, type, moment, zone);
}

Result<Value> now(Thread& thread, Type& type, View zone) {
  return from_instant(thread, type, present(), zone);
}

Result<Value> from_timestamp(Thread& thread, Type& type, View timestamp, View zone) {
  return from_instant(thread, type, TRY(read_instant(thread, timestamp)), zone);
}

Status deprecate(Thread& thread, const char* name, const char* replacement) {
  return warn(thread, DeprecationWarning,
              fmt::format("datetime.datetime.{}() is deprecated and scheduled for removal in a "
                          "future version. Use timezone-aware objects to represent datetimes in "
                          "UTC: datetime.datetime.{}.",
                          name, replacement));
}

Result<Value> utc_now(Thread& thread, Type& type) {
  TRY(deprecate(thread, "utcnow", "now(datetime.UTC)"));
  return now(thread, type, {});
}

Result<Value> utc_from_timestamp(Thread& thread, Type& type, View timestamp) {
  TRY(deprecate(thread, "utcfromtimestamp", "fromtimestamp(timestamp, datetime.UTC)"));
  return from_timestamp(thread, type, timestamp, {});
}

Failure raise_mixed_difference(Thread& thread) {
  return thread.raise(TypeError, "can't subtract offset-naive and offset-aware datetimes");
}

Result<double> timestamp(Thread& thread, DateTime& self) {
  if (self.zone.is_none()) {
    const int64_t seconds = TRY(local_to_seconds(thread, self.moment()));
    return static_cast<double>(seconds) + self.clock.microsecond / 1e6;
  }
  const Offset offset = TRY(offset_of(thread, self.zone, self));
  if (offset == naive) return raise_mixed_difference(thread);
  return seconds_in(thread, Span::of(-epoch_ordinal, 0, self.moment().microseconds() - offset));
}

Result<Value> in_zone(Thread& thread, DateTime& self, View wanted) {
  TRY(check_zone(thread, wanted));
  if (self.zone == wanted && !wanted.is_none()) return self;
  const Moment wall = self.moment();
  Offset offset = TRY(offset_of(thread, self.zone, self));
  if (offset == naive)
    offset = (wall.seconds() - TRY(local_to_seconds(thread, wall))) * microseconds_per_second;
  const Moment moment = TRY(shift(thread, wall, Span::of(-offset)));
  const Value zone = wanted.is_none() ? TRY(local_zone(thread, moment.seconds())) : Value(wanted);
  return from_utc(thread, type_of(self), moment, zone);
}

Result<Value> add(Thread& thread, View left, View right) {
  if (!is<DateTime>(left)) std::swap(left, right);
  if (!is<Delta>(right)) return NotImplemented;
  return add_span(thread, as<DateTime>(left), as<Delta>(right).span);
}

// In microseconds, or `naive` if just one of them is. Values in one zone differ as their fields do.
PYASSAY_INLINE Result<int64_t> difference(Thread& thread, DateTime& left, DateTime& right) {
  const int64_t apparent = left.moment().microseconds() - right.moment().microseconds();
  if (left.zone == right.zone) return apparent;
  const Offset own = TRY(offset_of(thread, left.zone, left));
  const Offset lead = offset_between(own, TRY(offset_of(thread, right.zone, right)));
  return lead == naive ? naive : apparent - lead;
}

Result<Value> subtract(Thread& thread, View left, View right) {
  if (!is<DateTime>(left)) return NotImplemented;
  if (!is_exactly<DateTime>(right) && is<Delta>(right))
    return add_span(thread, as<DateTime>(left), -as<Delta>(right).span);
  if (!is<DateTime>(right)) return NotImplemented;
  const int64_t microseconds = TRY(difference(thread, as<DateTime>(left), as<DateTime>(right)));
  if (microseconds == naive) return raise_mixed_difference(thread);
  return make_delta(Span::of(microseconds));
}

Result<Offset> offset_with_fold(Thread& thread, DateTime& self, int fold) {
  if (self.clock.fold == fold || !type_of(self.zone).has(type_flag::heap))
    return offset_of(thread, self.zone, self);
  const Ref<DateTime> twin = make_as<DateTime>(type_of(self), self.moment(), self.zone);
  twin->clock.fold = static_cast<uint8_t>(fold);
  return offset_of(thread, self.zone, twin);
}

Result<bool> is_ambiguous(Thread& thread, DateTime& self) {
  const Offset first = TRY(offset_with_fold(thread, self, 0));
  return first != TRY(offset_with_fold(thread, self, 1));
}

[[gnu::noinline]] Result<Value> compare_generally(Thread& thread, DateTime& self, View given,
                                                  Comparison comparison) {
  if (!is<DateTime>(given)) {
    if (!is<Date>(given)) return NotImplemented;
    // Otherwise date's own comparison would answer, from the day alone.
    if (is_equality(comparison)) return boolean(comparison == Comparison::NotEqual);
    return thread.raise(TypeError, "can't compare {} to {}", type_name(self), type_name(given));
  }
  DateTime& other = as<DateTime>(given);
  int64_t lead = TRY(difference(thread, self, other));
  if (lead == naive) return compare_mixed(thread, comparison, "datetimes");
  // A hash ignores `fold`, so a time whose offset depends on it equals none in another zone.
  if (lead == 0 && self.zone != other.zone && is_equality(comparison))
    lead = int{TRY(is_ambiguous(thread, self)) || TRY(is_ambiguous(thread, other))};
  return boolean(holds(comparison, lead, int64_t{0}));
}

Result<Value> compare_datetimes(Thread& thread, DateTime& self, View given, Comparison comparison) {
  const DateTime* const other = try_as_exactly<DateTime>(given);
  if (other == nullptr || self.zone != other->zone)
    return compare_generally(thread, self, given, comparison);
  if (self.day.ordinal != other->day.ordinal)
    return boolean(holds(comparison, self.day.ordinal, other->day.ordinal));
  return boolean(holds(comparison, self.clock.microseconds(), other->clock.microseconds()));
}

Result<int64_t> hash_datetime(Thread& thread, DateTime& self) {
  if (self.cached_hash == -1) {
    const Offset offset = self.zone.is_none() ? naive : TRY(offset_with_fold(thread, self, 0));
    self.cached_hash = hash_wall_time(thread, self.moment().microseconds(), offset);
  }
  return self.cached_hash;
}

Result<Ref<Str>> represent(Thread& thread, DateTime& self) {
  Writer text;
  text.day_arguments(self.day).put(", ").clock_arguments(self.clock);
  if (self.clock.fold != 0) text.put(", fold=1");
  if (self.zone.is_none()) return call_text(self, text.view());
  return call_text(self, std::string(text.view()) + TRY(zone_argument(thread, self.zone)));
}

Result<Ref<Str>> iso_format(Thread& thread, DateTime& self, View separator, View timespec) {
  if (separator && (!is<Str>(separator) || as<Str>(separator).size() != 1)) {
    return refuse_argument(thread, "isoformat", 1, "a unicode character", separator);
  }
  const char32_t between = separator ? as<Str>(separator)[0] : 'T';
  const Precision precision = TRY(read_precision(thread, timespec, 2));
  const Offset offset = TRY(offset_of(thread, self.zone, self));
  Writer text;
  const size_t date_size = text.day(self.day).view().size();
  text.put(static_cast<char>(between)).clock(self.clock, precision).offset(offset);
  if (between < 0x80) return text.finish();
  StrBuilder wide;
  wide.append(text.view().substr(0, date_size));
  wide.append(between);
  wide.append(text.view().substr(date_size + 1));
  return wide.finish(thread);
}

Result<Value> display(Thread& thread, DateTime& self) {
  if (is_exactly<DateTime>(self)) return iso_format(thread, self, " "_name, {});
  return call_method(thread, self, "isoformat"_name, " "_name);
}

Ref<Str> classic_format(Thread&, DateTime& self) { return classic_text(self.moment()); }

Result<Value> time_record(Thread& thread, DateTime& self) {
  const Offset summer = as_offset(TRY(ask_summer_offset(thread, self.zone, self)));
  return make_time_record(thread, self.moment(), summer == naive ? -1 : int{summer != 0});
}

Result<Value> utc_time_record(Thread& thread, DateTime& self) {
  const Offset offset = TRY(offset_of(thread, self.zone, self));
  const Span correction = Span::of(offset == naive ? 0 : -offset);
  return make_time_record(thread, TRY(shift(thread, self.moment(), correction)), 0);
}

Ref<Date> date_part(Thread&, DateTime& self) { return make<Date>(self.day); }
Ref<Time> naive_time_part(Thread&, DateTime& self) { return make<Time>(self.clock, None); }
Ref<Time> time_part(Thread&, DateTime& self) { return make<Time>(self.clock, self.zone); }

auto pack(const DateTime& self, bool with_fold) {
  std::array<char, day_state_size + clock_state_size> state;
  Day day = self.day;
  if (with_fold) day.month += fold_bit;
  pack_day(state.data(), day);
  pack_clock(state.data() + day_state_size, self.clock);
  return state;
}

const Member members[] = {
    slot<Slot::New, &create>(),
    operator_slots<Slot::Add, &add>(),
    operator_slots<Slot::Subtract, &subtract>(),
    slot<Slot::Compare, &compare_datetimes>(),
    slot<Slot::Hash, &hash_datetime>(),
    slot<Slot::Repr, &represent>(),
    slot<Slot::Str, &display>(),
    class_method<&now>("now(tz=None)", "The present, in the given zone or else in local time."),
    class_method<&utc_now>("utcnow()", "The present in UTC, as a naive value."),
    class_method<&from_timestamp>("fromtimestamp(timestamp, tz=None)",
                                  "A POSIX time, in the given zone or else in local time."),
    class_method<&utc_from_timestamp>("utcfromtimestamp(timestamp, /)",
                                      "A POSIX time in UTC, as a naive value."),
    class_method<&from_iso_format>("fromisoformat(string, /)", "Read a datetime in ISO 8601 form."),
    class_method<&from_pattern>("strptime(string, format, /)", "Read text in the given format."),
    class_method<&combine>("combine(date, time, tzinfo=?)", "Join a date and a time of day."),
    method<&replace>("replace(year=?, month=?, day=?, hour=?, minute=?, second=?, microsecond=?, "
                     "tzinfo=?, *, fold=?)",
                     "A copy with some fields changed."),
    method<&date_part>("date()", "The date alone."),
    method<&naive_time_part>("time()", "The time of day, without the zone."),
    method<&time_part>("timetz()", "The time of day, with the zone."),
    method<&timestamp>("timestamp()", "Seconds since the start of 1970 in UTC."),
    method<&in_zone>("astimezone(tz=None)", "The same instant in another zone, or the local one."),
    method<&iso_format>("isoformat(sep=?, timespec=?)", "The value as YYYY-MM-DDTHH:MM:SS."),
    method<&classic_format>("ctime()", "The value as time.ctime() shows it."),
    method<&time_record>("timetuple()", "The value as a time.struct_time."),
    method<&utc_time_record>("utctimetuple()", "The value as a time.struct_time in UTC."),
};
constinit const Members shared_members = clock_members<DateTime, &pack>;

}  // namespace

Type DateTime::type{layout_of<DateTime>,
                    "datetime.datetime",
                    members,
                    {.base = &Date::type,
                     .flags = type_flag::subclassable,
                     .doc = "datetime(year, month, day, hour=0, minute=0, second=0, microsecond=0, "
                            "tzinfo=None, *, fold=0): a date and a time of day.",
                     .more_members = {&shared_members}}};

Result<Value> add_span(Thread& thread, DateTime& start, Span span) {
  return instantiate(thread, type_of(start), TRY(shift(thread, start.moment(), span)), start.zone);
}

}  // namespace pyassay::modules::datetime
