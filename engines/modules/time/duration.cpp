// Converts and counts down spans of time.
#include "modules/time/duration.hpp"

#include <poll.h>

#include <cmath>

#include "runtime/threads/threads.hpp"

namespace pyassay::modules {
namespace {

Result<double> to_real_seconds(Thread& thread, View seconds) {
  const double number = float_value(seconds);
  if (std::isnan(number)) return thread.raise(ValueError, "Invalid value NaN (not a number)");
  return number;
}

bool fits_int64(double number) { return number >= -0x1p63 && number < 0x1p63; }

Failure raise_out_of_range(Thread& thread) {
  return thread.raise(OverflowError, "timestamp out of range for platform time_t");
}

}  // namespace

Result<int64_t> to_nanoseconds(Thread& thread, View seconds) {
  if (is_float(seconds)) {
    const double scaled = TRY(to_real_seconds(thread, seconds)) * 1e9;
    const double rounded = scaled < 0 ? std::floor(scaled) : std::ceil(scaled);
    if (!fits_int64(rounded)) return raise_out_of_range(thread);
    return static_cast<int64_t>(rounded);
  }
  int64_t nanoseconds = 0;
  if (__builtin_mul_overflow(TRY(to_size(thread, seconds, nullptr)), nanoseconds_per_second,
                             &nanoseconds)) {
    return thread.raise(OverflowError, "timestamp too large to convert to C _PyTime_t");
  }
  return nanoseconds;
}

Result<timespec> to_timestamp(Thread& thread, View seconds) {
  if (!is_float(seconds)) {
    const std::optional<int64_t> whole = int_as_int64(TRY(to_index(thread, seconds)));
    if (!whole) return raise_out_of_range(thread);
    return timespec{*whole, 0};
  }
  double whole = 0;
  double fraction = std::floor(std::modf(TRY(to_real_seconds(thread, seconds)), &whole) * 1e9);
  if (fraction < 0) {
    fraction += 1e9;
    whole -= 1;
  }
  if (!fits_int64(whole)) return raise_out_of_range(thread);
  return timespec{static_cast<time_t>(whole), static_cast<long>(fraction)};
}

Deadline::Deadline(int64_t nanoseconds) : end_(-1) {
  if (nanoseconds >= 0 && __builtin_add_overflow(now(), nanoseconds, &end_)) end_ = INT64_MAX;
}

int64_t Deadline::now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return nanoseconds_of(time);
}

const timespec* Deadline::remaining() {
  if (end_ < 0) return nullptr;
  const int64_t left = std::max<int64_t>(0, end_ - now());
  remaining_ = {left / nanoseconds_per_second, left % nanoseconds_per_second};
  return &remaining_;
}

timespec Deadline::end() const {
  return {end_ / nanoseconds_per_second, end_ % nanoseconds_per_second};
}

Status Deadline::sleep(Thread& thread) {
  TRY(thread.poll());
  unlocked([this] { return ppoll(nullptr, 0, remaining(), nullptr); });
  return thread.poll();
}

}  // namespace pyassay::modules
