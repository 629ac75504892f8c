// The objects of the datetime module, and what their files share.
#pragma once

#include "modules/datetime/calendar.hpp"
#include "modules/module.hpp"

namespace pyassay::modules::datetime {

// A length of time in normal form: only the days can be negative.
struct Span {
  int64_t days;
  int32_t seconds, microseconds;

  static constexpr Span of(int64_t days, int64_t seconds, int64_t microseconds) {
    const Division whole_seconds(microseconds, microseconds_per_second);
    const Division whole_days(seconds + whole_seconds.quotient, seconds_per_day);
    return {days + whole_days.quotient, static_cast<int32_t>(whole_days.remainder),
            static_cast<int32_t>(whole_seconds.remainder)};
  }
  static constexpr Span of(int64_t microseconds) { return of(0, 0, microseconds); }

  // As of(), without dividing, for parts that are at most one unit out of range.
  PYASSAY_INLINE static constexpr Span carried(int64_t days, int seconds, int microseconds) {
    const auto carry = [](int& part, int unit) {
      const int units = int{part >= unit} - int{part < 0};
      part -= units * unit;
      return units;
    };
    seconds += carry(microseconds, microseconds_per_second);
    days += carry(seconds, seconds_per_day);
    return {days, seconds, microseconds};
  }

  constexpr Span operator-() const { return carried(-days, -seconds, -microseconds); }
  constexpr __int128 total() const {
    return __int128{days * seconds_per_day + seconds} * microseconds_per_second + microseconds;
  }
  constexpr bool is_zero() const { return (days | seconds | microseconds) == 0; }
};

// timedelta
struct Delta : Object {
  static Type type;
  Span span;
  int64_t cached_hash = -1;
};

// tzinfo
struct Zone : Object {
  static Type type;
};

// timezone
struct FixedZone : Object {
  static Type type;
  Ref<Delta> offset;
  // May be null.
  Ref<Str> name;
};

struct Date : Object {
  static Type type;
  Day day;
};

// Here and below a `zone` is a tzinfo or None. As in CPython, the collector does not follow it.
struct Time : Object {
  static Type type;
  Clock clock;
  Value zone;
  int64_t cached_hash = -1;
};

struct DateTime : Date {
  static Type type;
  Clock clock;
  Value zone;
  int64_t cached_hash = -1;

  DateTime(Moment moment, View its_zone) : clock(moment.clock), zone(its_zone) { day = moment.day; }
  Moment moment() const { return {day, clock}; }
};

// In the words that CPython has for these functions, which differ from those of the binder.
inline Failure refuse_argument(Thread& thread, const char* function, int position,
                               const char* wanted, View given) {
  return thread.raise(TypeError, "{}() argument {} must be {}, not {}", function, position, wanted,
                      given.is_none() ? "None" : type_name(given));
}

// Lengths of time.

inline constexpr int most_days = 999'999'999;
// Needs a span of at most `most_days`.
inline Ref<Delta> make_delta(Span span) { return make<Delta>(span); }
int64_t hash_span(Thread& thread, Span span);
Result<double> seconds_in(Thread& thread, Span span);

// Dates and times.

// For naive values, whose hashes no other type has to match.
constexpr int64_t scatter(int64_t number) {
  const uint64_t product = static_cast<uint64_t>(number) * 0x9e3779b97f4a7c15;
  return static_cast<int64_t>((product ^ product >> 32) >> 2);
}
Result<Value> from_time_module(Thread& thread, Str& name);
// A time.struct_time.
Result<Value> make_time_record(Thread& thread, Moment moment, int is_summer);
// Makes an instance by calling its class, so that __new__ and __init__ see it. `date` is the year,
// month and day, or nothing for a time. The class need not know of `fold` until one is set.
Result<Value> call_subclass(Thread& thread, Type& type, Views date, Clock clock, View zone);
// As datetime + timedelta.
Result<Value> add_span(Thread& thread, DateTime& start, Span span);

// Zones.

FixedZone& utc();
// Checks the offset.
Result<Value> make_fixed_zone(Thread& thread, Delta& offset, Str* name);
Status check_zone(Thread& thread, View zone);
// What the zone answers for `when`, a datetime or None, once checked. A naive value gives None.
Result<Value> ask_offset(Thread& thread, View zone, View when);
Result<Value> ask_summer_offset(Thread& thread, View zone, View when);
Result<Value> ask_name(Thread& thread, View zone, View when);

// Microseconds east of UTC.
using Offset = int64_t;
inline constexpr Offset naive = INT64_MIN;
inline Offset as_offset(View delta) {
  return delta.is_none() ? naive : static_cast<Offset>(as<Delta>(delta).span.total());
}
PYASSAY_INLINE Result<Offset> offset_of(Thread& thread, View zone, View when) {
  if (zone.is_none()) return naive;
  if (is_exactly<FixedZone>(zone)) return as_offset(as<FixedZone>(zone).offset);
  return as_offset(TRY(ask_offset(thread, zone, when)));
}
// How much further east `left` is than `right`: 0 if both are naive, `naive` if only one is.
constexpr Offset offset_between(Offset left, Offset right) {
  return left == right ? 0 : left == naive || right == naive ? naive : left - right;
}
// Of a time or a datetime, given in microseconds. Aware ones hash as their distance from UTC's
// zero.
inline int64_t hash_wall_time(Thread& thread, int64_t wall, Offset offset) {
  return offset == naive ? scatter(wall) : hash_span(thread, Span::of(wall - offset));
}
// The outcome of comparing a naive value with an aware one; `kinds` is "times" or "datetimes".
Result<Value> compare_mixed(Thread& thread, Comparison comparison, const char* kinds);

// The system's zone. Seconds count from the start of 1970.

Result<Moment> utc_moment(Thread& thread, int64_t seconds);
// Leaves `fold` at 0.
Result<Moment> wall_moment(Thread& thread, int64_t seconds);
Result<Moment> local_moment(Thread& thread, int64_t seconds);
Result<int64_t> local_to_seconds(Thread& thread, Moment local);
Result<Value> local_zone(Thread& thread, int64_t seconds);

}  // namespace pyassay::modules::datetime
