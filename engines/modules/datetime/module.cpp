// _datetime: the types of the datetime module. https://docs.python.org/3.12/library/datetime.html
#include "modules/datetime/objects.hpp"

namespace pyassay::modules {
namespace {

using namespace datetime;

// `resolution` is in microseconds, or 0 for a type that has none.
void add_type(Module& module, Type& type, View least, View most, int64_t resolution = 0) {
  type.modified();
  type.dict().set("min"_name, least);
  type.dict().set("max"_name, most);
  if (resolution != 0) type.dict().set("resolution"_name, make_delta(Span::of(resolution)));
  module.add(type);
}

Status populate(Thread&, Module& module) {
  constexpr Day first_day = Day::at(1), last_day = Day::at(last_ordinal);
  constexpr Clock last_clock = Clock::at(seconds_per_day - 1, microseconds_per_second - 1);
  constexpr Span last_offset = Span::of(0, seconds_per_day - 60, 0);
  add_type(module, Delta::type, make_delta({-most_days, 0, 0}),
           make_delta(Span::of(most_days + 1, 0, -1)), 1);
  add_type(module, Date::type, make<Date>(first_day), make<Date>(last_day), microseconds_per_day);
  add_type(module, Time::type, make<Time>(Clock{}, None), make<Time>(last_clock, None), 1);
  add_type(module, DateTime::type, make<DateTime>(Moment{first_day, {}}, None),
           make<DateTime>(Moment{last_day, last_clock}, None), 1);
  add_type(module, FixedZone::type, make<FixedZone>(make_delta(-last_offset), nullptr),
           make<FixedZone>(make_delta(last_offset), nullptr));
  module.add(Zone::type);
  FixedZone::type.dict().set("utc"_name, utc());
  module.add("UTC", utc());
  module.add("MINYEAR", View::small(first_year));
  module.add("MAXYEAR", View::small(last_year));
  return {};
}

}  // namespace

extern const NativeModule datetime_module{
    "_datetime", "Dates, times of day, lengths of time and time zones.", {}, &populate};

}  // namespace pyassay::modules
