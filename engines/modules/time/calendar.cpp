// Converts between timestamps, struct_time and text.
#include "modules/time/calendar.hpp"

#include <climits>

#include "modules/time/duration.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

constexpr int first_year = 1900, visible_fields = 9, zone_field = 9, offset_field = 10;

StructSequenceType time_type{"time.struct_time",
                             "A date and a time of day.",
                             {"tm_year", "tm_mon", "tm_mday", "tm_hour", "tm_min", "tm_sec",
                              "tm_wday", "tm_yday", "tm_isdst", "tm_zone", "tm_gmtoff"},
                             visible_fields};

using Splitter = tm* (*)(const time_t*, tm*);

Result<tm> split(Thread& thread, View seconds, Splitter splitter) {
  const time_t moment =
      seconds.is_empty_or_none() ? std::time(nullptr) : TRY(to_timestamp(thread, seconds)).tv_sec;
  tm parts{};
  if (splitter(&moment, &parts) == nullptr) return raise_os_error(thread, errno);
  return parts;
}

template <Splitter splitter>
Result<Ref<Tuple>> to_record(Thread& thread, View seconds) {
  const tm t = TRY(split(thread, seconds, splitter));
  return time_type.make({make_int(int64_t{t.tm_year} + first_year), make_int(t.tm_mon + 1),
                         make_int(t.tm_mday), make_int(t.tm_hour), make_int(t.tm_min),
                         make_int(t.tm_sec), make_int((t.tm_wday + 6) % 7), make_int(t.tm_yday + 1),
                         make_int(t.tm_isdst), make_str(t.tm_zone), make_int(t.tm_gmtoff)});
}

// The zone's name, if there is one, points into `record`.
Result<tm> from_record(Thread& thread, View record, const char* function) {
  if (!is<Tuple>(record)) return thread.raise(TypeError, "Tuple or struct_time argument required");
  Tuple& items = as<Tuple>(record);
  if (items.size() != visible_fields)
    return thread.raise(TypeError, "{}(): illegal time tuple argument", function);
  tm t{};
  int index = 0;
  for (int* field : {&t.tm_year, &t.tm_mon, &t.tm_mday, &t.tm_hour, &t.tm_min, &t.tm_sec,
                     &t.tm_wday, &t.tm_yday, &t.tm_isdst}) {
    *field = TRY(to_int32(thread, items[index++]));
  }
  if (t.tm_year < INT_MIN + first_year) return thread.raise(OverflowError, "year out of range");
  t.tm_year -= first_year;
  t.tm_mon = std::max(t.tm_mon, INT_MIN + 1) - 1;
  t.tm_yday = std::max(t.tm_yday, INT_MIN + 1) - 1;
  t.tm_wday = static_cast<int>((int64_t{t.tm_wday} + 1) % 7);
  if (items.actual_type != &time_type) return t;
  if (const Str* zone = try_as<Str>(struct_field(items, zone_field));
      zone != nullptr && zone->is_ascii) {
    t.tm_zone = zone->units<char>();
  }
  if (const View offset = struct_field(items, offset_field); !offset.is_none()) {
    t.tm_gmtoff = TRY(to_int64(thread, offset));
  }
  return t;
}

// The present if `record` is empty. A zero stands for the first month or day.
Result<tm> checked_parts(Thread& thread, View record, const char* function) {
  if (!record) return split(thread, None, &localtime_r);
  tm t = TRY(from_record(thread, record, function));
  if (t.tm_mon == -1) t.tm_mon = 0;
  if (t.tm_mday == 0) t.tm_mday = 1;
  if (t.tm_yday == -1) t.tm_yday = 0;
  const struct {
    int value, highest;
    const char* name;
  } ranges[] = {{t.tm_mon, 11, "month"},        {t.tm_mday, 31, "day of month"},
                {t.tm_hour, 23, "hour"},        {t.tm_min, 59, "minute"},
                {t.tm_sec, 61, "seconds"},      {t.tm_wday, 6, "day of week"},
                {t.tm_yday, 365, "day of year"}};
  for (const auto& [value, highest, name] : ranges) {
    if (value < 0 || value > highest) return thread.raise(ValueError, "{} out of range", name);
  }
  t.tm_isdst = std::max(-1, std::min(t.tm_isdst, 1));
  return t;
}

std::string in_fixed_format(const tm& t) {
  constexpr std::string_view days = "SunMonTueWedThuFriSat",
                             months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  return fmt::format("{} {}{:3} {:02}:{:02}:{:02} {}", days.substr(size_t{3} * t.tm_wday, 3),
                     months.substr(size_t{3} * t.tm_mon, 3), t.tm_mday, t.tm_hour, t.tm_min,
                     t.tm_sec, int64_t{t.tm_year} + first_year);
}

Result<std::string> record_to_text(Thread& thread, View record) {
  return in_fixed_format(TRY(checked_parts(thread, record, "asctime")));
}

Result<std::string> timestamp_to_text(Thread& thread, View seconds) {
  return in_fixed_format(TRY(split(thread, seconds, &localtime_r)));
}

std::string format_part(const std::string& pattern, const tm& parts) {
  // strftime() gives 0 both for no room and for no text.
  for (size_t room = 256 + pattern.size(); room <= 1024 * (pattern.size() + 1); room *= 2) {
    std::string text(room, '\0');
    text.resize(std::strftime(text.data(), room, pattern.c_str(), &parts));
    if (!text.empty()) return text;
  }
  return {};
}

Result<std::string> format_time(Thread& thread, Str& pattern, View record) {
  const tm parts = TRY(checked_parts(thread, record, "strftime"));
  const std::string whole = pattern.utf8();
  std::string text;
  for (size_t start = 0; start <= whole.size();
       start = std::min(whole.size(), whole.find('\0', start)) + 1) {
    if (start > 0) text += '\0';
    text += format_part(whole.c_str() + start, parts);
  }
  return text;
}

Result<Value> parse_time(Thread& thread, const Arguments& arguments) {
  return vectorcall(thread, TRY(import_attribute(thread, "_strptime", "_strptime_time"_name)),
                    arguments);
}

Result<double> join(Thread& thread, View record) {
  tm parts = TRY(from_record(thread, record, "mktime"));
  // -1 is also a real timestamp; only success sets the day of the week.
  parts.tm_wday = -1;
  const time_t moment = std::mktime(&parts);
  if (moment == -1 && parts.tm_wday == -1)
    return thread.raise(OverflowError, "mktime argument out of range");
  return static_cast<double>(moment);
}

// Winter and summer change places in the southern hemisphere.
Status describe_zone(Thread& thread, Module& time) {
  constexpr time_t year = (365 * 24 + 6) * time_t{3600};
  const time_t january = std::time(nullptr) / year * year;
  tm standard = TRY(split(thread, make_int(january), &localtime_r));
  tm summer = TRY(split(thread, make_int(january + year / 2), &localtime_r));
  if (standard.tm_gmtoff > summer.tm_gmtoff) std::swap(standard, summer);
  time.add("timezone", make_int(-standard.tm_gmtoff));
  time.add("altzone", make_int(-summer.tm_gmtoff));
  time.add("daylight", make_int(standard.tm_gmtoff != summer.tm_gmtoff ? 1 : 0));
  time.add("tzname", make_tuple({make_str(standard.tm_zone), make_str(summer.tm_zone)}));
  return {};
}

Status reload_zone(Thread& thread) {
  tzset();
  const Value time = TRY(import_module(thread, "time"));
  return is<Module>(time) ? describe_zone(thread, as<Module>(time)) : Status{};
}

const Member functions[] = {
    function<&to_record<&gmtime_r>>("gmtime(seconds=None, /)",
                                    "A timestamp as a struct_time in UTC."),
    function<&to_record<&localtime_r>>("localtime(seconds=None, /)",
                                       "A timestamp as a local struct_time."),
    function<&join>("mktime(tuple, /)", "A local struct_time as a timestamp."),
    function<&record_to_text>("asctime(tuple=?, /)",
                              "A struct_time as 'Sat Jun  6 16:26:11 1998'."),
    function<&timestamp_to_text>("ctime(seconds=None, /)", "A timestamp as asctime() shows it."),
    function<&format_time>("strftime(format, tuple=?, /)",
                           "A struct_time as text in the given format."),
    function<&parse_time>("strptime(*args)", "Text in the given format as a struct_time."),
    function<&reload_zone>("tzset()", "Read the TZ variable again."),
};

}  // namespace

Status add_calendar(Thread& thread, Module& time) {
  time.add(functions);
  time.add(time_type);
  time.add("_STRUCT_TM_ITEMS", make_int(time_type.field_count));
  return describe_zone(thread, time);
}

}  // namespace pyassay::modules
