// The state that a pickle passes to a constructor: the fields as one string, and perhaps a zone.
#pragma once

#include "modules/datetime/objects.hpp"

namespace pyassay::modules::datetime {

inline constexpr int day_state_size = 4, clock_state_size = 6;
// Set in the byte for the month of a datetime, and for the hour of a time.
inline constexpr int fold_bit = 0x80, first_protocol_with_fold = 4;

// Whether the first argument is a bytes of that size or, from Python 2, a str.
PYASSAY_INLINE bool has_state(const Arguments& arguments, int64_t size) {
  if (arguments.count < 1 || arguments.count > 2) return false;
  return is<Bytes>(arguments[0]) ? as<Bytes>(arguments[0]).size() == size
                                 : is<Str>(arguments[0]) && as<Str>(arguments[0]).size() == size;
}

// These three need has_state().
inline unsigned state_unit(const Arguments& arguments, int index) {
  return is<Str>(arguments[0]) ? as<Str>(arguments[0])[index] : as<Bytes>(arguments[0])[index];
}

inline Result<const uint8_t*> state_bytes(Thread& thread, const Arguments& arguments,
                                          const char* kind) {
  if (!is<Str>(arguments[0]))
    return reinterpret_cast<const uint8_t*>(as<Bytes>(arguments[0]).data());
  if (as<Str>(arguments[0]).width == 1) return as<Str>(arguments[0]).units<const uint8_t>();
  return thread.raise(ValueError,
                      "Failed to encode latin1 string when unpickling a {} object. "
                      "pickle.load(data, encoding='latin1') is assumed.",
                      kind);
}

inline Result<View> state_zone(Thread& thread, const Arguments& arguments) {
  const View zone = arguments.count == 2 ? arguments[1] : None;
  if (zone.is_none() || is<Zone>(zone)) return zone;
  return thread.raise(TypeError, "bad tzinfo state arg");
}

// As in CPython, only the month or the hour has been checked: any other field can be out of range.
inline Day unpack_day(const uint8_t* state) {
  return Day::of(state[0] << 8 | state[1], state[2] % fold_bit, state[3]);
}
inline Clock unpack_clock(const uint8_t* state) {
  return {state[0], state[1], state[2], 0, state[3] << 16 | state[4] << 8 | state[5]};
}

inline void pack_bytes(char* state, std::initializer_list<int> bytes) {
  for (const int byte : bytes) *state++ = static_cast<char>(byte);
}
inline void pack_day(char* state, Day day) {
  pack_bytes(state, {day.year >> 8, day.year, day.month, day.day});
}
inline void pack_clock(char* state, Clock clock) {
  const int fraction = clock.microsecond;
  pack_bytes(state,
             {clock.hour, clock.minute, clock.second, fraction >> 16, fraction >> 8, fraction});
}

inline Ref<Tuple> reduce_to_state(View self, std::string_view state, View zone) {
  const Value fields = make_bytes(state);
  const View arguments[] = {fields, zone};
  return make_tuple({type_of(self), make_tuple(Views(arguments, zone.is_none() ? 1 : 2))});
}

}  // namespace pyassay::modules::datetime
