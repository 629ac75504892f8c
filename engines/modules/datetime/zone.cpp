// tzinfo, timezone and the system's own zone.
// https://docs.python.org/3.12/library/datetime.html#tzinfo-objects
#include <cerrno>
#include <ctime>

#include "modules/datetime/fields.hpp"
#include "modules/datetime/formatting.hpp"
#include "runtime/containers/common_members.hpp"

namespace pyassay::modules::datetime {
namespace {

constexpr const char* offset_rule =
    "offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24)";

bool is_valid_offset(Span span) {
  return span.days == 0 || (span.days == -1 && (span.seconds | span.microseconds) != 0);
}

Result<Value> ask_for_delta(Thread& thread, View zone, Str& method, View when) {
  Value answer = TRY(call_method(thread, zone, method, when));
  if (answer.is_none()) return answer;
  if (!is<Delta>(answer)) {
    return thread.raise(TypeError, "tzinfo.{}() must return None or timedelta, not '{}'", method,
                        type_name(answer));
  }
  if (!is_valid_offset(as<Delta>(answer).span)) return thread.raise(ValueError, "{}.", offset_rule);
  return answer;
}

template <Literal name>
Result<Value> not_implemented(Thread& thread, View, View) {
  return thread.raise(NotImplementedError, "a tzinfo subclass must implement {}()",
                      name.characters);
}

Status check_utc_argument(Thread& thread, View self, View given) {
  if (!is<DateTime>(given)) return thread.raise(TypeError, "fromutc: argument must be a datetime");
  if (as<DateTime>(given).zone != self)
    return thread.raise(ValueError, "fromutc: dt.tzinfo is not self");
  return {};
}

// Moves to standard time, and asks there whether it is summer.
Result<Value> from_utc(Thread& thread, View self, View given) {
  TRY(check_utc_argument(thread, self, given));
  const Offset offset = TRY(offset_of(thread, self, given));
  if (offset == naive)
    return thread.raise(ValueError, "fromutc: non-None utcoffset() result required");
  Offset summer = as_offset(TRY(ask_summer_offset(thread, self, given)));
  if (summer == naive) return thread.raise(ValueError, "fromutc: non-None dst() result required");
  Value standard = TRY(add_span(thread, as<DateTime>(given), Span::of(offset - summer)));
  summer = as_offset(TRY(ask_summer_offset(thread, self, standard)));
  if (summer == naive || !is<DateTime>(standard))
    return thread.raise(ValueError, "fromutc: tz.dst() gave inconsistent results; cannot convert");
  if (summer == 0) return standard;
  return add_span(thread, as<DateTime>(standard), Span::of(summer));
}

Result<Ref<Tuple>> reduce(Thread& thread, View self) {
  const Value source = TRY(get_optional_attribute(thread, self, "__getinitargs__"_name));
  const Value arguments = source ? TRY(call(thread, source)) : Value(empty_tuple());
  const Value state = TRY(call_method(thread, self, "__getstate__"_name));
  return make_tuple({type_of(self), arguments, state});
}

const Member zone_members[] = {
    empty_constructor<Zone>(),
    method<&not_implemented<"utcoffset">>("utcoffset(dt, /)", "How far east of UTC the zone is."),
    method<&not_implemented<"dst">>("dst(dt, /)", "How much of the offset is for summer time."),
    method<&not_implemented<"tzname">>("tzname(dt, /)", "The zone's name at that time."),
    method<&from_utc>("fromutc(dt, /)", "The local time for fields that are in UTC."),
    reduce_method<&reduce>(),
};

Result<Value> create_fixed(Thread& thread, Type&, View offset, View name) {
  if (!is<Delta>(offset))
    return refuse_argument(thread, "timezone", 1, "datetime.timedelta", offset);
  if (name && !is<Str>(name)) return refuse_argument(thread, "timezone", 2, "str", name);
  return make_fixed_zone(thread, as<Delta>(offset), try_as<Str>(name));
}

Ref<Str> fixed_name(Thread&, FixedZone& self) {
  if (self.name) return self.name;
  if (self.offset->span.is_zero()) return "UTC"_name;
  return Writer().put("UTC").offset(as_offset(self.offset)).finish();
}
View fixed_offset(Thread&, FixedZone& self) { return self.offset; }
View no_summer_offset(Thread&, FixedZone&) { return None; }

template <Literal name, auto answer>
Result<Value> at_any_time(Thread& thread, FixedZone& self, View when) {
  if (when.is_none() || is<DateTime>(when)) return answer(thread, self);
  return thread.raise(TypeError, "{}(dt) argument must be a datetime instance or None, not {}",
                      name.characters, type_name(when));
}

Result<Value> fixed_from_utc(Thread& thread, FixedZone& self, View given) {
  TRY(check_utc_argument(thread, self, given));
  return add_span(thread, as<DateTime>(given), self.offset->span);
}

View compare_fixed(Thread&, FixedZone& self, View other, Comparison comparison) {
  if (!is_equality(comparison) || !is<FixedZone>(other)) return NotImplemented;
  return boolean(holds(comparison, as_offset(self.offset), as_offset(as<FixedZone>(other).offset)));
}

int64_t hash_fixed(Thread& thread, FixedZone& self) { return hash_span(thread, self.offset->span); }

Result<Ref<Str>> represent_fixed(Thread& thread, FixedZone& self) {
  if (&self == &utc()) return "datetime.timezone.utc"_name;
  std::string arguments = TRY(repr(thread, self.offset))->utf8();
  if (self.name) arguments += ", " + TRY(repr(thread, self.name))->utf8();
  return call_text(self, arguments);
}

Ref<Tuple> fixed_arguments(Thread&, FixedZone& self) {
  return self.name ? make_tuple({self.offset, self.name}) : make_tuple({View(self.offset)});
}

const Member fixed_members[] = {
    constructor<&create_fixed, "timezone(offset, name=?)">(),
    slot<Slot::Compare, &compare_fixed>(),
    slot<Slot::Hash, &hash_fixed>(),
    slot<Slot::Repr, &represent_fixed>(),
    slot<Slot::Str, &fixed_name>(),
    method<&at_any_time<"utcoffset", &fixed_offset>>("utcoffset(dt, /)", "The fixed offset."),
    method<&at_any_time<"dst", &no_summer_offset>>("dst(dt, /)", "Always None."),
    method<&at_any_time<"tzname", &fixed_name>>("tzname(dt, /)", "The name, or else the offset."),
    method<&fixed_from_utc>("fromutc(dt, /)", "The local time for fields that are in UTC."),
    method<&fixed_arguments>("__getinitargs__()", "The constructor's arguments, for pickle."),
};

PYASSAY_INLINE Result<tm> split(Thread& thread, time_t seconds,
                                tm* (*splitter)(const time_t*, tm*)) {
  tm parts;
  if (splitter(&seconds, &parts) == nullptr) return raise_os_error(thread, errno);
  return parts;
}

// A leap second counts as the one before it.
PYASSAY_INLINE Moment moment_of(const tm& parts) {
  return {Day::of(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday),
          {static_cast<uint8_t>(parts.tm_hour), static_cast<uint8_t>(parts.tm_min),
           static_cast<uint8_t>(std::min(parts.tm_sec, 59)), 0, 0}};
}

}  // namespace

Type Zone::type{layout_of<Zone>,
                "datetime.tzinfo",
                zone_members,
                {.flags = type_flag::subclassable, .doc = "The base class of time zones."}};

Type FixedZone::type{layout_of<FixedZone>,
                     "datetime.timezone",
                     fixed_members,
                     {.base = &Zone::type, .doc = "A time zone at a fixed offset from UTC."}};

FixedZone& utc() {
  return *interpreter.state.once([] { return make<FixedZone>(make_delta({}), nullptr); });
}

Result<Value> make_fixed_zone(Thread& thread, Delta& offset, Str* name) {
  if (name == nullptr && offset.span.is_zero()) return utc();
  if (is_valid_offset(offset.span)) return make<FixedZone>(offset, name);
  return thread.raise(ValueError, "{}, not {}.", offset_rule, TRY(repr(thread, offset)));
}

Status check_zone(Thread& thread, View zone) {
  if (zone.is_none() || is_exactly<FixedZone>(zone) || is<Zone>(zone)) return {};
  return thread.raise(TypeError,
                      "tzinfo argument must be None or of a tzinfo subclass, not type '{}'",
                      type_name(zone));
}

Result<Value> ask_offset(Thread& thread, View zone, View when) {
  if (is_exactly<FixedZone>(zone)) return as<FixedZone>(zone).offset;
  return zone.is_none() ? None : ask_for_delta(thread, zone, "utcoffset"_name, when);
}

Result<Value> ask_summer_offset(Thread& thread, View zone, View when) {
  if (zone.is_none() || is_exactly<FixedZone>(zone)) return None;
  return ask_for_delta(thread, zone, "dst"_name, when);
}

Result<Value> ask_name(Thread& thread, View zone, View when) {
  if (zone.is_none()) return None;
  Value name = TRY(call_method(thread, zone, "tzname"_name, when));
  if (name.is_none() || is<Str>(name)) return name;
  return thread.raise(TypeError, "tzinfo.tzname() must return None or a string, not '{}'",
                      type_name(name));
}

Result<Value> compare_mixed(Thread& thread, Comparison comparison, const char* kinds) {
  if (is_equality(comparison)) return boolean(comparison == Comparison::NotEqual);
  return thread.raise(TypeError, "can't compare offset-naive and offset-aware {}", kinds);
}

Result<Moment> utc_moment(Thread& thread, int64_t seconds) {
  const Division days(seconds, seconds_per_day);
  const int64_t ordinal = days.quotient + epoch_ordinal;
  if (ordinal < 1 || ordinal > last_ordinal)
    TRY(check_year(thread, TRY(split(thread, seconds, &gmtime_r)).tm_year + int64_t{1900}));
  return Moment{Day::at(static_cast<int>(ordinal)), Clock::at(days.remainder, 0)};
}

Result<Moment> wall_moment(Thread& thread, int64_t seconds) {
  const tm parts = TRY(split(thread, seconds, &localtime_r));
  TRY(check_year(thread, parts.tm_year + int64_t{1900}));
  return moment_of(parts);
}

// https://peps.python.org/pep-0495/: a time is a repeat if the clocks went back less long ago than
// they went back by, which is less than a day.
Result<Moment> local_moment(Thread& thread, int64_t seconds) {
  Moment moment = TRY(wall_moment(thread, seconds));
  const int64_t yesterday = TRY(wall_moment(thread, seconds - seconds_per_day)).seconds();
  if (const int64_t setback = yesterday + seconds_per_day - moment.seconds(); setback > 0) {
    const int64_t earlier = TRY(wall_moment(thread, seconds - setback)).seconds();
    moment.clock.fold = uint8_t{earlier == moment.seconds()};
  }
  return moment;
}

// Where the offset changes nearby, `fold` chooses the earlier or the later one, unless only the
// other one fits. The times that are tried are CPython's, since one outside the calendar is an
// error.
Result<int64_t> local_to_seconds(Thread& thread, Moment local) {
  const auto offset_at = [&](int64_t seconds) -> Result<int64_t> {
    return TRY(wall_moment(thread, seconds)).seconds() - seconds;
  };
  const int64_t wall = local.seconds();
  const bool is_later = local.clock.fold != 0;
  const int64_t guess = TRY(offset_at(wall));
  int64_t rival = TRY(offset_at(wall - guess));
  const bool guess_fits = rival == guess;
  if (guess_fits) {
    rival = TRY(offset_at(wall - guess + (is_later ? seconds_per_day : -seconds_per_day)));
  }
  if (rival == guess || TRY(offset_at(wall - rival)) == rival) return wall - rival;
  if (guess_fits) return wall - guess;
  // The clocks skipped this time.
  return wall - (is_later ? std::max(guess, rival) : std::min(guess, rival));
}

Result<Value> local_zone(Thread& thread, int64_t seconds) {
  const tm parts = TRY(split(thread, seconds, &localtime_r));
  return make_fixed_zone(thread, *make_delta(Span::of(0, parts.tm_gmtoff, 0)),
                         make_str(parts.tm_zone).get());
}

}  // namespace pyassay::modules::datetime
