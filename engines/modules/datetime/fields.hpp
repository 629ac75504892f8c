// Checks the fields of dates and times. It is all in line, so that the fields stay in registers.
#pragma once

#include "modules/datetime/objects.hpp"

namespace pyassay::modules::datetime {

// An argument that is an int, or `fallback` if it was omitted.
PYASSAY_INLINE Result<int> read_field(Thread& thread, View given, int fallback) {
  if (given.is_small_int() && given.small_int() == static_cast<int>(given.small_int())) [[likely]]
    return static_cast<int>(given.small_int());
  return given ? to_int32(thread, given) : fallback;
}

PYASSAY_INLINE Status check_year(Thread& thread, int64_t year) {
  if (year >= first_year && year <= last_year) return {};
  return thread.raise(ValueError, "year {} is out of range", year);
}

PYASSAY_INLINE Result<Day> checked_day(Thread& thread, int year, int month, int day) {
  TRY(check_year(thread, year));
  if (month < 1 || month > 12) return thread.raise(ValueError, "month must be in 1..12");
  if (day < 1 || (day > 28 && day > days_in_month(year, month)))
    return thread.raise(ValueError, "day is out of range for month");
  return Day::of(year, month, day);
}

PYASSAY_INLINE Result<Day> day_at(Thread& thread, int ordinal) {
  if (ordinal > last_ordinal) {
    const Division cycles(ordinal, int{Day::days_per_cycle});
    TRY(check_year(thread, cycles.quotient * 400 + Day::at(cycles.remainder).year));
  }
  return Day::at(ordinal);
}

// This and read_clock() take omitted arguments from `fallback`.
PYASSAY_INLINE Result<Day> read_day(Thread& thread, Day fallback, View year, View month, View day) {
  const int fields[] = {TRY(read_field(thread, year, fallback.year)),
                        TRY(read_field(thread, month, fallback.month)),
                        TRY(read_field(thread, day, fallback.day))};
  return checked_day(thread, fields[0], fields[1], fields[2]);
}

PYASSAY_INLINE Result<Day> add_days(Thread& thread, Day day, int64_t days) {
  const int64_t ordinal = day.ordinal + days;
  if (ordinal < 1 || ordinal > last_ordinal)
    return thread.raise(OverflowError, "date value out of range");
  // Every month has this many days.
  if (day.day + days < 1 || day.day + days > 28) return Day::at(static_cast<int>(ordinal));
  return Day{static_cast<int>(ordinal), day.year, day.month, static_cast<uint8_t>(day.day + days)};
}

PYASSAY_INLINE Result<Clock> checked_clock(Thread& thread, int hour, int minute, int second,
                                           int microsecond, int fold) {
  const auto refuse = [&thread](const char* rule) { return thread.raise(ValueError, "{}", rule); };
  if (hour < 0 || hour > 23) return refuse("hour must be in 0..23");
  if (minute < 0 || minute > 59) return refuse("minute must be in 0..59");
  if (second < 0 || second > 59) return refuse("second must be in 0..59");
  if (microsecond < 0 || microsecond > 999'999) return refuse("microsecond must be in 0..999999");
  if (fold < 0 || fold > 1) return refuse("fold must be either 0 or 1");
  return Clock{static_cast<uint8_t>(hour), static_cast<uint8_t>(minute),
               static_cast<uint8_t>(second), static_cast<uint8_t>(fold), microsecond};
}

PYASSAY_INLINE Result<Clock> read_clock(Thread& thread, Clock fallback, View hour, View minute,
                                        View second, View microsecond, View fold) {
  const int fields[] = {TRY(read_field(thread, hour, fallback.hour)),
                        TRY(read_field(thread, minute, fallback.minute)),
                        TRY(read_field(thread, second, fallback.second)),
                        TRY(read_field(thread, microsecond, fallback.microsecond)),
                        TRY(read_field(thread, fold, fallback.fold))};
  return checked_clock(thread, fields[0], fields[1], fields[2], fields[3], fields[4]);
}

}  // namespace pyassay::modules::datetime
