// Days of the proleptic Gregorian calendar, and times of day, as plain numbers.
#pragma once

#include <cstdint>

namespace pyassay::modules::datetime {

inline constexpr int first_year = 1, last_year = 9999;
// 0001-01-01 is day 1.
inline constexpr int last_ordinal = 3'652'059, epoch_ordinal = 719'163;
inline constexpr int64_t seconds_per_day = 86'400, microseconds_per_second = 1'000'000,
                         microseconds_per_day = seconds_per_day * microseconds_per_second;

// Rounds down, as Python's divmod() does.
template <class Number>
struct Division {
  Number quotient, remainder;

  constexpr Division(Number dividend, Number divisor)
      : quotient(dividend / divisor), remainder(dividend % divisor) {
    if (remainder != 0 && (remainder < 0) != (divisor < 0)) {
      --quotient;
      remainder += divisor;
    }
  }
};

constexpr bool is_leap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
constexpr int days_in_month(int year, int month) {
  return month == 2 ? 28 + int{is_leap(year)} : 30 + ((month + month / 8) & 1);
}
// Monday is 0.
constexpr int weekday_of(int ordinal) { return Division(ordinal - 1, 7).remainder; }

// The arithmetic counts years from March, which puts the leap day last, and starts one 400-year
// cycle early, so that the year 0 needs no negative numbers.
struct Day {
  static constexpr unsigned days_per_cycle = 146'097, days_before_year_one = days_per_cycle + 305;

  int32_t ordinal;
  uint16_t year;
  uint8_t month, day;

  static constexpr Day of(unsigned year, unsigned month, unsigned day) {
    const unsigned years = year + 400 - unsigned{month < 3};
    const unsigned months = month < 3 ? month + 9 : month - 3;
    const unsigned days = years * 1461 / 4 - years / 100 + years / 400 + (153 * months + 2) / 5;
    return {static_cast<int32_t>(days + day - 1 - days_before_year_one),
            static_cast<uint16_t>(year), static_cast<uint8_t>(month), static_cast<uint8_t>(day)};
  }
  static constexpr Day at(int32_t ordinal) {
    const unsigned quarters = 4 * (ordinal + days_before_year_one) + 3;
    const unsigned in_century = quarters % days_per_cycle | 3;
    const unsigned in_year = in_century % 1461 / 4;
    const unsigned months = (5 * in_year + 2) / 153;
    const unsigned years = quarters / days_per_cycle * 100 + in_century / 1461;
    return {ordinal, static_cast<uint16_t>(years - 400 + unsigned{months >= 10}),
            static_cast<uint8_t>(months < 10 ? months + 3 : months - 9),
            static_cast<uint8_t>(in_year - (153 * months + 2) / 5 + 1)};
  }

  constexpr int weekday() const { return weekday_of(ordinal); }
  // From 1.
  constexpr int day_of_year() const { return ordinal - of(year, 1, 0).ordinal; }
};
static_assert(Day::of(1970, 1, 1).ordinal == epoch_ordinal && Day::at(last_ordinal).day == 31);

// ISO 8601 gives a week to the year that holds its Thursday.
struct WeekDate {
  int year, week, weekday;

  static constexpr WeekDate of(Day day) {
    const Day thursday = Day::at(day.ordinal - day.weekday() + 3);
    return {thursday.year, (thursday.day_of_year() + 6) / 7, day.weekday() + 1};
  }
  constexpr int ordinal() const {
    const Day in_first_week = Day::of(year, 1, 4);
    return in_first_week.ordinal - in_first_week.weekday() + (week - 1) * 7 + weekday - 1;
  }
  // Needs a year in range.
  constexpr bool has_valid_week() const {
    return week >= 1 && week <= 53 && Day::at(WeekDate{year, week, 4}.ordinal()).year == year;
  }
  constexpr bool has_valid_weekday() const { return weekday >= 1 && weekday <= 7; }
};

struct Clock {
  uint8_t hour, minute, second;
  // 1 for the second time that a wall clock shows this.
  uint8_t fold;
  int32_t microsecond;

  static constexpr Clock at(unsigned seconds, int32_t microsecond) {
    return {static_cast<uint8_t>(seconds / 3600), static_cast<uint8_t>(seconds / 60 % 60),
            static_cast<uint8_t>(seconds % 60), 0, microsecond};
  }
  constexpr int seconds() const { return hour * 3600 + minute * 60 + second; }
  constexpr int64_t microseconds() const {
    return seconds() * microseconds_per_second + microsecond;
  }
};

struct Moment {
  Day day;
  Clock clock;

  // Since the start of 1970, as if this were UTC.
  constexpr int64_t seconds() const {
    return (day.ordinal - epoch_ordinal) * seconds_per_day + clock.seconds();
  }
  // Since the start of day 0.
  constexpr int64_t microseconds() const {
    return day.ordinal * microseconds_per_day + clock.microseconds();
  }
};

}  // namespace pyassay::modules::datetime
