// The threads that wait for each Lock.
#include "runtime/threads/lock.hpp"

#include <map>

#include "runtime/core/interpreter.hpp"
#include "runtime/threads/threads.hpp"

namespace pyassay::runtime {
namespace {

// A release only wakes a waiter, and the running thread may take the lock again first: handing it
// over every time would cost a switch for each use. A waiter that has lost so is handed it.
struct Waiter {
  NativeThread& sleeper;
  uint32_t serial_number;
  bool has_lost_before = false;
  bool is_woken = false;
};

// For each lock, in the order in which they are to be woken.
using Waiters = std::multimap<const Lock*, Waiter*>;
Waiters& waiters() { return interpreter.state.of<Waiters>(); }

timespec time_after(int64_t nanoseconds) {
  constexpr int64_t billion = 1'000'000'000;
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const int64_t fraction = time.tv_nsec + nanoseconds % billion;
  return {time.tv_sec + nanoseconds / billion + fraction / billion, fraction % billion};
}

bool has_passed(const timespec& end) {
  const timespec now = time_after(0);
  return std::pair(now.tv_sec, now.tv_nsec) >= std::pair(end.tv_sec, end.tv_nsec);
}

}  // namespace

Result<bool> Lock::wait(Thread& thread, int64_t nanoseconds, bool handles_signals) {
  const bool has_end = nanoseconds >= 0;
  const timespec end = has_end ? time_after(nanoseconds) : timespec{};
  Waiter waiter{this_native_thread(), thread.serial_number};
  for (;;) {
    forget_wakings();
    if (handles_signals) TRY(thread.poll());
    if (try_acquire(thread)) return true;
    if (has_end && has_passed(end)) return false;

    const auto place = waiters().emplace_hint(
        waiter.has_lost_before ? waiters().lower_bound(this) : waiters().upper_bound(this), this,
        &waiter);
    may_have_waiters_ = true;
    sleep_until_woken(has_end ? &end : nullptr);
    if (!std::exchange(waiter.is_woken, false)) {
      waiters().erase(place);
    } else if (std::exchange(waiter.has_lost_before, true)) {
      return true;
    }
    if (try_acquire(thread)) return true;
  }
}

void Lock::wake_first_waiter() {
  const auto first = waiters().lower_bound(this);
  may_have_waiters_ = first != waiters().end() && first->first == this;
  if (!may_have_waiters_) return;
  Waiter& waiter = *first->second;
  waiters().erase(first);
  if (waiter.has_lost_before) taker_ = waiter.serial_number;
  waiter.is_woken = true;
  wake(waiter.sleeper);
}

void forget_lock_waiters() { waiters().clear(); }

}  // namespace pyassay::runtime
