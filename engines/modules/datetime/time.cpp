// time. https://docs.python.org/3.12/library/datetime.html#time-objects
#include "modules/datetime/clock_members.hpp"
#include "modules/datetime/formatting.hpp"
#include "modules/datetime/parsing.hpp"

namespace pyassay::modules::datetime {
namespace {

PYASSAY_INLINE Result<Value> instantiate(Thread& thread, Type& type, Clock clock, View zone) {
  if (&type == &Time::type) [[likely]]
    return make<Time>(clock, zone);
  return call_subclass(thread, type, {}, clock, zone);
}

Result<Value> from_fields(Thread& thread, Type& type, View hour, View minute, View second,
                          View microsecond, View zone, View fold) {
  const Clock clock = TRY(read_clock(thread, {}, hour, minute, second, microsecond, fold));
  TRY(check_zone(thread, zone));
  return make_as<Time>(type, clock, zone);
}

Result<Value> create(Thread& thread, View type, const Arguments& arguments) {
  if (has_state(arguments, clock_state_size) && state_unit(arguments, 0) % fold_bit < 24) {
    Clock clock = unpack_clock(TRY(state_bytes(thread, arguments, "time")));
    clock.fold = clock.hour / fold_bit;
    clock.hour %= fold_bit;
    return make_as<Time>(as<Type>(type), clock, TRY(state_zone(thread, arguments)));
  }
  return detail::construct<
      &from_fields, "time(hour=0, minute=0, second=0, microsecond=0, tzinfo=None, *, fold=0)">(
      thread, type, arguments);
}

Result<Value> replace(Thread& thread, Time& self, View hour, View minute, View second,
                      View microsecond, View zone, View fold) {
  const Clock clock = TRY(read_clock(thread, self.clock, hour, minute, second, microsecond, fold));
  if (zone) TRY(check_zone(thread, zone));
  return instantiate(thread, type_of(self), clock, zone ? zone : View(self.zone));
}

Result<Value> from_iso_format(Thread& thread, Type& type, View text) {
  Parsed parsed;
  TRY(parse_time(thread, text, parsed));
  return instantiate(thread, type, TRY(parsed.clock(thread)), parsed.zone);
}

Result<Value> compare_times(Thread& thread, Time& self, View given, Comparison comparison) {
  if (!is<Time>(given)) return NotImplemented;
  const Time& other = as<Time>(given);
  Offset lead = 0;
  if (self.zone != other.zone) {
    const Offset own = TRY(offset_of(thread, self.zone, None));
    lead = offset_between(own, TRY(offset_of(thread, other.zone, None)));
    if (lead == naive) return compare_mixed(thread, comparison, "times");
  }
  return boolean(holds(comparison, self.clock.microseconds() - lead, other.clock.microseconds()));
}

Result<int64_t> hash_time(Thread& thread, Time& self) {
  if (self.cached_hash == -1) {
    const Offset offset = TRY(offset_of(thread, self.zone, None));
    self.cached_hash = hash_wall_time(thread, self.clock.microseconds(), offset);
  }
  return self.cached_hash;
}

Result<Ref<Str>> represent(Thread& thread, Time& self) {
  std::string arguments(Writer().clock_arguments(self.clock).view());
  arguments += TRY(zone_argument(thread, self.zone));
  return call_text(self, arguments.append(self.clock.fold != 0 ? ", fold=1" : ""));
}

Result<Ref<Str>> iso_format(Thread& thread, Time& self, View timespec) {
  const Precision precision = TRY(read_precision(thread, timespec, 1));
  const Offset offset = TRY(offset_of(thread, self.zone, None));
  return Writer().clock(self.clock, precision).offset(offset).finish();
}

auto pack(const Time& self, bool with_fold) {
  std::array<char, clock_state_size> state;
  Clock clock = self.clock;
  if (with_fold) clock.hour += fold_bit;
  pack_clock(state.data(), clock);
  return state;
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Compare, &compare_times>(),
    slot<Slot::Hash, &hash_time>(),
    slot<Slot::Repr, &represent>(),
    class_method<&from_iso_format>("fromisoformat(string, /)", "Read a time in ISO 8601 form."),
    method<&replace>("replace(hour=?, minute=?, second=?, microsecond=?, tzinfo=?, *, fold=?)",
                     "A copy with some fields changed."),
    method<&iso_format>("isoformat(timespec=?)", "The time as HH:MM:SS, with any offset."),
};
constinit const Members shared_members = clock_members<Time, &pack>;

}  // namespace

Type Time::type{layout_of<Time>,
                "datetime.time",
                members,
                {.flags = type_flag::subclassable,
                 .doc = "time(hour=0, minute=0, second=0, microsecond=0, tzinfo=None, *, fold=0): "
                        "a time of day.",
                 .more_members = {&shared_members, &formatting_members}}};

Result<Value> call_subclass(Thread& thread, Type& type, Views date, Clock clock, View zone) {
  View values[9];
  View* end = std::copy(date.begin(), date.end(), values);
  for (const int field : {int{clock.hour}, int{clock.minute}, int{clock.second}, clock.microsecond})
    *end++ = View::small(field);
  *end++ = zone;
  *end = View::small(clock.fold);
  const Ref<Tuple> keywords = clock.fold != 0 ? make_tuple({View("fold"_name)}) : nullptr;
  return vectorcall(thread, Ref(type), {values, end - values, keywords.get()});
}

}  // namespace pyassay::modules::datetime
