// Reads the forms of ISO 8601 that fromisoformat() accepts.
#pragma once

#include "modules/datetime/fields.hpp"

namespace pyassay::modules::datetime {

// The numbers in text that has the right form. They may yet be out of range.
struct Parsed {
  int year = 0, month = 0, day_of_month = 0;
  // Hours, minutes, seconds and microseconds.
  int time[4] = {};
  Value zone = None;

  PYASSAY_INLINE Result<Day> day(Thread& thread) const {
    return checked_day(thread, year, month, day_of_month);
  }
  PYASSAY_INLINE Result<Clock> clock(Thread& thread) const {
    return checked_clock(thread, time[0], time[1], time[2], time[3], 0);
  }
};

Status parse_date(Thread& thread, View text, Parsed& parsed);
Status parse_time(Thread& thread, View text, Parsed& parsed);
Status parse_datetime(Thread& thread, View text, Parsed& parsed);

}  // namespace pyassay::modules::datetime
