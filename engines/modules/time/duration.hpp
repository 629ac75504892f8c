// Seconds as Python gives them, and nanoseconds as the system takes them.
#pragma once

#include <ctime>

#include "modules/module.hpp"

namespace pyassay::modules {

inline constexpr int64_t nanoseconds_per_second = 1'000'000'000;

// From an int or a float, rounded away from zero so that a wait is never too short.
Result<int64_t> to_nanoseconds(Thread& thread, View seconds);
// From an int or a float, rounded down.
Result<timespec> to_timestamp(Thread& thread, View seconds);

inline int64_t nanoseconds_of(const timespec& time) {
  return time.tv_sec * nanoseconds_per_second + time.tv_nsec;
}
inline double seconds_of(const timespec& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

// The end of a wait, which signals may interrupt any number of times.
class Deadline {
 public:
  // A negative duration never ends.
  explicit Deadline(int64_t nanoseconds);

  bool has_passed() const { return end_ >= 0 && now() >= end_; }
  // The time left, for ppoll() and the like: null for no end.
  const timespec* remaining();
  // By CLOCK_MONOTONIC, if it has one.
  timespec end() const;
  // Sleeps until the end or a signal, and runs the handlers.
  Status sleep(Thread& thread);

 private:
  static int64_t now();

  int64_t end_;
  timespec remaining_ = {};
};

}  // namespace pyassay::modules
