// The members that times and datetimes share, since both have a clock and a zone.
#pragma once

#include <array>

#include "modules/datetime/pickling.hpp"
#include "runtime/containers/common_members.hpp"

namespace pyassay::modules::datetime {

// `pack(self, with_fold)` gives the array of bytes that stands for the fields in a pickle.
template <class Self, auto pack>
struct ClockMembers {
  template <auto part>
  static View read_part(Thread&, Self& self) {
    return View::small(self.clock.*part);
  }
  static View read_zone(Thread&, Self& self) { return self.zone; }

  // A zone is told of a datetime, but not of a time.
  template <auto ask>
  static Result<Value> ask_zone(Thread& thread, Self& self) {
    return ask(thread, self.zone, std::is_same_v<Self, Time> ? None : View(self));
  }

  static Ref<Tuple> reduce_for(Thread&, Self& self, int protocol) {
    const auto state = pack(self, protocol >= first_protocol_with_fold && self.clock.fold != 0);
    return reduce_to_state(self, {state.data(), state.size()}, self.zone);
  }
  static Ref<Tuple> reduce(Thread& thread, Self& self) { return reduce_for(thread, self, 2); }
};

template <class Self, auto pack, class Shared = ClockMembers<Self, pack>>
inline const Member clock_members[] = {
    attribute<&Shared::template read_part<&Clock::hour>>("hour"),
    attribute<&Shared::template read_part<&Clock::minute>>("minute"),
    attribute<&Shared::template read_part<&Clock::second>>("second"),
    attribute<&Shared::template read_part<&Clock::microsecond>>("microsecond"),
    attribute<&Shared::template read_part<&Clock::fold>>("fold"),
    attribute<&Shared::read_zone>("tzinfo"),
    method<&Shared::template ask_zone<&ask_offset>>("utcoffset()",
                                                    "The zone's offset from UTC, or None."),
    method<&Shared::template ask_zone<&ask_summer_offset>>(
        "dst()", "The zone's shift for summer time, or None."),
    method<&Shared::template ask_zone<&ask_name>>("tzname()", "The zone's name, or None."),
    method<&Shared::reduce_for>("__reduce_ex__(protocol, /)",
                                "What pickle needs to rebuild the object."),
    reduce_method<&Shared::reduce>(),
};

}  // namespace pyassay::modules::datetime
