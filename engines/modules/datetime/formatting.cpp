// Writes dates and times: the ISO forms, reprs and strftime().
#include "modules/datetime/formatting.hpp"

#include <charconv>

#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::datetime {
namespace {

// What strftime() sees of a date, a time or a datetime.
struct Subject {
  Moment moment;
  View zone;
  // What the zone is asked about.
  View when;
};

Subject subject_of(View self) {
  if (const DateTime* both = try_as<DateTime>(self)) return {both->moment(), both->zone, self};
  if (const Time* time = try_as<Time>(self))
    return {{Day::of(1900, 1, 1), time->clock}, time->zone, None};
  return {{as<Date>(self).day, {}}, None, None};
}

// Writes a directive that is the same in every locale and C library, or returns false.
bool write_plain_directive(Writer& text, char32_t letter, Moment moment) {
  const auto [day, clock] = moment;
  switch (letter) {
    case 'Y': text.digits<4>(day.year); return day.year >= 1000;
    case 'F': text.day(day); return day.year >= 1000;
    case 'y': text.digits<2>(day.year); return true;
    case 'm': text.digits<2>(day.month); return true;
    case 'd': text.digits<2>(day.day); return true;
    case 'j': text.digits<3>(day.day_of_year()); return true;
    case 'H': text.digits<2>(clock.hour); return true;
    case 'I': text.digits<2>((clock.hour + 11) % 12 + 1); return true;
    case 'M': text.digits<2>(clock.minute); return true;
    case 'S': text.digits<2>(clock.second); return true;
    case 'T': text.clock(clock, Precision::Seconds); return true;
    case '%': text.put('%'); return true;
    default: return false;
  }
}

// Most patterns are done here. Any other goes on to time.strftime() with only the directives
// replaced that it does not know.
class PatternWriter {
 public:
  PatternWriter(Thread& thread, const Subject& subject, bool is_final)
      : thread_(thread), subject_(subject), is_final_(is_final) {}

  // Gives null if the result was to be final and the pattern needs the C library.
  Result<Ref<Str>> write(const Str& pattern) {
    for (int64_t i = 0, size = pattern.size(); i < size; ++i) {
      if (pattern[i] != '%') {
        output_.append(pattern[i]);
        continue;
      }
      const char32_t letter = ++i < size ? pattern[i] : 0;
      const bool has_colons = letter == ':' && i + 1 < size && pattern[i + 1] == 'z';
      Writer text;
      if (letter == 'f') {
        text.digits<6>(subject_.moment.clock.microsecond);
      } else if (letter == 'z' || has_colons) {
        text.offset(TRY(offset_of(thread_, subject_.zone, subject_.when)), has_colons ? ":" : "");
        i += int{has_colons};
      } else if (letter == 'Z') {
        TRY(write_zone_name());
      } else if (!is_final_) {
        output_.append('%');
        if (i < size) output_.append(letter);
      } else if (!write_plain_directive(text, letter, subject_.moment)) {
        return nullptr;
      }
      for (const char character : text.view()) output_.append(character);
    }
    return output_.finish(thread_);
  }

 private:
  Status write_zone_name() {
    Value name = TRY(ask_name(thread_, subject_.zone, subject_.when));
    if (name.is_none()) return {};
    if (!is_final_) name = TRY(call_method(thread_, name, "replace"_name, "%"_name, "%%"_name));
    if (!is<Str>(name)) return thread_.raise(TypeError, "tzname.replace() did not return a string");
    output_.append(as<Str>(name));
    return {};
  }

  Thread& thread_;
  const Subject& subject_;
  bool is_final_;
  StrBuilder output_;
};

Result<Value> format_by_pattern(Thread& thread, View self, Str& pattern) {
  const Subject subject = subject_of(self);
  // A class can change the fields through timetuple(), and can count the questions to its zone.
  if (!type_of(self).has(type_flag::heap) && !type_of(subject.zone).has(type_flag::heap)) {
    if (Ref<Str> text = TRY(PatternWriter(thread, subject, true).write(pattern))) return text;
  }
  const Value record = TRY(is<Time>(self) ? make_time_record(thread, subject.moment, -1)
                                          : call_method(thread, self, "timetuple"_name));
  const Ref<Str> rest = TRY(PatternWriter(thread, subject, false).write(pattern));
  return call(thread, TRY(from_time_module(thread, "strftime"_name)), rest, record);
}

Result<Value> format_by_specification(Thread& thread, View self, Str& specification) {
  if (specification.size() == 0) return to_str(thread, self);
  return call_method(thread, self, "strftime"_name, specification);
}

Result<Value> display(Thread& thread, View self) {
  if (is_exactly<Date>(self)) return Writer().day(as<Date>(self).day).finish();
  return call_method(thread, self, "isoformat"_name);
}

const Member members[] = {
    method<&format_by_pattern>("strftime(format)", "The value as text in the given format."),
    method<&format_by_specification>("__format__(format, /)", "As strftime(), or else str()."),
    slot<Slot::Str, &display>(),
};

}  // namespace

const Members formatting_members = members;

Result<Precision> read_precision(Thread& thread, View given, int position) {
  if (!given) return Precision::Automatic;
  if (!is<Str>(given)) return refuse_argument(thread, "isoformat", position, "str", given);
  static constexpr std::string_view names[] = {"auto",    "hours",        "minutes",
                                               "seconds", "milliseconds", "microseconds"};
  for (size_t i = 0; i < std::size(names); ++i) {
    if (as<Str>(given).equals(names[i])) return static_cast<Precision>(i);
  }
  return thread.raise(ValueError, "Unknown timespec value");
}

Writer& Writer::number(int64_t value) {
  size_ = std::to_chars(text_ + size_, std::end(text_), value).ptr - text_;
  return *this;
}

Writer& Writer::day(Day day) {
  return digits<4>(day.year).put('-').digits<2>(day.month).put('-').digits<2>(day.day);
}

Writer& Writer::clock(Clock clock, Precision precision) {
  using enum Precision;
  if (precision == Automatic) precision = clock.microsecond != 0 ? Microseconds : Seconds;
  digits<2>(clock.hour);
  if (precision >= Minutes) put(':').digits<2>(clock.minute);
  if (precision >= Seconds) put(':').digits<2>(clock.second);
  if (precision == Milliseconds) put('.').digits<3>(clock.microsecond / 1000);
  if (precision == Microseconds) put('.').digits<6>(clock.microsecond);
  return *this;
}

Writer& Writer::offset(Offset offset, std::string_view separator) {
  if (offset == naive) return *this;
  const Span span = Span::of(std::abs(offset));
  const Clock clock = Clock::at(span.seconds, span.microseconds);
  put(offset < 0 ? '-' : '+').digits<2>(clock.hour).put(separator).digits<2>(clock.minute);
  if (clock.second != 0 || clock.microsecond != 0) put(separator).digits<2>(clock.second);
  if (clock.microsecond != 0) put('.').digits<6>(clock.microsecond);
  return *this;
}

Writer& Writer::day_arguments(Day day) {
  return number(day.year).put(", ").number(day.month).put(", ").number(day.day);
}

Writer& Writer::clock_arguments(Clock clock) {
  number(clock.hour).put(", ").number(clock.minute);
  if (clock.second != 0 || clock.microsecond != 0) put(", ").number(clock.second);
  if (clock.microsecond != 0) put(", ").number(clock.microsecond);
  return *this;
}

Ref<Str> call_text(View self, std::string_view arguments) {
  const std::string_view name = type_name(self);
  std::string text;
  text.reserve(name.size() + arguments.size() + 2);
  return make_str(text.append(name).append("(").append(arguments).append(")"));
}

Result<std::string> zone_argument(Thread& thread, View zone) {
  return zone.is_none() ? std::string() : ", tzinfo=" + TRY(repr(thread, zone))->utf8();
}

Ref<Str> classic_text(Moment moment) {
  constexpr std::string_view days = "Mon Tue Wed Thu Fri Sat Sun ",
                             months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ";
  const Day day = moment.day;
  Writer text;
  text.put(days.substr(size_t{4} * day.weekday(), 4));
  text.put(months.substr(size_t{4} * (day.month - 1), 4)).put(day.day < 10 ? " " : "");
  text.number(day.day).put(' ').clock(moment.clock, Precision::Seconds);
  return text.put(' ').digits<4>(day.year).finish();
}

}  // namespace pyassay::modules::datetime
