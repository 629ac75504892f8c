// date. https://docs.python.org/3.12/library/datetime.html#date-objects
#include "modules/datetime/formatting.hpp"
#include "modules/datetime/parsing.hpp"
#include "modules/datetime/pickling.hpp"
#include "modules/time/duration.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/objects/descriptors.hpp"

namespace pyassay::modules::datetime {
namespace {

// A subclass is called, so that its __new__ and __init__ see every instance.
PYASSAY_INLINE Result<Value> instantiate(Thread& thread, Type& type, Day day) {
  if (&type == &Date::type) [[likely]]
    return make<Date>(day);
  return call(thread, Ref(type), View::small(day.year), View::small(day.month),
              View::small(day.day));
}

Result<Value> from_fields(Thread& thread, Type& type, View year, View month, View day) {
  return make_as<Date>(type, TRY(read_day(thread, {}, year, month, day)));
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (arguments.count == 1 && has_state(arguments, day_state_size) &&
      state_unit(arguments, 2) - 1 < 12) {
    return make_as<Date>(as<Type>(type), unpack_day(TRY(state_bytes(thread, arguments, "date"))));
  }
  return detail::construct<&from_fields, "date(year, month, day)">(thread, type, arguments);
}

Result<Value> replace(Thread& thread, Date& self, View year, View month, View day) {
  const Day changed = TRY(read_day(thread, self.day, year, month, day));
  return instantiate(thread, type_of(self), changed);
}

Result<Value> from_timestamp(Thread& thread, Type& type, View timestamp) {
  const int64_t seconds = TRY(to_timestamp(thread, timestamp)).tv_sec;
  return instantiate(thread, type, TRY(wall_moment(thread, seconds)).day);
}

// Tests replace time.time, and expect this to follow.
Result<Value> today(Thread& thread, Type& type) {
  const Value clock = TRY(from_time_module(thread, "time"_name));
  if (&type == &Date::type && is_exactly<NativeFunction>(clock))
    return make<Date>(TRY(wall_moment(thread, std::time(nullptr))).day);
  return call_method(thread, type, "fromtimestamp"_name, TRY(call(thread, clock)));
}

Result<Value> from_ordinal(Thread& thread, Type& type, int ordinal) {
  if (ordinal < 1) return thread.raise(ValueError, "ordinal must be >= 1");
  return instantiate(thread, type, TRY(day_at(thread, ordinal)));
}

Result<Value> from_iso_format(Thread& thread, Type& type, View text) {
  Parsed parsed;
  TRY(parse_date(thread, text, parsed));
  return instantiate(thread, type, TRY(parsed.day(thread)));
}

Result<int> read_week_field(Thread& thread, View given) {
  const Result<int> field = read_field(thread, given, 0);
  if (field.failed() && thread.catch_exception(OverflowError))
    return thread.raise(ValueError, "ISO calendar component out of range");
  return field;
}

Result<Value> from_week_date(Thread& thread, Type& type, View year, View week, View day) {
  const WeekDate date{TRY(read_week_field(thread, year)), TRY(read_week_field(thread, week)),
                      TRY(read_week_field(thread, day))};
  if (date.year < first_year || date.year > last_year)
    return thread.raise(ValueError, "Year is out of range: {}", date.year);
  if (!date.has_valid_week()) return thread.raise(ValueError, "Invalid week: {}", date.week);
  if (!date.has_valid_weekday())
    return thread.raise(ValueError, "Invalid day: {} (range is [1, 7])", date.weekday);
  return instantiate(thread, type, TRY(day_at(thread, date.ordinal())));
}

// A datetime has its own arithmetic, and does not mix with dates.
PYASSAY_INLINE bool is_plain_date(View value) {
  return is_exactly<Date>(value) ||
         (!is_exactly<Delta>(value) && is<Date>(value) && !is<DateTime>(value));
}

Result<Value> shift(Thread& thread, View date, int64_t days) {
  return instantiate(thread, type_of(date), TRY(add_days(thread, as<Date>(date).day, days)));
}

Result<Value> add(Thread& thread, View left, View right) {
  if (!is_plain_date(left)) std::swap(left, right);
  if (!is_plain_date(left) || !is<Delta>(right)) return NotImplemented;
  return shift(thread, left, as<Delta>(right).span.days);
}

Result<Value> subtract(Thread& thread, View left, View right) {
  if (!is_plain_date(left)) return NotImplemented;
  if (is_plain_date(right))
    return make_delta({as<Date>(left).day.ordinal - as<Date>(right).day.ordinal, 0, 0});
  return is<Delta>(right) ? shift(thread, left, -as<Delta>(right).span.days) : NotImplemented;
}

View compare_dates(Thread&, Date& self, View other, Comparison comparison) {
  if (!is<Date>(other)) return NotImplemented;
  return boolean(holds(comparison, self.day.ordinal, as<Date>(other).day.ordinal));
}

int64_t hash_date(Thread&, Date& self) { return scatter(self.day.ordinal); }
Ref<Str> represent(Thread&, Date& self) {
  return call_text(self, Writer().day_arguments(self.day).view());
}
Ref<Str> iso_format(Thread&, Date& self) { return Writer().day(self.day).finish(); }
Ref<Str> classic_format(Thread&, Date& self) { return classic_text({self.day, {}}); }
Result<Value> time_record(Thread& thread, Date& self) {
  return make_time_record(thread, {self.day, {}}, -1);
}

template <auto part>
View read_part(Thread&, Date& self) {
  return View::small(self.day.*part);
}
template <int monday>
View weekday(Thread&, Date& self) {
  return View::small(self.day.weekday() + monday);
}

Ref<Tuple> reduce(Thread&, Date& self) {
  char state[day_state_size];
  pack_day(state, self.day);
  return reduce_to_state(self, {state, sizeof state}, None);
}

Result<Ref<Tuple>> create_week_date(Thread& thread, Type& type, int year, int week, int weekday) {
  Ref<Tuple> record = TRY(Tuple::of_size(thread, 3, type));
  int index = 0;
  for (const int field : {year, week, weekday}) (*record)[index++].initialize(View::small(field));
  return record;
}

template <int index>
View week_date_part(Thread&, Tuple& self) {
  return self[index];
}

Ref<Str> represent_week_date(Thread&, Tuple& self) {
  return call_text(self, fmt::format("year={}, week={}, weekday={}", self[0].small_int(),
                                     self[1].small_int(), self[2].small_int()));
}

// The type has no public name, so it is pickled as a tuple.
Ref<Tuple> reduce_week_date(Thread&, Tuple& self) {
  return make_pair(Tuple::type, make_tuple({View(make_tuple(Views(self)))}));
}

const Member week_date_members[] = {
    constructor<&create_week_date, "IsoCalendarDate(year, week, weekday)">(),
    slot<Slot::Repr, &represent_week_date>(),
    attribute<&week_date_part<0>>("year"),
    attribute<&week_date_part<1>>("week"),
    attribute<&week_date_part<2>>("weekday"),
    reduce_method<&reduce_week_date>(),
};

Type week_date_type{layout_of<Tuple>,
                    "datetime.IsoCalendarDate",
                    week_date_members,
                    {.base = &Tuple::type, .doc = "A date as a year, a week and a day of it."}};

Result<Ref<Tuple>> week_date(Thread& thread, Date& self) {
  const auto [year, week, weekday] = WeekDate::of(self.day);
  return create_week_date(thread, week_date_type, year, week, weekday);
}

const Member members[] = {
    slot<Slot::New, &create>(),
    operator_slots<Slot::Add, &add>(),
    operator_slots<Slot::Subtract, &subtract>(),
    slot<Slot::Compare, &compare_dates>(),
    slot<Slot::Hash, &hash_date>(),
    slot<Slot::Repr, &represent>(),
    attribute<&read_part<&Day::year>>("year"),
    attribute<&read_part<&Day::month>>("month"),
    attribute<&read_part<&Day::day>>("day"),
    class_method<&today>("today()", "The present, in local time."),
    class_method<&from_timestamp>("fromtimestamp(timestamp, /)", "The local date at a POSIX time."),
    class_method<&from_ordinal>("fromordinal(ordinal, /)", "The day that toordinal() so numbers."),
    class_method<&from_iso_format>("fromisoformat(string, /)", "Read a date in ISO 8601 form."),
    class_method<&from_week_date>("fromisocalendar(year, week, day)",
                                  "The date that isocalendar() so describes."),
    method<&replace>("replace(year=?, month=?, day=?)", "A copy with some fields changed."),
    method<&read_part<&Day::ordinal>>("toordinal()", "The day's number; 0001-01-01 is 1."),
    method<&weekday<0>>("weekday()", "0 for Monday, up to 6 for Sunday."),
    method<&weekday<1>>("isoweekday()", "1 for Monday, up to 7 for Sunday."),
    method<&week_date>("isocalendar()", "The ISO year, week and day of the week."),
    method<&iso_format>("isoformat()", "The date as YYYY-MM-DD."),
    method<&classic_format>("ctime()", "The date as time.ctime() shows it."),
    method<&time_record>("timetuple()", "The date as a time.struct_time."),
    reduce_method<&reduce>(),
};

}  // namespace

Type Date::type{layout_of<Date>,
                "datetime.date",
                members,
                {.flags = type_flag::subclassable,
                 .doc = "date(year, month, day): a day of the Gregorian calendar.",
                 .more_members = {&formatting_members}}};

Result<Value> from_time_module(Thread& thread, Str& name) {
  if (const Module* const time = try_as_exactly<Module>(loaded_modules().find("time"_name))) {
    if (const View found = time->dict->find(name)) return found;
  }
  return import_attribute(thread, "time", name);
}

Result<Value> make_time_record(Thread& thread, Moment moment, int is_summer) {
  const auto [day, clock] = moment;
  const auto small = &View::small;
  const Ref<Tuple> fields = make_tuple(
      {small(day.year), small(day.month), small(day.day), small(clock.hour), small(clock.minute),
       small(clock.second), small(day.weekday()), small(day.day_of_year()), small(is_summer)});
  return call(thread, TRY(from_time_module(thread, "struct_time"_name)), fields);
}

}  // namespace pyassay::modules::datetime
