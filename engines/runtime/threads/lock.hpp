// Locks that Python threads wait for. The global lock guards them, so a free one costs two stores.
#pragma once

#include "runtime/core/thread.hpp"

namespace pyassay::runtime {

class Lock {
 public:
  static constexpr int64_t forever = -1;

  bool is_locked() const { return taker_ != 0; }
  // The serial number of the thread that took it, or 0. Any thread may release it.
  uint32_t taker() const { return taker_; }

  bool try_acquire(const Thread& thread) {
    if (is_locked()) return false;
    taker_ = thread.serial_number;
    return true;
  }
  // Runs signal handlers while it waits. False if the time ran out.
  Result<bool> acquire(Thread& thread, int64_t nanoseconds) {
    if (try_acquire(thread)) return true;
    return nanoseconds != 0 ? wait(thread, nanoseconds, true) : false;
  }
  void acquire_whatever_happens(Thread& thread) {
    if (!try_acquire(thread)) wait(thread, forever, false).take();
  }
  void release() {
    taker_ = 0;
    if (may_have_waiters_) [[unlikely]]
      wake_first_waiter();
  }

 private:
  Result<bool> wait(Thread& thread, int64_t nanoseconds, bool handles_signals);
  void wake_first_waiter();

  uint32_t taker_ = 0;
  bool may_have_waiters_ = false;
};

// A lock that its owner may take again.
struct RecursiveLock {
  Lock lock;
  // The identity of a thread, or 0.
  uint64_t owner = 0;
  int64_t depth = 0;

  bool is_owned_by(const Thread& thread) const { return owner == thread.identity; }
  Result<bool> acquire(Thread& thread, int64_t nanoseconds) {
    if (!is_owned_by(thread) && !TRY(lock.acquire(thread, nanoseconds))) return false;
    deepen(thread);
    return true;
  }
  void acquire_whatever_happens(Thread& thread) {
    if (!is_owned_by(thread)) lock.acquire_whatever_happens(thread);
    deepen(thread);
  }
  void release() {
    if (--depth > 0) return;
    owner = 0;
    lock.release();
  }

 private:
  void deepen(const Thread& thread) {
    owner = thread.identity;
    ++depth;
  }
};

// For the child of a fork.
void forget_lock_waiters();

}  // namespace pyassay::runtime
